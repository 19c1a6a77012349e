//! Puzzles as plain data: what is printed, with no solving machinery.

mod cage;
mod check;
mod fingerprint;
mod grid;
mod kind;

pub use cage::{Cage, Op};
pub use fingerprint::Fingerprint;
pub use grid::{Cell, Grid};
pub use kind::Kind;

/// The clues of one puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) kind: Kind,
    /// Cages, or a Kakuro's runs. Each lists its cells in reading order.
    pub(crate) cages: Vec<Cage>,
    /// Also gives the extent, which for Kakuro includes the clue row and column.
    pub(crate) givens: Grid,
}

impl Puzzle {
    /// Which sort of puzzle this is.
    pub fn kind(&self) -> Kind {
        self.kind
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
        self.kind.top_digit(self.rows())
    }

    /// Rows and columns of a box, where the kind has boxes.
    pub(crate) fn box_shape(&self) -> Option<(usize, usize)> {
        self.kind.box_shape(self.rows())
    }

    /// For each cell in reading order, whether it takes a digit. Only a Kakuro's blocks do not.
    pub(crate) fn white_cells(&self) -> Vec<bool> {
        let mut white = vec![self.kind != Kind::Kakuro; self.rows() * self.cols()];
        for &cell in self.cages.iter().flat_map(|cage| &cage.cells) {
            white[self.givens.index(cell)] = true;
        }
        white
    }
}
