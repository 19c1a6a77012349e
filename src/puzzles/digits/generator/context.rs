//! The state of making one puzzle: a ladder set to its band, a work budget, and the final inspection.

use super::demand::Demand;
use crate::puzzles::digits::engine::bits::{Digits, count, is_settled};
use crate::puzzles::digits::engine::{Model, Search, Width, random_square};
use crate::puzzles::digits::grade::{Climb, Ladder, Technique, Weights};
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::{Band, Proved, Rating, Rng};

/// The furthest that presets are pushed toward a wanted score, in steps.
const MOST_PUSH: i32 = 10;

/// What an attempt costs besides solving, so that failing early also uses the budget up. Less would allow more
/// attempts that never reach the ladder, and so a longer wait for a refusal.
const ATTEMPT_WORK: u64 = 500;

/// What grading a draft costs for each cell besides its solve.
const JUDGING_WORK_PER_CELL: u64 = 20;

/// The work for each cell that a search for a second solution gets. More would catch more of the ambiguous drafts
/// before the slow rungs run, and cost more on each sound one.
const SHORT_SEARCH_PER_CELL: u64 = 8;

/// The work that the second proof of a puzzle gets, which is as much as making one does.
const PROOF_WORK: u64 = 60_000_000;

/// The work for each cell that filling a grid gets. More would fill some stubborn sets of regions, and spend longer on
/// those that cannot be filled at all.
const FILL_WORK_PER_CELL: u64 = 60;

pub struct Context<'a> {
    pub rng: &'a mut Rng,
    pub ladder: &'a mut Ladder,
    search: &'a mut Search,
    pub attempts: u32,
    /// Chooses the preset: cage sizes, givens, the length of runs.
    pub asked: Band,
    /// What the puzzle must really be.
    pub band: Band,
    pub demand: Demand,
    /// How many steps harder than its preset a puzzle should start out, because attempts have missed the wanted scores.
    pub push: i32,
    /// 1 if the last score was too low, -1 if it was too high.
    miss: i32,
    /// The work at which the budget is spent.
    end: u64,
    /// The last part of the budget, in which a generator may give way on an option.
    reserve: u64,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        rng: &'a mut Rng,
        (ladder, search): &'a mut (Ladder, Search),
        [asked, band]: [Band; 2],
        demand: Demand,
        budget: u64,
        reserve: u64,
    ) -> Self {
        let end = ladder.work() + search.work() + budget;
        Self { rng, ladder, search, attempts: 0, asked, band, demand, push: 0, miss: 0, end, reserve }
    }

    /// Counts a new attempt, and says whether any budget is left for it.
    pub(super) fn begin_attempt(&mut self) -> bool {
        self.attempts += 1;
        // Presets that are pushed too far give no puzzle to judge, so they drift back.
        let step = match std::mem::take(&mut self.miss) {
            0 if self.attempts.is_multiple_of(16) => -self.push.signum(),
            miss => miss,
        };
        self.push = (self.push + step).clamp(-MOST_PUSH, MOST_PUSH);
        self.spend(ATTEMPT_WORK)
    }

    /// Tries up to so many times on one grid. Each counts as an attempt.
    pub fn try_often(&mut self, times: usize, mut once: impl FnMut(&mut Self) -> Option<Proved>) -> Option<Proved> {
        (0..times).map_while(|time| (time == 0 || self.begin_attempt()).then(|| once(self))).flatten().next()
    }

    /// Charges work done outside the ladder, and says whether any budget is left.
    pub fn spend(&mut self, work: u64) -> bool {
        self.end = self.end.saturating_sub(work);
        self.ladder.work() + self.search.work() < self.end
    }

    /// How much of the reserve is spent, from 0 to 1.
    pub fn urgency(&self) -> f64 {
        let left = self.end.saturating_sub(self.ladder.work() + self.search.work());
        self.reserve.saturating_sub(left) as f64 / self.reserve.max(1) as f64
    }

    /// A random solved grid. `None` if it proves hard to find, as it may where a puzzle has its own regions.
    pub fn fill<W: Width>(&mut self, model: &Model<W>) -> Option<Vec<u8>> {
        match model.as_narrow().filter(|model| model.houses.is_plain) {
            Some(model) => Some(random_square(&model.houses, self.rng)),
            None => self.search.random_solution(model, FILL_WORK_PER_CELL * model.start.len() as u64, self.rng),
        }
    }

    /// Solves from the clues with the rungs below the band. Returns the cells left open.
    pub fn solve_to_floor<W: Width>(&mut self, model: &Model<W>) -> usize {
        self.ladder.start(model, &model.start);
        self.go_on_to_floor(model)
    }

    pub fn go_on_to_floor<W: Width>(&mut self, model: &Model<W>) -> usize {
        if let Some(floor) = self.demand.floor {
            self.ladder.exhaust(model, floor);
        }
        self.ladder.open_cells()
    }

    /// Solves from the clues with rungs well below the band, and adds up the uncertainty where they stall.
    pub fn resistance(&mut self, model: &Model) -> u32 {
        self.ladder.start(model, &model.start);
        let stages =
            [Technique::CageSift, Technique::CageLine].into_iter().filter(|&rung| Some(rung) < self.demand.floor);
        let stall = |rung| {
            self.ladder.exhaust(model, rung);
            uncertainty(self.ladder.candidates())
        };
        stages.map(stall).sum()
    }

    /// Solves from the clues with every rung allowed.
    pub fn solves<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> bool {
        self.ladder.start(model, &model.start);
        self.go_on_to_top(model, solution)
    }

    /// Whether the ladder still solves a puzzle that has lost the givens of `cells`. Once it has found their digits it
    /// knows all that it did before, so it need go no further.
    pub fn recovers<W: Width>(&mut self, model: &Model<W>, solution: &[u8], cells: [usize; 2]) -> bool {
        let has_both = |candidates: &[Digits]| cells.iter().all(|&cell| is_settled(candidates[cell]));
        let quick = self.quick_rung(model);
        self.ladder.start(model, &model.start);
        self.ladder.exhaust_until(model, quick, has_both);
        if self.demand.top > quick && !has_both(self.ladder.candidates()) && !self.finds_other(model, None, solution) {
            self.ladder.exhaust_until(model, self.demand.top, has_both);
        }
        // When digits are written in one by one, a cell may have one candidate left and still no allowed rung that
        // writes it in.
        if self.ladder.is_in_rounds() { self.ladder.open_cells() == 0 } else { has_both(self.ladder.candidates()) }
    }

    /// The highest rung that is quicker than a short search. A puzzle that stalls there mostly has a second solution,
    /// and the search shows that sooner than the slower rungs fail.
    fn quick_rung<W: Width>(&self, model: &Model<W>) -> Technique {
        let usual =
            if model.cages.is_empty() && self.band > Band::Medium { Technique::SignRange } else { Technique::CagePair };
        self.demand.top.min(usual)
    }

    /// Goes on with every rung allowed, and says whether that solves the puzzle.
    pub fn go_on_to_top<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> bool {
        let quick = self.quick_rung(model);
        self.ladder.exhaust(model, quick);
        if self.demand.top > quick && self.ladder.open_cells() > 0 && !self.finds_other(model, None, solution) {
            self.ladder.exhaust(model, self.demand.top);
        }
        self.ladder.open_cells() == 0
    }

    /// Goes on from where the floor has stalled with every rung allowed, and counts their steps.
    fn climb<W: Width>(&mut self, model: &Model<W>) -> Climb {
        self.ladder.climb(model, self.demand.floor, self.demand.top)
    }

    /// The same, if that solves the puzzle.
    pub fn climb_if_solved<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> Option<Climb> {
        let is_slow = self.ladder.open_cells() > 0 && self.demand.top > self.quick_rung(model);
        if is_slow && self.finds_other(model, None, solution) {
            return None;
        }
        Some(self.climb(model)).filter(|_| self.ladder.open_cells() == 0)
    }

    /// Whether a short search finds a second solution within `position`, or else within the ladder's.
    pub fn finds_other<W: Width>(&mut self, model: &Model<W>, position: Option<&[Digits]>, solution: &[u8]) -> bool {
        let budget = SHORT_SEARCH_PER_CELL * model.start.len() as u64;
        self.search.finds_other(model, position.unwrap_or(self.ladder.candidates()), solution, budget)
    }

    /// Grades a puzzle that the ladder solves, and says how far that is from the demand.
    fn judge<W: Width>(&mut self, model: &Model<W>, solution: &Grid) -> (Rating, usize) {
        let (rating, moments) = self.ladder.rate_with_moments(model, solution, &Weights::FITTED);
        // Rounds and their scoring cost more than the ladder counts.
        self.spend(JUDGING_WORK_PER_CELL * model.start.len() as u64);
        let scores = &self.demand.scores;
        self.miss = i32::from(rating.score < *scores.start()) - i32::from(rating.score > *scores.end());
        let shortfall = self.demand.shortfall(&rating, moments, &model.topology);
        (rating, shortfall)
    }

    /// How far a puzzle that the ladder solves is from the demand, its givens aside: 0 if it meets it. `None` if it
    /// does not need its band at all.
    pub fn shortfall<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> Option<usize> {
        let open = Some(self.solve_to_floor(model)).filter(|&open| open > 0)?;
        let climb = self.demand.is_ranked_by_climb().then(|| self.climb(model));
        let shortfall = match climb.map(|climb| self.demand.admit(climb)) {
            Some(Err(shortfall)) => shortfall,
            // Only a grade counts the chains.
            Some(Ok(())) if self.demand.top < Technique::Chain => 0,
            _ => self.judge(model, &Grid::from_digits(model.cols, solution.to_vec())).1,
        };
        Some(shortfall + self.demand.margin.saturating_sub(open))
    }

    /// Passes a puzzle that the ladder solves if it is what was ordered and search agrees that it is unique. Otherwise
    /// it gives the shortfall. The margin is the caller's to check.
    pub fn inspect<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> Result<Proved, usize> {
        let solution = Grid::from_digits(model.cols, solution.to_vec());
        let puzzle = model.to_puzzle();
        // Compiled afresh, the clues are judged exactly as they will be when read back.
        let model = &Model::<W>::new(&puzzle);
        let (rating, shortfall) = self.judge(model, &solution);
        let passes = shortfall == 0
            && self.demand.givens.as_ref().is_none_or(|wanted| wanted.contains(&puzzle.givens.filled()))
            && self.search.count_solutions(model, &model.start, 2, PROOF_WORK, |_| ()) == Some(1)
            && puzzle.fault(&solution).is_none();
        if !passes {
            return Err(shortfall);
        }
        Ok(Proved::new(puzzle.into(), rating, solution, self.attempts))
    }
}

/// What is left to decide, as the sum of log2(candidates) in sixteenths.
pub fn uncertainty(candidates: &[Digits]) -> u32 {
    const LOG2: [u32; 10] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51];
    candidates.iter().map(|&cell| LOG2[count(cell)]).sum()
}

/// A random cell with several candidates, if there is one.
pub fn random_open_cell(candidates: &[Digits], rng: &mut Rng) -> Option<usize> {
    let is_open = |&cell: &usize| !is_settled(candidates[cell]);
    (0..8).map(|_| rng.below(candidates.len())).find(is_open).or_else(|| {
        let open = || (0..candidates.len()).filter(is_open);
        open().nth(rng.below(open().count()))
    })
}
