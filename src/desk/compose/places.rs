//! Places in a grid, in words.

use std::fmt::Display;

use crate::print::design::Words;
use crate::puzzles::digits::grade::Phrase;

/// A spot in the words of the key `<prefix>-<noun>`.
pub fn place(words: &Words, prefix: &str, Phrase { noun, clue, blanks, square }: &Phrase) -> String {
    let numbers = blanks.iter().map(|(name, number)| (*name, number as &dyn Display));
    let text = words.fill(&format!("{prefix}-{noun}"), &Vec::from_iter(numbers.chain([("clue", clue as _)])));
    square.iter().fold(text, |text, square| words.fill(square, &[("place", &text)]))
}
