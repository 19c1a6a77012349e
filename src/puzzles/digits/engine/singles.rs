//! Singles in every house at once, by the quickest sweep that suits the grid and the processor.
//! All the sweeps give the same results.

use super::bits::Digits;
use super::sweeps::{settle_grid, settle_tile};
use super::{BitSet, Houses, Width};

/// Strikes placed digits from their peers and places each digit that has one cell left, until nothing changes.
/// Returns the cells that changed, or fails with a house that can no longer hold every digit once.
#[inline]
pub fn settle<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    match &houses.lanes {
        _ if !houses.tiles.is_empty() => settle_tiles(houses, candidates),
        Some(lanes) => lanes.settle(candidates).map(|cells| W::Cells::from_words(|word| cells.word(word))),
        None => settle_grid(houses, candidates),
    }
}

/// Each tile is settled alone, until none changes another.
fn settle_tiles<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    let (mut changed, mut at_rest) = ([0; 8], 0);
    for tile in houses.tiles.iter().cycle() {
        let mut own = tile.copy_from(candidates);
        let settled = match &houses.lanes {
            Some(lanes) => lanes.settle(&mut own),
            None => settle_tile(&mut own),
        };
        settled.map_err(|house| tile.houses[house])?.each(|place| {
            let cell = tile.cell_at(place);
            (candidates[cell], at_rest) = (own[place], 0);
            changed[cell / 64] |= 1 << (cell % 64);
        });
        at_rest += 1;
        if at_rest == houses.tiles.len() {
            break;
        }
    }
    Ok(W::Cells::from_words(|word| changed[word]))
}
