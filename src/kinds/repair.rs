//! Repair in place of rejection.
//!
//! A sound solve proves uniqueness, and where it stalls shows what to mend. So a draft is changed near an open cell
//! until the ladder solves it, then changed anywhere until the band below no longer does.

use super::Proved;
use super::workshop::{Workshop, random_open_cell, uncertainty};
use crate::engine::bits::{Digits, digits_up_to};
use crate::engine::{Constraint, Model};
use crate::rng::Rng;

/// A puzzle in the making: a solved grid, and clues that are true of it.
#[derive(Debug)]
pub struct Draft {
    pub model: Model,
    pub solution: Vec<u8>,
    /// What the change under way has replaced.
    old_cages: Vec<(usize, Constraint)>,
    old_digits: Vec<(usize, u8)>,
}

impl Draft {
    pub fn new(model: Model, solution: Vec<u8>) -> Self {
        Self { model, solution, old_cages: Vec::new(), old_digits: Vec::new() }
    }

    /// Cages that trade cells must all be set before anything can fail, or `undo` would leave cells with the wrong one.
    pub fn set_cage(&mut self, number: usize, cage: Constraint) {
        self.old_cages.push((number, self.model.replace(number, cage)));
    }

    pub fn set_digit(&mut self, cell: usize, digit: u8) {
        self.old_digits.push((cell, std::mem::replace(&mut self.solution[cell], digit)));
    }

    fn keep(&mut self) {
        self.old_cages.clear();
        self.old_digits.clear();
    }

    fn undo(&mut self) {
        self.old_cages
            .drain(..)
            .rev()
            .for_each(|(number, cage)| _ = self.model.replace(number, cage));
        self.old_digits.drain(..).rev().for_each(|(cell, digit)| self.solution[cell] = digit);
    }

    fn changed_cells(&self) -> impl Iterator<Item = usize> {
        self.old_cages.iter().flat_map(|(_, cage)| cage.indexes())
    }
}

/// A kind's way of changing a draft.
pub trait Editor {
    /// How much worse, in sixteenths of a bit, a repair may typically make things.
    const TEMPERATURE: u32;

    /// Tries one random change near `cell`. `None` means that it did not work out and must be undone.
    fn change(&mut self, draft: &mut Draft, cell: usize, rng: &mut Rng) -> Option<()>;
}

const CHANGE_WORK: u64 = 10;

/// Repairs and hardens a draft, or gives up on it.
pub fn refine<E: Editor>(
    mut draft: Draft,
    editor: &mut E,
    workshop: &mut Workshop,
) -> Option<Proved> {
    repair(&mut draft, editor, workshop)?;
    harden(&mut draft, editor, workshop)
}

fn try_change(
    draft: &mut Draft,
    editor: &mut impl Editor,
    cell: usize,
    workshop: &mut Workshop,
) -> bool {
    let changed = editor.change(draft, cell, workshop.rng).is_some();
    if !changed {
        draft.undo();
    }
    changed
}

/// Changes the draft until the ladder solves it.
///
/// A change is judged by reopening only its own cells in the stalled position. That is many times cheaper than a solve,
/// but flatters the change, since the old clues' deductions stand. So every few changes a full solve sets it right.
fn repair<E: Editor>(draft: &mut Draft, editor: &mut E, workshop: &mut Workshop) -> Option<()> {
    let cells = draft.solution.iter().filter(|&&digit| digit != 0).count();
    let all_digits = digits_up_to(draft.model.top_digit);
    let mut stalled: Vec<Digits> = Vec::new();
    let mut tries_left = cells * 50;
    while !workshop.solves(&draft.model) {
        stalled.clear();
        stalled.extend_from_slice(workshop.ladder.candidates());
        let mut cost = uncertainty(&stalled);
        let mut kept = 0;
        (cost > 0).then_some(())?;
        while cost > 0 && kept < 4 {
            tries_left = tries_left.checked_sub(1).filter(|_| workshop.spend(CHANGE_WORK))?;
            let cell = random_open_cell(&stalled, workshop.rng)?;
            if !try_change(draft, editor, cell, workshop) {
                continue;
            }
            workshop.ladder.resume(
                &draft.model,
                &stalled,
                draft.changed_cells().map(|cell| (cell, all_digits)),
            );
            workshop
                .ladder
                .exhaust(&draft.model, workshop.top.min(crate::grade::Technique::ALL[25]));
            let new_cost = uncertainty(workshop.ladder.candidates());
            // Each further `TEMPERATURE` of loss is half as likely to pass.
            let halvings = workshop.rng.halvings();
            if new_cost < cost + halvings * E::TEMPERATURE + 0 {
                draft.keep();
                stalled.copy_from_slice(workshop.ladder.candidates());
                (cost, kept) = (new_cost, kept + 1);
            } else {
                draft.undo();
            }
        }
    }
    Some(())
}

/// Changes a draft that the ladder solves until it needs its band.
fn harden(draft: &mut Draft, editor: &mut impl Editor, workshop: &mut Workshop) -> Option<Proved> {
    let mut open = workshop.climb_to_floor(&draft.model);
    let mut is_new = true;
    for _ in 0..draft.solution.len() * 10 {
        if is_new && open >= workshop.margin {
            if let Some(proved) = workshop.inspect(&draft.model, &draft.solution) {
                return Some(proved);
            }
        }
        is_new = false;
        let cell = workshop.rng.below(draft.solution.len());
        if draft.solution[cell] == 0 || !try_change(draft, editor, cell, workshop) {
            continue;
        }
        let new_open = workshop.climb_to_floor(&draft.model);
        is_new = new_open >= open.min(workshop.margin)
            && (new_open == 0 || { workshop.climb_to_top(&draft.model) });
        if is_new {
            draft.keep();
            open = new_open;
        } else {
            draft.undo();
        }
        workshop.spend(CHANGE_WORK).then_some(())?;
    }
    None
}
