//! A nudge towards each puzzle's way in and its crux.

use std::fmt::Display;

use rayon::prelude::*;

use super::{labels, places};
use crate::common::diagnostic::in_words;
use crate::desk::batch::{Book, Entry};
use crate::print::design::{Design, Words};
use crate::print::document::{Block, Item, Level, Marker, Span, Tone};
use crate::puzzles::digits::grade::{self, Hint, Hints, Meeting, Spot};
use crate::puzzles::digits::puzzle::{CageType, Puzzle};

/// The least width of a column, in ems. That is some 45 characters, so that a hint fills most of its few lines.
const COLUMN: f32 = 20.0;

pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let symbols = book.entries.iter().map(|entry| entry.proved.puzzle.symbols).reduce(Option::and).flatten();
    let mut intro = design.words.with_symbols("hints-intro", symbols, &[]);
    if book.entries.iter().any(|entry| entry.proved.puzzle.has(CageType::Run)) {
        intro = format!("{intro} {}", design.words.get("hints-kakuro"));
    }
    let item = |entry: &Entry| {
        let text = Hinter { words: &design.words, puzzle: &entry.proved.puzzle }.text();
        // With a calendar each section counts on its own, so a number needs its section.
        let text = if entry.date.is_some() { format!("{}. {text}", labels::name(design, book, entry)) } else { text };
        Item {
            marker: Marker::Text(Span::bold(entry.number.to_string())),
            blocks: vec![Block::paragraph(text, Tone::Index)],
        }
    };
    let lists = labels::under_copies(design, book, Level::Minor, |range| {
        Block::List(book.entries[range].par_iter().map(item).collect())
    });
    vec![Block::paragraph(intro, Tone::Small), Block::Columns(COLUMN, lists)]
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

    fn spot(&self, prefix: &str, spot: Spot) -> String {
        places::place(self.words, prefix, &spot.phrase(self.puzzle))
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
