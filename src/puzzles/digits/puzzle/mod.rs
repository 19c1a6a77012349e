//! A digit puzzle as plain data: a topology, clues and givens, with no solving machinery and no knowledge of kinds.

mod cage;
mod check;
mod fingerprint;
mod house;
mod runs;
mod sign;
mod square;
mod topology;

use std::sync::Arc;

pub use crate::puzzles::family::Op;
pub use crate::puzzles::grid::{Cell, Grid};
pub use cage::{Cage, CageType};
pub use house::{House, HouseType, Role};
pub use runs::{Stretch, stretches};
pub use sign::Sign;
pub use square::Square;
pub use topology::Topology;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DigitPuzzle {
    /// The name of its kind. It is only a label: every rule follows from the fields below.
    pub name: &'static str,
    pub topology: Arc<Topology>,
    /// Cages and runs. Each lists its cells in reading order.
    pub cages: Vec<Cage>,
    /// In the order of `Sign::place`.
    pub signs: Vec<Sign>,
    pub givens: Grid,
}

impl DigitPuzzle {
    /// A grid with no clues.
    pub fn blank(name: &'static str, topology: Arc<Topology>) -> Self {
        let givens = Grid::blank(topology.rows(), topology.cols());
        Self { name, topology, cages: Vec::new(), signs: Vec::new(), givens }
    }

    /// The height in cells. A Kakuro's includes its clue row.
    pub fn rows(&self) -> usize {
        self.givens.rows()
    }

    /// The width in cells. A Kakuro's includes its clue column.
    pub fn cols(&self) -> usize {
        self.givens.cols()
    }

    pub fn top_digit(&self) -> u8 {
        self.topology.top_digit()
    }

    pub fn has(&self, wanted: CageType) -> bool {
        self.cages.iter().any(|cage| cage.cage_type == wanted)
    }

    /// Whether every digit is given.
    pub fn is_filled_in(&self) -> bool {
        self.givens.filled() == self.topology.tops().filled()
    }

    /// For each cell in reading order, the place in `cages` of the last cage that holds it.
    pub fn cage_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.rows() * self.cols()];
        for (number, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| numbers[self.givens.index(cell)] = Some(number));
        }
        numbers
    }
}
