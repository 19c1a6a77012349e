//! Someone part way through a digit puzzle.

use std::rc::Rc;

use super::finder::Finder;
use crate::common::message::{Message, Value};
use crate::puzzles::Symbols;
use crate::puzzles::digits::engine::{Model, Width};
use crate::puzzles::digits::grade::step::Deduction;
use crate::puzzles::digits::grade::wording::Wording;
use crate::puzzles::digits::grade::{Ladder, Technique};
use crate::puzzles::digits::puzzle::{DigitPuzzle, Square};

pub struct Reader<'a, W: Width> {
    pub puzzle: &'a DigitPuzzle,
    /// What is printed in place of the digits.
    pub symbols: Option<Symbols>,
    pub model: Rc<Model<W>>,
    /// Holds the written digits and the pencil marks.
    pub ladder: Ladder,
    pub finder: Finder,
    /// The highest rung that the reader of a story knows.
    pub top: Technique,
    /// Whether all the singles have just been written in, which saves the next look for them.
    pub has_no_single: bool,
}

impl<'a, W: Width> Reader<'a, W> {
    pub fn new(puzzle: &'a DigitPuzzle, model: Rc<Model<W>>) -> Self {
        let mut ladder = Ladder::default();
        ladder.start(&model, &model.start);
        ladder.write_givens(&model);
        Self {
            puzzle,
            symbols: None,
            finder: Finder::new(&model),
            model,
            ladder,
            top: Technique::Chain,
            has_no_single: false,
        }
    }

    pub fn wording(&self, square: Option<Square>) -> Wording<'_, W> {
        Wording { puzzle: self.puzzle, symbols: self.symbols, view: self.ladder.view(&self.model), square }
    }

    /// Of several squares, the one that holds the most of a step.
    pub fn square_of(&self, step: &Deduction) -> Option<Square> {
        let squares @ [_, _, ..] = self.puzzle.topology.squares() else { return None };
        let houses = step.reason.houses();
        let held = |square: &&Square| {
            let cells = step.effects.iter().map(|effect| effect.at.into()).chain(step.reason.cells());
            let houses = houses.iter().filter(|&&house| square.holds(&self.puzzle.topology.houses()[house].cells));
            (houses.count(), cells.filter(|&cell| square.holds(&[self.model.cell(cell)])).count())
        };
        squares.iter().rev().max_by_key(held).copied()
    }

    /// Whether a single only copies the clue of a cage of one cell, or fills a region of one.
    pub fn is_copy(&self, single: &Deduction) -> bool {
        let in_cage = single.reason.cage().map(|cage| self.puzzle.cages[cage].cells.len());
        in_cage.or_else(|| Some(self.model.houses.list[*single.reason.houses().first()?].cells.len())) == Some(1)
    }

    /// The sentences of a legend that are needed. Each may give r2c3 as its example.
    pub fn legend_of<const N: usize>(&self, keys: [(&'static str, bool); N]) -> Vec<Message> {
        let needed = keys.into_iter().filter(|&(_, is_needed)| is_needed);
        needed.map(|(key, _)| self.wording(None).about_digits(key).with("cell", Value::Cell(1, 2))).collect()
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.ladder.view(&self.model).placed[cell] == 0
    }

    pub fn write_in(&mut self, single: &Deduction) {
        self.ladder.write(&self.model, single.cell(), single.digits());
    }
}
