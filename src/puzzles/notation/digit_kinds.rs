//! What the readers ask of a kind that they take for one of the digit family.

use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::{Fault, Parts, assemble};
use crate::puzzles::digits::puzzle::{CageType, Cell, DigitPuzzle, Grid, Role};

impl Kind {
    pub(super) fn cage_type(self) -> Option<CageType> {
        self.as_digits()?.cages
    }

    /// Makes a puzzle of this kind from digits and the clues that go with them.
    pub(super) fn assemble(self, parts: Parts, givens: Grid) -> Result<DigitPuzzle, Fault> {
        let no_digits = || Fault { cage: None, message: format!("a {self} is no grid of digits") };
        assemble(self.as_digits().ok_or_else(no_digits)?, parts, givens)
    }

    /// Its houses of these roles in a square of this size, sorted. There are none if it lacks the size.
    pub(super) fn houses(self, size: usize, roles: &[Role]) -> Vec<Vec<Cell>> {
        let Some(kind) = self.as_digits().filter(|kind| kind.about.sizes.read.contains(size)) else {
            return Vec::new();
        };
        let topology = kind.topology(size, size);
        let houses = topology.houses().iter().filter(|house| roles.contains(&house.role()));
        let mut houses = Vec::from_iter(houses.map(|house| house.cells.to_vec()));
        houses.sort();
        houses
    }
}
