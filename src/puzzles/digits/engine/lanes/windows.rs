//! A grid's cells in reading order, seen through windows of sixteen.
//!
//! The last window ends at the last cell, and so overlaps the one before it. That way no grid needs padding, and
//! nothing outside it is read or written.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::planes::Sets;
use super::routes::BLOCK;
use crate::puzzles::digits::engine::BitSet;
use crate::puzzles::digits::engine::bits::Digits;
use crate::puzzles::vectors::{Vectors, with_simd};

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

/// Removes `digits` from `cells`, and returns the cells that changed.
#[inline]
pub fn strike<Set: BitSet>(vectors: Option<Vectors>, candidates: &mut [Digits], cells: Set, digits: Digits) -> Set {
    let Some(vectors) = vectors else {
        return Set::from_words(|word| strike_each(candidates, 64 * word, cells.word(word), digits));
    };
    with_simd!(vectors, simd => {
        let mut changed = [0; 8];
        for (word, changed) in changed.iter_mut().enumerate().take(Set::WORDS) {
            *changed = strike_word(simd, candidates, 64 * word, cells.word(word), digits);
        }
        Set::from_words(|word| changed[word])
    })
}

/// Whole windows go at once. The cells after them go one by one, since writing windows that overlap would hold up the
/// next reading of them.
#[inline(always)]
fn strike_word<S: Simd>(simd: S, candidates: &mut [Digits], first: usize, cells: u64, digits: Digits) -> u64 {
    if cells == 0 {
        return 0;
    }
    let (mut changed, mut done) = (0, 0);
    for window in candidates[first..].as_chunks_mut::<BLOCK>().0.iter_mut().take(64 / BLOCK) {
        let (old, none) = (u16x16::load_array_ref(simd, window), u16x16::splat(simd, 0));
        let lost = mask16x16::from_bitmask(simd, cells >> done).select(old & digits, none);
        (old ^ lost).store_array(window);
        changed |= (lost.simd_eq(none).to_bitmask() ^ 0xffff) << done;
        done += BLOCK as u32;
    }
    changed | strike_each(candidates, first, cells & u64::MAX.unbounded_shl(done), digits)
}

#[inline(always)]
fn strike_each(candidates: &mut [Digits], first: usize, mut cells: u64, digits: Digits) -> u64 {
    let mut changed = 0;
    while cells != 0 {
        let at = cells.trailing_zeros();
        let cell = &mut candidates[first + at as usize];
        changed |= u64::from(*cell & digits != 0) << at;
        *cell &= !digits;
        cells &= cells - 1;
    }
    changed
}
