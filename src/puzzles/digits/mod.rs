//! The family of puzzles that are solved by writing a digit in each cell.

pub mod assemble;
mod board;
mod clues;
pub mod engine;
mod family;
pub mod generator;
pub mod grade;
mod kind;
pub mod puzzle;
mod record;
pub mod rules;
mod sketch;
pub mod statistics;
pub mod text;

pub use kind::{DigitKind, Topologies};
