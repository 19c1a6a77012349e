//! Nudges that say where to look and with which technique, and name no digit.

use super::path::PathStep;
use super::step::Reason;
use super::{Technique, explain};
use crate::engine::bits::ones;
use crate::engine::{HouseKind, Model};
use crate::puzzle::{Cell, Grid, Puzzle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hints {
    pub first: Hint,
    pub hardest: Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    pub technique: Technique,
    pub place: Place,
}

/// Houses count from 0. A cage or run is named by its first cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Row(u8),
    Column(u8),
    Box(u8),
    Cage(Cell),
    Across(Cell),
    Down(Cell),
    Cell(Cell),
}

/// `None` where the ladder takes no step at all.
pub fn hints(puzzle: &Puzzle, solution: &Grid) -> Option<Hints> {
    let path = explain(puzzle, solution);
    let hint = |step: &PathStep| Hint { technique: step.step.technique, place: Place::of_step(&path.model, step) };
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

impl Place {
    pub(super) fn of_house(model: &Model, house: usize) -> Self {
        let house = &model.houses.list[house];
        match house.kind {
            HouseKind::Row => Self::Row(house.number),
            HouseKind::Column => Self::Column(house.number),
            HouseKind::Box => Self::Box(house.number),
        }
    }

    pub(super) fn of_cage(model: &Model, cage: usize) -> Self {
        let cage = &model.cages[cage];
        let first = model.cell(cage.cells[0].into());
        match cage.cells.len() {
            _ if model.houses.size > 0 => Self::Cage(first),
            1 => Self::Cell(first),
            _ if cage.is_across() => Self::Across(first),
            _ => Self::Down(first),
        }
    }

    fn of_step(model: &Model, step: &PathStep) -> Self {
        match step.step.reason {
            Reason::House(house)
            | Reason::BoxLine { within: house, .. }
            | Reason::Subset { house, .. }
            | Reason::Share { house, .. } => Self::of_house(model, house),
            Reason::Leftover { houses, .. } | Reason::Fish { lines: houses, .. } => {
                Self::of_house(model, ones(houses).next().unwrap_or(0))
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
