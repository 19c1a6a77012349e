//! Changes a draft a little at a time until it is a puzzle of the band that was asked for.

use super::deduce::Run;
use super::demand::Demand;
use super::grade::grade;
use super::logic::Logic;
use super::search::solutions;
use super::set::Marks;
use crate::puzzles::{Band, Options, Proved, Puzzle, Rng};

/// The band below must stall with at least one mark in this many open, so that the label does not rest on the last
/// corner.
const MARKS_PER_OPEN_MARK: usize = 5;
/// So many are more than a corner of the largest grid.
const ENOUGH_OPEN: usize = 60;

/// The tries that are spent on looking for a draft's second solution.
const QUICK_SEARCH: u64 = 500;

/// The work allowed for one puzzle, in units of `Run::work`: some seconds. More would let rarer requests succeed, and
/// make the user wait longer to hear that an impossible one has failed.
const BUDGET_PER_MARK: u64 = 150_000;
/// The most for any grid. Work on sets of more than four words counts for as much more.
const MOST_BUDGET: u64 = 30_000_000;

/// A puzzle in the making, with its solution.
pub trait Draft<const W: usize>: Clone {
    type Logic: Logic<W>;

    /// It is given up after this many changes for each hundred marks that bring it no nearer.
    const PATIENCE: usize;

    fn logic(&self) -> &Self::Logic;

    /// How far it is from looking as it should, where 1 is as bad as a mark that stays open.
    fn blemishes(&self) -> usize;

    /// Makes a small change. After `false` the draft may be broken, and must be dropped. The ladder stalls with the
    /// marks `open`, or else there are none.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool;

    /// Its clues as they are printed, from which it is then proved and graded.
    fn puzzle(&self) -> Puzzle;
}

/// How far a draft is from a demand.
struct Verdict<const W: usize> {
    distance: usize,
    /// The part of the distance that its grade makes.
    shortfall: usize,
    open: Marks<W>,
}

/// The next puzzle of this stream, or `None` if the work budget runs out first. `start` makes a first draft of about so
/// many `marks`, which the lowest so many rungs should come near to solving.
pub fn generate<const W: usize, D: Draft<W>>(
    marks: usize,
    band: Band,
    options: &Options,
    rng: &mut Rng,
    start: impl Fn(usize, &mut Rng) -> Option<D>,
) -> Option<Proved> {
    let (demand, marks) = (Demand::new(D::Logic::LADDER, band, options), marks as u64);
    let (stages, mut attempts) = (demand.stages(D::Logic::LADDER), 0);
    let mut steering = Steering { rng, work_left: MOST_BUDGET.min(BUDGET_PER_MARK * marks) };
    while let Some(left) = steering.work_left.checked_sub(marks) {
        steering.work_left = left;
        let Some(mut draft) = start(stages[0].enough, steering.rng) else { continue };
        attempts += 1;
        if stages.iter().all(|stage| steering.approach(&mut draft, stage))
            && let Ok(proved) = draft.puzzle().prove()
            && proved.rating.band == band
            && proved.puzzle.is_solved_by(&proved.solution)
        {
            return Some(Proved { attempts, ..proved });
        }
    }
    None
}

struct Steering<'a> {
    rng: &'a mut Rng,
    work_left: u64,
}

impl Steering<'_> {
    /// Changes a draft until it meets the demand, unless it is given up. A change is kept if it takes the draft no
    /// further away than a random allowance, which lets it out of a hollow.
    fn approach<const W: usize, D: Draft<W>>(&mut self, draft: &mut D, demand: &Demand) -> bool {
        let patience = D::PATIENCE * draft.logic().model().marks.len() / 100;
        let Some(mut current) = self.judge(draft, demand, usize::MAX, 0) else { return false };
        let (mut nearest, mut idle) = (current.distance, 0);
        while current.distance > 0 {
            if idle == patience || self.work_left == 0 {
                return false;
            }
            idle += 1;
            let (mut changed, most) = (draft.clone(), current.distance + self.rng.halvings() as usize);
            if changed.vary(current.open, self.rng)
                && let Some(verdict) = self.judge(&changed, demand, most, current.shortfall)
            {
                (*draft, current) = (changed, verdict);
            }
            if current.distance < nearest {
                (nearest, idle) = (current.distance, 0);
            }
        }
        true
    }

    /// `None` as soon as the distance is seen to be over `most`. A draft that cannot be graded keeps the `shortfall` of
    /// the last one that could, or else breaking a puzzle would count as mending its grade.
    fn judge<const W: usize, D: Draft<W>>(
        &mut self,
        draft: &D,
        demand: &Demand,
        most: usize,
        mut shortfall: usize,
    ) -> Option<Verdict<W>> {
        let (logic, ladder, mut distance) = (draft.logic(), D::Logic::LADDER, draft.blemishes());
        let (model, margin) = (logic.model(), ENOUGH_OPEN.min(logic.model().marks.len() / MARKS_PER_OPEN_MARK));
        let mut run = Run::new(model.given);
        if distance <= most && demand.too_few > 0 {
            distance += margin.saturating_sub(run.exhaust(logic, demand.too_few, model.marks));
        }
        // Most drafts that need a chain have a second solution, which the search shows sooner.
        let is_ambiguous = distance <= most
            && demand.enough > ladder.direct()
            && run.exhaust(logic, ladder.direct(), model.marks) > 0
            && solutions(model, run.state, QUICK_SEARCH).is_some_and(|found| found.len() > 1);
        if distance <= most && !is_ambiguous {
            distance += run.exhaust(logic, demand.enough, model.marks);
        }
        let open = model.open(&run.state);
        if distance <= most && open.is_empty() && demand.needs_grade() {
            shortfall = demand.shortfall(ladder, &grade(logic), margin);
            // A grade solves it again.
            run.work *= 2;
        }
        self.work_left = self.work_left.saturating_sub(1 + run.work * W.div_ceil(4) as u64);
        (distance + shortfall <= most && !is_ambiguous).then_some(Verdict {
            distance: distance + shortfall,
            shortfall,
            open,
        })
    }
}
