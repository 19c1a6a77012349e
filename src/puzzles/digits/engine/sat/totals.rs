//! The rule of 45 as clauses. It follows from the rules, but a SAT solver cannot add, and takes long to find it out.

use super::formula::Formula;
use super::tally::tally;
use crate::puzzles::digits::engine::bits::{Cells, members, ones};
use crate::puzzles::digits::engine::{HouseSpan, Model};
use crate::puzzles::digits::puzzle::Op;

/// More totals, or longer ones, slow each of the solver's steps by more than they save.
const MOST_TOTALS: usize = 12;
const MOST_CELLS: u32 = 8;

/// The digits of some cells, less those of others, make `total`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Balance {
    cell_count: u32,
    added: Cells,
    taken: Cells,
    total: i64,
}

/// Takes from the houses' total each sum that lies mostly inside them.
fn balance(model: &Model, span: &HouseSpan) -> Balance {
    let of_house = |house: usize| (1..=model.houses.list[house].cells.len() as i64).sum::<i64>();
    let (mut added, mut taken, mut total) = (span.mask, 0, ones(span.houses).map(of_house).sum::<i64>());
    for cage in model.cages.iter().filter(|cage| matches!(cage.op, Op::Add | Op::Given)) {
        if (cage.mask & span.mask).count_ones() > (cage.mask & !span.mask).count_ones() {
            (added, taken) = (added & !cage.mask, taken | cage.mask & !span.mask);
            total -= cage.target.min(u32::MAX.into()) as i64;
        }
    }
    // The rest of the grid gives the same balance the other way round.
    if added < taken {
        (added, taken, total) = (taken, added, -total);
    }
    Balance { cell_count: (added | taken).count_ones(), added, taken, total }
}

/// Adds the shortest balances of a grid with houses and cages.
pub fn add(formula: &mut Formula, model: &Model) {
    let spans = model.houses.spans().iter().chain(model.houses.large_spans());
    let mut balances = Vec::from_iter(spans.map(|span| balance(model, span)));
    balances.retain(|balance| balance.cell_count <= MOST_CELLS && (balance.cell_count > 0 || balance.total != 0));
    balances.sort();
    balances.dedup();
    for Balance { added, taken, total, .. } in balances.into_iter().take(MOST_TOTALS) {
        let cells = Vec::from_iter(members(added).chain(members(taken)).map(|index| model.cell(index)));
        let sign = |at: usize| if at < added.count_ones() as usize { 1 } else { -1 };
        let holds = tally(formula, &cells, [0, total], |at, sum, digit| Some(sum + sign(at) * i64::from(digit)));
        // With no cell left, the total is not 0, so the clues contradict each other.
        formula.any(holds.filter(|_| !cells.is_empty()));
    }
}
