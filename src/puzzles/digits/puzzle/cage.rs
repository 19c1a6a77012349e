//! Cages, runs and their arithmetic.

use super::Cell;

/// How a cage's digits make its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// An arithmetic cage of one cell, whatever its notation called it.
    Given,
    /// Any of the four, and the reader is not told which.
    Hidden,
}

impl Op {
    pub const ARITHMETIC: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign in records.
    pub fn ascii(self) -> char {
        ['+', '-', '*', '/', '=', '?'][self as usize]
    }

    /// The sign as it is printed after the target.
    pub fn sign(self) -> &'static str {
        ["+", "−", "×", "÷", "", ""][self as usize]
    }

    /// Reads a sign in any of the ways that people type it.
    pub fn from_sign(sign: char) -> Option<Self> {
        match sign {
            '+' => Some(Self::Add),
            '-' | '−' | '–' | '—' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' | '·' => Some(Self::Multiply),
            '/' | '÷' | ':' => Some(Self::Divide),
            '=' => Some(Self::Given),
            '?' => Some(Self::Hidden),
            _ => None,
        }
    }

    /// What `digits` make, if this operation applies to them.
    #[inline]
    pub fn apply(self, digits: &[u8]) -> Option<u64> {
        let mut values = digits.iter().map(|&digit| u64::from(digit));
        match (self, digits) {
            (Self::Add, _) | (Self::Given, [_]) => Some(values.sum()),
            (Self::Multiply, _) => values.try_fold(1, u64::checked_mul),
            (Self::Subtract, &[a, b]) => Some(a.abs_diff(b).into()),
            (Self::Divide, &[a, b]) if a.min(b) > 0 && a.max(b) % a.min(b) == 0 => Some((a.max(b) / a.min(b)).into()),
            _ => None,
        }
    }

    pub fn reaches(self, target: u64, digits: &[u8]) -> bool {
        match self {
            Self::Hidden => Self::ARITHMETIC.iter().any(|op| op.reaches(target, digits)),
            _ => self.apply(digits) == Some(target),
        }
    }
}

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
    /// The target as it is printed.
    pub fn label(&self) -> String {
        format!("{}{}", self.target, self.cage_type.sign(self.op))
    }
}
