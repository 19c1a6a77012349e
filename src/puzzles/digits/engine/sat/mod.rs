//! Counting solutions with a SAT solver, which learns from its dead ends. It starts more slowly than the search, and
//! finishes the hard puzzles far sooner.

mod formula;
mod tally;
mod totals;

use batsat::Lit;

use super::Model;
use super::bits::{Digits, count, digit, digits_up_to, total};
use crate::puzzles::digits::puzzle::{Cage, DigitPuzzle, Grid, Op};
use formula::Formula;
use tally::tally;

/// Up to two solutions. `None` if `budget` runs out first.
pub fn solutions(puzzle: &DigitPuzzle, budget: i64) -> Option<Vec<Grid>> {
    let mut formula = encode(puzzle, budget)?;
    let mut found = Vec::from_iter(formula.next_solution()?);
    if !found.is_empty() {
        found.extend(formula.next_solution()?);
    }
    Some(found)
}

fn encode(puzzle: &DigitPuzzle, budget: i64) -> Option<Formula> {
    let topology = &puzzle.topology;
    let mut formula = Formula::new(topology.tops(), budget);
    for cell in puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0) {
        formula.any(formula.places(&[cell], puzzle.givens[cell]));
    }
    for house in topology.houses() {
        (1..=house.cells.len() as u8).for_each(|digit| formula.exactly_one(&formula.places(&house.cells, digit)));
    }
    for pair in topology.touching() {
        (1..=puzzle.top_digit()).for_each(|digit| formula.at_most_one(&formula.places(&pair, digit)));
    }
    puzzle.signs.iter().for_each(|sign| formula.relate([sign.less, sign.greater], |less, greater| less < greater));
    for cage in &puzzle.cages {
        match cage.cage_type.allows_repeats() {
            true => add_arithmetic(&mut formula, cage)?,
            false => add_distinct_sum(&mut formula, cage, puzzle.top_digit()),
        }
    }
    if !puzzle.cages.is_empty() && !topology.houses().is_empty() {
        totals::add(&mut formula, &Model::new(puzzle));
    }
    Some(formula)
}

/// The cage picks one combination, and holds just its digits.
fn add_distinct_sum(formula: &mut Formula, cage: &Cage, top_digit: u8) {
    let fits = |&set: &Digits| count(set) == cage.cells.len() && total(set) as u64 == cage.target;
    let picks = Vec::from_iter((0..=digits_up_to(top_digit)).filter(fits).map(|set| (set, formula.variable())));
    formula.exactly_one(&Vec::from_iter(picks.iter().map(|&(_, pick)| pick)));
    for value in 1..=top_digit {
        let (has, places) = (formula.variable(), formula.places(&cage.cells, value));
        formula.exactly_one(&[&places[..], &[!has]].concat());
        for (state, is_held) in [(has, true), (!has, false)] {
            let agreeing = picks.iter().filter(|(set, _)| (set & digit(value) != 0) == is_held).map(|&(_, pick)| pick);
            agreeing.clone().for_each(|pick| formula.any([!pick, state]));
            formula.implies_any(state, agreeing);
        }
    }
}

/// `None` if the cage has too many ways to its target.
fn add_arithmetic(formula: &mut Formula, &Cage { op, target, ref cells, .. }: &Cage) -> Option<()> {
    if let [first, second] = cells[..] {
        formula.relate([first, second], |a, b| op.reaches(target, &[a, b]));
        return Some(());
    }
    let mut ways: Vec<Lit> = Vec::new();
    if op != Op::Multiply {
        let add = |_, sum: u64, digit| Some(sum + u64::from(digit)).filter(|&sum| sum <= target);
        ways.push(tally(formula, cells, [0, target], add)?);
    }
    if matches!(op, Op::Multiply | Op::Hidden) {
        let divides = |product: &u64| target.is_multiple_of(*product);
        let multiply = |_, product: u64, digit: u8| product.checked_mul(digit.into()).filter(divides);
        ways.push(tally(formula, cells, [1, target], multiply)?);
    }
    formula.any(ways);
    Some(())
}
