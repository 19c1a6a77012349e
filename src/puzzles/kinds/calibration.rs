//! Lets the benchmarks score a puzzle of marks again with other costs.

use super::binary::Binary;
use super::star_battle::StarBattle;
use crate::puzzles::Puzzle;
use crate::puzzles::marks::{Grade, Logic, at_width, grade};

fn with_costs<const W: usize, L: Logic<W>>(logic: L) -> (Grade, [f64; 5]) {
    (grade(&logic), L::LADDER.costs)
}

/// Its grade, and the costs of its kind. `None` if it is of another family.
pub fn marks_grade(puzzle: &Puzzle) -> Option<(Grade, [f64; 5])> {
    at_width!(puzzle.rows() * puzzle.cols(), W => {
        let stars = puzzle.clues_as().map(|puzzle: &StarBattle| with_costs(puzzle.logic::<W>()));
        stars.or_else(|| puzzle.clues_as().map(|puzzle: &Binary| with_costs(puzzle.logic::<W>())))
    })
}
