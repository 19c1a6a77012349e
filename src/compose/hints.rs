//! A nudge towards each puzzle's way in and its crux.

use std::fmt::Display;

use rayon::prelude::*;

use super::labels;
use crate::batch::{Book, Entry};
use crate::design::{Design, Words};
use crate::diagnostic::in_words;
use crate::grade::{self, Hint, Hints, Meeting, Phrase, Spot};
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
    let sentence = |entry: &Entry| {
        let text = Hinter { words: &design.words, puzzle: &entry.proved.puzzle }.text();
        // With a calendar each section counts on its own, so a number needs its section.
        if entry.date.is_some() { format!("{}. {text}", labels::name(design, book, entry)) } else { text }
    };
    HintTexts { intro, sentences: book.entries.par_iter().map(sentence).collect() }
}

struct Hinter<'a> {
    words: &'a Words,
    puzzle: &'a Puzzle,
}

impl Hinter<'_> {
    fn text(&self) -> String {
        let Some(Hints { first, meeting, crux }) = grade::hints(self.puzzle) else {
            return self.words.get("hint-none").to_owned();
        };
        // Whoever has worded the plain hint must not find the language's own words printed in its place.
        let place = format!("place-{}", first.spot.phrase(self.puzzle).noun);
        let is_reworded = ["hint-first", first.advice, &place].iter().any(|key| self.words.is_own(key));
        let meeting = meeting.map(|meeting| self.meeting(&meeting));
        let way_in = match meeting.filter(|(key, _)| !is_reworded || self.words.is_own(key)) {
            Some((_, text)) => text,
            None => self.nudge("hint-first", first),
        };
        crux.into_iter().fold(way_in, |text, crux| format!("{text} {}", self.nudge("hint-hardest", crux)))
    }

    /// A spot in the words of the key `<prefix>-<noun>`.
    fn spot(&self, prefix: &str, spot: Spot) -> String {
        let Phrase { noun, clue, blanks, square } = spot.phrase(self.puzzle);
        let numbers = blanks.iter().map(|(name, number)| (*name, number as &dyn Display));
        let text = self.words.fill(&format!("{prefix}-{noun}"), &Vec::from_iter(numbers.chain([("clue", &clue as _)])));
        square.iter().fold(text, |text, square| self.words.fill(square, &[("place", &text)]))
    }

    fn nudge(&self, key: &str, hint: Hint) -> String {
        let advice = self.words.with_symbols(hint.advice, self.puzzle.symbols, &[]);
        self.words.fill(key, &[("place", &self.spot("place", hint.spot)), ("technique", &advice)])
    }

    /// The key and the text.
    fn meeting(&self, Meeting { spot, clues }: &Meeting) -> (&'static str, String) {
        let (place, cages) = (self.spot("place", *spot), &self.puzzle.cages);
        let through = |noun: &str, cell| {
            let is_it =
                |&&at: &&usize| cages[at].cells.contains(cell) && Spot::Cage(at).phrase(self.puzzle).noun == noun;
            clues.iter().find(is_it).map(|&at| cages[at].target)
        };
        if let (Spot::Cell(cell), 2) = (spot, clues.len())
            && let (Some(across), Some(down)) = (through("across", cell), through("down", cell))
        {
            let blanks = [("across", &across as &dyn Display), ("down", &down), ("place", &place)];
            return ("hint-crossing", self.words.fill("hint-crossing", &blanks));
        }
        let key = if matches!(spot, Spot::Cell(_)) { "hint-cell" } else { "hint-house" };
        let clues = in_words(clues.iter().map(|&at| self.spot("clue", Spot::Cage(at))), self.words.get("and"));
        (key, self.words.fill(key, &[("place", &place), ("clues", &clues)]))
    }
}
