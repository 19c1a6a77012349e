//! Candidates, propagators and solution counting, shared by every kind.

mod arithmetic;
mod bands;
mod bit_set;
pub mod bits;
mod board;
mod constraint;
mod crossings;
mod digit_sets;
mod fill;
mod fillings;
mod houses;
mod model;
mod search;
pub mod signs;
mod singles;
mod spans;
pub mod sum_run;
mod width;

pub use bands::{HiddenHouse, Leftovers};
pub use bit_set::BitSet;
pub use board::Board;
pub use constraint::{Constraint, FEW_FILLINGS, Rule, Strength};
pub use digit_sets::DigitSets;
pub use fill::random_square;
pub use fillings::Fillings;
pub use houses::{House, Houses};
pub use model::Model;
pub use search::{Search, Solutions, solve};
pub use spans::HouseSpan;
pub(crate) use width::at_width;
pub use width::{Narrow, Wide, Width};

#[cfg(test)]
mod tests;
