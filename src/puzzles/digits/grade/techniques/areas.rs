//! Area sums. Where one open cell joins an area to the rest of a Kakuro, the area's across clues and its down clues
//! count the same cells apart from that one, so they differ by its digit. Where two cells do, they differ by the sum or
//! the difference of the two.
//!
//! With runs as vertices and open cells as edges, one such cell lies on no cycle, and two lie on the same cycles. So
//! each cycle gets a mark, each cell the XOR of the marks of its cycles, and only cells whose marks suit are tried.

use arrayvec::ArrayVec;

use super::balance::keep_balance;
use crate::puzzles::digits::engine::bits::is_settled;
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// The most clues that a person is asked to add up. More would finish more puzzles, by sums that nobody does.
const MOST_RUNS: usize = 12;

#[derive(Debug, Default)]
pub struct Areas {
    /// When the walk reached each run, from 1.
    reached: Vec<usize>,
    clock: usize,
    /// The marks and the index of each open cell that lies in two runs.
    marked: Vec<(u64, usize)>,
}

/// A mark for the cycle that this cell closes. If marks cancel by chance, a cut is tried in vain, but none is missed.
fn mark(cell: usize) -> u64 {
    let spread = (cell as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn open_cells<'a>(view: &'a View, run: usize) -> impl Iterator<Item = usize> + 'a {
    view.model.cages[run].indexes().filter(|&cell| !is_settled(view.candidates[cell]))
}

impl Areas {
    pub fn one_cell(&mut self, view: &View, moves: &mut Moves) {
        self.mark_cells(view);
        self.marked.iter().filter(|&&(marks, _)| marks == 0).for_each(|&(_, cell)| try_cut(view, moves, &[cell]));
    }

    pub fn two_cells(&mut self, view: &View, moves: &mut Moves) {
        self.mark_cells(view);
        self.marked.sort_unstable();
        for alike in self.marked.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(_, a)) in alike.iter().enumerate() {
                alike[at + 1..].iter().for_each(|&(_, b)| try_cut(view, moves, &[a, b]));
            }
        }
    }

    fn mark_cells(&mut self, view: &View) {
        self.reached.clear();
        self.reached.resize(view.model.cages.len(), 0);
        self.marked.clear();
        for root in 0..self.reached.len() {
            if self.reached[root] == 0 {
                self.walk(view, root, usize::MAX);
            }
        }
    }

    /// Walks the runs beyond the cell `entry`. Returns the marks of the cycles that lead back out, which `entry` is on.
    fn walk(&mut self, view: &View, run: usize, entry: usize) -> u64 {
        self.clock += 1;
        self.reached[run] = self.clock;
        let mut leaving = 0;
        for cell in open_cells(view, run).filter(|&cell| cell != entry) {
            let Some(other) = view.model.crossing_run(run, cell) else { continue };
            let is_known = self.reached[other] > self.reached[run];
            let marks = if self.reached[other] == 0 { self.walk(view, other, cell) } else { mark(cell) };
            self.marked.extend((!is_known).then_some((marks, cell)));
            leaving ^= marks;
        }
        leaving
    }
}

/// The runs that are connected to `start` without crossing the cut, if they are few and each cell of the cut leads out.
fn area(view: &View, start: usize, cut: &[usize]) -> Option<ArrayVec<usize, MOST_RUNS>> {
    let (mut runs, mut next) = (ArrayVec::from_iter([start]), 0);
    while let Some(&run) = runs.get(next) {
        for cell in open_cells(view, run).filter(|cell| !cut.contains(cell)) {
            let other = view.model.crossing_run(run, cell)?;
            if !runs.contains(&other) {
                runs.try_push(other).ok()?;
            }
        }
        next += 1;
    }
    let leads_out = |&cell: &usize| view.model.cages_of(cell).filter(|run| runs.contains(run)).count() == 1;
    cut.iter().all(leads_out).then_some(runs)
}

fn try_cut(view: &View, moves: &mut Moves, cells: &[usize]) {
    let sides = view.model.cages_of(cells[0]).filter_map(|run| area(view, run, cells));
    let Some(runs) = sides.min_by_key(|runs| runs.len()) else { return };
    let sign = |run: usize| if view.model.cages[run].is_across() { 1 } else { -1 };
    let total = runs.iter().map(|&run| sign(run) * view.rest_of_sum(&view.model.cages[run])).sum();
    let term =
        |&cell: &usize| (cell as u16, view.model.cages_of(cell).filter(|run| runs.contains(run)).map(sign).sum());
    let terms = cells.iter().map(term).collect();
    keep_balance(view, moves, &terms, total);
    moves.conclude(|| Reason::Area { runs: runs.iter().map(|&run| run as u16).collect(), terms, total });
}
