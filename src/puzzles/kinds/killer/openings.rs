//! Counts the chances that the shapes of the cages give to the rule of 45. That takes no solve.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::Model;
use crate::puzzles::digits::engine::bits::{Cells, HouseSet, MOST_HOUSES, ones};
use crate::puzzles::vectors::quickly;

/// The weight of a group of houses, by how many innies or outies it leaves. The fewer there are, the more their total
/// tells.
const WORTH: [u32; 5] = [0, 8, 4, 2, 1];

pub fn count(model: &Model) -> u32 {
    quickly!(weigh_spans(model))
}

#[inline(always)]
fn weigh_spans(model: &Model) -> u32 {
    // Only a cage of several cells can cross a house's edge. There are at most 64 of those, so each gets a bit.
    let (mut masks, mut in_house) = (ArrayVec::<Cells, 64>::new(), [0u64; MOST_HOUSES]);
    for cage in model.cages.iter().filter(|cage| cage.cells.len() > 1) {
        ones(cage.houses).for_each(|house| in_house[house] |= 1 << masks.len());
        masks.push(cage.mask);
    }
    let cages_in = |houses: HouseSet| ones(houses).fold(0, |all, house| all | in_house[house]);
    let worth = |cells: Cells| WORTH.get(cells.count_ones() as usize).copied().unwrap_or(0);
    let mut total = 0;
    for span in model.houses.spans() {
        let across = cages_in(span.houses) & cages_in(span.rest);
        if (across.count_ones() as usize) < WORTH.len() {
            let cells = ones(across).fold(0, |all, cage| all | masks[cage]);
            total += worth(cells & span.mask) + worth(cells & !span.mask);
        }
    }
    total
}
