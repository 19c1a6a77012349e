//! The state of making one puzzle: a ladder set to its band, a work budget, and the final inspection.

use std::cell::RefCell;

use super::{Maker, Proved, Setup};
use crate::engine::bits::{Digits, count, is_settled};
use crate::engine::{Model, Search, Width, random_square};
use crate::grade::{Band, Ladder, Rating, Technique, Weights};
use crate::puzzle::{Grid, Topology};
use crate::rng::Rng;

/// Work allowed for one puzzle, in units of `Ladder::work`: a second or two, and more for a large grid. More would let
/// rarer requests succeed, and make the user wait longer to hear that an impossible one has failed.
const BUDGET: u64 = 60_000_000;
const BUDGET_PER_CELL: u64 = 200_000;

/// The part of `BUDGET` in which the technique that `needs` names must be the hardest one. After it, the rest of its
/// band may help. More would give purer lessons for the techniques that hardly ever finish a puzzle alone, and slower.
const PURE_LESSON_BUDGET: u64 = BUDGET / 16;

/// What an attempt costs besides solving, so that failing early also uses the budget up. Less would allow more
/// attempts that never reach the ladder, and so a longer wait for a refusal.
const ATTEMPT_WORK: u64 = 500;

/// The band below must stall with at least one cell in this many open. Asking for more would make the band felt
/// earlier in the solve, and throw more puzzles away.
const CELLS_PER_OPEN_CELL: usize = 5;

/// The work for each cell that a search for a second solution gets. More would catch more of the ambiguous drafts
/// before the slow rungs run, and cost more on each sound one.
const SHORT_SEARCH_PER_CELL: u64 = 8;

/// The work for each cell that filling a grid gets. More would fill some stubborn sets of regions, and spend longer on
/// those that cannot be filled at all.
const FILL_WORK_PER_CELL: u64 = 60;

thread_local! {
    /// The buffers that a worker reuses from puzzle to puzzle.
    static BUFFERS: RefCell<(Ladder, Search)> = RefCell::default();
}

/// The next puzzle of this stream, or `None` if the work budget runs out first.
pub fn generate(maker: &dyn Maker, setup: &Setup, asked: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
    BUFFERS.with_borrow_mut(|buffers| {
        let mut context = Context::new(setup, asked, band, buffers, rng);
        while context.begin_attempt() {
            if let Some(proved) = maker.attempt(setup, &mut context) {
                return Some(proved);
            }
        }
        None
    })
}

pub struct Context<'a> {
    pub rng: &'a mut Rng,
    pub ladder: &'a mut Ladder,
    search: &'a mut Search,
    pub attempts: u32,
    /// Chooses the preset: cage sizes, givens, the length of runs.
    pub asked: Band,
    /// What the puzzle must really be.
    pub band: Band,
    needs: Option<Technique>,
    /// The rungs up to `top` must solve the puzzle, and those up to `floor` must not.
    pub top: Technique,
    floor: Option<Technique>,
    band_top: Technique,
    /// The least that the band may be needed for: cells open where `floor` stalls, and steps.
    pub margin: usize,
    least_steps: u32,
    spent_before: u64,
    budget: u64,
}

/// One step of its band is enough for a small grid. A larger one needs two, and a huge one more, so that its label does
/// not rest on one corner. Several squares need one for each after the first. More would make labels firmer and puzzles
/// slower to find.
fn least_steps(cells: usize, squares: usize) -> u32 {
    match cells {
        ..=36 => 1,
        _ if squares > 1 => squares as u32 - 1,
        _ => 2.max((cells * cells / 10_000).min(cells / 25) as u32),
    }
}

impl<'a> Context<'a> {
    fn new(
        setup: &Setup,
        asked: Band,
        band: Band,
        (ladder, search): &'a mut (Ladder, Search),
        rng: &'a mut Rng,
    ) -> Self {
        let (needs, cells) = (setup.options.needs, setup.topology.tops().filled());
        let band_of = |technique: Technique| technique.band(&setup.topology);
        let highest = |test: &dyn Fn(Technique) -> bool| setup.features.techniques().rfind(|&rung| test(rung));
        // A technique of the band itself should be the hardest one, and an easier one need only be on the path. Singles
        // alone never solve a puzzle with cages, so there a single is treated as an easier one.
        let can_be_hardest = |needs: Technique| needs > Technique::NakedSingle || !setup.features.has_cages();
        let lesson = needs.filter(|&needs| band_of(needs) == band && can_be_hardest(needs));
        let band_top = highest(&|rung| band_of(rung) <= band).unwrap_or(Technique::LastCell);
        Self {
            attempts: 0,
            asked,
            band,
            needs,
            top: lesson.unwrap_or(band_top),
            band_top,
            floor: highest(&|rung| lesson.map_or(band_of(rung) < band, |lesson| rung < lesson)),
            margin: cells / CELLS_PER_OPEN_CELL,
            least_steps: if needs.is_none() { least_steps(cells, setup.topology.squares().len()) } else { 1 },
            spent_before: ladder.work() + search.work(),
            budget: BUDGET + BUDGET_PER_CELL * cells as u64,
            rng,
            ladder,
            search,
        }
    }

    fn begin_attempt(&mut self) -> bool {
        self.attempts += 1;
        if self.spent() > PURE_LESSON_BUDGET {
            self.top = self.band_top;
        }
        self.spend(ATTEMPT_WORK)
    }

    /// Charges work done outside the ladder, and says whether any budget is left.
    pub fn spend(&mut self, work: u64) -> bool {
        self.budget = self.budget.saturating_sub(work);
        self.spent() < self.budget
    }

    fn spent(&self) -> u64 {
        self.ladder.work() + self.search.work() - self.spent_before
    }

    /// A random solved grid. `None` if it proves hard to find, as it may where a puzzle has its own regions.
    pub fn fill<W: Width>(&mut self, model: &Model<W>) -> Option<Vec<u8>> {
        match model.as_narrow().filter(|model| model.houses.plain_shape.is_some()) {
            Some(model) => Some(random_square(&model.houses, self.rng)),
            None => self.search.random_solution(model, FILL_WORK_PER_CELL * model.start.len() as u64, self.rng),
        }
    }

    /// Solves from the clues with the rungs below the band. Returns the cells left open.
    pub fn climb_to_floor<W: Width>(&mut self, model: &Model<W>) -> usize {
        self.ladder.start(model, &model.start);
        self.go_on_to_floor(model)
    }

    pub fn go_on_to_floor<W: Width>(&mut self, model: &Model<W>) -> usize {
        if let Some(floor) = self.floor {
            self.ladder.exhaust(model, floor);
        }
        self.ladder.open_cells()
    }

    /// Solves from the clues with rungs well below the band, and adds up the uncertainty where they stall.
    pub fn resistance(&mut self, model: &Model) -> u32 {
        self.ladder.start(model, &model.start);
        let stages = [Technique::CageSift, Technique::InnieOutie].into_iter().filter(|&rung| Some(rung) < self.floor);
        let stall = |rung| {
            self.ladder.exhaust(model, rung);
            uncertainty(self.ladder.candidates())
        };
        stages.map(stall).sum()
    }

    /// Solves from the clues with every rung allowed.
    pub fn solves<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> bool {
        self.ladder.start(model, &model.start);
        self.climb_to_top(model, solution)
    }

    /// Goes on with every rung allowed, and says whether that solves the puzzle.
    pub fn climb_to_top<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> bool {
        // Most stalls mean a second solution, which a short search shows sooner than the slow rungs fail.
        let quick =
            if model.cages.is_empty() && self.band > Band::Medium { Technique::SignRange } else { Technique::CagePair };
        self.ladder.exhaust(model, self.top.min(quick));
        if self.top > quick && self.ladder.open_cells() > 0 && !self.finds_other(model, None, solution) {
            self.ladder.exhaust(model, self.top);
        }
        self.ladder.open_cells() == 0
    }

    /// Whether a short search finds a second solution within `position`, or else within the ladder's.
    pub fn finds_other<W: Width>(&mut self, model: &Model<W>, position: Option<&[Digits]>, solution: &[u8]) -> bool {
        let budget = SHORT_SEARCH_PER_CELL * model.start.len() as u64;
        self.search.finds_other(model, position.unwrap_or(self.ladder.candidates()), solution, budget)
    }

    fn steps_in_band(&self, rating: &Rating, topology: &Topology) -> u32 {
        let in_band = Technique::ALL.into_iter().filter(|rung| rung.band(topology) == self.band);
        in_band.map(|rung| rating.uses[rung as usize]).sum()
    }

    /// How far a puzzle that the ladder solves is from needing its band as much as `inspect` asks: 0 if it does.
    /// A missing step counts as much as all the missing open cells.
    pub fn shortfall<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> usize {
        let (open, mut steps) = (self.climb_to_floor(model), 0);
        if open > 0 {
            let rating = self.ladder.rate(model, &Grid::from_digits(model.cols, solution.to_vec()), &Weights::FITTED);
            steps = self.steps_in_band(&rating, &model.topology);
        }
        self.least_steps.saturating_sub(steps) as usize * self.margin + self.margin.saturating_sub(open)
    }

    /// Grades a puzzle that the ladder solves, and passes it if it is what was ordered and search agrees it is unique.
    pub fn inspect<W: Width>(&mut self, model: &Model<W>, solution: &[u8]) -> Option<Proved> {
        let solution = Grid::from_digits(model.cols, solution.to_vec());
        let puzzle = model.to_puzzle();
        // Compiled afresh, the clues are judged exactly as they will be when read back.
        let model = &Model::<W>::new(&puzzle);
        let rating = self.ladder.rate(model, &solution, &Weights::FITTED);
        let steps = self.steps_in_band(&rating, &model.topology);
        let teaches = self.needs.is_none_or(|needs| rating.uses[needs as usize] > 0);
        if rating.band != self.band || steps < self.least_steps || !teaches {
            return None;
        }
        let unique = self.search.count_solutions(model, &model.start, 2, BUDGET, |_| ()) == Some(1);
        (unique && puzzle.is_solved_by(&solution)).then(|| Proved {
            fingerprint: puzzle.fingerprint(),
            puzzle,
            solution,
            rating,
            attempts: self.attempts,
        })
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
