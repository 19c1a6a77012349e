//! A sum or a product as clauses. It is followed from cell to cell, with a variable for each result on the way.

use std::collections::BTreeMap;

use batsat::Lit;

use super::formula::Formula;
use crate::puzzles::digits::puzzle::Cell;

/// Only the product of a vast cage passes this limit. Its clauses would take more memory than all the rest of a solve.
const MOST_STEPS: usize = 100_000;

/// A variable that makes the cells' digits lead from `start` to `goal`, or `None` if the ways are too many.
///
/// `step` takes the place of a cell, the result so far and the cell's digit. With one digit, it must take different
/// results to different ones.
pub fn tally<T: Copy + Ord>(
    formula: &mut Formula,
    cells: &[Cell],
    [start, goal]: [T; 2],
    step: impl Fn(usize, T, u8) -> Option<T>,
) -> Option<Lit> {
    let (mut layers, mut results, mut room) = (Vec::new(), vec![start], MOST_STEPS);
    for (at, &cell) in cells.iter().enumerate() {
        let (digits, mut steps) = (formula.digits(cell), Vec::new());
        for from in results {
            steps.extend(digits.iter().filter_map(|&(digit, holds)| Some((from, holds, step(at, from, digit)?))));
        }
        room = room.checked_sub(steps.len())?;
        results = steps.iter().map(|&(.., to)| to).collect();
        results.sort();
        results.dedup();
        layers.push(steps);
    }
    // Going back from the goal leaves out the results that lead nowhere.
    let reached = formula.variable();
    let mut later = BTreeMap::from([(goal, reached)]);
    for (steps, &cell) in layers.into_iter().zip(cells).rev() {
        let (mut earlier, mut live) = (BTreeMap::new(), Vec::new());
        for (from, holds, to) in steps {
            if let Some(&to) = later.get(&to) {
                live.push([*earlier.entry(from).or_insert_with(|| formula.variable()), holds, to]);
            }
        }
        if live.is_empty() {
            formula.any([!reached]);
            break;
        }
        link(formula, cell, reached, &mut live);
        live.iter_mut().for_each(|step| step.reverse());
        link(formula, cell, reached, &mut live);
        later = earlier;
    }
    Some(reached)
}

/// Ties the results on one side of a cell to its digits and to the results on the other. A step is those three.
fn link(formula: &mut Formula, cell: Cell, reached: Lit, steps: &mut [[Lit; 3]]) {
    steps.sort();
    for alike in steps.chunk_by(|a, b| a[0] == b[0]) {
        alike.iter().for_each(|&[result, holds, next]| formula.any([!result, !holds, next]));
        formula.implies_any(alike[0][0], alike.iter().map(|step| step[1]));
        formula.implies_any(alike[0][0], alike.iter().map(|step| step[2]));
    }
    for (_, holds) in formula.digits(cell) {
        let results = steps.iter().filter(|step| step[1] == holds).map(|step| step[0]);
        formula.implies_any(reached, results.chain([!holds]));
    }
}
