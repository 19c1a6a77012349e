//! A recorded solve, for people to read.

use serde::Serialize;

use super::step::{Effect, Step};
use super::wording::Wording;
use super::{Ladder, Technique};
use crate::engine::Model;
use crate::engine::bits::{Digits, values};
use crate::puzzle::{Cell, Grid, Puzzle};

/// Every step that the ladder takes, up to the solution or to where it stalls.
#[derive(Debug)]
pub struct Path {
    pub(super) model: Model,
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

/// One step as `explain --format jsonl` writes it.
#[derive(Debug, Serialize)]
pub struct StepRecord {
    step: usize,
    round: usize,
    technique: &'static str,
    difficulty: &'static str,
    placed: Vec<Placed>,
    removed: Vec<Removed>,
    text: String,
}

#[derive(Debug, Serialize)]
struct Placed {
    cell: [u8; 2],
    digit: u8,
}

#[derive(Debug, Serialize)]
struct Removed {
    cell: [u8; 2],
    digits: Vec<u8>,
}

/// The solving path of a puzzle that has one solution.
pub fn explain(puzzle: &Puzzle, solution: &Grid) -> Path {
    debug_assert!(puzzle.is_solved_by(solution));
    let model = Model::new(puzzle);
    let mut ladder = Ladder::default();
    ladder.start(&model, &model.start);
    let (mut steps, mut round) = (Vec::new(), 0);
    while ladder.next_round(&model, Technique::Chain) {
        round += 1;
        steps.extend(PathStep::of_round(&ladder, round));
        ladder.apply(&model);
    }
    Path { model, steps, empty_cells: ladder.open_cells() }
}

impl Path {
    /// The path in English. Singles in a row share a paragraph, and so do the other steps of a routine round.
    pub fn paragraphs(&self) -> Vec<String> {
        let wording = Wording(&self.model);
        let together = |a: &PathStep, b: &PathStep| {
            let places = |step: &PathStep| step.step.technique.places_digits();
            places(a) && places(b) || a.round == b.round && a.step.technique <= Technique::CageSift
        };
        let paragraph = |steps: &[PathStep]| match steps {
            [first, rest @ ..] if first.step.technique.places_digits() && !rest.is_empty() => {
                format!("{} {}", wording.sentence(first), wording.further_singles(rest))
            }
            _ => steps.iter().map(|step| wording.sentence(step)).collect::<Vec<_>>().join(" "),
        };
        let mut paragraphs: Vec<String> = self.steps.chunk_by(together).map(paragraph).collect();
        if self.empty_cells > 0 {
            paragraphs.push(format!("No technique on the ladder goes further; {} cells stay empty.", self.empty_cells));
        }
        paragraphs
    }

    pub fn records(&self) -> Vec<StepRecord> {
        let record = |(at, taken): (usize, &PathStep)| {
            let technique = taken.step.technique;
            let (mut placed, mut removed) = (Vec::new(), Vec::new());
            for effect in &taken.effects {
                let Cell { row, col } = self.model.cell(effect.cell.into());
                if technique.places_digits() {
                    placed.extend(values(effect.digits).map(|digit| Placed { cell: [row, col], digit }));
                } else {
                    removed.push(Removed { cell: [row, col], digits: values(effect.digits).collect() });
                }
            }
            StepRecord {
                step: at + 1,
                round: taken.round,
                technique: technique.name(),
                difficulty: technique.band(self.model.top_digit).name(),
                placed,
                removed,
                text: Wording(&self.model).sentence(taken),
            }
        };
        self.steps.iter().enumerate().map(record).collect()
    }
}
