//! Cells whose digits could trade places, so that one of them must be a given.

use arrayvec::ArrayVec;

use crate::engine::Houses;
use crate::engine::bits::{Cells, HouseSet};

/// Longer trades nearly always hold a given anyway, so checking them would cost more than the solves that it saves.
const MOST_CELLS: u32 = 8;

/// Two parallel lines through the same boxes can swap their digits along any cycle that the digits form between them.
pub fn unavoidable_sets(houses: &Houses, solution: &[u8]) -> ArrayVec<Cells, 72> {
    let mut sets = ArrayVec::new();
    // Any further house would have to allow the swap too, and few do.
    if houses.plain_shape.is_none() {
        return sets;
    }
    let boxes_of = |line: usize| {
        houses.list[line].cells.iter().fold(0, |all, &cell| all | houses.of_cell[usize::from(cell)]) & houses.compact
    };
    let boxes: ArrayVec<HouseSet, 18> = (0..2 * houses.size()).map(boxes_of).collect();
    for first in 0..boxes.len() {
        let upper = &houses.list[first].cells;
        let mut place_of = [0; 10];
        (0..upper.len()).for_each(|at| place_of[usize::from(solution[usize::from(upper[at])])] = at);
        for second in (first + 1..boxes.len()).take_while(|&second| boxes[second] == boxes[first]) {
            let lower = &houses.list[second].cells;
            let mut unvisited = (1u32 << upper.len()) - 1;
            while unvisited != 0 {
                let (mut at, mut cycle, before) = (unvisited.trailing_zeros() as usize, 0, unvisited);
                while unvisited >> at & 1 != 0 {
                    unvisited &= !(1 << at);
                    cycle |= 1 << upper[at] | 1 << lower[at];
                    at = place_of[usize::from(solution[usize::from(lower[at])])];
                }
                if 2 * (before ^ unvisited).count_ones() <= MOST_CELLS {
                    sets.push(cycle);
                }
            }
        }
    }
    sets
}
