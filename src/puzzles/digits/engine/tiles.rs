//! The 9×9 squares of a wide grid. Each is copied out in turn, so that it gets the sweeps of a narrow one.

use super::bits::{Digits, HouseSet, ones};
use super::{BitSet, Width};

const SIDE: usize = 9;

type TileCells = [Digits; SIDE * SIDE];

#[derive(Debug)]
pub struct Tile<W: Width> {
    row_starts: [usize; SIDE],
    /// Its rows, columns and boxes, in the order of a lone square's.
    pub houses: Vec<usize>,
    pub house_set: W::HouseSet,
}

impl<W: Width> Tile<W> {
    pub fn new(row_starts: [usize; SIDE], houses: Vec<usize>) -> Self {
        Self { row_starts, house_set: W::HouseSet::of(houses.iter().copied()), houses }
    }

    pub fn cell_at(&self, place: usize) -> usize {
        self.row_starts[place / SIDE] + place % SIDE
    }

    #[inline(always)]
    pub fn copy_from(&self, grid: &[Digits]) -> TileCells {
        let mut own = [0; _];
        for (row, start) in own.as_chunks_mut::<SIDE>().0.iter_mut().zip(self.row_starts) {
            row.copy_from_slice(&grid[start..start + SIDE]);
        }
        own
    }

    /// The grid's numbers for some of the tile's houses.
    pub fn houses_at(&self, own: HouseSet) -> W::HouseSet {
        W::HouseSet::of(ones(own).map(|at| self.houses[at]))
    }
}
