//! Nudges that say where to look and with which technique, and name no digit.

use super::path::PathStep;
use super::spot::Spot;
use super::step::{Reason, Step};
use super::{Technique, explain};
use crate::engine::{BitSet, HiddenHouse, Leftovers};
use crate::puzzle::{Cell, Grid, Puzzle, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hints {
    pub first: Hint,
    pub hardest: Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    pub technique: Technique,
    pub spot: Spot,
    /// The key that says what to look for, in a language file.
    pub advice: &'static str,
}

/// `None` where the ladder takes no step at all.
pub fn hints(puzzle: &Puzzle, solution: &Grid) -> Option<Hints> {
    let path = explain(puzzle, solution);
    let hint = |step: &PathStep| Hint {
        technique: step.step.technique,
        spot: Spot::of_step(puzzle, step),
        advice: advice(puzzle, &step.step),
    };
    // A cage or region of one cell needs no hint, and of the steps open at the start the tightest is the way in.
    let copies = |step: &PathStep| match step.step.reason {
        Reason::Cage(at) => puzzle.cages[at].cells.len() == 1,
        Reason::House(at) => puzzle.topology.houses()[at].cells.len() == 1,
        _ => false,
    };
    let opening = path.steps.chunk_by(|a, b| a.round == b.round).find(|round| !round.iter().all(copies));
    let fewest_left = |step: &&PathStep| {
        step.effects.iter().zip(&step.before).map(|(effect, before)| (before & !effect.digits).count_ones()).min()
    };
    let first = opening.and_then(|round| round.iter().filter(|step| !copies(step)).min_by_key(fewest_left));
    let hardest = path.steps.iter().rev().max_by_key(|step| step.step.technique)?;
    let first = first.unwrap_or(hardest);
    // Beyond the ladder, the hardest step is one that it never found.
    Some(Hints { first: hint(first), hardest: hint(if path.empty_cells > 0 { first } else { hardest }) })
}

/// The technique's name, unless its words speak of a box where the step has another house.
fn advice(puzzle: &Puzzle, step: &Step) -> &'static str {
    let is_no_box = |house: usize| {
        let house_type = puzzle.topology.houses()[house].house_type;
        house_type.is_compact && house_type.role != Role::Box
    };
    match step.reason {
        Reason::House(house) if step.technique == Technique::BoxSingle && is_no_box(house) => "house-single",
        Reason::BoxLine { within, crossing, .. } if is_no_box(within) || is_no_box(crossing) => "overlap",
        _ => step.technique.name(),
    }
}

impl Spot {
    fn of_step(puzzle: &Puzzle, step: &PathStep) -> Self {
        let cell = |index: usize| Self::Cell(Cell::at(index, puzzle.cols()));
        match step.step.reason {
            Reason::House(house)
            | Reason::BoxLine { within: house, .. }
            | Reason::Crossover { house, .. }
            | Reason::Subset { house, .. }
            | Reason::Share { house, .. } => Self::House(house),
            Reason::Remainder { houses, .. }
            | Reason::HiddenHouse { house: HiddenHouse { lines: houses, .. }, .. }
            | Reason::Leftovers(Leftovers { lines: houses, .. }) => Self::House(houses.first()),
            Reason::Fish { ref lines, .. } => Self::House(lines[0].into()),
            Reason::Cage(cage)
            | Reason::Bounds { cage, .. }
            | Reason::Combinations { cage, .. }
            | Reason::Fillings { cage, .. }
            | Reason::CageLine { cage, .. } => Self::of_cage(&puzzle.cages[cage]),
            Reason::Wing { pivot, .. } => cell(pivot),
            Reason::TouchSubset { ref cells, .. } => cell(cells[0].into()),
            Reason::Cell
            | Reason::Area { .. }
            | Reason::Signs { .. }
            | Reason::SignSubset { .. }
            | Reason::Chain { .. } => cell(step.effects[0].cell.into()),
        }
    }
}
