//! Counts a record's solutions with a SAT solver. It shares no code with the engine, and no idea: there are no
//! candidates and no combinations, only a variable for each digit in each cell.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use serde_json::{Value, json};

use crate::naive::{Cell, Rule, digits, extent, rules, top_digit};

struct Formula {
    solver: BasicSolver,
    /// For each white cell, "it holds 1", "it holds 2" and so on.
    holds: BTreeMap<Cell, Vec<Lit>>,
}

/// Up to `limit` solutions.
pub fn solutions(record: &Value, limit: usize) -> Vec<Vec<Vec<usize>>> {
    let (rules, top) = (rules(record), top_digit(record));
    let mut formula = Formula { solver: BasicSolver::default(), holds: BTreeMap::new() };
    for &cell in rules.iter().flat_map(|rule| &rule.cells) {
        if !formula.holds.contains_key(&cell) {
            let choices: Vec<Lit> = (0..top).map(|_| formula.variable()).collect();
            formula.clause(&choices);
            formula.at_most_one(&choices);
            formula.holds.insert(cell, choices);
        }
    }
    rules.iter().for_each(|rule| formula.add(rule, top));
    for (row, line) in digits(&record["givens"]).iter().enumerate() {
        for (col, &given) in line.iter().enumerate().filter(|(_, given)| **given != 0) {
            formula.clause(&[formula.holds[&(row, col)][given - 1]]);
        }
    }
    let (mut found, (rows, cols)) = (Vec::new(), extent(record));
    while found.len() < limit && formula.solver.solve_limited(&[]) == lbool::TRUE {
        let (mut grid, mut another) = (vec![vec![0; cols]; rows], Vec::new());
        for (&(row, col), choices) in &formula.holds {
            let at = choices.iter().position(|&choice| formula.solver.value_lit(choice) == lbool::TRUE).unwrap();
            grid[row][col] = at + 1;
            another.push(!choices[at]);
        }
        formula.clause(&another);
        found.push(grid);
    }
    found
}

impl Formula {
    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn clause(&mut self, literals: &[Lit]) {
        self.solver.add_clause_reuse(&mut literals.to_vec());
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.clause(&[!first, !second]));
        }
    }

    fn add(&mut self, rule: &Rule, top: usize) {
        for digit in (0..top).filter(|_| rule.distinct) {
            let places: Vec<Lit> = rule.cells.iter().map(|cell| self.holds[cell][digit]).collect();
            self.at_most_one(&places);
            if digit >= rule.top {
                places.iter().for_each(|&place| self.clause(&[!place]));
            } else if places.len() == rule.top {
                self.clause(&places);
            }
        }
        let Some((op, target)) = rule.clue else { return };
        // A hidden operation is a choice among the four.
        let signs = match (op, rule.cells.len()) {
            ('?', 2) => vec!['+', '*', '-', '/'],
            ('?', _) => vec!['+', '*'],
            _ => vec![op],
        };
        let choices: Vec<Lit> = signs.into_iter().map(|sign| self.tally(&rule.cells, sign, target)).collect();
        self.clause(&choices);
    }

    /// A variable that makes the cells reach the target. It follows the running result from cell to cell, with a
    /// variable for each value that the result can have there.
    fn tally(&mut self, cells: &[Cell], sign: char, target: usize) -> Lit {
        let start = self.variable();
        let mut results = BTreeMap::from([(None, start)]);
        for (at, cell) in cells.iter().enumerate() {
            let mut next = BTreeMap::new();
            for (so_far, reached) in results {
                for (digit, holds) in (1..).zip(self.holds[cell].clone()) {
                    let result = so_far.map_or(Some(digit), |so_far| combine(sign, so_far, digit));
                    let is_alive = |&result: &usize| match sign {
                        _ if at + 1 == cells.len() => result == target,
                        '+' => result < target,
                        '*' => target.is_multiple_of(result),
                        _ => true,
                    };
                    let then = result
                        .filter(is_alive)
                        .map(|result| *next.entry(Some(result)).or_insert_with(|| self.variable()));
                    self.clause(&Vec::from_iter([!reached, !holds].into_iter().chain(then)));
                }
            }
            results = next;
        }
        start
    }
}

fn combine(sign: char, a: usize, b: usize) -> Option<usize> {
    match sign {
        '<' => (a < b).then_some(0),
        '*' => Some(a * b),
        '-' => Some(a.abs_diff(b)),
        '/' => a.max(b).is_multiple_of(a.min(b)).then(|| a.max(b) / a.min(b)),
        _ => Some(a + b),
    }
}

#[test]
fn the_sat_counter_counts_empty_grids() {
    for (kind, size, grids) in [("calcudoku", 3, 12), ("calcudoku", 4, 576), ("sudoku", 4, 288), ("sudoku-x", 4, 48)] {
        assert_eq!(solutions(&json!({"kind": kind, "size": size}), usize::MAX).len(), grids, "{kind}");
    }
}
