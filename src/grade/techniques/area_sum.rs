//! Area sums. Where one open cell joins an area to the rest of a Kakuro, the area's across clues and its down clues
//! count the same cells apart from that one, so they differ by its digit.
//!
//! With runs as vertices and open cells as edges, such a cell is a bridge, which one depth-first walk finds.

use crate::engine::bits::{digits_between, is_settled};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

/// The most clues that a person is asked to add up. More would finish more puzzles, by sums that nobody does.
const MOST_RUNS: usize = 12;

#[derive(Debug, Default)]
pub struct Areas {
    /// When the walk reached each run, from 1.
    reached: Vec<usize>,
    clock: usize,
    bridges: Vec<(usize, Area)>,
}

#[derive(Debug, Clone, Copy)]
struct Area {
    runs: usize,
    /// Across totals minus down totals.
    balance: i32,
    /// Open cells that lie in one run only, and so spoil the count.
    loose_cells: usize,
    /// The earliest run that a cell of the area leads back to.
    earliest: usize,
}

impl Areas {
    pub fn find(&mut self, view: &View, moves: &mut Moves) {
        self.reached.clear();
        self.reached.resize(view.model.cages.len(), 0);
        for root in 0..self.reached.len() {
            if self.reached[root] != 0 {
                continue;
            }
            let whole = self.walk(view, root, usize::MAX);
            for (cell, near) in self.bridges.drain(..) {
                let far = (whole.runs - near.runs, whole.balance - near.balance, whole.loose_cells - near.loose_cells);
                let sides = [(near.runs, near.balance, near.loose_cells), far];
                let closed = sides.into_iter().filter(|&(runs, _, loose)| runs <= MOST_RUNS && loose == 0);
                if let Some((runs, balance, _)) = closed.min() {
                    moves.affect(cell, view.candidates[cell] & !digits_between(balance.abs(), balance.abs()));
                    moves.conclude(|| Reason::Area { runs, digit: balance.unsigned_abs() as u8 });
                }
            }
        }
    }

    fn walk(&mut self, view: &View, number: usize, entry: usize) -> Area {
        self.clock += 1;
        self.reached[number] = self.clock;
        let run = &view.model.cages[number];
        let balance = view.rest_of_sum(run) * if run.is_across() { 1 } else { -1 };
        let mut area = Area { runs: 1, balance, loose_cells: 0, earliest: self.clock };
        for cell in run.indexes().filter(|&cell| cell != entry && !is_settled(view.candidates[cell])) {
            match view.model.cages_of(cell).find(|&other| other != number) {
                None => area.loose_cells += 1,
                Some(other) if self.reached[other] != 0 => area.earliest = area.earliest.min(self.reached[other]),
                Some(other) => {
                    let beyond = self.walk(view, other, cell);
                    if beyond.earliest > self.reached[number] {
                        self.bridges.push((cell, beyond));
                    }
                    area.runs += beyond.runs;
                    area.balance += beyond.balance;
                    area.loose_cells += beyond.loose_cells;
                    area.earliest = area.earliest.min(beyond.earliest);
                }
            }
        }
        area
    }
}
