//! Naked and hidden subsets: as many cells as digits, which then belong to each other.

use crate::engine::House;
use crate::engine::bits::{Cells, Digits, Tally, count, ones, unsettled};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

/// Visits every `size` (2 or 3) of the non-empty `items` that have `size` bits between them, as members and union.
#[inline(always)]
pub fn each_subset(items: &[u16; 9], size: usize, mut visit: impl FnMut(u16, u16)) {
    // In a subset that no smaller one explains, every bit belongs to two items or more. Few houses get past that.
    let small =
        |item: u16| (0..3).fold(item, |rest, at| if at < size { rest & rest.wrapping_sub(1) } else { rest }) == 0;
    let mut kept = items.map(|item| if small(item) { item } else { 0 });
    for _ in 0..2 {
        let mut tally = Tally::default();
        kept.iter().for_each(|&item| tally.add(item));
        kept = kept.map(|item| if item & tally.once() == 0 { item } else { 0 });
    }
    let eligible = kept.iter().rev().fold(0, |eligible, &item| eligible << 1 | u16::from(item != 0));
    if count(eligible) < size {
        return;
    }
    let after = |at: usize| ones(eligible & !1 << at);
    for a in ones(eligible) {
        for b in after(a) {
            let union = items[a] | items[b];
            if size == 2 && count(union) == 2 {
                visit(1 << a | 1 << b, union);
            } else if size == 3 && count(union) <= 3 {
                for c in after(b).filter(|&c| count(union | items[c]) == 3) {
                    visit(1 << a | 1 << b | 1 << c, union | items[c]);
                }
            }
        }
    }
}

/// Swaps the roles of index and bit in a 9×9 matrix.
pub fn transpose(items: &[u16; 9]) -> [u16; 9] {
    // An 8×8 block fits a word, where three swaps transpose it; the ninth row and column go bit by bit.
    let mut block = u64::from_le_bytes(std::array::from_fn(|at| items[at] as u8));
    for (distance, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)] {
        let moved = (block ^ block >> distance) & mask;
        block ^= moved ^ moved << distance;
    }
    let ninth = items.iter().rev().fold(0, |ninth, item| ninth << 1 | item >> 8);
    std::array::from_fn(|at| {
        block.to_le_bytes().get(at).map_or(ninth, |&low| u16::from(low) | (items[8] >> at & 1) << 8)
    })
}

/// The candidates of a house's open cells, if there are at least `least` of those.
fn open_candidates(view: &View, house: &House, least: usize) -> Option<[Digits; 9]> {
    let mut cells = [0; 9];
    cells.iter_mut().zip(&house.cells).for_each(|(slot, &cell)| *slot = unsettled(view.candidates[usize::from(cell)]));
    (count(cells.iter().fold(0, |all, cell| all | cell)) >= least).then_some(cells)
}

fn cells_at(house: &House, positions: u16) -> Cells {
    ones(positions).fold(0, |cells, at| cells | 1 << house.cells[at])
}

// A subset's complement is a subset of the other sort, so in a nearly full house a lower rung has done the work.

pub fn naked(view: &View, moves: &mut Moves, size: usize) {
    for (number, house) in view.changed_houses(!0) {
        let Some(candidates) = open_candidates(view, house, 2 * size) else { continue };
        each_subset(&candidates, size, |positions, digits| {
            let cells = cells_at(house, positions);
            moves.strike(house.mask & !cells, digits, view.candidates);
            moves.conclude(|| Reason::Subset { house: number, cells, digits });
        });
    }
}

pub fn hidden(view: &View, moves: &mut Moves, size: usize) {
    for (number, house) in view.changed_houses(!0) {
        let Some(candidates) = open_candidates(view, house, 2 * size + 1) else { continue };
        each_subset(&transpose(&candidates), size, |digits, positions| {
            let cells = cells_at(house, positions);
            moves.strike(cells, !digits, view.candidates);
            moves.conclude(|| Reason::Subset { house: number, cells, digits });
        });
    }
}
