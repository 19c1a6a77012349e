//! What is wrong with a page, before its place in the typed text is known.

use crate::common::Problem;

/// What is wrong at a byte of the text that is being read.
pub struct Fault(pub usize, pub Problem);

pub fn fault<T>(at: usize, message: impl Into<String>, hint: &str) -> Result<T, Fault> {
    Err(Fault(at, Problem::new(message.into()).hint(hint)))
}

/// The fault for markup that we do not support. The hint allows that it was meant as text.
pub fn unread<T>(at: usize, what: &str) -> Result<T, Fault> {
    let hint = "remove it, or to print it as it is typed, put \\ before its first sign";
    fault(at, format!("{what} cannot be printed"), hint)
}

/// The most columns of a table, in any dialect.
pub const MAX_COLUMNS: usize = 16;

pub fn too_many_columns() -> Problem {
    format!("a table has at most {MAX_COLUMNS} columns").into()
}
