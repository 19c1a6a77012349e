//! The family of puzzles whose answer is a yes or a no on each cell or edge.
//!
//! A mark is one such cell or edge, and the code here knows it only by its number. A kind states its rules as the
//! constraints of a `Model`, and from those alone come the proof and the low rungs and chains of its ladder. It adds a
//! `Logic` with its own techniques, a `Telling` with its words and pictures, and a `Draft` that can be steered to a
//! band. `lines` has what the kinds share whose marks are edges.

mod chain;
mod clauses;
mod deduce;
mod degree;
mod demand;
mod grade;
pub mod lines;
mod logic;
mod model;
mod network;
mod position;
mod search;
mod set;
mod solve;
mod steer;
mod telling;
pub mod unit;

pub use deduce::Run;
pub use degree::{Degree, Outcome};
#[cfg(feature = "internals")]
pub use grade::Grade;
pub use grade::grade;
pub(crate) use logic::ladder;
pub use logic::{DeadEnd, Finder, Ladder, Logic, Reason, Steps};
pub use model::{Breach, Count, Differ, Forbid, Model};
pub use network::{Connected, Graph};
pub use position::Solving;
pub use search::random_solution;
pub(crate) use set::at_width;
pub use set::{Marks, State};
pub use solve::{cell_answer, solve};
pub use steer::{Draft, generate};
pub use telling::{Focus, Telling, Told, cell_names, cells, line_name, named_place, so, symbols};
pub(crate) use unit::with_unit;
pub use unit::{Plain, Unit};

#[cfg(test)]
pub mod laws;
