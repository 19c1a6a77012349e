//! How a person would solve any puzzle, and how hard that is.

mod band;
mod rung;

pub use band::Band;
pub use rung::Rung;
