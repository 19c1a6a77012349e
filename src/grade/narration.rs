//! A solving path as `explain` prints it: in paragraphs, or as a record a step.

use serde::Serialize;

use super::Technique;
use super::path::{PathStep, SolvingPath};
use super::wording::Wording;
use crate::engine::bits::values;
use crate::puzzle::Cell;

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

impl SolvingPath<'_> {
    /// The path in English. Singles in a row share a paragraph, and so do the other steps of a routine round.
    pub fn paragraphs(&self) -> Vec<String> {
        let wording = Wording(self.puzzle);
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
                let Cell { row, col } = Cell::at(effect.cell.into(), self.puzzle.cols());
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
                difficulty: technique.band(&self.puzzle.topology).name(),
                placed,
                removed,
                text: Wording(self.puzzle).sentence(taken),
            }
        };
        self.steps.iter().enumerate().map(record).collect()
    }
}
