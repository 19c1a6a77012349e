//! The seam between the kinds and the rest of the program.
//!
//! A family is a set of kinds that share their code. Each kind is one value of the trait `Family`, which makes and
//! reads its puzzles. Each puzzle is a value of the trait `Clues`, and nothing outside its family knows what that
//! holds.

mod about;
mod fields;
mod kind;
mod notation;
mod operations;
mod options;
mod puzzle;
mod reading;
mod rules;
mod sizes;
mod spec_error;
mod symbols;

pub use about::About;
pub use fields::Fields;
pub use kind::{Family, FromLists, Request};
pub use notation::Notation;
pub use operations::{Op, Operations};
pub(crate) use options::with_options;
pub use options::{FileName, Options};
pub use puzzle::{Clues, Proved, Puzzle, Solutions};
pub use reading::{
    Natural, Unreadable, check_own_clues, check_table, is_set, region_names, sized_table, stated_answer,
};
pub use rules::Rules;
pub use sizes::{Sides, Sizes};
pub use spec_error::SpecError;
pub use symbols::Symbols;
