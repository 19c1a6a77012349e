//! How a person would solve any puzzle, and how hard that is.

mod band;
mod rating;
mod rung;

pub use band::Band;
pub use rating::Rating;
pub use rung::Rung;
