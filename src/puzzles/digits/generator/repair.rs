//! Repairs a draft, which is much quicker than rejecting it and starting again.
//!
//! A sound solve proves uniqueness, and where it stalls shows what to mend. So a draft is changed near an open cell
//! until the ladder solves it, then changed anywhere until the band below no longer does.

use super::context::{Context, random_open_cell, uncertainty};
use crate::puzzles::digits::engine::bits::Digits;
use crate::puzzles::digits::engine::{Constraint, Model};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::{Proved, Rng};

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
        self.old_cages.drain(..).rev().for_each(|(number, cage)| _ = self.model.replace(number, cage));
        self.old_digits.drain(..).rev().for_each(|(cell, digit)| self.solution[cell] = digit);
    }

    /// Whether a stall has its cause nearby, as it does without houses. With them, one step can unlock the whole grid.
    fn is_local(&self) -> bool {
        self.model.houses.is_empty()
    }

    /// Whether the change under way lets the cells around it take other digits while all the rest stay.
    fn is_ambiguous_nearby(&self, position: &mut Vec<Digits>, context: &mut Context) -> bool {
        position.clear();
        position.extend(self.solution.iter().map(|&value| (1 << value) >> 1));
        let cages = self.changed_cells().flat_map(|cell| self.model.cages_of(cell));
        let nearby = cages.flat_map(|cage| self.model.cages[cage].indexes());
        nearby.for_each(|cell| position[cell] = self.model.start[cell]);
        context.finds_other(&self.model, Some(position), &self.solution)
    }

    /// The factor by which the change under way has multiplied the cages' fillings.
    fn loosening(&self) -> f64 {
        self.old_cages.iter().map(|(number, old)| self.model.cages[*number].fillings() / old.fillings()).product()
    }

    fn changed_cells(&self) -> impl Iterator<Item = usize> {
        self.old_cages.iter().flat_map(|(_, cage)| cage.indexes())
    }
}

/// A kind's way of changing a draft.
pub trait Editor {
    /// The highest rung that is worth running for every change.
    const QUICK_RUNG: Technique;

    /// A count of the easy starts that a draft gives the rungs below its band, found without a solve. Hardening lowers
    /// it. It is 0 where a kind has no such measure.
    fn openings(&self, _draft: &Draft) -> u32 {
        0
    }

    /// Tries one random change near `cell`. `None` means that it did not work out and must be undone.
    fn change(&mut self, draft: &mut Draft, cell: usize, rng: &mut Rng) -> Option<()>;
}

/// What a change costs besides solving, in the units of the budget, so that changes which fail at once use it up too.
const CHANGE_WORK: u64 = 10;

/// Changes for each cell that repairing may try without progress, and hardening in all. More would rescue more
/// drafts, and spend longer on those for which a fresh one is the quicker way.
const PATIENCE: usize = 12;

/// Changes kept on a quick judgement before a full solve. More would save solves, and build longer on a misjudgement.
const CHANGES_BETWEEN_SOLVES: usize = 8;

/// How much more uncertainty a change may leave and still be kept. It is none at first, and grows once the failures in
/// a row pass twice the open cells. Growing sooner would get off a dead spot sooner, and undo more good work.
fn repair_tolerance(failures: usize, open_cells: usize) -> u32 {
    (failures * 2 / (open_cells + 4)).saturating_sub(4) as u32
}

/// How much resistance a hardening change may lose on average, for each cell. More would escape a stuck draft sooner,
/// and harden more slowly.
const HARDENING_SLACK: u32 = 3;

/// Hardening wants cages with more fillings, and repairing a grid without houses wants them with fewer. This share of
/// the changes that go the other way is dropped without a solve. More would be quicker still, and make all of a
/// puzzle's cages lean one way.
const WRONG_WAY_PERCENT: usize = 60;

/// Changes tried for each cell to lower a fresh draft's openings. More would cost more than they save in hardening.
const CLOSINGS_PER_CELL: usize = 2;

/// Repairs and hardens a draft, or gives up on it.
pub fn refine<E: Editor>(mut draft: Draft, editor: &mut E, context: &mut Context) -> Option<Proved> {
    close_openings(&mut draft, editor, context);
    repair(&mut draft, editor, context)?;
    harden(&mut draft, editor, context)
}

/// Keeps the changes that add no opening. They cost no solve, and spare hardening most of its own.
fn close_openings(draft: &mut Draft, editor: &mut impl Editor, context: &mut Context) {
    let mut openings = editor.openings(draft);
    for _ in 0..if openings > 0 { draft.solution.len() * CLOSINGS_PER_CELL } else { 0 } {
        context.spend(CHANGE_WORK);
        if try_change(draft, editor, context.rng.below(draft.solution.len()), context) {
            match editor.openings(draft) {
                new if new <= openings => {
                    openings = new;
                    draft.keep();
                }
                _ => draft.undo(),
            }
        }
    }
}

fn try_change(draft: &mut Draft, editor: &mut impl Editor, cell: usize, context: &mut Context) -> bool {
    let changed = editor.change(draft, cell, context.rng).is_some();
    if !changed {
        draft.undo();
    }
    changed
}

/// Changes the draft until the ladder solves it.
///
/// A change is judged by reopening only its own cells in the stalled position. That is many times cheaper than a solve,
/// but flatters the change, since the old clues' deductions stand. So every few changes a full solve sets it right.
fn repair<E: Editor>(draft: &mut Draft, editor: &mut E, context: &mut Context) -> Option<()> {
    let cells = draft.solution.iter().filter(|&&digit| digit != 0).count();
    let quick = context.demand.top.min(E::QUICK_RUNG);
    let mut stalled: Vec<Digits> = Vec::new();
    let (mut least_cost, mut tries_left) = (u32::MAX, 0);
    loop {
        context.ladder.start(&draft.model, &draft.model.start);
        context.ladder.exhaust(&draft.model, quick);
        stalled.clear();
        stalled.extend_from_slice(context.ladder.candidates());
        let mut open = context.ladder.open_cells();
        if open == 0 || !draft.is_local() && context.go_on_to_top(&draft.model, &draft.solution) {
            return Some(());
        }
        let (mut cost, mut kept, mut failures) = (uncertainty(&stalled), 0, 0);
        if cost < least_cost {
            (least_cost, tries_left) = (cost, cells * PATIENCE);
        }
        while cost > 0 && kept < CHANGES_BETWEEN_SOLVES {
            tries_left = usize::checked_sub(tries_left, 1).filter(|_| context.spend(CHANGE_WORK))?;
            failures += 1;
            let cell = random_open_cell(&stalled, context.rng)?;
            if !try_change(draft, editor, cell, context) {
                continue;
            }
            if draft.is_local() && draft.loosening() > 1.0 && context.rng.percent(WRONG_WAY_PERCENT) {
                draft.undo();
                continue;
            }
            let reopened = draft.changed_cells().map(|cell| (cell, draft.model.start[cell]));
            context.ladder.resume(&draft.model, &stalled, reopened);
            context.ladder.exhaust(&draft.model, quick);
            let new_cost = uncertainty(context.ladder.candidates());
            if new_cost < cost + repair_tolerance(failures, open) {
                draft.keep();
                stalled.copy_from_slice(context.ladder.candidates());
                (cost, open, kept, failures) = (new_cost, context.ladder.open_cells(), kept + 1, 0);
            } else {
                draft.undo();
            }
        }
        if kept == 0 {
            return None;
        }
    }
}

/// Changes a draft that the ladder solves until it needs its band, and then until it meets the rest of the demand.
///
/// While the band below still solves it, changes are judged by its openings and by how early still lower bands stall.
/// After that they are judged by the shortfall.
fn harden(draft: &mut Draft, editor: &mut impl Editor, context: &mut Context) -> Option<Proved> {
    let margin = context.demand.margin;
    let (mut openings, mut resistance) = (editor.openings(draft), context.resistance(&draft.model));
    let mut open = context.go_on_to_floor(&draft.model);
    let (mut shortfall, mut position) = (usize::MAX, Vec::new());
    if open >= margin {
        match context.inspect(&draft.model, &draft.solution) {
            Ok(proved) => return Some(proved),
            Err(found) => shortfall = found,
        }
    }
    for _ in 0..draft.solution.len() * PATIENCE {
        // This takes back the last round's change, unless it was kept.
        draft.undo();
        if !context.spend(CHANGE_WORK) {
            return None;
        }
        let cell = context.rng.below(draft.solution.len());
        if draft.solution[cell] == 0 || !try_change(draft, editor, cell, context) {
            continue;
        }
        let new_openings = editor.openings(draft);
        let is_wrong_way = match new_openings {
            0 => draft.loosening() < 1.0 && context.rng.percent(WRONG_WAY_PERCENT),
            _ => new_openings > openings + context.rng.halvings(),
        };
        if open < margin && is_wrong_way || draft.is_local() && draft.is_ambiguous_nearby(&mut position, context) {
            continue;
        }
        let new_resistance = context.resistance(&draft.model);
        let tolerance = context.rng.halvings() * HARDENING_SLACK * draft.solution.len() as u32;
        if open < margin && new_resistance + tolerance < resistance {
            continue;
        }
        let new_open = context.go_on_to_floor(&draft.model);
        if new_open < open.min(margin) {
            continue;
        }
        let Some(climb) = context.climb_if_solved(&draft.model, &draft.solution) else { continue };
        if new_open >= margin {
            match context.demand.admit(climb).and_then(|()| context.inspect(&draft.model, &draft.solution)) {
                Ok(proved) => return Some(proved),
                Err(found) if found <= shortfall => shortfall = found,
                Err(_) => continue,
            }
        }
        draft.keep();
        (openings, resistance, open) = (new_openings, new_resistance, new_open);
    }
    None
}
