//! Every way in which a cell could become a single. Their words are the same in any position.

use super::reader::Reader;
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::engine::bits::{Digits, digit, values};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Reason};
use crate::puzzles::{Effect, Effects, Grid};

impl<W: Width> Reader<'_, W> {
    /// Each with the removals that it needs, by technique.
    pub fn singles_to_come(&self, solution: &Grid) -> Vec<(Deduction, Effects)> {
        let (answers, mut singles) = (solution.digits(), Vec::new());
        let mut add = |technique: Technique, reason, at: u16, needs: Effects| {
            let effects = [Effect { at, candidates: digit(answers[usize::from(at)]) }].into_iter().collect();
            singles.push((Deduction { rung: technique as usize, writes: true, reason, effects }, needs));
        };
        let others = |cells: &[u16], own: u16, candidates: Digits| {
            cells.iter().filter(|&&at| at != own).map(|&at| Effect { at, candidates }).collect()
        };
        let is_open = |at: &u16| answers[usize::from(*at)] != 0 && self.is_empty((*at).into());
        for (number, house) in self.model.houses.list.iter().enumerate() {
            let hidden = if house.house_type.is_compact { Technique::BoxSingle } else { Technique::LineSingle };
            for at in house.cells.iter().copied().filter(is_open) {
                add(Technique::LastCell, Reason::House(number), at, others(&house.cells, at, Digits::MAX));
                add(hidden, Reason::House(number), at, others(&house.cells, at, digit(answers[usize::from(at)])));
            }
        }
        for (number, cage) in self.model.cages.iter().enumerate() {
            for (place, &at) in cage.cells.iter().enumerate().filter(|(_, at)| is_open(at)) {
                // A difference or a quotient may leave its last cell two digits.
                let mut digits = Vec::from_iter(cage.indexes().map(|cell| answers[cell]));
                let fitting = values(self.model.start[usize::from(at)]).filter(|&value| {
                    digits[place] = value;
                    cage.op.reaches(cage.target, &digits)
                });
                if fitting.count() == 1 {
                    add(Technique::LastCell, Reason::Cage(number), at, others(&cage.cells, at, Digits::MAX));
                }
            }
        }
        for at in (0..answers.len() as u16).filter(is_open) {
            let candidates = self.model.start[usize::from(at)] & !digit(answers[usize::from(at)]);
            add(Technique::NakedSingle, Reason::Cell, at, [Effect { at, candidates }].into_iter().collect());
        }
        singles.sort_by_key(|(single, _)| single.rung);
        singles
    }
}
