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

/// A draft is given up after this many changes for each mark that bring it no nearer.
const PATIENCE_PER_MARK: usize = 10;

/// The tries that are spent on looking for a draft's second solution.
const QUICK_SEARCH: u64 = 500;

/// The work allowed for one puzzle, in units of `Run::work`: some seconds. More would let rarer requests succeed, and make
/// the user wait longer to hear that an impossible one has failed.
const BUDGET_PER_MARK: u64 = 150_000;

/// A puzzle in the making, whose solution is fixed.
pub trait Draft<const W: usize>: Clone {
    type Logic: Logic<W>;

    fn logic(&self) -> &Self::Logic;

    /// How far it is from looking as it should, where 1 is as bad as a mark that stays open.
    fn blemishes(&self) -> usize;

    /// Makes a small change, if it finds one. The ladder stalls with the marks `open`, or else there are none.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool;

    /// Its clues as they are printed, from which it is then proved and graded.
    fn puzzle(&self) -> Puzzle;
}

/// How far a draft is from a demand.
struct Verdict<const W: usize> {
    distance: usize,
    open: Marks<W>,
}

/// The next puzzle of this stream, or `None` if the work budget runs out first. `start` makes a first draft, which the
/// lowest so many rungs should come near to solving.
pub fn generate<const W: usize, D: Draft<W>>(
    bare: &D::Logic,
    band: Band,
    options: &Options,
    rng: &mut Rng,
    start: impl Fn(usize, &mut Rng) -> Option<D>,
) -> Option<Proved> {
    let (demand, marks) = (Demand::new(D::Logic::LADDER, band, options), bare.model().marks.len() as u64);
    let (first, mut attempts) = (demand.first_stage(D::Logic::LADDER), 0);
    let mut steering = Steering { rng, work_left: BUDGET_PER_MARK * marks };
    while let Some(left) = steering.work_left.checked_sub(marks) {
        steering.work_left = left;
        let Some(mut draft) = start(first.enough, steering.rng) else { continue };
        attempts += 1;
        let mut stages = [&first, &demand].into_iter().skip(usize::from(first.enough == demand.enough));
        if stages.all(|stage| steering.approach(&mut draft, stage))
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
        let patience = PATIENCE_PER_MARK * draft.logic().model().marks.len();
        let Some(mut current) = self.judge(draft, demand, usize::MAX) else { return false };
        let (mut nearest, mut idle) = (current.distance, 0);
        while current.distance > 0 {
            if idle == patience || self.work_left == 0 {
                return false;
            }
            idle += 1;
            let (mut changed, most) = (draft.clone(), current.distance + self.rng.halvings() as usize);
            if changed.vary(current.open, self.rng)
                && let Some(verdict) = self.judge(&changed, demand, most)
            {
                (*draft, current) = (changed, verdict);
            }
            if current.distance < nearest {
                (nearest, idle) = (current.distance, 0);
            }
        }
        true
    }

    /// `None` as soon as the distance is seen to be over `most`.
    fn judge<const W: usize, D: Draft<W>>(&mut self, draft: &D, demand: &Demand, most: usize) -> Option<Verdict<W>> {
        let (logic, mut distance) = (draft.logic(), draft.blemishes());
        let (model, margin) = (logic.model(), logic.model().marks.len() / MARKS_PER_OPEN_MARK);
        let mut run = Run::new(model, model.given);
        if distance <= most && demand.too_few > 0 {
            distance += margin.saturating_sub(run.exhaust(logic, demand.too_few, model.marks));
        }
        if distance <= most && demand.enough > D::Logic::LADDER.direct() {
            // Most drafts that need a chain have a second solution, which the search shows sooner.
            run.exhaust(logic, D::Logic::LADDER.direct(), model.marks);
            if solutions(model, run.state, QUICK_SEARCH).is_some_and(|found| found.len() > 1) {
                self.work_left = self.work_left.saturating_sub(run.work);
                return None;
            }
        }
        if distance <= most {
            distance += run.exhaust(logic, demand.enough, model.marks);
        }
        if distance == 0 && demand.needs_grade(D::Logic::LADDER) {
            distance = demand.shortfall(D::Logic::LADDER, &grade(logic), margin);
        }
        self.work_left = self.work_left.saturating_sub(1 + run.work);
        (distance <= most).then_some(Verdict { distance, open: model.open(&run.state) })
    }
}
