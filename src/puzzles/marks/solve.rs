//! Decides how many solutions a puzzle has: by search where that is quick, and otherwise by the SAT solver.

use super::model::Model;
use super::set::Marks;
use super::{clauses, search};
use crate::puzzles::{Grid, Solutions};

/// In tries of the search. Nearly all published puzzles take fewer.
const QUICK_SEARCH: u64 = 300_000;
/// The SAT solver is so good at lines that it soon makes up for its start.
const QUICK_SEARCH_OF_LINES: u64 = 2_000;

/// Together these come to most of a minute on the largest grids. More would decide a few more of them, and take longer
/// to give up on the rest.
const SAT_BUDGET: i64 = 10_000_000;
/// In quick searches.
const LONG_SEARCH: u64 = 34;

/// `answer` makes the grid of a solution from the marks that are yes in it.
pub fn solve<const W: usize>(model: &Model<W>, answer: impl Fn(Marks<W>) -> Grid) -> Solutions {
    let quick = if model.connected.is_some() { QUICK_SEARCH_OF_LINES } else { QUICK_SEARCH };
    let decided = search::solutions(model, model.given, quick)
        .or_else(|| clauses::solutions(model, SAT_BUDGET))
        .or_else(|| search::solutions(model, model.given, quick * LONG_SEARCH));
    decided.map_or(Solutions::Undecided, |found| Solutions::found(found.into_iter().map(answer)))
}

/// The answer of a kind whose marks are the cells of a square: 1 for yes, and 0 for no.
pub fn cell_answer<const W: usize>(size: usize, yes: Marks<W>) -> Grid {
    Grid::from_digits(size, (0..size * size).map(|cell| u8::from(yes.has(cell))).collect())
}
