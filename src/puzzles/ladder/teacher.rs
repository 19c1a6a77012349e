//! How code outside a family has one of its puzzles explained.

use serde::Serialize;

use super::Rung;
use super::guide::guide;
use super::lead::Guide;
use super::position::Position;
use super::step::Hint;
use super::story::Story;
use super::worked::{Worked, worked};
use crate::common::message::Message;
use crate::puzzles::Grid;

/// Explains one puzzle. Any function that gives the `Position` of the puzzle's clues is a teacher.
pub trait Teacher {
    /// How to read the names in hints and, `for_steps`, the working in a story.
    fn legend(&self, for_steps: bool) -> Vec<Message>;

    /// The solve as paragraphs of sentences, with only the deductions that lead somewhere.
    fn story(&self) -> Vec<Vec<Message>>;

    /// A hint for the way in and, from medium up, one for the story's crux.
    fn hints(&self) -> Vec<Hint>;

    /// Hints for a reader at any position.
    fn guide(&self, solution: &Grid) -> Guide;

    /// The best example of a technique that this puzzle has.
    fn worked(&self, rung: &Rung) -> Option<Worked>;

    /// Every step that the ladder takes, up to the solution or to where it stalls.
    fn steps(&self) -> Vec<StepRecord>;
}

/// A line of `explain --format jsonl`, but for its text.
#[derive(Debug, Serialize)]
pub struct StepRecord {
    pub step: usize,
    /// From 1. The steps of a round were all open at the same time.
    pub round: usize,
    pub technique: &'static str,
    pub difficulty: &'static str,
    pub placed: Vec<serde_json::Value>,
    pub removed: Vec<serde_json::Value>,
    #[serde(skip)]
    pub sentence: Message,
}

impl<P: Position, F: Fn() -> P> Teacher for F {
    fn legend(&self, for_steps: bool) -> Vec<Message> {
        self().legend(for_steps)
    }

    fn story(&self) -> Vec<Vec<Message>> {
        Story::new(self).paragraphs()
    }

    fn hints(&self) -> Vec<Hint> {
        Story::new(self).hints()
    }

    fn guide(&self, solution: &Grid) -> Guide {
        guide(self, solution)
    }

    fn worked(&self, rung: &Rung) -> Option<Worked> {
        worked(self, self().rungs().iter().position(|own| own == rung)?, P::sketch)
    }

    fn steps(&self) -> Vec<StepRecord> {
        let (mut position, mut records, mut round) = (self(), Vec::new(), 0);
        while let steps @ [_, ..] = &position.next_round()[..] {
            round += 1;
            for step in steps {
                let effects = step.effects.iter().map(|&effect| position.record(effect, step.writes)).collect();
                let (placed, removed) = if step.writes { (effects, Vec::new()) } else { (Vec::new(), effects) };
                let (technique, difficulty) = (position.rungs()[step.rung].name, position.band(step.rung).name());
                let (number, sentence) = (records.len() + 1, position.tell(step));
                records.push(StepRecord { step: number, round, technique, difficulty, placed, removed, sentence });
                position.take(step);
            }
        }
        records
    }
}
