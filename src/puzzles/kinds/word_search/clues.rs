//! What the rest of the program asks of one word search.
//!
//! Its answer has, for each cell, the number of words that pass through it.

use std::collections::BTreeSet;

use super::puzzle::{NAME, WordSearch};
use super::rating::Shape;
use super::way::Span;
use crate::common::board::Board;
use crate::common::sketch::{Layer, Listing, Mark, Sketch};
use crate::puzzles::grid::Cell;
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher, Turn};

impl From<WordSearch> for Puzzle {
    fn from(puzzle: WordSearch) -> Self {
        Self::new(NAME, [puzzle.rows(), puzzle.cols], puzzle)
    }
}

impl Clues for WordSearch {
    fn write(&self, fields: &mut Fields) {
        super::record::write(self, fields);
    }

    /// Each word of the record has its place already.
    fn write_answer(&self, _: &'static str, _: Option<&Grid>, _: &mut Fields) {}

    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let shown = |cell| if answer.is_some_and(|answer| answer[cell] == 0) { '.' } else { self.letter(cell) };
        let cells = Vec::from_iter(self.cells().map(|cell| shown(cell).to_string()));
        let mut lines = Vec::from_iter(cells.chunks(self.cols).map(|row| row.join(" ")));
        match answer {
            Some(answer) => {
                // The second of two solutions has each word in its last place.
                let is_second = *answer != self.answer();
                for word in &self.words {
                    let place = if is_second { word.places.last() } else { word.places.first() };
                    lines.extend(place.map(|place| format!("{}: {place}", word.text)));
                }
            }
            None => {
                let words = Vec::from_iter(self.words.iter().map(|word| &*word.text)).join(", ");
                lines.push(if self.title.is_empty() { words } else { format!("{}: {words}", self.title) });
            }
        }
        lines.join("\n")
    }

    /// The title is no part of the puzzle, and neither is the order of the words.
    fn spell(&self) -> Vec<u8> {
        let turned = |turn: Turn| {
            let walk = turn.walk([Cell::new(0, 0), Cell::new(self.rows() - 1, self.cols - 1)], self.cols);
            [&walk.extent()[..], String::from_iter(walk.cells().map(|at| self.letters[at])).as_bytes()].concat()
        };
        let words = BTreeSet::from_iter(self.words.iter().map(|word| format!(" {}", String::from_iter(&word.letters))));
        [Turn::all().map(turned).min().unwrap_or_default(), String::from_iter(words).into_bytes()].concat()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        let mut left = answer.clone();
        for word in &self.words {
            let spells = |place: &&Span| place.cells().map(|cell| self.letter(cell)).eq(word.letters.iter().copied());
            let is_marked = |place: &&Span| place.cells().all(|cell| left[cell] > 0);
            match word.places.iter().filter(spells).find(is_marked) {
                Some(place) => place.cells().for_each(|cell| left[cell] -= 1),
                None => return Some(format!("lacks `{}`", word.text)),
            }
        }
        left.cells().find(|&cell| left[cell] > 0).map(|cell| format!("has {cell} in a word that is not listed"))
    }

    fn solve(&self) -> Solutions {
        if self.words.iter().any(|word| word.places.is_empty()) {
            return Solutions::None;
        } else if self.words.iter().all(|word| word.places.len() == 1) {
            return Solutions::One(self.answer());
        }
        let last_places = self.words.iter().filter_map(|word| word.places.last().copied());
        Solutions::Several(self.answer(), self.coverage(last_places))
    }

    fn flaw(&self) -> Option<String> {
        let word = self.words.iter().find(|word| word.places.len() != 1)?;
        Some(match &word.places[..] {
            [first, second, ..] => format!("`{}` runs from {first}, and from {second}", word.text),
            _ => format!("`{}` has no place of its own in the grid", word.text),
        })
    }

    fn rate(&self, _: &Grid) -> Rating {
        Shape::of(self).rating(self)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        let letters = Vec::from_iter(BTreeSet::from_iter(self.letters.iter().copied()));
        let items = self.words.iter().map(|word| word.text.clone()).collect();
        let mut sketch = Sketch {
            rows: self.rows(),
            cols: self.cols,
            symbols: letters.iter().map(char::to_string).collect(),
            listing: Some(Listing { heading: self.title.clone(), items }),
            ..Sketch::default()
        };
        let rings = answer.map(|_| self.rings()).unwrap_or_default();
        let rings = rings.into_iter().map(|(_, place, _)| place.ends().map(Into::into));
        let symbol = |cell: Cell| (cell.into(), letters.partition_point(|&letter| letter < self.letter(cell)));
        sketch.add(Layer::Ground, Mark::Border);
        sketch.add(Layer::Answer, Mark::Rings(rings.collect()));
        sketch.add(Layer::Givens, Mark::Symbols(self.cells().map(symbol).collect()));
        sketch
    }

    fn board(&self, _: &Grid) -> Board {
        Board::of(self.placed().map(|(word, place)| (word.spot(), Board::ring(place.ends().map(Into::into)))))
    }

    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(Box::new(super::teacher::WordTeacher(self)))
    }

    fn symbol_count(&self) -> usize {
        0
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        let shape = Shape::of(self);
        let figures = [
            ("theme", self.title.clone()),
            ("words", self.words.len().to_string()),
            ("covered", format!("{:.2}", shape.covered)),
            ("crossing", format!("{:.2}", shape.crossing as f64 / shape.rings.max(1) as f64)),
            ("directions", shape.ways.iter().filter(|&&count| count > 0).count().to_string()),
            ("false_starts", shape.false_starts.to_string()),
        ];
        figures.map(|(column, figure)| (column, Some(figure))).into()
    }
}
