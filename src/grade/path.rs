//! A recorded solve, for people to read.

use super::step::{Effect, Step};
use super::{Ladder, Technique};
use crate::engine::bits::Digits;
use crate::engine::{Model, at_width};
use crate::puzzle::{Grid, Puzzle};

/// Every step that the ladder takes, up to the solution or to where it stalls.
#[derive(Debug)]
pub struct SolvingPath<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) steps: Vec<PathStep>,
    /// Cells that the ladder could not fill.
    pub(super) empty_cells: usize,
}

#[derive(Debug)]
pub(super) struct PathStep {
    pub step: Step,
    pub effects: Vec<Effect>,
    /// The candidates that each affected cell had before the step.
    pub before: Vec<Digits>,
    /// From 1. The steps of a round were all open at the same time.
    pub round: usize,
}

impl PathStep {
    /// The steps that the ladder is about to take.
    pub fn of_round(ladder: &Ladder, round: usize) -> impl Iterator<Item = Self> {
        ladder.moves().steps().iter().map(move |step| {
            let effects = ladder.moves().effects_of(step).to_vec();
            let before = effects.iter().map(|effect| ladder.candidates()[usize::from(effect.cell)]).collect();
            Self { step: step.clone(), effects, before, round }
        })
    }
}

/// The solving path of a puzzle that has one solution.
pub fn explain<'a>(puzzle: &'a Puzzle, solution: &Grid) -> SolvingPath<'a> {
    debug_assert!(puzzle.is_solved_by(solution));
    let (mut ladder, mut steps, mut round) = (Ladder::default(), Vec::new(), 0);
    at_width!(&puzzle.topology, W => {
        let model = Model::<W>::new(puzzle);
        ladder.start(&model, &model.start);
        while ladder.next_round(&model, Technique::Chain) {
            round += 1;
            steps.extend(PathStep::of_round(&ladder, round));
            ladder.apply(&model);
        }
    });
    SolvingPath { puzzle, steps, empty_cells: ladder.open_cells() }
}
