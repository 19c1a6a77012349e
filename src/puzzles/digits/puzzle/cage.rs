//! Cages and runs.

use super::Cell;
use crate::puzzles::Op;

/// The rule of a cage, and with it the way that the cage is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum CageType {
    /// The digits make the target by an operation, and may repeat where no house forbids it. It has thick walls.
    Arithmetic,
    /// Distinct digits add up to the target. It has a dashed outline.
    Sum,
    /// The same along a line, with the target in the block before it. A cell may lie in one run each way.
    Run,
}

impl CageType {
    pub fn allows_repeats(self) -> bool {
        self == Self::Arithmetic
    }

    /// What is printed after the target. Only an arithmetic cage has a choice of operations to show.
    pub fn sign(self, op: Op) -> &'static str {
        if self == Self::Arithmetic { op.sign() } else { "" }
    }
}

/// A clue about a group of cells. A sum or a run always has `Op::Add`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cage {
    pub cage_type: CageType,
    pub op: Op,
    pub target: u64,
    pub cells: Vec<Cell>,
}

impl Cage {
    pub fn arithmetic(op: Op, target: u64, cells: Vec<Cell>) -> Self {
        Self { cage_type: CageType::Arithmetic, op, target, cells }
    }

    pub fn sum(target: u64, cells: Vec<Cell>) -> Self {
        Self { cage_type: CageType::Sum, op: Op::Add, target, cells }
    }

    /// The target as it is printed.
    pub fn label(&self) -> String {
        format!("{}{}", self.target, self.cage_type.sign(self.op))
    }
}
