//! The family of puzzles that are solved by writing a digit in each cell.

pub mod engine;
pub mod generator;
pub mod grade;
pub mod puzzle;
pub mod sketch;
