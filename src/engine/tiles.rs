//! The 9×9 squares of a wide grid. Each is copied out in turn, so that it gets the sweeps of a narrow one.

use super::bits::{Digits, HouseSet, ones};
use super::{BitSet, Houses, Width};

const SIDE: usize = 9;

pub type TileCells = [Digits; SIDE * SIDE];

#[derive(Debug)]
pub struct Tile<W: Width> {
    row_starts: [usize; SIDE],
    /// Its rows, columns and boxes, in the order of a lone square's.
    pub houses: Vec<usize>,
    pub house_set: W::HouseSet,
}

impl<W: Width> Tile<W> {
    /// One for each square, if there are several and they have only lines and boxes.
    pub fn all(houses: &Houses<W>) -> Vec<Self> {
        let is_tiled = !W::IS_NARROW && houses.plain_shape == Some((SIDE, 3, 3));
        let tile = |[rows, columns]: &[Vec<u8>; 2]| {
            let row_starts: [usize; SIDE] =
                std::array::from_fn(|row| houses.list[usize::from(rows[row])].cells[0].into());
            let box_at = |at: usize| (houses.of_cell[row_starts[at / 3 * 3] + at % 3 * 3] & houses.compact).first();
            let own = Vec::from_iter(rows.iter().chain(columns).map(|&line| line.into()).chain((0..SIDE).map(box_at)));
            Self { row_starts, house_set: W::HouseSet::of(own.iter().copied()), houses: own }
        };
        houses.squares.iter().filter(|_| is_tiled).map(tile).collect()
    }

    /// The number within the tile of one of the grid's cells.
    pub fn place_of(&self, cell: usize) -> u16 {
        let row = self.row_starts.partition_point(|&start| start <= cell) - 1;
        (row * SIDE + cell - self.row_starts[row]) as u16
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
