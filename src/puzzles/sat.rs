//! A SAT solver that gives up after a fixed amount of work.

use std::cell::Cell;

use batsat::{Callbacks, ClauseKind, Lit, SolverOpts};

pub type Solver = batsat::Solver<Budget>;

/// Counts the solver's choices and the literals that it learns. Both are the same on every machine.
pub struct Budget {
    left: Cell<i64>,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, literals: &[Lit], _: ClauseKind) {
        *self.left.get_mut() -= literals.len() as i64;
    }

    /// The solver asks before each choice.
    fn stop(&self) -> bool {
        self.left.replace(self.left.get() - 1) <= 0
    }
}

pub fn solver(budget: i64) -> Solver {
    Solver::new(SolverOpts::default(), Budget { left: Cell::new(budget) })
}
