//! The seam between the kinds and the rest of the program.
//!
//! A family is a set of kinds that share their code. Each kind is one value of the trait `Family`, which makes and reads
//! its puzzles. Each puzzle is a value of the trait `Clues`, and nothing outside its family knows what that holds.

mod about;
mod fields;
mod kind;
mod operations;
mod options;
mod puzzle;
mod symbols;

pub use about::{About, Notation, Sides, Sizes};
pub use fields::{
    Fields, Natural, Unreadable, check_own_clues, check_table, is_set, region_names, sized_table, stated_answer,
};
pub use kind::{Family, FromLists, Request, Rules, SpecError};
pub use operations::{Op, Operations};
pub(crate) use options::with_options;
pub use options::{FileName, Options};
pub use puzzle::{Clues, Proved, Puzzle, Solutions};
pub use symbols::Symbols;
