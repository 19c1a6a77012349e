//! How a person would solve any puzzle, and how hard that is.

mod band;

pub use band::Band;
