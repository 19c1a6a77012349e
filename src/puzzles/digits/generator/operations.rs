//! The operations that a Calcudoku may use.

use std::fmt;

use schemars::{Schema, json_schema};

use crate::common::diagnostic::Problem;
use crate::common::word::Word;
use crate::puzzles::digits::puzzle::Op;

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
