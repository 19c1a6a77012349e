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

mod planes;
mod routes;
mod sweep;
mod windows;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use self::routes::{BLOCK, LANES, Routes};
use super::bits::{Digits, HouseSet, digits_up_to};
use super::{BitSet, Houses, Width};
use crate::puzzles::vectors::{Vectors, with_simd};

/// The vectors of cells in a small grid, and in the largest. Both are powers of two.
const FEW: usize = 4;
const MOST: usize = 8;

#[derive(Debug)]
pub struct Lanes {
    vectors: Vectors,
    top_digit: u8,
    spread: Routes,
    collect: Routes,
    members: Routes,
    homes: Routes,
    /// To each cell from those that it touches, or `None` if they may be equal.
    neighbours: Option<Routes>,
    /// The cell in each lane, in vectors, and a bit for each lane that has one.
    cells: Vec<([u16; LANES], u32)>,
    /// The digits that each house needs, in vectors.
    wanted: Vec<[Digits; LANES]>,
    /// For each 32 cells of a narrow grid, those that each house has.
    masks: [[u32; LANES]; 3],
}

/// Where a sweep has failed.
#[derive(Debug, Clone, Copy)]
pub enum Fault {
    House(usize),
    Cell(usize),
}

/// Evaluates `$body` with `$planes` standing for the bytes that a cell needs, and `$room` for the vectors of cells.
macro_rules! at_size {
    ($lanes:expr, $planes:ident, $room:ident => $body:expr) => {
        match ($lanes.top_digit, $lanes.cells.len() <= FEW) {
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
    /// `None` if the grid is too small or too large, or has cells that take no digit.
    pub fn new<W: Width>(vectors: Vectors, grid: &Houses<W>) -> Option<Self> {
        let Houses { top_digit, list: houses, of_cell: houses_of, touching, .. } = grid;
        let count = houses_of.len();
        if !(BLOCK..=MOST * LANES).contains(&count) || houses.len() > count || !grid.outside.is_empty() {
            return None;
        }
        let (length, house_vectors) = (count.div_ceil(LANES), houses.len().div_ceil(LANES));
        let lane_of = lay_out::<W>(houses_of, houses.len(), length * LANES / BLOCK);
        let lane = |cell: u16| usize::from(lane_of[usize::from(cell)]);
        let (mut cells, mut wanted) = (vec![([0; LANES], 0); length], vec![[0; LANES]; house_vectors]);
        for cell in 0..count as u16 {
            let (own, present) = &mut cells[lane(cell) / LANES];
            (own[lane(cell) % LANES], *present) = (cell, *present | 1 << (lane(cell) % LANES));
        }
        let mut masks = [[0; LANES]; 3];
        for (number, house) in houses.iter().enumerate() {
            wanted.as_flattened_mut()[number] = digits_up_to(house.cells.len() as u8);
            for (at, masks) in masks.iter_mut().enumerate().filter(|_| W::IS_NARROW) {
                masks[number] = (house.mask.word(at / 2) >> (at % 2 * 32)) as u32;
            }
        }
        let in_windows = || (0..length * LANES).map(|place| (place, lane(windows::cell_at(place, count) as u16)));
        let in_houses =
            || houses.iter().enumerate().flat_map(|(at, house)| house.cells.iter().map(move |&cell| (at, lane(cell))));
        let beside = touching.iter().flat_map(|&[a, b]| [(lane(a), lane(b)), (lane(b), lane(a))]);
        let first_windows = (0..count as u16).map(|cell| (lane(cell), windows::place_of(cell.into(), count)));
        Some(Self {
            vectors,
            top_digit: *top_digit,
            spread: Routes::new(length, first_windows),
            collect: Routes::new(length, in_windows()),
            members: Routes::new(house_vectors, in_houses()),
            homes: Routes::new(length, in_houses().map(|(house, cell)| (cell, house))),
            neighbours: (!touching.is_empty()).then(|| Routes::new(length, beside)),
            cells,
            wanted,
            masks,
        })
    }

    /// As `singles::settle`.
    #[inline]
    pub fn settle<Set: BitSet>(&self, candidates: &mut [Digits]) -> Result<Set, Fault> {
        let changed = self.sweep_to_rest(candidates)?;
        Ok(Set::from_words(|word| changed.get(word).copied().unwrap_or(0)))
    }

    fn sweep_to_rest(&self, candidates: &mut [Digits]) -> Result<sweep::Bits, Fault> {
        at_size!(self, PLANES, ROOM => {
            with_simd!(self.vectors, simd => sweep::to_rest::<_, PLANES, ROOM>(simd, self, candidates))
        })
    }

    /// The houses that have one empty cell, and those with a digit that has one place left.
    #[inline]
    pub fn promising<Set: BitSet>(&self, candidates: &[Digits], placed: &[Digits]) -> [Set; 2] {
        self.survey(candidates, placed).map(|houses| Set::from_words(|word| houses[word]))
    }

    fn survey(&self, candidates: &[Digits], placed: &[Digits]) -> [sweep::Bits; 2] {
        at_size!(self, PLANES, ROOM => {
            with_simd!(self.vectors, simd => sweep::survey::<_, PLANES, ROOM>(simd, self, candidates, placed))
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

    /// The first cell in reading order among some lanes, which are given for each vector.
    fn first_cell(&self, lanes: &[u32]) -> usize {
        let own = self.cells.iter().zip(lanes).flat_map(|((cells, _), lanes)| lanes.members().map(|lane| cells[lane]));
        own.min().unwrap_or(0).into()
    }
}

/// A lane for each cell. Each goes to the block where its houses have the fewest cells so far.
fn lay_out<W: Width>(houses_of: &[W::HouseSet], houses: usize, blocks: usize) -> Vec<u16> {
    const BLOCKS: usize = MOST * LANES / BLOCK;
    let (mut loads, mut filled) = (vec![[0u8; BLOCKS]; houses], [0u8; BLOCKS]);
    let mut place = |own: &W::HouseSet| {
        let (mut worst, mut total) = ([0u8; BLOCKS], [0u8; BLOCKS]);
        own.each(|house| {
            for (block, &load) in loads[house].iter().enumerate() {
                (worst[block], total[block]) = (worst[block].max(load), total[block] + load);
            }
        });
        let cost = |block: usize| {
            let is_full = usize::from(filled[block]) == BLOCK;
            u64::from_be_bytes([0, 0, 0, is_full.into(), worst[block], total[block], filled[block], block as u8])
        };
        let block = (0..blocks).map(cost).min().map_or(0, |least| usize::from(least as u8));
        own.each(|house| loads[house][block] += 1);
        filled[block] += 1;
        (block * BLOCK) as u16 + u16::from(filled[block] - 1)
    };
    houses_of.iter().map(&mut place).collect()
}
