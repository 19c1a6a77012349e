//! What every generator needs: a ladder set to the order's band, a work budget, and the final inspection.

use super::{Order, Proved};
use crate::engine::bits::{Digits, count, is_settled};
use crate::engine::{Model, count_solutions};
use crate::grade::{Band, Ladder, Technique};
use crate::rng::Rng;

/// Work allowed for one puzzle, in units of `Ladder::work`: a second or two, and more for a large grid.
const BUDGET: u64 = 60_000_000;
const BUDGET_PER_CELL: u64 = 200_000;

/// What an attempt or a change costs besides solving, so that failing early also uses the budget up.
const ATTEMPT_WORK: u64 = 500;

pub struct Workshop<'a> {
    pub rng: &'a mut Rng,
    pub ladder: &'a mut Ladder,
    pub attempts: u32,
    band: Band,
    needs: Option<Technique>,
    /// The rungs up to `top` must solve the puzzle, and those up to `floor` must not.
    pub top: Technique,
    pub floor: Option<Technique>,
    /// The least that the band may be needed for: cells open where `floor` stalls, and steps.
    pub margin: usize,
    least_steps: u32,
    spent_before: u64,
    budget: u64,
}

impl<'a> Workshop<'a> {
    pub fn new(order: &Order, ladder: &'a mut Ladder, rng: &'a mut Rng) -> Self {
        let (spec, band) = (&order.spec, order.band);
        let band_of = |technique: Technique| technique.band(spec.top_digit());
        let highest =
            |test: &dyn Fn(Technique) -> bool| Technique::ALL.into_iter().rfind(|&rung| test(rung));
        // A technique of the band itself must be the hardest one; an easier one need only be on the path.
        let lesson = spec.options.needs.filter(|&needs| band_of(needs) == band);
        let top = lesson.or(highest(&|rung| band_of(rung) <= band)).unwrap_or(Technique::LastCell);
        let floor = highest(&|rung| lesson.map_or(band_of(rung) < band, |lesson| rung < lesson));
        let cells = spec.rows * spec.cols;
        let roomy = cells > 36 && spec.options.needs.is_none();
        Self {
            attempts: 0,
            band,
            needs: spec.options.needs,
            top,
            floor,
            margin: if roomy { (cells / 5).min(30) } else { cells / 5 },
            least_steps: if roomy { 2 } else { 1 },
            spent_before: ladder.work(),
            budget: BUDGET + BUDGET_PER_CELL * cells as u64,
            rng,
            ladder,
        }
    }

    pub fn begin_attempt(&mut self) -> bool {
        self.attempts += 1;
        self.spend(ATTEMPT_WORK)
    }

    /// Charges work done outside the ladder, and says whether any budget is left.
    pub fn spend(&mut self, work: u64) -> bool {
        self.budget = self.budget.saturating_sub(work);
        self.ladder.work() - self.spent_before < self.budget
    }

    /// Solves from the clues with the rungs below the band. Returns the cells left open.
    pub fn climb_to_floor(&mut self, model: &Model) -> usize {
        self.ladder.start(model, &model.start);
        self.go_on_to_floor(model)
    }

    pub fn go_on_to_floor(&mut self, model: &Model) -> usize {
        if let Some(floor) = self.floor {
            self.ladder.exhaust(model, floor);
        }
        self.ladder.open_cells()
    }

    /// Solves from the clues with every rung allowed.
    pub fn solves(&mut self, model: &Model) -> bool {
        self.ladder.start(model, &model.start);
        self.climb_to_top(model)
    }

    /// Goes on with every rung allowed, and says whether that solves the puzzle.
    pub fn climb_to_top(&mut self, model: &Model) -> bool {
        self.ladder.exhaust(model, self.top.min(Technique::CagePair));
        // Most stalls mean a second solution, which a short search shows far sooner than a hunt for chains fails.
        if self.top > Technique::CagePair && self.ladder.open_cells() > 0 {
            let budget = 20 * model.start.len() as u64;
            self.spend(budget / 4);
            if count_solutions(model, self.ladder.candidates(), 2, budget, |_| ()) != Some(2) {
                self.ladder.exhaust(model, self.top);
            }
        }
        self.ladder.open_cells() == 0
    }

    /// Grades a puzzle that the ladder solves, and passes it if it is what was ordered and search agrees it is unique.
    pub fn inspect(&mut self, model: &Model, solution: &[u8]) -> Option<Proved> {
        let solution = crate::puzzle::Grid::from_digits(model.cols, solution.to_vec());
        let rating = self.ladder.rate(model, &solution);
        let in_band =
            Technique::ALL.into_iter().filter(|rung| rung.band(model.top_digit) == self.band);
        let steps: u32 = in_band.map(|rung| rating.uses[rung as usize]).sum();
        let teaches = self.needs.is_none_or(|needs| rating.uses[needs as usize] > 0);
        if rating.band != self.band || steps < self.least_steps || !teaches {
            return None;
        }
        let puzzle = model.to_puzzle();
        let unique = count_solutions(model, &model.start, 2, BUDGET, |_| ()) == Some(1);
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

/// A random cell whose candidates pass `test`, if there is one.
pub fn random_cell(
    candidates: &[Digits],
    test: impl Fn(Digits) -> bool,
    rng: &mut Rng,
) -> Option<usize> {
    let passes = |&cell: &usize| test(candidates[cell]);
    (0..8).map(|_| rng.below(candidates.len())).find(passes).or_else(|| {
        let passing = || (0..candidates.len()).filter(passes);
        passing().nth(rng.below(passing().count()))
    })
}

pub fn random_open_cell(candidates: &[Digits], rng: &mut Rng) -> Option<usize> {
    random_cell(candidates, |cell| !is_settled(cell), rng)
}
