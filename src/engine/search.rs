//! Counting solutions by search. Grading never uses this; it is the second proof of uniqueness.

use super::bits::{Digits, count, is_settled};
use super::board::Contradiction;
use super::{Board, Model, Strength};
use crate::puzzle::{Grid, Puzzle};

/// About ten seconds of search, in units of `Board::work`.
const WORK_BUDGET: u64 = 200_000_000;

/// How many solutions a puzzle has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// The clues contradict each other.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions, of which there may be more.
    Several(Grid, Grid),
    /// The work budget ran out first.
    Undecided,
}

pub fn solve(puzzle: &Puzzle) -> Solutions {
    let model = Model::new(puzzle);
    let mut found = Vec::new();
    let counted = count_solutions(&model, &model.start, 2, WORK_BUDGET, |solution| {
        found.push(model.grid(solution))
    });
    match (counted, found.pop(), found.pop()) {
        (None, ..) => Solutions::Undecided,
        (_, Some(second), Some(first)) => Solutions::Several(first, second),
        (_, Some(only), None) => Solutions::One(only),
        (_, None, _) => Solutions::None,
    }
}

/// Counts the solutions within `candidates` up to `limit`, showing each to `visit`. `None` if `budget` runs out.
pub fn count_solutions(
    model: &Model,
    candidates: &[Digits],
    limit: usize,
    budget: u64,
    mut visit: impl FnMut(&[Digits]),
) -> Option<usize> {
    let mut board = Board::default();
    board.reset(model, candidates);
    // How often each cell's constraints have failed. Branching there first keeps the search on the hard part.
    let mut blame = vec![1u32; candidates.len()];
    let (mut saved, mut untried): (Vec<Digits>, Vec<(usize, Digits)>) = Default::default();
    let mut found = 0;
    while board.work < budget {
        match board.propagate(model, Strength::Sifting) {
            Ok(()) if board.open_cells() > 0 => {
                let cell = most_pressing(board.candidates(), &blame);
                let choice = 1 << board.candidates()[cell].trailing_zeros();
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
                model.houses.list[house]
                    .cells
                    .iter()
                    .for_each(|&cell| blame[usize::from(cell)] += 1);
            }
            Err(Contradiction::Cage(cage)) => {
                model.cages[cage].indexes().for_each(|cell| blame[cell] += 2)
            }
        }
        let Some((cell, others)) = untried.pop().filter(|_| found < limit) else {
            return Some(found);
        };
        let level = saved.len() - candidates.len();
        board.restore(&saved[level..]);
        saved.truncate(level);
        board.narrow(model, cell, others);
    }
    None
}

/// The open cell with the most blame for each candidate.
fn most_pressing(candidates: &[Digits], blame: &[u32]) -> usize {
    const SHARE: [u64; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];
    let urgency =
        |cell: usize| (u64::from(blame[cell]) * SHARE[count(candidates[cell])]) << 16 | cell as u64;
    let cell = (0..candidates.len()).map(urgency).max().map_or(0, |best| best as u16).into();
    debug_assert!(!is_settled(candidates[cell]));
    cell
}
