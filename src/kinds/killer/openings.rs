//! What the shapes of the cages offer the rule of 45, which shows without a solve.

use crate::engine::Model;
use crate::engine::bits::{Cells, HouseSet, MOST_HOUSES, at_most, members, ones};

/// What it counts if some houses leave so many innies or outies. The fewer, the more their total tells.
const WORTH: [u32; 5] = [0, 8, 4, 2, 1];

pub fn count(model: &Model) -> u32 {
    // There are no more cages than cells, so a set of cells can hold their numbers.
    let mut in_house: [Cells; MOST_HOUSES] = [0; _];
    for (number, cage) in model.cages.iter().enumerate() {
        ones(cage.houses).for_each(|house| in_house[house] |= 1 << number);
    }
    let cages_in = |houses: HouseSet| ones(houses).fold(0, |all, house| all | in_house[house]);
    let worth = |cells: Cells| WORTH.get(cells.count_ones() as usize).copied().unwrap_or(0);
    let mut total = 0;
    for span in model.houses.spans() {
        let across = cages_in(span.houses) & cages_in(span.rest);
        if at_most(across, WORTH.len() - 1) {
            let cells = members(across).fold(0, |all, cage| all | model.cages[cage].mask);
            total += worth(cells & span.mask) + worth(cells & !span.mask);
        }
    }
    total
}
