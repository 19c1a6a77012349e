//! Every step that the ladder takes, as `explain --format jsonl` lists them.

use serde::Serialize;

use super::step::{Deduction, Effect};
use super::view::View;
use super::wording::Wording;
use super::{Ladder, Technique};
use crate::puzzles::digits::engine::bits::values;
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::puzzle::{Cell, Puzzle};

#[derive(Debug, Serialize)]
pub struct StepRecord {
    step: usize,
    /// From 1. The steps of a round were all open at the same time.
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

/// The steps up to the solution, or to where the ladder stalls.
pub fn steps(puzzle: &Puzzle) -> Vec<StepRecord> {
    let (mut ladder, mut records, mut round) = (Ladder::default(), Vec::new(), 0);
    at_width!(&puzzle.topology, W => {
        let model = Model::<W>::new(puzzle);
        ladder.start(&model, &model.start);
        while ladder.next_round(&model, Technique::Chain) {
            round += 1;
            for (deduction, text) in word_round(puzzle, &model, &ladder) {
                records.push(StepRecord::new(puzzle, (records.len() + 1, round), &deduction, text));
            }
            ladder.apply(&model);
        }
    });
    records
}

/// The steps that the ladder is about to take, each worded for the position that those before it leave.
pub(super) fn word_round<W: Width>(puzzle: &Puzzle, model: &Model<W>, ladder: &Ladder) -> Vec<(Deduction, String)> {
    let (mut candidates, placed) = (ladder.candidates().to_vec(), ladder.view(model).placed);
    let word = |deduction: Deduction| {
        let view = View { model, candidates: &candidates, placed, changed: &[] };
        let text = Wording { puzzle, view }.sentence(&deduction);
        if !deduction.technique.places_digits() {
            deduction.effects.iter().for_each(|effect| candidates[usize::from(effect.cell)] &= !effect.digits);
        }
        (deduction, text)
    };
    ladder.moves().deductions().map(word).collect()
}

impl StepRecord {
    fn new(puzzle: &Puzzle, (step, round): (usize, usize), deduction: &Deduction, text: String) -> Self {
        let (technique, mut placed, mut removed) = (deduction.technique, Vec::new(), Vec::new());
        for &Effect { cell, digits } in &deduction.effects {
            let Cell { row, col } = Cell::at(cell.into(), puzzle.cols());
            if technique.places_digits() {
                placed.extend(values(digits).map(|digit| Placed { cell: [row, col], digit }));
            } else {
                removed.push(Removed { cell: [row, col], digits: values(digits).collect() });
            }
        }
        let difficulty = technique.band(&puzzle.topology).name();
        Self { step, round, technique: technique.name(), difficulty, placed, removed, text }
    }
}
