//! Signs between cells: the lesser cell stays below the other's highest candidate, and the greater above the lowest.

use super::Strength;
use super::bits::{Digits, MOST_CELLS, digits_up_to, is_settled};
use crate::puzzles::vectors::quickly;

/// The indexes of the lesser cell and of the greater.
pub type SignCells = [u16; 2];

/// The digits that are less than one of `digits`.
pub fn below(digits: Digits) -> Digits {
    ((u32::MAX >> 1) >> (u32::from(digits) | 1).leading_zeros()) as Digits
}

/// The digits that are greater than one of `digits`.
pub fn above(digits: Digits) -> Digits {
    digits ^ digits.wrapping_neg()
}

/// The candidates as a reader without pencil marks has them: the written digits, and every digit in any other cell.
pub fn unmarked(candidates: &[Digits], top_digit: u8) -> [Digits; MOST_CELLS] {
    let mut cells = [digits_up_to(top_digit); MOST_CELLS];
    cells.iter_mut().zip(candidates).for_each(|(cell, &own)| *cell = if is_settled(own) { own } else { *cell });
    cells
}

/// Applies every sign until none changes a cell. Returns whether any did.
pub fn tighten(signs: &[SignCells], candidates: &mut [Digits]) -> bool {
    quickly!(apply_to_rest(signs, candidates))
}

#[inline(always)]
fn apply_to_rest(signs: &[SignCells], candidates: &mut [Digits]) -> bool {
    let mut changed = false;
    loop {
        let mut lost = 0;
        for [less, greater] in signs.iter().map(|sign| sign.map(usize::from)) {
            let (low, high) = (candidates[less], candidates[greater]);
            let (new_low, new_high) = (low & below(high), high & above(low));
            (candidates[less], candidates[greater]) = (new_low, new_high);
            lost |= low ^ new_low | high ^ new_high;
        }
        if lost == 0 {
            return changed;
        }
        changed = true;
    }
}

/// What the signs deduce at a strength. Returns whether any cell changed, and leaves an empty one on a contradiction.
pub fn narrow(signs: &[SignCells], top_digit: u8, strength: Strength, candidates: &mut [Digits]) -> bool {
    if strength != Strength::Simple {
        return tighten(signs, candidates);
    }
    let (mut ranges, mut lost) = (unmarked(candidates, top_digit), 0);
    tighten(signs, &mut ranges);
    for (cell, range) in candidates.iter_mut().zip(ranges) {
        lost |= *cell & !range;
        *cell &= range;
    }
    lost != 0
}
