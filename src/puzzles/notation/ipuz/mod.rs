//! ipuz, the open JSON format, whose Sudoku covers every kind that is one Latin square.

mod kind;
mod read;
mod write;

pub use read::read;
pub use write::write;
