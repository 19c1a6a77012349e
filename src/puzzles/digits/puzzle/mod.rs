//! Puzzles as plain data: a topology, clues and givens, with no solving machinery and no knowledge of kinds.

mod cage;
mod check;
mod fingerprint;
mod house;
mod runs;
mod sign;
mod square;
mod symbols;
mod topology;

use std::sync::Arc;

pub use crate::puzzles::grid::{Cell, Fingerprint, Grid};
pub use cage::{Cage, CageType, Op};
pub use house::{House, HouseType, Role};
pub use runs::{Stretch, stretches};
pub use sign::Sign;
pub use square::Square;
pub use symbols::Symbols;
pub use topology::Topology;

/// The clues of one puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// The name of its kind. It is only a label: every rule follows from the fields below.
    pub(crate) name: &'static str,
    pub(crate) topology: Arc<Topology>,
    /// Cages and runs. Each lists its cells in reading order.
    pub(crate) cages: Vec<Cage>,
    /// In the order of `Sign::place`.
    pub(crate) signs: Vec<Sign>,
    pub(crate) givens: Grid,
    /// What is printed in place of its digits. Like `name`, it is no part of the rules.
    pub(crate) symbols: Option<Symbols>,
}

impl Puzzle {
    /// A grid with no clues.
    pub(crate) fn blank(name: &'static str, topology: Arc<Topology>) -> Self {
        let givens = Grid::blank(topology.rows(), topology.cols());
        Self { name, topology, cages: Vec::new(), signs: Vec::new(), givens, symbols: None }
    }

    /// The height in cells. A Kakuro's includes its clue row.
    pub fn rows(&self) -> usize {
        self.givens.rows()
    }

    /// The width in cells. A Kakuro's includes its clue column.
    pub fn cols(&self) -> usize {
        self.givens.cols()
    }

    pub(crate) fn top_digit(&self) -> u8 {
        self.topology.top_digit()
    }

    pub(crate) fn has(&self, wanted: CageType) -> bool {
        self.cages.iter().any(|cage| cage.cage_type == wanted)
    }

    /// Whether every digit is given.
    pub(crate) fn is_filled_in(&self) -> bool {
        self.givens.filled() == self.topology.tops().filled()
    }

    /// For each cell in reading order, the place in `cages` of the last cage that holds it.
    pub(crate) fn cage_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.rows() * self.cols()];
        for (number, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| numbers[self.givens.index(cell)] = Some(number));
        }
        numbers
    }
}
