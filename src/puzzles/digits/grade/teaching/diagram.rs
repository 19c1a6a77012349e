//! What a lesson's picture shows.

use crate::puzzles::digits::puzzle::{Cell, DigitPuzzle, Grid};

/// A position with its pencil marks. Of a puzzle with several squares, it has just the one with the step.
#[derive(Debug, Clone)]
pub struct Diagram {
    pub puzzle: DigitPuzzle,
    /// The givens and the digits that have been written in.
    pub written: Grid,
    /// In reading order.
    pub marks: Vec<PencilMark>,
    /// The houses or cages in which the step is seen, and the cells that it rests on.
    pub area: Vec<Cell>,
    pub pattern: Vec<Cell>,
}

#[derive(Debug, Clone, Copy)]
pub struct PencilMark {
    pub cell: Cell,
    pub digit: u8,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Idle,
    /// Part of the pattern.
    Stressed,
    Struck,
    /// To be written in.
    Chosen,
}
