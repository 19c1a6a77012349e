//! Arithmetic, and the set of operations that the option `operations` allows.

use std::fmt;

use schemars::{Schema, json_schema};

use crate::common::{Problem, Word};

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

/// A subset of `+ - * /` that has `+` or `*`, since only those take more than two cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operations(u8);

impl Operations {
    pub const ALL: Self = Self(0b1111);

    pub fn contains(self, op: Op) -> bool {
        self.0 >> op as u8 & 1 != 0
    }
}

impl fmt::Display for Operations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Op::ARITHMETIC.into_iter().filter(|&op| self.contains(op)).try_for_each(|op| write!(f, "{}", op.ascii()))
    }
}

impl Word for Operations {
    fn schema() -> Schema {
        json_schema!({ "type": "string", "examples": ["+-*/", "+", "+-", "*/"] })
    }

    fn read(signs: &str) -> Result<Self, Problem> {
        let mut set = Self(0);
        for sign in signs.chars().filter(|&sign| !sign.is_whitespace() && !matches!(sign, ',' | ';')) {
            let op = Op::from_sign(sign).filter(|op| Op::ARITHMETIC.contains(op));
            let unknown = || Problem::new(format!("`{sign}` is not an operation"));
            set.0 |= 1 << op.ok_or_else(|| unknown().hint("use some of + - * /, as in \"+-\""))? as u8;
        }
        if !set.contains(Op::Add) && !set.contains(Op::Multiply) {
            return Err("the operations must include + or *, because - and / only take two cells".into());
        }
        Ok(set)
    }
}
