//! Lets the benchmarks score a puzzle of marks again with other costs.

use super::binary::Binary;
use super::bridges::logic::Sea;
use super::slitherlink::logic::Dots;
use super::star_battle::StarBattle;
use super::tracks::logic::Yard;
use crate::puzzles::Puzzle;
use crate::puzzles::marks::{Grade, Logic, grade};

fn with_costs<const W: usize, L: Logic<W>>(logic: L) -> (Grade, [f64; 5]) {
    (grade(&logic), L::LADDER.costs)
}

/// Its grade, and the costs of its kind. `None` if it is of another family.
pub fn marks_grade(puzzle: &Puzzle) -> Option<(Grade, [f64; 5])> {
    // The widest sets hold any grid, and speed does not matter here.
    (puzzle.clues_as().map(|puzzle: &StarBattle| with_costs(puzzle.logic::<16>())))
        .or_else(|| puzzle.clues_as().map(|puzzle: &Binary| with_costs(puzzle.logic::<16>())))
        .or_else(|| puzzle.clues_as().map(|puzzle| with_costs(Yard::<48>::of(puzzle))))
        .or_else(|| puzzle.clues_as().map(|puzzle| with_costs(Sea::<64>::of(puzzle))))
        .or_else(|| puzzle.clues_as().map(|puzzle| with_costs(Dots::<32>::of(puzzle))))
}
