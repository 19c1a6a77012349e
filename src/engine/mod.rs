//! Candidates, propagators and solution counting, shared by every kind.

mod arithmetic;
mod bands;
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
mod singles;
mod spans;
pub mod sum_run;

pub use bands::{HiddenHouse, Leftovers};
pub use board::Board;
pub use constraint::{Constraint, FEW_FILLINGS, Rule, Strength};
pub use crossings::Crossing;
pub use digit_sets::DigitSets;
pub use fill::random_square;
pub use fillings::Fillings;
pub use houses::{House, Houses};
pub use model::Model;
pub use search::{Search, Solutions, solve};
pub use spans::HouseSpan;

#[cfg(test)]
mod tests;
