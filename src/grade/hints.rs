//! Nudges that say where to look and with which technique, and name no digit.

use super::path::PathStep;
use super::spot::Spot;
use super::step::{Reason, Step};
use super::{Technique, explain};
use crate::engine::Model;
use crate::engine::bits::ones;
use crate::puzzle::{Grid, Puzzle, Role};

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
        spot: Spot::of_step(&path.model, step),
        advice: advice(&path.model, &step.step),
    };
    // Copying out a one-cell cage needs no hint, and of the steps open at the start the tightest is the way in.
    let copies =
        |step: &PathStep| matches!(step.step.reason, Reason::Cage(at) if path.model.cages[at].cells.len() == 1);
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
fn advice(model: &Model, step: &Step) -> &'static str {
    let is_no_box = |house: usize| {
        let house_type = model.houses.list[house].house_type;
        house_type.is_compact && house_type.role != Role::Box
    };
    match step.reason {
        Reason::House(house) if step.technique == Technique::BoxSingle && is_no_box(house) => "house-single",
        Reason::BoxLine { within, crossing, .. } if is_no_box(within) || is_no_box(crossing) => "overlap",
        _ => step.technique.name(),
    }
}

impl Spot {
    fn of_step(model: &Model, step: &PathStep) -> Self {
        match step.step.reason {
            Reason::House(house)
            | Reason::BoxLine { within: house, .. }
            | Reason::Crossover { house, .. }
            | Reason::Subset { house, .. }
            | Reason::Share { house, .. } => Self::of_house(model, house),
            Reason::Remainder { houses, .. } | Reason::Fish { lines: houses, .. } => {
                Self::of_house(model, ones(houses).next().unwrap_or(0))
            }
            Reason::HiddenHouse { house, .. } => {
                Self::of_house(model, model.houses.hidden()[house].lines.trailing_zeros() as usize)
            }
            Reason::Leftovers(pair) => {
                Self::of_house(model, model.houses.leftovers()[pair].lines.trailing_zeros() as usize)
            }
            Reason::Cage(cage)
            | Reason::Bounds { cage, .. }
            | Reason::Combinations { cage, .. }
            | Reason::Fillings { cage, .. }
            | Reason::CageLine { cage, .. } => Self::of_cage(model, cage),
            Reason::Wing { pivot, .. } => Self::Cell(model.cell(pivot)),
            Reason::Cell | Reason::Area { .. } | Reason::Chain { .. } => {
                Self::Cell(model.cell(step.effects[0].cell.into()))
            }
        }
    }
}
