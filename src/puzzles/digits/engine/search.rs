//! Backtracking search: it counts solutions, looks for a second one and fills grids. Grading never uses it.

use super::bits::{Digits, digit, is_settled, lowest};
use super::board::Contradiction;
use super::{Board, Model, Strength, Width};
use crate::puzzles::Rng;

/// A search that has found nothing starts over after this many dead ends. Each new start is allowed more, so one of
/// them finishes. A lower number would give up good starts as well as bad ones.
const FIRST_RESTART: u64 = 200;

/// A backtracking search. One serves any number of puzzles without allocating again.
#[derive(Debug, Default)]
pub struct Search {
    board: Board,
    /// How often each cell's constraints have failed. Branching there first keeps the search on the hard part.
    blame: Vec<u32>,
    /// The digits of each cell to try first.
    favoured: Vec<Digits>,
    /// For each choice on the way here: all candidates before it, then its cell and the digits not yet tried.
    saved: Vec<Digits>,
    untried: Vec<(usize, Digits)>,
}

impl Search {
    /// Effort spent since this search was made.
    pub fn work(&self) -> u64 {
        self.board.work
    }

    /// Counts the solutions within `candidates` up to `limit`, showing each to `visit`. `None` if `budget` runs out.
    pub fn count_solutions<W: Width>(
        &mut self,
        model: &Model<W>,
        candidates: &[Digits],
        limit: usize,
        budget: u64,
        visit: impl FnMut(&[Digits]),
    ) -> Option<usize> {
        self.favoured.clear();
        self.favoured.resize(candidates.len(), 0);
        self.run(model, candidates, limit, budget, lowest, visit)
    }

    /// Whether a search within `budget` finds a solution other than `known`.
    pub fn finds_other<W: Width>(
        &mut self,
        model: &Model<W>,
        candidates: &[Digits],
        known: &[u8],
        budget: u64,
    ) -> bool {
        // The known digits are tried last, so any other solution comes first. A restart changes that order, so
        // `false` is no proof.
        self.favoured.clear();
        self.favoured.extend(known.iter().map(|&value| !(1u32 << value >> 1) as Digits));
        let mut differs = false;
        self.run(model, candidates, 1, budget, lowest, |found| {
            differs = found.iter().zip(known).any(|(&cell, &value)| value != 0 && cell != digit(value));
        });
        differs
    }

    /// A random solution, in reading order, if one is found within `budget`.
    pub fn random_solution<W: Width>(&mut self, model: &Model<W>, budget: u64, rng: &mut Rng) -> Option<Vec<u8>> {
        self.favoured.clear();
        self.favoured.resize(model.start.len(), 0);
        let (mut solution, pick) = (None, |digits: Digits| rng.member(digits.into()) as u8 + 1);
        self.run(model, &model.start, 1, budget, pick, |found| solution = Some(model.grid(found).digits().to_vec()));
        solution
    }

    /// `pick` chooses which of a cell's digits to try next.
    fn run<W: Width>(
        &mut self,
        model: &Model<W>,
        candidates: &[Digits],
        limit: usize,
        budget: u64,
        mut pick: impl FnMut(Digits) -> u8,
        mut visit: impl FnMut(&[Digits]),
    ) -> Option<usize> {
        let Self { board, blame, favoured, saved, untried } = self;
        board.reset(model, candidates);
        blame.clear();
        blame.resize(candidates.len(), 1);
        saved.clear();
        untried.clear();
        let (mut found, end) = (0, board.work.saturating_add(budget));
        let (mut dead_ends, mut restart_at) = (0, FIRST_RESTART);
        while board.work < end {
            match board.propagate(model, Strength::Sifting) {
                Ok(()) if board.open_cells() > 0 => {
                    let cell = most_pressing::<W>(board.candidates(), blame);
                    let digits = board.candidates()[cell];
                    let choice =
                        digit(pick(if digits & favoured[cell] != 0 { digits & favoured[cell] } else { digits }));
                    saved.extend_from_slice(board.candidates());
                    untried.push((cell, !choice));
                    board.narrow(model, cell, choice);
                    board.work += candidates.len() as u64 / 32;
                    continue;
                }
                Ok(()) => {
                    found += 1;
                    visit(board.candidates());
                }
                Err(Contradiction::House(house)) => {
                    model.houses.list[house].cells.iter().for_each(|&cell| blame[usize::from(cell)] += 1);
                }
                Err(Contradiction::Cage(cage)) => model.cages[cage].indexes().for_each(|cell| blame[cell] += 2),
            }
            let Some((cell, others)) = untried.pop().filter(|_| found < limit) else {
                return Some(found);
            };
            dead_ends += 1;
            // In a large grid, backing up one choice at a time can churn through parts that have nothing to do with
            // the trouble. After starting over, the cells that failed most go first, and the others retry their digits.
            if found == 0 && dead_ends == restart_at {
                (dead_ends, restart_at) = (0, restart_at + restart_at / 2);
                let settled = favoured.iter_mut().zip(board.candidates()).filter(|(_, cell)| is_settled(**cell));
                settled.for_each(|(favoured, &cell)| *favoured = cell);
                board.reset(model, candidates);
                saved.clear();
                untried.clear();
                continue;
            }
            let level = saved.len() - candidates.len();
            board.restore(&saved[level..]);
            saved.truncate(level);
            board.narrow(model, cell, others);
        }
        None
    }
}

/// The open cell whose constraints have failed most often, divided by its number of candidates.
fn most_pressing<W: Width>(candidates: &[Digits], blame: &[u32]) -> usize {
    // 2520 over the number of candidates, which every count up to 10 divides.
    const SHARE: [u64; 17] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280, 252, 229, 210, 194, 180, 168, 158];
    let urgency = |cell: usize| (u64::from(blame[cell]) * SHARE[W::count(candidates[cell])]) << 16 | cell as u64;
    let cell = (0..candidates.len()).map(urgency).max().map_or(0, |best| best as u16).into();
    debug_assert!(!is_settled(candidates[cell]));
    cell
}
