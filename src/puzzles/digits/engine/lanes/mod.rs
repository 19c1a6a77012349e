//! Every house of a grid at once, one in each byte of a vector.
//!
//! ```text
//! cells in reading order  ── spread ──▶  cells in blocks  ── members ──▶  a tally for each house
//!                         ◀── collect ──                  ◀── homes ───
//! ```
//!
//! What every processor can do quickly is to pick bytes out of a block of sixteen. One such step brings each house one
//! of its cells from a block. In reading order a block has a whole row, which would take a step for each of its cells,
//! so the cells are first spread over the blocks in such a way that no house has many in one.

mod layout;
mod planes;
mod routes;
mod sweep;
mod windows;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use self::layout::{Layout, MOST};
use self::routes::LANES;
use super::BitSet;
use super::bits::{Digits, HouseSet, MOST_CELLS};
use crate::puzzles::vectors::{Vectors, with_simd};

pub use sweep::Fault;

/// The vectors of cells in a small grid. Like `MOST` it is a power of two, so that a mask keeps an index within it.
const FEW: usize = 4;

#[derive(Debug)]
pub struct Lanes {
    vectors: Vectors,
    top_digit: u8,
    layout: Layout,
    /// For each 32 cells of a narrow grid, those that each house has.
    masks: [[u32; LANES]; 3],
}

/// Evaluates `$body` with `$planes` standing for the bytes that a cell needs, and `$room` for the vectors of cells.
macro_rules! at_size {
    ($lanes:expr, $planes:ident, $room:ident => $body:expr) => {
        match ($lanes.top_digit, $lanes.layout.cells.len() <= FEW) {
            (..=8, true) => at_size!($planes = 2, $room = FEW, $body),
            (..=8, false) => at_size!($planes = 2, $room = MOST, $body),
            (..=12, true) => at_size!($planes = 3, $room = FEW, $body),
            _ => at_size!($planes = 4, $room = MOST, $body),
        }
    };
    ($planes:ident = $count:expr, $room:ident = $vectors:expr, $body:expr) => {{
        const $planes: usize = $count;
        const $room: usize = $vectors;
        $body
    }};
}

impl Lanes {
    /// As `Layout::new`. Every cell must take a digit.
    pub fn new<Set: BitSet>(
        vectors: Vectors,
        top_digit: u8,
        houses: &[&[u16]],
        houses_of: &[Set],
        touching: &[[u16; 2]],
    ) -> Option<Self> {
        let (layout, mut masks) = (Layout::new(houses, houses_of, touching)?, [[0; LANES]; 3]);
        for (number, house) in houses.iter().enumerate().filter(|_| houses_of.len() <= MOST_CELLS).take(LANES) {
            house.iter().for_each(|&cell| masks[usize::from(cell / 32)][number] |= 1 << (cell % 32));
        }
        Some(Self { vectors, top_digit, layout, masks })
    }

    /// As `singles::settle`.
    #[inline]
    pub fn settle<Set: BitSet>(&self, candidates: &mut [Digits]) -> Result<Set, Fault> {
        let changed = self.sweep_to_rest(candidates)?;
        Ok(Set::from_words(|word| changed.get(word).copied().unwrap_or(0)))
    }

    fn sweep_to_rest(&self, candidates: &mut [Digits]) -> Result<sweep::Bits, Fault> {
        at_size!(self, PLANES, ROOM => {
            with_simd!(self.vectors, simd => sweep::to_rest::<_, PLANES, ROOM>(simd, &self.layout, candidates))
        })
    }

    /// The houses that have one empty cell, and those with a digit that has one place left.
    #[inline]
    pub fn promising<Set: BitSet>(&self, candidates: &[Digits], placed: &[Digits]) -> [Set; 2] {
        self.survey(candidates, placed).map(|houses| Set::from_words(|word| houses[word]))
    }

    fn survey(&self, candidates: &[Digits], placed: &[Digits]) -> [sweep::Bits; 2] {
        at_size!(self, PLANES, ROOM => {
            with_simd!(self.vectors, simd => sweep::survey::<_, PLANES, ROOM>(simd, &self.layout, candidates, placed))
        })
    }

    /// As `Houses::meeting`, in a narrow grid.
    pub fn meeting(&self, cells: [u64; 2]) -> HouseSet {
        with_simd!(self.vectors, simd => {
            let (words, mut missed) = ([cells[0] as u32, (cells[0] >> 32) as u32, cells[1] as u32], 0);
            for first in (0..LANES).step_by(8) {
                let mut shared = u32x8::splat(simd, 0);
                for (masks, word) in self.masks.iter().zip(words) {
                    shared |= u32x8::from_slice(simd, &masks[first..first + 8]) & word;
                }
                missed |= shared.simd_eq(0).to_bitmask() << first;
            }
            !missed as HouseSet
        })
    }
}
