//! Singles in every house at once: in vectors where the grid and the processor allow, and else in plain code.

use super::bits::Digits;
use super::lanes::Fault;
use super::sweeps::settle_grid;
use super::{BitSet, Houses, Width};

/// Strikes placed digits from their peers and places each digit that has one cell left, until nothing changes.
/// Returns the cells that changed, or fails with a house that can no longer hold every digit once.
#[inline]
pub fn settle<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    match &houses.tile_houses {
        Some(tile_houses) if !W::IS_NARROW => settle_tiles(houses, tile_houses, candidates),
        _ => settle_whole(houses, candidates),
    }
}

#[inline]
fn settle_whole<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    let Some(lanes) = &houses.lanes else { return settle_grid(houses, candidates) };
    lanes.settle(candidates).map_err(|fault| match fault {
        Fault::House(house) => house,
        Fault::Cell(cell) => houses.of_cell[cell].first(),
    })
}

/// Each tile is settled alone, until none changes another.
fn settle_tiles<W: Width>(
    houses: &Houses<W>,
    tile_houses: &Houses,
    candidates: &mut [Digits],
) -> Result<W::Cells, usize> {
    let (mut changed, mut at_rest) = ([0; 8], 0);
    for tile in houses.tiles.iter().cycle() {
        let mut own = tile.copy_from(candidates);
        settle_whole(tile_houses, &mut own).map_err(|house| tile.houses[house])?.each(|place| {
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
