//! A solve as a person would tell it.
//!
//! The ladder takes every step that it can, and most of them lead nowhere. Here a reader's position holds only what has
//! been told. From it, `trail` finds the digit that takes the least telling, with just the deductions that it rests on,
//! and `prose` words them.

mod finder;
mod prose;
mod trail;

pub use finder::Finder;
pub use prose::paragraphs;
#[cfg(test)]
pub use prose::sentences;

use super::step::{Deduction, Effect};
use super::{Ladder, Technique};
use crate::puzzles::digits::engine::{Model, Width};
use trail::Trail;

/// A digit, and the deductions that lead to it from a reader's position.
#[derive(Debug, Clone)]
pub struct Passage {
    /// In an order in which each rests on those before. Each has only the effects that are used.
    pub deductions: Vec<Deduction>,
    pub single: Deduction,
}

/// Someone who knows the rungs up to a puzzle's hardest, part way through it.
pub struct Reader<'a, W: Width> {
    pub model: &'a Model<W>,
    /// Holds the written digits and the pencil marks.
    pub ladder: Ladder,
    finder: Finder<'a, W>,
    trail: Trail,
}

impl<'a, W: Width> Reader<'a, W> {
    pub fn new(model: &'a Model<W>, hardest: Technique) -> Self {
        let mut ladder = Ladder::default();
        ladder.start(model, &model.start);
        ladder.write_givens(model);
        Self { model, ladder, finder: Finder::new(model, hardest), trail: Trail::default() }
    }

    /// The digits that can be written in at once, by the easiest technique first. A cell may come several times.
    pub fn singles(&mut self) -> Vec<Deduction> {
        let view = self.ladder.view(self.model);
        self.finder.singles(view.candidates, view.placed)
    }

    /// Up to `most` ways on where there is no single, the shortest first. `near` settles ties.
    pub fn passages(&mut self, most: usize, near: usize) -> Vec<Passage> {
        self.trail.search(&mut self.finder, &self.ladder.view(self.model), most, near)
    }

    /// The plainest rung that makes one of these removals from the present position.
    pub fn plainest_rung(&mut self, deduction: &Deduction) -> Technique {
        let view = self.ladder.view(self.model);
        self.finder.plainest_rung(deduction, view.candidates, view.placed)
    }

    pub fn is_empty(&self, cell: u16) -> bool {
        self.ladder.view(self.model).placed[usize::from(cell)] == 0
    }

    pub fn write(&mut self, Effect { cell, digits }: Effect) {
        self.ladder.write(self.model, cell.into(), digits);
    }

    pub fn strike(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.ladder.strike(self.model, effect.cell.into(), effect.digits));
    }
}
