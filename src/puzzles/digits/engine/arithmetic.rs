//! Arithmetic cages of any size, worked out on demand. `Fillings` is the fast form for the usual sizes.

use arrayvec::ArrayVec;

use super::bits::{Digits, MOST_CELLS, count, digit, digits_between, highest, is_settled, lowest, settled, values};
use crate::puzzles::digits::puzzle::Op;

/// A large cage with more choices than this is narrowed only by its bounds. A higher limit would slow every visit.
const MOST_CHOICES: u64 = 1 << 13;

/// All that is needed of a cage to list its fillings.
#[derive(Debug)]
pub struct Arithmetic {
    pub op: Op,
    pub target: u64,
    /// For each cell, the earlier ones in its row or column, a bit each.
    pub clashes: Vec<u128>,
}

impl Arithmetic {
    /// Visits each filling of `cells`. With a hidden operation, one that fits two operations comes twice.
    pub fn each_filling(&self, cells: &[Digits], visit: &mut impl FnMut(&[u8])) {
        for op in Op::ARITHMETIC.into_iter().chain([Op::Given]).filter(|&op| self.may_be(op)) {
            self.extend(op, cells, self.target, &mut ArrayVec::new(), visit);
        }
    }

    fn may_be(&self, op: Op) -> bool {
        op == self.op || self.op == Op::Hidden && (self.clashes.len() == 2 || matches!(op, Op::Add | Op::Multiply))
    }

    /// `rest` is what the cells after `chosen` must still add or multiply to.
    fn extend(
        &self,
        op: Op,
        cells: &[Digits],
        rest: u64,
        chosen: &mut ArrayVec<u8, MOST_CELLS>,
        visit: &mut impl FnMut(&[u8]),
    ) {
        let at = chosen.len();
        let Some(&candidates) = cells.get(at) else {
            return if op.reaches(self.target, chosen) {
                visit(chosen)
            };
        };
        let taken = super::bits::members(self.clashes[at]).fold(0, |taken, earlier| taken | digit(chosen[earlier]));
        for value in values(candidates & !taken & within_reach(op, rest, &cells[at + 1..])) {
            let rest = match op {
                Op::Add => rest - u64::from(value),
                Op::Multiply => rest / u64::from(value),
                _ => rest,
            };
            chosen.push(value);
            self.extend(op, cells, rest, chosen, visit);
            chosen.pop();
        }
    }

    pub fn has_too_many_choices(cells: &[Digits]) -> bool {
        cells.iter().fold(1u64, |choices, &cell| choices.saturating_mul(count(cell) as u64)) > MOST_CHOICES
    }

    /// Keeps the candidates in some filling, or with too many to try, those within the bounds of the target.
    /// Returns the number of fillings, or `u32::MAX` where there are too many to count.
    pub fn narrow(&self, cells: &mut [Digits]) -> u32 {
        let (mut fitting, mut fillings) = ([0; MOST_CELLS], 0);
        if !Self::has_too_many_choices(cells) {
            self.each_filling(cells, &mut |filling| {
                fillings += 1;
                fitting.iter_mut().zip(filling).for_each(|(fits, &value)| *fits |= digit(value));
            });
        } else {
            fillings = u32::MAX;
            for op in [Op::Add, Op::Multiply].into_iter().filter(|&op| self.may_be(op)) {
                self.bound(op, cells, &mut fitting);
            }
        }
        cells.iter_mut().zip(fitting).for_each(|(cell, fits)| *cell &= fits);
        fillings
    }

    fn bound(&self, op: Op, cells: &[Digits], fitting: &mut [Digits]) {
        let mut placed = cells.iter().filter(|&&cell| is_settled(cell)).map(|&cell| u64::from(lowest(cell)));
        let rest = placed.try_fold(self.target, |rest, value| match op {
            Op::Add => rest.checked_sub(value),
            _ => rest.is_multiple_of(value).then_some(rest / value),
        });
        let Some(rest) = rest else { return };
        let open: ArrayVec<usize, MOST_CELLS> = (0..cells.len()).filter(|&at| !is_settled(cells[at])).collect();
        fitting.iter_mut().zip(cells).for_each(|(fits, &cell)| *fits |= settled(cell));
        for &at in &open {
            let others: ArrayVec<Digits, MOST_CELLS> = open.iter().filter(|&&o| o != at).map(|&o| cells[o]).collect();
            fitting[at] |= within_reach(op, rest, &others);
        }
    }
}

/// The digits that could make `rest` together with `others`, judged by their least and greatest candidates.
fn within_reach(op: Op, rest: u64, others: &[Digits]) -> Digits {
    match op {
        Op::Add => {
            let leaving = |extreme: fn(Digits) -> u8| {
                others.iter().fold(rest.min(1000) as i32, |rest, &cell| rest - i32::from(extreme(cell)))
            };
            digits_between(leaving(highest), leaving(lowest))
        }
        Op::Multiply => {
            let product = |extreme: fn(Digits) -> u8| {
                others.iter().fold(1u64, |product, &cell| product.saturating_mul(extreme(cell).into()))
            };
            let range = product(lowest)..=product(highest);
            let divides = |value: u64| rest.is_multiple_of(value) && range.contains(&(rest / value));
            (1..=9).filter(|&value| divides(value.into())).fold(0, |fits, value| fits | digit(value))
        }
        _ => !0,
    }
}
