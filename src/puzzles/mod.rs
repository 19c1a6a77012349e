//! The wing that makes, reads, solves, grades and explains puzzles. It knows no page.

pub mod digits;
pub mod family;
pub mod grid;
pub mod kinds;
pub mod ladder;
pub mod notation;
pub mod rng;
