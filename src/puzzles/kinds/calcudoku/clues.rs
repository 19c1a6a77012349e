//! Giving a cage its operation and target.

use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Cells, at_most, members};
use crate::puzzles::digits::engine::{BitSet, Constraint, Houses};
use crate::puzzles::digits::puzzle::{CageType, Op};
use crate::puzzles::{Band, Operations, Options, Rng};

/// The most cells that a sum cage and a product cage may have. Larger cages would give vaguer clues, and products too
/// long to print in a cell.
pub const MOST_ADDENDS: usize = 5;
pub const MOST_FACTORS: usize = 4;

pub struct ClueWriter {
    operations: Operations,
    pub hidden: bool,
    max_target: u64,
    /// How often to choose each of `Op::ARITHMETIC` where it applies.
    weights: [usize; 4],
    houses: Rc<Houses>,
}

pub fn max_target(options: &Options) -> u64 {
    options.max_target.map_or(u64::MAX, |most| most.0 as u64)
}

#[inline]
fn digits_in(cells: Cells, solution: &[u8]) -> ArrayVec<u8, MOST_ADDENDS> {
    let mut digits = ArrayVec::new();
    cells.each(|cell| digits.push(solution[cell]));
    digits
}

impl ClueWriter {
    pub fn new(options: &Options, asked: Band, operations: Operations, houses: Rc<Houses>) -> Self {
        let weights = match asked {
            Band::Kids | Band::Easy => [6, 5, 3, 9],
            Band::Medium => [4, 5, 4, 9],
            _ => [3, 5, 5, 9],
        };
        let max_target = max_target(options);
        Self { operations, hidden: options.hide_operations.unwrap_or(false), max_target, weights, houses }
    }

    /// The target that `op` gives these cells, if the section allows such a cage.
    pub fn target(&self, cells: Cells, solution: &[u8], op: Op) -> Option<u64> {
        self.target_of(&digits_in(cells, solution), op)
    }

    #[inline]
    fn target_of(&self, digits: &[u8], op: Op) -> Option<u64> {
        let allowed = match digits.len() {
            1 => op == Op::Given,
            len => self.operations.contains(op) && (op != Op::Multiply || len <= MOST_FACTORS),
        };
        op.apply(digits).filter(|&target| allowed && target <= self.max_target)
    }

    pub fn fits(&self, cells: Cells, solution: &[u8]) -> bool {
        let digits = digits_in(cells, solution);
        digits.len() == 1 || Op::ARITHMETIC.into_iter().any(|op| self.target_of(&digits, op).is_some())
    }

    /// A random operation that suits these cells, other than `avoid`.
    pub fn choose(&self, cells: Cells, solution: &[u8], avoid: Option<Op>, rng: &mut Rng) -> Option<Op> {
        if at_most(cells, 1) {
            return avoid.is_none().then_some(Op::Given);
        }
        let digits = digits_in(cells, solution);
        let suits = |op| Some(op) != avoid && self.target_of(&digits, op).is_some();
        let weights = Op::ARITHMETIC.map(|op| if suits(op) { self.weights[op as usize] } else { 0 });
        Some(Op::ARITHMETIC[rng.weighted(&weights)?])
    }

    /// The cage as it is printed. A hidden operation is left out, so that the solver knows no more than a person would.
    pub fn cage(&self, cells: Cells, solution: &[u8], op: Op) -> Option<Constraint> {
        let shown = if self.hidden && op != Op::Given { Op::Hidden } else { op };
        let target = self.target(cells, solution, op)?;
        Some(Constraint::new(CageType::Arithmetic, members(cells), shown, target, &self.houses))
    }
}
