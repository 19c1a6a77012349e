//! Choosing given digits, for Sudoku and for the Killers of the kids band.

use super::workshop::{Workshop, random_cell, random_open_cell};
use crate::engine::Model;
use crate::engine::bits::{digit, digits_up_to, is_settled};

pub struct Givens<'a> {
    pub model: Model,
    pub solution: &'a [u8],
    /// Whether each given has a partner under a half turn.
    pub symmetric: bool,
}

impl Givens<'_> {
    fn pair(&self, cell: usize) -> [usize; 2] {
        [cell, if self.symmetric { self.solution.len() - 1 - cell } else { cell }]
    }

    pub fn count(&self) -> usize {
        self.model.start.iter().filter(|&&cell| is_settled(cell)).count()
    }

    fn set(&mut self, cell: usize, given: bool) {
        for cell in self.pair(cell) {
            self.model.start[cell] =
                if given { digit(self.solution[cell]) } else { digits_up_to(self.model.top_digit) };
        }
    }

    /// Adds random givens until there are `least`.
    pub fn scatter(&mut self, least: usize, workshop: &mut Workshop) {
        while self.count() < least
            && let Some(cell) = random_open_cell(&self.model.start, workshop.rng)
        {
            self.set(cell, true);
        }
    }

    /// Adds a given wherever the ladder stalls, until it no longer does.
    pub fn complete(&mut self, workshop: &mut Workshop) -> Option<()> {
        workshop.ladder.start(&self.model, &self.model.start);
        while !workshop.climb_to_top(&self.model) {
            let cell = random_open_cell(workshop.ladder.candidates(), workshop.rng)?;
            self.set(cell, true);
            self.pair(cell)
                .into_iter()
                .for_each(|cell| workshop.ladder.give(&self.model, cell, self.solution[cell]));
        }
        Some(())
    }

    /// Takes out a given, and moves it to where the ladder stalls if it was needed, until the band below falls short.
    ///
    /// Puzzles that need a given band are a thin layer between those that singles solve and those with several
    /// solutions. Every step of this walk stays next to that layer, where fresh grids would mostly miss it.
    pub fn harden(&mut self, workshop: &mut Workshop) -> Option<()> {
        let mut stalled = [0; 81];
        let stalled = &mut stalled[..self.solution.len()];
        for _ in 0..4 * self.solution.len() {
            let gone = random_cell(&self.model.start, is_settled, workshop.rng)?;
            self.set(gone, false);
            let open = workshop.climb_to_floor(&self.model);
            if open == 0 {
                continue;
            }
            stalled.copy_from_slice(workshop.ladder.candidates());
            if workshop.climb_to_top(&self.model) {
                return Some(());
            }
            let added = random_open_cell(workshop.ladder.candidates(), workshop.rng)?;
            self.set(added, true);
            workshop.ladder.start(&self.model, stalled);
            self.pair(added)
                .into_iter()
                .for_each(|cell| workshop.ladder.give(&self.model, cell, self.solution[cell]));
            if workshop.go_on_to_floor(&self.model) == 0 {
                continue;
            }
            if workshop.climb_to_top(&self.model) {
                return Some(());
            }
            self.set(added, false);
            self.set(gone, true);
        }
        None
    }

    /// Takes out givens that the ladder can do without, until `most` are left or none can go.
    pub fn thin_out(&mut self, most: usize, workshop: &mut Workshop) {
        let leads_pair =
            |&cell: &usize| is_settled(self.model.start[cell]) && cell <= self.pair(cell)[1];
        let mut cells: arrayvec::ArrayVec<usize, 81> =
            (0..self.solution.len()).filter(leads_pair).collect();
        workshop.rng.shuffle(&mut cells);
        for cell in cells {
            if self.count() <= most {
                break;
            }
            self.set(cell, false);
            if !workshop.solves(&self.model) {
                self.set(cell, true);
            }
        }
    }
}
