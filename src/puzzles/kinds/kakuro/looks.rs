//! A Kakuro's looks: how many runs have only one combination, and how many cells are a way in, which means that their
//! two clues alone fix their digit.

use arrayvec::ArrayVec;

use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::{ALL_DIGITS, Digits, count, digit, total};
use crate::puzzles::digits::engine::distinct_sum::DistinctSum;
use crate::puzzles::digits::engine::{Constraint, Model};

/// The most cells, in percent, that may hold 1, 2, 8 or 9. Sums with those digits have few combinations, so every
/// change that makes a grid easier drifts toward them. A higher limit would be quicker, and make grids more alike.
const MOST_EXTREME_PERCENT: usize = 57;

/// Changes tried for each cell. More would reach higher aims, and spend longer on a pattern that does not allow them.
const CHANGES_PER_CELL: usize = 400;

/// The weight of a way in while there are too few, and of each extreme digit over the limit. Both are in the units of
/// `distance`.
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

/// How far a run's sum is from the nearest sum with a single combination, up to a limit of a few.
fn distance(len: usize, sum: u64) -> i32 {
    let (len, sum) = (len as i32, sum as i32);
    match (sum - len * (len + 1) / 2).min(len * (19 - len) / 2 - sum) {
        off if off <= 1 || len >= 8 => 0,
        off => off.min(4) + 1,
    }
}

#[derive(Clone, Copy)]
struct RunDigits {
    used: Digits,
    /// The digits in any combination of its sum.
    allowed: Digits,
    distance: i32,
}

impl RunDigits {
    fn new(used: Digits) -> Self {
        let (len, sum) = (count(used), total(used) as u64);
        Self { used, allowed: DistinctSum::of(len, sum, 9).digits(), distance: distance(len, sum) }
    }
}

/// The looks of a filled pattern, kept up as its digits change.
pub struct Census {
    runs: Vec<RunDigits>,
    /// For each run, the runs that cross it.
    crossing: Vec<ArrayVec<u16, 9>>,
    pub looks: Looks,
    /// The distances of all runs.
    far: i32,
}

impl Census {
    pub fn new(model: &Model, solution: &[u8]) -> Self {
        let crossing = |(number, run): (usize, &Constraint)| {
            run.indexes().filter_map(|cell| model.crossing_run(number, cell)).map(|other| other as u16).collect()
        };
        let runs = Vec::from_iter(model.cages.iter().map(|run| RunDigits::new(digits_of(run, solution))));
        let (far, sole_runs) =
            (runs.iter().map(|run| run.distance).sum(), runs.iter().filter(|run| run.distance == 0).count());
        let looks = Looks { sole_runs, ways_in: 0, extremes: Looks::extremes_of(solution) };
        let mut census = Self { runs, crossing: model.cages.iter().enumerate().map(crossing).collect(), looks, far };
        // Each cell is met in both of its runs.
        census.looks.ways_in = (0..census.runs.len()).map(|run| census.ways_in(run)).sum::<usize>() / 2;
        census
    }

    fn ways_in(&self, run: usize) -> usize {
        let allowed = |&other: &u16| self.runs[usize::from(other)].allowed & self.runs[run].allowed;
        self.crossing[run].iter().map(allowed).filter(|digits| digits.is_power_of_two()).count()
    }

    /// Gives a run other digits. The caller keeps the count of extreme digits.
    pub fn set_run(&mut self, run: usize, used: Digits) {
        let (old, new) = (self.runs[run], RunDigits::new(used));
        let ways_in = |census: &Self| if old.allowed == new.allowed { 0 } else { census.ways_in(run) };
        self.looks.ways_in -= ways_in(self);
        self.runs[run] = new;
        self.looks.ways_in += ways_in(self);
        self.looks.sole_runs = self.looks.sole_runs + usize::from(new.distance == 0) - usize::from(old.distance == 0);
        self.far += new.distance - old.distance;
    }
}

pub fn digits_of(run: &Constraint, solution: &[u8]) -> Digits {
    run.indexes().fold(0, |all, cell| all | digit(solution[cell]))
}

/// Changes digits, which must repeat in no run, until they meet the aim or patience runs out. Returns the changes
/// tried.
pub fn shape(model: &Model, solution: &mut [u8], aim: Looks, rng: &mut Rng) -> usize {
    let white = Vec::from_iter((0..solution.len()).filter(|&cell| solution[cell] != 0));
    let (mut census, patience) = (Census::new(model, solution), CHANGES_PER_CELL * white.len());
    for tried in 0..patience {
        let (now, far) = (census.looks, census.far);
        if now.meets(aim) {
            return tried;
        }
        let cell = rng.pick(&white);
        let runs: ArrayVec<_, 2> = model.cages_of(cell).map(|run| (run, census.runs[run])).collect();
        let free = runs.iter().fold(ALL_DIGITS, |all, (_, state)| all & !state.used);
        if free == 0 {
            continue;
        }
        let (old, new) = (solution[cell], rng.member(free.into()) as u8 + 1);
        runs.iter().for_each(|&(run, state)| census.set_run(run, state.used ^ digit(old) ^ digit(new)));
        census.looks.extremes = now.extremes + usize::from(is_extreme(new)) - usize::from(is_extreme(old));
        let cost = |looks: Looks, far: i32| {
            let (too_few, too_many) =
                (aim.ways_in.saturating_sub(looks.ways_in), looks.extremes.saturating_sub(aim.extremes));
            let wants_sole = now.sole_runs.min(census.looks.sole_runs) < aim.sole_runs;
            WAY_WORTH * too_few as i32 + EXTREME_COST * too_many as i32 + if wants_sole { far } else { 0 }
        };
        if cost(census.looks, census.far) <= cost(now, far) + rng.halvings() as i32 / 2 {
            solution[cell] = new;
        } else {
            runs.iter().for_each(|&(run, state)| census.runs[run] = state);
            (census.looks, census.far) = (now, far);
        }
    }
    patience
}
