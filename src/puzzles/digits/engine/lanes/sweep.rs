//! The sweep for singles, in vectors. It gives the results of `sweeps::sweep_to_rest`, down to the house that is blamed
//! and the candidates that a failure leaves, since a search goes by both.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::layout::{Layout, MOST};
use super::planes::{Sets, pack, unpack};
use super::routes::{BLOCK, LANES, Store};
use super::windows;
use crate::puzzles::digits::engine::bits::Digits;

/// Where a sweep has failed.
#[derive(Debug, Clone, Copy)]
pub enum Fault {
    House(usize),
    Cell(usize),
}

/// Cells or houses, a bit each.
pub type Bits = [u64; MOST * LANES / 64];

#[inline(always)]
fn enter(bits: &mut Bits, at: usize, lanes: u32) {
    bits[at % MOST / 2] |= u64::from(lanes) << (at % 2 * LANES);
}

/// Sweeps until nothing changes, and returns the cells that did.
#[inline(always)]
pub fn to_rest<S: Simd, const PLANES: usize, const ROOM: usize>(
    simd: S,
    layout: &Layout,
    candidates: &mut [Digits],
) -> Result<Bits, Fault> {
    let (mut read, mut grid) = (Store::<PLANES, ROOM>::EMPTY, Store::<PLANES, ROOM>::EMPTY);
    for at in 0..layout.cells.len() {
        read.set(at, pack(windows::load(simd, candidates, at), Sets::none(simd)));
    }
    for at in 0..layout.cells.len() {
        let (cells, _) = unpack(layout.spread.bring(simd, at, &read).seen);
        grid.set(at, pack(cells, cells.settled()));
    }
    let (mut houses, mut is_changed) = (Store::EMPTY, false);
    let fault = loop {
        if let Some(fault) = tally_houses(simd, layout, &grid, &mut houses) {
            break Some(fault);
        }
        let (has_changed, fault) = narrow_cells(simd, layout, &mut grid, &houses);
        is_changed |= has_changed;
        if fault.is_some() || !has_changed {
            break fault;
        }
    };
    let mut changed = Bits::default();
    for at in 0..if is_changed { layout.cells.len() } else { 0 } {
        let ((old, _), (new, _)) = (unpack(read.get(simd, at)), unpack(layout.collect.bring(simd, at, &grid).seen));
        enter(&mut changed, at, windows::as_cells((old ^ new).occupied(), at, candidates.len()));
        windows::store(new, candidates, at);
    }
    fault.map_or(Ok(changed), Err)
}

/// Gives each house its digits that have one place, and its placed digits. Fails with the first that lacks a digit or
/// has one placed twice.
#[inline(always)]
fn tally_houses<S: Simd, const PLANES: usize, const ROOM: usize>(
    simd: S,
    layout: &Layout,
    grid: &Store<PLANES, ROOM>,
    houses: &mut Store<PLANES, ROOM>,
) -> Option<Fault> {
    for (at, wanted) in layout.wanted.iter().enumerate() {
        let tally = layout.members.bring(simd, at, grid);
        let ((seen, _), (_, placed_twice)) = (unpack(tally.seen), unpack(tally.repeated));
        let halves = wanted.as_chunks::<BLOCK>().0;
        let faulty = (Sets::load(simd, [&halves[0], &halves[1]]).without(seen) | placed_twice).occupied();
        if faulty != 0 {
            return Some(Fault::House(at * LANES + faulty.trailing_zeros() as usize));
        }
        houses.set(at, tally.once());
    }
    None
}

/// Narrows each cell by its houses and the cells that it touches. Returns whether any changed. It fails, changing
/// nothing, with the first cell that touches its own digit, or afterwards with the first that is empty.
#[inline(always)]
fn narrow_cells<S: Simd, const PLANES: usize, const ROOM: usize>(
    simd: S,
    layout: &Layout,
    grid: &mut Store<PLANES, ROOM>,
    houses: &Store<PLANES, ROOM>,
) -> (bool, Option<Fault>) {
    let (mut beside, mut faulty, mut any_faulty) = ([Sets::none(simd); ROOM], [0; ROOM], 0);
    if let Some(neighbours) = &layout.neighbours {
        for at in 0..layout.cells.len().min(ROOM) {
            (_, beside[at]) = unpack(neighbours.bring(simd, at, grid).seen);
            faulty[at] = (unpack(grid.get(simd, at)).1 & beside[at]).occupied();
            any_faulty |= faulty[at];
        }
        if any_faulty != 0 {
            return (false, Some(Fault::Cell(layout.first_cell(&faulty))));
        }
    }
    let mut lost = Sets::none(simd);
    for (at, (_, present)) in layout.cells.iter().enumerate().take(ROOM) {
        let (cells, placed) = unpack(grid.get(simd, at));
        let (once, taken) = unpack(layout.homes.bring(simd, at, houses).seen);
        let (lone, rest) = (cells & once, cells.without(taken | beside[at]) | placed);
        let has_no_lone = lone.are_empty();
        let placed = rest.where_or(has_no_lone, lone).settled();
        let next = rest.where_or(has_no_lone, placed);
        grid.set(at, pack(next, placed));
        lost = lost | cells ^ next;
        faulty[at] = present & !next.occupied();
        any_faulty |= faulty[at];
    }
    (lost.occupied() != 0, (any_faulty != 0).then(|| Fault::Cell(layout.first_cell(&faulty))))
}

/// The houses that have one empty cell, and those with a digit that has one place left.
#[inline(always)]
pub fn survey<S: Simd, const PLANES: usize, const ROOM: usize>(
    simd: S,
    layout: &Layout,
    candidates: &[Digits],
    placed: &[Digits],
) -> [Bits; 2] {
    let (mut read, mut grid) = (Store::<PLANES, ROOM>::EMPTY, Store::<PLANES, ROOM>::EMPTY);
    let none = Sets::none(simd);
    for at in 0..layout.cells.len() {
        // An empty cell is marked where the placed digits would travel, so that one tally answers both questions.
        let placed = windows::load(simd, placed, at);
        let mark = placed.are_empty().select(u8x32::splat(simd, 1), none.low);
        let marks = if PLANES == 2 { Sets { low: mark, ..none } } else { Sets { high: mark, ..none } };
        read.set(at, pack(windows::load(simd, candidates, at) ^ placed, marks));
    }
    for at in 0..layout.cells.len() {
        grid.set(at, layout.spread.bring(simd, at, &read).seen);
    }
    let [mut with_last_cell, mut with_lone_digit] = [Bits::default(); 2];
    for at in 0..layout.wanted.len() {
        let (lone, marks) = unpack(layout.members.bring(simd, at, &grid).once());
        let mark = if PLANES == 2 { marks.low } else { marks.high };
        enter(&mut with_last_cell, at, Sets { low: mark, ..none }.occupied());
        enter(&mut with_lone_digit, at, lone.occupied());
    }
    [with_last_cell, with_lone_digit]
}
