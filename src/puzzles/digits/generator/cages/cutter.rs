//! Geometry on sets of cells, and the one move that reshapes cages.

use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::Cells;

#[derive(Debug, Clone, Copy)]
pub struct Cutter {
    size: usize,
    all: Cells,
    first_column: Cells,
    last_column: Cells,
}

impl Cutter {
    pub fn new(size: usize) -> Self {
        let first_column = (0..size).fold(0, |column, row| column | 1 << (row * size));
        Self { size, all: (1 << (size * size)) - 1, first_column, last_column: first_column << (size - 1) }
    }

    pub fn cells(&self) -> usize {
        self.size * self.size
    }

    /// The cells that share a side with one of `cells`, without those.
    #[inline(always)]
    pub fn border(&self, cells: Cells) -> Cells {
        let sideways = (cells & !self.first_column) >> 1 | (cells & !self.last_column) << 1;
        (sideways | cells >> self.size | cells << self.size) & self.all & !cells
    }

    /// The same cells after a half turn.
    #[inline(always)]
    pub fn turned(&self, cells: Cells) -> Cells {
        cells.reverse_bits() >> (128 - self.cells())
    }

    #[inline(always)]
    pub fn is_connected(&self, cells: Cells) -> bool {
        let mut reached = cells & cells.wrapping_neg();
        loop {
            match self.border(reached) & cells {
                0 => return reached == cells,
                more => reached |= more,
            }
        }
    }

    /// Those of `cells` that have another below them, and those that have one on their right.
    #[inline(always)]
    fn joins(&self, cells: Cells) -> [Cells; 2] {
        [cells & cells >> self.size, cells & (cells & !self.first_column) >> 1]
    }

    /// How many sides of cells part `cells` from the rest or from the outside.
    #[inline(always)]
    pub fn perimeter(&self, cells: Cells) -> u32 {
        let [down, across] = self.joins(cells);
        4 * cells.count_ones() - 2 * (down.count_ones() + across.count_ones())
    }

    /// Whether connected cells lie in one row or one column.
    pub fn is_straight(&self, cells: Cells) -> bool {
        let [down, across] = self.joins(cells);
        down == 0 || across == 0
    }

    /// Cuts two neighbouring cages anew, into cages of `smallest` to `largest` cells.
    pub fn recut(&self, old: [Cells; 2], smallest: usize, largest: usize, rng: &mut Rng) -> Option<[Cells; 2]> {
        let both = old[0] | old[1];
        let cells = both.count_ones() as usize;
        let least = smallest.max(cells.saturating_sub(largest));
        let choices = (cells / 2).checked_sub(least)? + 1;
        (0..3).find_map(|_| {
            let mut piece = 1 << rng.member(both);
            for _ in 1..least + rng.below(choices) {
                piece |= 1 << rng.member(self.border(piece) & both);
            }
            (!old.contains(&piece) && self.is_connected(both & !piece)).then_some([piece, both & !piece])
        })
    }
}
