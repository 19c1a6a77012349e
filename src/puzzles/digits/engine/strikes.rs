//! Removing digits from many cells at once.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use super::BitSet;
use super::bits::Digits;
use crate::puzzles::vectors::{Vectors, with_simd};

/// The cells in a vector, and in a word of a set.
const LANES: usize = 16;
const WORD: usize = 64;

/// Removes the digits of each strike from its cells, and returns the cells that changed.
#[inline]
pub fn strike<'a, Set: BitSet + 'a>(
    vectors: Option<Vectors>,
    candidates: &mut [Digits],
    strikes: impl Iterator<Item = (&'a Set, Digits)> + Clone,
) -> Set {
    let mut changed = [0; 8];
    match vectors {
        Some(vectors) => with_simd!(vectors, simd => {
            for (word, cells) in candidates.chunks_mut(WORD).enumerate().take(Set::WORDS) {
                changed[word] = strike_word(simd, cells, strikes.clone().map(|(set, digits)| (set.word(word), digits)));
            }
        }),
        None => strikes.for_each(|(set, digits)| {
            set.each(|cell| changed[cell / WORD] |= remove(&mut candidates[cell], digits) << (cell % WORD));
        }),
    }
    Set::from_words(|word| changed[word])
}

#[inline(always)]
fn strike_word<S: Simd>(simd: S, cells: &mut [Digits], strikes: impl Iterator<Item = (u64, Digits)>) -> u64 {
    let none = u16x16::splat(simd, 0);
    let mut struck = [none; WORD / LANES];
    for (word, digits) in strikes {
        for (at, struck) in struck.iter_mut().enumerate() {
            *struck |= mask16x16::from_bitmask(simd, word >> (at * LANES)).select(u16x16::splat(simd, digits), none);
        }
    }
    let ((whole, rest), mut changed) = (cells.as_chunks_mut::<LANES>(), 0);
    for (at, (own, &struck)) in whole.iter_mut().zip(&struck).enumerate() {
        let old = u16x16::load_array_ref(simd, own);
        (old & !struck).store_array(own);
        changed |= (!(old & struck).simd_eq(none)).to_bitmask() << (at * LANES);
    }
    for (at, cell) in rest.iter_mut().enumerate() {
        changed |= remove(cell, struck[whole.len()][at]) << (whole.len() * LANES + at);
    }
    changed
}

/// 1 if the cell had any of the digits.
#[inline(always)]
fn remove(cell: &mut Digits, digits: Digits) -> u64 {
    u64::from(std::mem::replace(cell, *cell & !digits) & digits != 0)
}
