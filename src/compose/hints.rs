//! A nudge towards each puzzle's first step and its hardest one.

use rayon::prelude::*;

use super::labels;
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::grade::{self, Hint, Hints, Phrase};
use crate::puzzle::{CageType, Puzzle};

/// The section of hints, in the book's language.
pub struct HintTexts {
    pub intro: String,
    /// One for each entry of the book.
    pub sentences: Vec<String>,
}

pub fn hints(design: &Design, book: &Book) -> HintTexts {
    let symbols = book.entries.iter().map(|entry| entry.proved.puzzle.symbols).reduce(Option::and).flatten();
    let mut intro = design.words.with_symbols("hints-intro", symbols, &[]);
    if book.entries.iter().any(|entry| entry.proved.puzzle.has(CageType::Run)) {
        intro = format!("{intro} {}", design.words.get("hints-kakuro"));
    }
    HintTexts { intro, sentences: sentences(design, book) }
}

fn sentences(design: &Design, book: &Book) -> Vec<String> {
    let sentence = |entry: &Entry| {
        let puzzle = &entry.proved.puzzle;
        let text = match grade::hints(puzzle, &entry.proved.solution) {
            None => design.words.get("hint-none").to_owned(),
            Some(Hints { first, hardest }) if first.technique == hardest.technique => {
                nudge(design, puzzle, "hint-first", &first)
            }
            Some(Hints { first, hardest }) => {
                format!(
                    "{} {}",
                    nudge(design, puzzle, "hint-first", &first),
                    nudge(design, puzzle, "hint-hardest", &hardest)
                )
            }
        };
        // With a calendar each section counts on its own, so a number needs its section.
        if entry.date.is_some() { format!("{}. {text}", labels::name(design, book, entry)) } else { text }
    };
    book.entries.par_iter().map(sentence).collect()
}

fn nudge(design: &Design, puzzle: &Puzzle, key: &str, hint: &Hint) -> String {
    let Phrase { key: place, blanks, square } = hint.spot.phrase(&puzzle.topology);
    let mut place = design.words.fill(&place, &blanks.each_ref().map(|(name, number)| (*name, number as _)));
    if let Some(square) = square {
        place = design.words.fill(&square, &[("place", &place)]);
    }
    let advice = design.words.with_symbols(hint.advice, puzzle.symbols, &[]);
    design.words.fill(key, &[("place", &place), ("technique", &advice)])
}
