//! Links to SudokuPad and f-puzzles that have their puzzle in them.
//!
//! Such a link says what is drawn, and leaves the rules to a text. It is read only if every field, mark and sentence
//! is accounted for, since to pass over one could give another puzzle.

mod cages;
mod fpuzzles;
mod json;
mod linked;
mod read;
mod rules;
mod scf;
mod scl;
mod zipped;

pub use read::read;
