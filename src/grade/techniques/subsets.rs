//! Naked and hidden subsets: as many cells as digits, which then belong to each other.

use crate::engine::House;
use crate::engine::bits::{Cells, Digits, count, ones, unsettled};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

/// Visits every `size` (2 or 3) of the non-empty `items` that have `size` bits between them, as members and union.
pub fn each_subset(items: &[u16; 9], size: usize, mut visit: impl FnMut(u16, u16)) {
    let small = |item: u16| u16::from((item != 0) & (count(item) <= size));
    let eligible = items.iter().rev().fold(0, |eligible, &item| eligible << 1 | small(item));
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
    let mut swapped = [0; 9];
    for (at, item) in items.iter().enumerate() {
        swapped
            .iter_mut()
            .enumerate()
            .for_each(|(bit, row)| *row |= u16::from(item & 1 << bit != 0) << at);
    }
    swapped
}

/// The candidates of a house's open cells, if there are at least `least` of those.
fn open_candidates(view: &View, house: &House, least: usize) -> Option<[Digits; 9]> {
    let mut cells = [0; 9];
    cells
        .iter_mut()
        .zip(&house.cells)
        .for_each(|(slot, &cell)| *slot = unsettled(view.candidates[usize::from(cell)]));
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
