//! What a solver can mark in a puzzle. A family of puzzles writes it, and a screen lays it over the `Sketch`.

use super::sketch::Cell;

/// A place that takes one of a few values, which count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Spot {
    /// A cell whose value is the index of one of the sketch's symbols.
    Symbol(Cell),
    /// A cell whose value is 1 if it has a star.
    Star(Cell),
    /// A cell whose value is 1 if the line goes through it. It is only a note, since the edges are the answer.
    Note(Cell),
    /// Two ends in reading order. The value is the number of lines between them.
    Edge(Line, [Cell; 2]),
    /// The letters of an item of the sketch's listing. Its value is a ring, as `Board::ring` numbers it.
    Word(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Line {
    /// From the top left corner of one cell to that of another.
    Side,
    /// From the middle of one cell to that of the next.
    Rail,
    /// From circle to circle. There may be two.
    Bridge,
}

#[derive(Debug, Clone, Default)]
pub struct Board {
    /// Each spot with its value in the solution. Words are in the order of the listing.
    pub spots: Vec<(Spot, u32)>,
    /// Groups of cells in which no symbol may stand twice.
    pub rivals: Vec<Vec<Cell>>,
}

impl Board {
    pub fn of(spots: impl IntoIterator<Item = (Spot, u32)>) -> Self {
        Self { spots: spots.into_iter().collect(), rivals: Vec::new() }
    }

    /// A number for the ring between two cells, which are in reading order. Each row and column takes a byte.
    pub fn ring([from, to]: [Cell; 2]) -> u32 {
        u32::from_be_bytes([from.row, from.col, to.row, to.col].map(|line| line as u8))
    }
}
