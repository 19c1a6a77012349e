//! What each kind offers, and how its puzzles are made.

use crate::grade::Rating;
use crate::puzzle::{Fingerprint, Grid, Puzzle};

/// A puzzle that has been proved to have one solution, with its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct Proved {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub rating: Rating,
    pub fingerprint: Fingerprint,
    /// Fresh grids that the generator started on; 0 for a puzzle made elsewhere.
    pub attempts: u32,
}
