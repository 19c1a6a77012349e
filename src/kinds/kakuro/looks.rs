//! The ways into a Kakuro: runs with one combination, and cells that their two clues fix on an empty grid.

use crate::engine::Model;
use crate::engine::bits::{ALL_DIGITS, Digits, digit};
use crate::engine::sum_run::SumRun;
use crate::rng::Rng;

/// Sums with 1, 2, 8 and 9 have few combinations, so every change for the easier drifts toward those digits. Allowing
/// more of them would make that quicker, and grids more alike.
const MOST_EXTREME_PERCENT: usize = 57;

/// Changes tried for each cell. More would reach higher aims, and spend longer on a pattern that does not allow them.
const CHANGES_PER_CELL: usize = 400;

/// What a way in is worth while there are too few, and what each extreme digit too many costs, beside `distance`.
const WAY_WORTH: i32 = 4;
const EXTREME_COST: i32 = 5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Looks {
    pub sole_runs: usize,
    pub ways_in: usize,
    /// Cells with 1, 2, 8 or 9.
    pub extremes: usize,
}

fn is_extreme(value: u8) -> bool {
    matches!(value, 1 | 2 | 8 | 9)
}

fn sum_run(model: &Model, run: usize, sum: u64) -> &'static SumRun {
    SumRun::of(model.cages[run].cells.len(), sum, 9)
}

impl Looks {
    /// What to aim for, by the percentage of runs with one combination and of cells that are a way in.
    pub fn aim(model: &Model, sole_percent: usize, ways_percent: usize) -> Self {
        let white = model.topology.tops().filled();
        Self {
            sole_runs: (model.cages.len() * sole_percent).div_ceil(100),
            ways_in: (white * ways_percent).div_ceil(100),
            extremes: white * MOST_EXTREME_PERCENT / 100,
        }
    }

    pub fn extremes_of(solution: &[u8]) -> usize {
        solution.iter().map(|&value| u16::from(is_extreme(value))).sum::<u16>().into()
    }

    /// `allowed` is working memory.
    pub fn of(model: &Model, solution: &[u8], allowed: &mut Vec<Digits>) -> Self {
        let mut sole_runs = 0;
        allowed.clone_from(&model.start);
        for (number, run) in model.cages.iter().enumerate() {
            let sums = sum_run(model, number, run.target);
            sole_runs += usize::from(sums.combinations() == 1);
            run.indexes().for_each(|cell| allowed[cell] &= sums.digits());
        }
        let ways_in = allowed.iter().filter(|digits| digits.is_power_of_two()).count();
        Self { sole_runs, ways_in, extremes: Self::extremes_of(solution) }
    }

    pub fn meets(self, aim: Self) -> bool {
        self.sole_runs >= aim.sole_runs && self.ways_in >= aim.ways_in && self.extremes <= aim.extremes
    }

    /// The aim, lowered wherever these looks fall short of it.
    pub fn capping(self, aim: Self) -> Self {
        Self {
            sole_runs: self.sole_runs.min(aim.sole_runs),
            ways_in: self.ways_in.min(aim.ways_in),
            extremes: self.extremes.max(aim.extremes),
        }
    }
}

/// Digits in the making, before there are clues.
struct Sketch<'a> {
    model: &'a Model,
    solution: &'a mut [u8],
    sums: Vec<u64>,
    used: Vec<Digits>,
}

impl Sketch<'_> {
    fn set(&mut self, cell: usize, value: u8) {
        let old = std::mem::replace(&mut self.solution[cell], value);
        for run in self.model.cages_of(cell) {
            self.sums[run] = self.sums[run] + u64::from(value) - u64::from(old);
            self.used[run] ^= digit(value) ^ digit(old);
        }
    }

    fn is_way_in(&self, cell: usize) -> bool {
        let runs = self.model.cages_of(cell).map(|run| sum_run(self.model, run, self.sums[run]));
        runs.fold(ALL_DIGITS, |all, run| all & run.digits()).is_power_of_two()
    }

    /// How far a run's sum is from one with a single combination. Beyond a few, all are as far.
    fn distance(&self, run: usize) -> i32 {
        let (len, sum) = (self.model.cages[run].cells.len() as i32, self.sums[run] as i32);
        match (sum - len * (len + 1) / 2).min(len * (19 - len) / 2 - sum) {
            off if off <= 1 || len >= 8 => 0,
            off => off.min(4) + 1,
        }
    }

    /// The part of the looks that a cell's digit bears on, and the distances of its runs.
    fn around(&self, cell: usize) -> (Looks, i32) {
        let runs = || self.model.cages_of(cell);
        let others = runs().flat_map(|run| self.model.cages[run].indexes()).filter(|&other| other != cell);
        let looks = Looks {
            sole_runs: runs().filter(|&run| self.distance(run) == 0).count(),
            ways_in: others.chain([cell]).filter(|&cell| self.is_way_in(cell)).count(),
            extremes: is_extreme(self.solution[cell]).into(),
        };
        (looks, runs().map(|run| self.distance(run)).sum())
    }
}

/// Changes digits, which must repeat in no run, until they meet the aim or patience runs out. Returns the changes tried.
pub fn shape(model: &Model, solution: &mut [u8], aim: Looks, rng: &mut Rng) -> usize {
    let white = Vec::from_iter((0..solution.len()).filter(|&cell| solution[cell] != 0));
    let digits = |run: usize| model.cages[run].indexes().map(|cell| solution[cell]);
    let sums = (0..model.cages.len()).map(|run| digits(run).map(u64::from).sum()).collect();
    let used = (0..model.cages.len()).map(|run| digits(run).fold(0, |all, value| all | digit(value))).collect();
    let mut sketch = Sketch { model, solution, sums, used };
    let mut now = Looks {
        sole_runs: (0..model.cages.len()).filter(|&run| sketch.distance(run) == 0).count(),
        ways_in: white.iter().filter(|&&cell| sketch.is_way_in(cell)).count(),
        extremes: Looks::extremes_of(sketch.solution),
    };
    let patience = CHANGES_PER_CELL * white.len();
    for tried in 0..patience {
        if now.meets(aim) {
            return tried;
        }
        let cell = rng.pick(&white);
        let (old, free) =
            (sketch.solution[cell], model.cages_of(cell).fold(ALL_DIGITS, |all, run| all & !sketch.used[run]));
        if free == 0 {
            continue;
        }
        let (before, far) = sketch.around(cell);
        sketch.set(cell, rng.member(free.into()) as u8 + 1);
        let (after, new_far) = sketch.around(cell);
        let next = Looks {
            sole_runs: now.sole_runs + after.sole_runs - before.sole_runs,
            ways_in: now.ways_in + after.ways_in - before.ways_in,
            extremes: now.extremes + after.extremes - before.extremes,
        };
        let cost = |looks: Looks, far: i32| {
            let (too_few, too_many) =
                (aim.ways_in.saturating_sub(looks.ways_in), looks.extremes.saturating_sub(aim.extremes));
            let wants_sole = now.sole_runs.min(next.sole_runs) < aim.sole_runs;
            WAY_WORTH * too_few as i32 + EXTREME_COST * too_many as i32 + if wants_sole { far } else { 0 }
        };
        if cost(next, new_far) <= cost(now, far) + rng.halvings() as i32 / 2 {
            now = next;
        } else {
            sketch.set(cell, old);
        }
    }
    patience
}
