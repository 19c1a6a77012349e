//! Naked and hidden subsets: as many cells as digits, which then belong to each other.

use crate::puzzles::digits::engine::bits::{Digits, Tally, ones, unsettled};
use crate::puzzles::digits::engine::{House, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// Visits every `size` (2 to 4) of the non-empty `items` that have `size` bits between them, as members and union.
#[inline(always)]
pub fn each_subset<W: Width>(items: &W::PerDigit<u16>, size: usize, mut visit: impl FnMut(u16, u16)) {
    // Unless a subset holds a smaller one, each of its bits is in two items or more. That rules most out.
    let small =
        |item: u16| (0..4).fold(item, |rest, at| if at < size { rest & rest.wrapping_sub(1) } else { rest }) == 0;
    let (mut kept, items) = (*items, items.as_ref());
    let kept = kept.as_mut();
    kept.iter_mut().for_each(|item| *item = if small(*item) { *item } else { 0 });
    for _ in 0..2 {
        let mut tally = Tally::default();
        kept.iter().for_each(|&item| tally.add(item));
        kept.iter_mut().for_each(|item| *item = if *item & tally.once() == 0 { *item } else { 0 });
    }
    let eligible = kept.iter().rev().fold(0, |eligible, &item| eligible << 1 | u16::from(item != 0));
    if W::count(eligible) < size {
        return;
    }
    let after = |at: usize| ones(eligible & !1 << at);
    for a in ones(eligible) {
        for b in after(a) {
            let union = items[a] | items[b];
            if size == 2 && W::count(union) == 2 {
                visit(1 << a | 1 << b, union);
            } else if size > 2 && W::count(union) <= size {
                for c in after(b).filter(|&c| W::count(union | items[c]) <= size) {
                    let (three, union) = (1 << a | 1 << b | 1 << c, union | items[c]);
                    if size == 3 && W::count(union) == 3 {
                        visit(three, union);
                    }
                    for d in after(c).filter(|&d| size == 4 && W::count(union | items[d]) == 4) {
                        visit(three | 1 << d, union | items[d]);
                    }
                }
            }
        }
    }
}

/// Swaps the roles of index and bit in a square matrix.
#[inline(always)]
pub fn transpose<W: Width>(items: &W::PerDigit<u16>) -> W::PerDigit<u16> {
    let mut swapped = W::PerDigit::<u16>::default();
    if let Ok(nine) = items.as_ref().try_into() {
        swapped.as_mut().copy_from_slice(&transpose_nine(nine));
    } else {
        for (index, &item) in items.as_ref().iter().enumerate() {
            ones(item).for_each(|bit| swapped.as_mut()[bit] |= 1 << index);
        }
    }
    swapped
}

fn transpose_nine(items: &[u16; 9]) -> [u16; 9] {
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
fn open_candidates<W: Width>(view: &View<W>, house: &House<W>, least: usize) -> Option<W::PerDigit<Digits>> {
    let mut cells = W::PerDigit::<Digits>::default();
    cells
        .as_mut()
        .iter_mut()
        .zip(&house.cells)
        .for_each(|(slot, &cell)| *slot = unsettled(view.candidates[usize::from(cell)]));
    (W::count(cells.as_ref().iter().fold(0, |all, cell| all | cell)) >= least).then_some(cells)
}

// The cells outside a naked subset form a hidden one, and the other way round. So a nearly full house is skipped, since
// a lower rung has found the smaller of the two.

pub fn naked<W: Width>(view: &View<W>, moves: &mut Moves, size: usize) {
    for (number, house) in view.changed_houses() {
        let Some(candidates) = open_candidates(view, house, 2 * size) else { continue };
        each_subset::<W>(&candidates, size, |places, digits| {
            moves.strike(house.mask & !house.cells_at(places), digits, view.candidates);
            moves.conclude(|| Reason::Subset { house: number, places, digits });
        });
    }
}

pub fn hidden<W: Width>(view: &View<W>, moves: &mut Moves, size: usize) {
    for (number, house) in view.changed_houses() {
        let Some(candidates) = open_candidates(view, house, 2 * size + 1) else { continue };
        each_subset::<W>(&transpose::<W>(&candidates), size, |digits, places| {
            moves.strike(house.cells_at(places), !digits, view.candidates);
            moves.conclude(|| Reason::Subset { house: number, places, digits });
        });
    }
}
