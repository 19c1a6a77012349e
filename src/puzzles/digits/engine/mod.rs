//! Candidates, propagators and solution counting, shared by every kind of digit puzzle.

mod arithmetic;
mod bit_set;
pub mod bits;
mod board;
mod constraint;
mod constraint_set;
mod crossings;
mod digit_sets;
pub mod distinct_sum;
mod fill;
mod fillings;
mod houses;
mod lanes;
mod model;
mod overlaps;
mod sat;
mod search;
pub mod signs;
mod singles;
mod solve;
mod spans;
mod strikes;
mod sweeps;
mod tiles;
mod width;

pub use bit_set::BitSet;
pub use board::Board;
pub use constraint::{Constraint, FEW_FILLINGS, Rule, Strength};
pub use constraint_set::ConstraintSet;
pub use digit_sets::DigitSets;
pub use fill::random_square;
pub use fillings::Fillings;
pub use houses::{House, Houses};
pub use model::Model;
pub use overlaps::{HiddenHouse, Leftovers};
pub use search::Search;
pub use solve::solve;
pub use spans::HouseSpan;
pub(crate) use width::at_width;
pub use width::{Narrow, Wide, Width};

#[cfg(test)]
pub use {sat::solutions as sat_solutions, solve::search};
#[cfg(test)]
mod tests;
