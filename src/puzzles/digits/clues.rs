//! How the rest of the program reaches a digit puzzle.

use super::puzzle::DigitPuzzle;
use super::{board, engine, grade, record, sketch, statistics, text};
use crate::common::board::Board;
use crate::common::sketch::Sketch;
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

impl From<DigitPuzzle> for Puzzle {
    fn from(puzzle: DigitPuzzle) -> Self {
        Self::new(puzzle.name, [puzzle.rows(), puzzle.cols()], puzzle)
    }
}

impl Puzzle {
    pub(crate) fn as_digits(&self) -> Option<&DigitPuzzle> {
        self.clues_as()
    }
}

impl Clues for DigitPuzzle {
    fn write(&self, fields: &mut Fields) {
        record::write(self, fields);
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer);
    }

    fn text(&self, answer: Option<&Grid>, symbols: Option<Symbols>) -> String {
        answer.map_or_else(|| text::clues(self, symbols), |answer| text::rows(answer, symbols).join("\n"))
    }

    fn spell(&self) -> Vec<u8> {
        self.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        engine::solve(self)
    }

    fn flaw(&self) -> Option<String> {
        None
    }

    fn rate(&self, solution: &Grid) -> Rating {
        grade::rate(self, solution)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        sketch::sketch(self, answer)
    }

    fn board(&self, solution: &Grid) -> Board {
        board::board(self, solution)
    }

    fn teacher(&self, symbols: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(grade::teacher(self, symbols))
    }

    /// Cages and signs need numbers.
    fn symbol_count(&self) -> usize {
        if self.cages.is_empty() && !self.topology.takes_signs() { self.top_digit().into() } else { 0 }
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        statistics::figures(self)
    }
}
