//! Clauses over one variable for each digit in each cell.

use batsat::{Lit, SolverInterface, lbool};

use crate::puzzles::digits::puzzle::{Cell, Grid};
use crate::puzzles::sat::{self, Solver};

pub struct Formula {
    solver: Solver,
    /// The greatest digit of each cell.
    tops: Grid,
    /// For each cell in reading order, "it holds 1", "it holds 2" and so on up to its top.
    holds: Vec<Vec<Lit>>,
    clause: Vec<Lit>,
}

impl Formula {
    /// Says only that each cell holds one of its digits.
    pub fn new(tops: &Grid, budget: i64) -> Self {
        let solver = sat::solver(budget);
        let mut formula = Self { solver, tops: tops.clone(), holds: Vec::new(), clause: Vec::new() };
        for &top in tops.digits() {
            let digits = Vec::from_iter((0..top).map(|_| formula.variable()));
            if top > 0 {
                formula.exactly_one(&digits);
            }
            formula.holds.push(digits);
        }
        formula
    }

    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Each digit of a cell, with its variable.
    pub fn digits(&self, cell: Cell) -> Vec<(u8, Lit)> {
        (1..).zip(self.holds[self.tops.index(cell)].iter().copied()).collect()
    }

    /// The variables of a digit in those of the cells that take it.
    pub fn places(&self, cells: &[Cell], digit: u8) -> Vec<Lit> {
        let holds = |&cell: &Cell| self.holds[self.tops.index(cell)].get(usize::from(digit) - 1).copied();
        cells.iter().filter_map(holds).collect()
    }

    pub fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    pub fn implies_any(&mut self, premise: Lit, literals: impl IntoIterator<Item = Lit>) {
        self.any([!premise].into_iter().chain(literals));
    }

    pub fn at_most_one(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.any([!first, !second]));
        }
    }

    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.any(literals.iter().copied());
        self.at_most_one(literals);
    }

    /// Keeps two cells to the pairs of digits that `allows`.
    pub fn relate(&mut self, [first, second]: [Cell; 2], allows: impl Fn(u8, u8) -> bool) {
        let (first, second) = (self.digits(first), self.digits(second));
        for &(a, holds) in &first {
            self.implies_any(holds, second.iter().filter(|&&(b, _)| allows(a, b)).map(|&(_, partner)| partner));
        }
        for &(b, holds) in &second {
            self.implies_any(holds, first.iter().filter(|&&(a, _)| allows(a, b)).map(|&(_, partner)| partner));
        }
    }

    /// A solution that it has not given before, if there is one. `None` if the budget runs out.
    pub fn next_solution(&mut self) -> Option<Option<Grid>> {
        let outcome = self.solver.solve_limited(&[]);
        if outcome != lbool::TRUE {
            return (outcome == lbool::FALSE).then_some(None);
        }
        let (mut grid, mut differs) = (Grid::blank(self.tops.rows(), self.tops.cols()), Vec::new());
        for cell in self.tops.cells() {
            for (digit, holds) in self.digits(cell) {
                if self.solver.value_lit(holds) == lbool::TRUE {
                    grid[cell] = digit;
                    differs.push(!holds);
                }
            }
        }
        self.any(differs);
        Some(Some(grid))
    }
}
