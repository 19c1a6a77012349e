//! Deciding a puzzle made elsewhere: by search where that is quick, and otherwise by the SAT solver.

use super::bits::Digits;
use super::{Model, Search, at_width, sat};
use crate::puzzles::Solutions;
use crate::puzzles::digits::puzzle::{DigitPuzzle, Grid};

/// In units of `Board::work`. Nearly all published puzzles take less, and the SAT solver takes about as long to start.
const QUICK_SEARCH: u64 = 1_000_000;

/// Together these come to most of a minute on the largest grids. More would decide a few more of them, and take longer
/// to give up on the rest.
const SAT_BUDGET: i64 = 10_000_000;
const LONG_SEARCH: u64 = 200_000_000;

pub fn solve(puzzle: &DigitPuzzle) -> Solutions {
    // The search comes again at the end, since it is the better of the two at very large arithmetic cages.
    let decided = search(puzzle, QUICK_SEARCH)
        .or_else(|| sat::solutions(puzzle, SAT_BUDGET))
        .or_else(|| search(puzzle, LONG_SEARCH));
    decided.map_or(Solutions::Undecided, Solutions::found)
}

/// Up to two solutions. `None` if `budget` runs out first.
pub fn search(puzzle: &DigitPuzzle, budget: u64) -> Option<Vec<Grid>> {
    let mut found = Vec::new();
    at_width!(&puzzle.topology, W => {
        let model = Model::<W>::new(puzzle);
        let keep = |solution: &[Digits]| found.push(model.grid(solution));
        Search::default().count_solutions(&model, &model.start, 2, budget, keep)
    })?;
    Some(found)
}
