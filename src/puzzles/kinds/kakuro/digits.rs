//! Filling a pattern with digits, and changing them.

use arrayvec::ArrayVec;

use super::looks::{Census, Looks, digits_of, shape};
use super::pattern::Pattern;
use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::{ALL_DIGITS, Digits, count, digit, values};
use crate::puzzles::digits::engine::{Constraint, Model};
use crate::puzzles::digits::generator::repair::{Draft, Editor};
use crate::puzzles::digits::generator::{Context, Setup};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::{CageType, Cell, Op};

/// What a change of `looks::shape` costs, in the units of the budget.
const SHAPING_WORK: u64 = 4;

/// The runs of a pattern, with no sums yet. They are numbered across first, then down, each by its first cell.
pub fn runs(setup: &Setup, pattern: &Pattern) -> Model {
    let (rows, cols) = (pattern.rows + 1, pattern.cols + 1);
    let is_white =
        |cell: usize| cell >= cols && !cell.is_multiple_of(cols) && pattern.is_white(cell / cols - 1, cell % cols - 1);
    let white: Vec<bool> = (0..(rows + 1) * cols).map(is_white).collect();
    let white_cells = (0..rows * cols).filter(|&cell| white[cell]).map(|cell| Cell::at(cell, cols));
    let mut model = Model::blank(setup.name, (*setup.topology).clone().with_blocks_around(white_cells).into());
    for step in [1, cols] {
        for start in (cols..rows * cols).filter(|&cell| white[cell] && !white[cell - step]) {
            let cells = (start..).step_by(step).take_while(|&cell| white[cell]);
            model.add(Constraint::new(CageType::Run, cells, Op::Add, 0, &model.houses));
        }
    }
    model
}

/// Digits that repeat in no run and come as near to the aim as they can, with their sums.
pub fn fill(mut model: Model, aim: Looks, context: &mut Context) -> Option<Draft> {
    let mut solution = vec![0; model.start.len()];
    let mut free = vec![ALL_DIGITS; model.cages.len()];
    for cell in (0..model.start.len()).filter(|&cell| model.start[cell] != 0) {
        let pool = model.cages_of(cell).fold(ALL_DIGITS, |all, run| all & free[run]);
        solution[cell] = random_digit(pool, context.rng)?;
        model.cages_of(cell).for_each(|run| free[run] &= !digit(solution[cell]));
    }
    let changes = shape(&model, &mut solution, aim, context.rng);
    context.spend(SHAPING_WORK * changes as u64);
    (0..model.cages.len()).for_each(|run| _ = model.replace(run, summed(&model, run, &solution)));
    Some(Draft::new(model, solution))
}

fn random_digit(digits: Digits, rng: &mut Rng) -> Option<u8> {
    values(digits).nth(rng.below(count(digits)))
}

/// A run with the sum of its digits in `solution`.
fn summed(model: &Model, run: usize, solution: &[u8]) -> Constraint {
    let cells = model.cages[run].indexes();
    let sum = cells.clone().map(|cell| u64::from(solution[cell])).sum();
    Constraint::new(CageType::Run, cells, Op::Add, sum, &model.houses)
}

/// Changes digits without giving up the looks that a draft has reached.
pub struct DigitEditor {
    kept: Looks,
    census: Census,
    /// The runs of the last change, which the draft may have undone since.
    unsure: Vec<usize>,
}

impl DigitEditor {
    pub fn new(draft: &Draft, aim: Looks) -> Self {
        let census = Census::new(&draft.model, &draft.solution);
        Self { kept: census.looks.capping(aim), census, unsure: Vec::new() }
    }

    /// Whether the draft has the looks that are to be kept, now that these runs have changed.
    fn keeps_looks(&mut self, draft: &Draft, changed: &[usize]) -> bool {
        for &run in self.unsure.iter().chain(changed) {
            self.census.set_run(run, digits_of(&draft.model.cages[run], &draft.solution));
        }
        self.unsure.splice(.., changed.iter().copied());
        self.census.looks.sole_runs >= self.kept.sole_runs && self.census.looks.ways_in >= self.kept.ways_in
    }
}

/// The digits of the other cells in a cell's two runs.
fn digits_seen(draft: &Draft, cell: usize) -> Digits {
    let cells = draft.model.cages_of(cell).flat_map(|run| draft.model.cages[run].indexes());
    cells.filter(|&other| other != cell).fold(0, |seen, other| seen | digit(draft.solution[other]))
}

impl Editor for DigitEditor {
    const QUICK_RUNG: Technique = Technique::SumCombination;

    /// Gives a cell a new digit. A cell that then clashes takes the old digit, or else a free one.
    fn change(&mut self, draft: &mut Draft, cell: usize, rng: &mut Rng) -> Option<()> {
        let old = draft.solution[cell];
        let new = random_digit(ALL_DIGITS & !digit(old), rng)?;
        let neighbours = draft.model.cages_of(cell).flat_map(|run| draft.model.cages[run].indexes());
        let clashing: ArrayVec<usize, 2> = neighbours.filter(|&other| draft.solution[other] == new).collect();
        draft.set_digit(cell, new);
        for &other in &clashing {
            let free = ALL_DIGITS & !digits_seen(draft, other);
            draft.set_digit(other, if free & digit(old) != 0 { old } else { random_digit(free, rng)? });
        }
        if Looks::extremes_of(&draft.solution) > self.kept.extremes {
            return None;
        }
        let runs = clashing.into_iter().chain([cell]).flat_map(|cell| draft.model.cages_of(cell));
        let mut changed = ArrayVec::<usize, 6>::new();
        runs.for_each(|run| changed.extend((!changed.contains(&run)).then_some(run)));
        let is_free = self.kept.sole_runs == 0 && self.kept.ways_in == 0;
        if !is_free && !self.keeps_looks(draft, &changed) {
            return None;
        }
        // Even a run with its old sum is replaced, which reopens its cells.
        changed.into_iter().for_each(|run| draft.set_cage(run, summed(&draft.model, run, &draft.solution)));
        Some(())
    }
}
