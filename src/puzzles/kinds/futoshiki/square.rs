//! Makes a Latin square that its signs alone decide. Few large random ones are, because two close digits can usually
//! trade places without changing a sign.

use crate::puzzles::digits::engine::Model;
use crate::puzzles::digits::engine::signs::SignCells;
use crate::puzzles::digits::generator::{Context, random_open_cell};
use crate::puzzles::digits::grade::Technique;

/// Swaps that are tried for each cell. More would rescue more squares, and spend longer on those that are stuck.
const SWAPS_PER_CELL: usize = 40;

/// What a swap costs for each cell besides solving, in the units of the budget.
const SWAP_WORK_PER_CELL: u64 = 2;

/// A sign between each two neighbours.
pub fn every_sign(size: usize, solution: &[u8]) -> impl Iterator<Item = SignCells> {
    let across = (0..solution.len()).filter(move |cell| (cell + 1) % size != 0).map(|cell| [cell, cell + 1]);
    let down = (size..solution.len()).map(move |cell| [cell - size, cell]);
    across.chain(down).map(|[a, b]| if solution[a] < solution[b] { [a, b] } else { [b, a] }.map(|cell| cell as u16))
}

/// Changes the square where its signs leave cells open, until they leave none or patience runs out.
pub fn suit_to_signs(model: &mut Model, solution: &mut Vec<u8>, context: &mut Context) {
    let (size, top) = (model.cols, context.demand.top.min(Technique::SignRange));
    let mut stall = |solution: &[u8], context: &mut Context| {
        model.signs.clear();
        model.signs.extend(every_sign(size, solution));
        context.ladder.start(model, &model.start);
        context.ladder.exhaust(model, top);
        (context.ladder.open_cells(), context.ladder.candidates().to_vec())
    };
    let (mut open, mut stalled) = stall(solution, context);
    for _ in 0..SWAPS_PER_CELL * solution.len() {
        let has_budget = context.spend(SWAP_WORK_PER_CELL * solution.len() as u64);
        let Some(cell) = random_open_cell(&stalled, context.rng).filter(|_| has_budget) else { return };
        let other = (solution[cell] + context.rng.below(size - 1) as u8) % size as u8 + 1;
        let swapped = swap_digits(size, solution, cell, other);
        let (new_open, new_stalled) = stall(&swapped, context);
        if new_open <= open {
            (*solution, open, stalled) = (swapped, new_open, new_stalled);
        }
    }
}

/// The square with `other` in this cell, and the two digits exchanged wherever the rows and columns then demand it.
fn swap_digits(size: usize, solution: &[u8], first: usize, other: u8) -> Vec<u8> {
    let (own, mut swapped, mut cell) = (solution[first], solution.to_vec(), first);
    let find = |digit: u8, start: usize, step: usize| {
        (start..).step_by(step).find(|&cell| solution[cell] == digit).expect("each line holds each digit")
    };
    while swapped[cell] == own {
        let in_row = find(other, cell / size * size, 1);
        (swapped[cell], swapped[in_row]) = (other, own);
        cell = find(own, in_row % size, size);
    }
    swapped
}
