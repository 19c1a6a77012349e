//! The directions in which a word can run, and the cells that it then takes.

use std::fmt;

use crate::puzzles::Band;
use crate::puzzles::grid::Cell;

/// One step, down and across.
pub type Way = [isize; 2];

/// Across, down and the two forward diagonals, and then the reverse of each.
pub const WAYS: [Way; 8] = [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];
/// A way and its reverse lie on one axis, whose number is that of the forward one.
pub const AXES: usize = 4;

/// How many of the first ways a band uses.
pub fn ways_of(band: Band) -> usize {
    match band {
        Band::Kids | Band::Easy => 2,
        Band::Medium => AXES,
        _ => WAYS.len(),
    }
}

/// A straight line of two or more cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub start: Cell,
    pub end: Cell,
}

impl Span {
    /// It must lie within the grid.
    pub fn new(start: Cell, [down, across]: Way, length: usize) -> Self {
        let moved = |from: u8, step: isize| (isize::from(from) + step * (length as isize - 1)) as u8;
        Self { start, end: Cell { row: moved(start.row, down), col: moved(start.col, across) } }
    }

    pub fn way(self) -> Way {
        [self.end.row.cmp(&self.start.row) as isize, self.end.col.cmp(&self.start.col) as isize]
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let steps = self.start.row.abs_diff(self.end.row).max(self.start.col.abs_diff(self.end.col));
        (1..=usize::from(steps) + 1).map(move |length| Self::new(self.start, self.way(), length).end)
    }

    /// Whether it has all the cells of another.
    pub fn holds(self, other: Self) -> bool {
        [other.start, other.end].iter().all(|&end| self.cells().any(|cell| cell == end))
    }

    /// Its ends in reading order, which are the same whichever way it runs.
    pub fn ends(self) -> [Cell; 2] {
        [self.start.min(self.end), self.start.max(self.end)]
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.start, self.end)
    }
}
