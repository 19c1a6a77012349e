//! A grid's cells in reading order, seen through windows of sixteen.
//!
//! The last window ends at the last cell, and so overlaps the one before it. That way no grid needs padding, and
//! nothing outside it is read or written.

use fearless_simd::prelude::*;

use super::planes::Sets;
use super::routes::BLOCK;
use crate::puzzles::digits::engine::bits::Digits;

#[inline(always)]
fn start(window: usize, cells: usize) -> usize {
    (window * BLOCK).min(cells - BLOCK)
}

/// The cell at a place among the windows, laid end to end.
pub fn cell_at(place: usize, cells: usize) -> usize {
    start(place / BLOCK, cells) + place % BLOCK
}

/// The first place that shows a cell.
pub fn place_of(cell: usize, cells: usize) -> usize {
    cell / BLOCK * BLOCK + cell - start(cell / BLOCK, cells)
}

#[inline(always)]
fn window(cells: &[Digits], at: usize) -> &[Digits; BLOCK] {
    cells[start(at, cells.len())..].first_chunk().expect("a window ends within the grid")
}

/// The two windows that make the vector `at`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, cells: &[Digits], at: usize) -> Sets<S> {
    Sets::load(simd, [window(cells, 2 * at), window(cells, 2 * at + 1)])
}

#[inline(always)]
pub fn store<S: Simd>(sets: Sets<S>, cells: &mut [Digits], at: usize) {
    for (half, digits) in sets.joined().into_iter().enumerate() {
        let first = start(2 * at + half, cells.len());
        digits.store_slice(&mut cells[first..first + BLOCK]);
    }
}

/// Turns a bit for each lane of the vector `at` into a bit for each of the 32 cells from `32 * at`.
#[inline(always)]
pub fn as_cells(lanes: u32, at: usize, cells: usize) -> u32 {
    let own = |half: usize| {
        let overlap = (2 * at + half) * BLOCK - start(2 * at + half, cells);
        (lanes >> (half * BLOCK) & 0xffff) >> overlap << (half * BLOCK)
    };
    own(0) | own(1)
}
