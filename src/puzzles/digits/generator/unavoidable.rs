//! Cells whose digits could trade places, so that one of them must be a given.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::puzzles::digits::engine::{BitSet, Houses, Width};

/// Longer trades nearly always hold a given anyway, so checking them would cost more than the solves that it saves.
const MOST_CELLS: u32 = 8;

/// Two parallel lines through the same boxes can swap their digits along any cycle that the digits form between them.
pub fn unavoidable_sets<W: Width>(houses: &Houses<W>, solution: &[u8]) -> SmallVec<[W::Cells; 64]> {
    let mut sets = SmallVec::new();
    // Any further house would have to allow the swap too, and few do.
    if !houses.is_plain || houses.squares.len() > 1 {
        return sets;
    }
    let boxes_of = |line: usize| {
        houses.list[line].cells.iter().fold(W::HouseSet::NONE, |all, &cell| all | houses.of_cell[usize::from(cell)])
            & houses.compact
    };
    let boxes: ArrayVec<W::HouseSet, 32> = (0..2 * houses.size()).map(boxes_of).collect();
    for first in 0..boxes.len() {
        let upper = &houses.list[first].cells;
        let mut place_of = [0; 17];
        (0..upper.len()).for_each(|at| place_of[usize::from(solution[usize::from(upper[at])])] = at);
        for second in (first + 1..boxes.len()).take_while(|&second| boxes[second] == boxes[first]) {
            let lower = &houses.list[second].cells;
            let mut unvisited = (1u32 << upper.len()) - 1;
            while unvisited != 0 {
                let (mut at, mut cycle, before) = (unvisited.trailing_zeros() as usize, W::Cells::NONE, unvisited);
                while unvisited >> at & 1 != 0 {
                    unvisited &= !(1 << at);
                    cycle |= W::Cells::only(upper[at].into()) | W::Cells::only(lower[at].into());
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
