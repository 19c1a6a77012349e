//! Cells, and rectangles that have a small number in each cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::common::message::Value;
use crate::common::sketch;

/// A position counted from 0. Cells sort in reading order and print as `r1c1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// Whether the two share a side.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) as usize + self.col.abs_diff(other.col) as usize == 1
    }

    /// The cell so many steps down and across, if that is inside a square of this size.
    pub fn stepped(self, (down, across): (i8, i8), size: usize) -> Option<Self> {
        let cell = Self { row: self.row.checked_add_signed(down)?, col: self.col.checked_add_signed(across)? };
        (usize::from(cell.row.max(cell.col)) < size).then_some(cell)
    }

    /// The cell at `index` in the reading order of a grid `cols` wide.
    pub fn at(index: usize, cols: usize) -> Self {
        Self::new(index / cols, index % cols)
    }

    /// The cells of a rectangle, in reading order.
    pub fn rectangle((top, left): (usize, usize), (tall, wide): (usize, usize)) -> impl Iterator<Item = Self> {
        (0..tall * wide).map(move |index| Self::new(top + index / wide, left + index % wide))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", usize::from(self.row) + 1, usize::from(self.col) + 1)
    }
}

impl From<Cell> for sketch::Cell {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row: row.into(), col: col.into() }
    }
}

impl From<Cell> for Value {
    fn from(Cell { row, col }: Cell) -> Self {
        Self::Cell(row, col)
    }
}

/// A rectangle of digits, where 0 is a blank or a Kakuro block. A kind without digits keeps its marks as numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    digits: Vec<u8>,
}

impl Grid {
    pub(crate) fn blank(rows: usize, cols: usize) -> Self {
        Self::from_digits(cols, vec![0; rows * cols])
    }

    pub(crate) fn from_digits(cols: usize, digits: Vec<u8>) -> Self {
        debug_assert!(cols > 0 && digits.len().is_multiple_of(cols));
        Self { cols, digits }
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.digits.len() / self.cols
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every digit, in reading order.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The rows, from the top.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.digits.chunks(self.cols)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.digits.len()).map(move |index| Cell::at(index, cols))
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols + usize::from(cell.col)
    }

    /// The cells in which another grid of its size differs from it.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Cell> {
        self.cells().filter(|&cell| self[cell] != other[cell]).collect()
    }

    /// Its rows as lines, in columns one space apart. There is no last line end.
    pub(crate) fn text(&self, spell: impl Fn(u8) -> String) -> String {
        // Each number is spelled once, since formatting every cell takes as long as solving an easy puzzle.
        let names = Vec::from_iter((0..=self.digits.iter().copied().max().unwrap_or(0)).map(spell));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(1);
        let padded = Vec::from_iter(names.iter().map(|name| format!("{name:>width$}")));
        let row = |digits: &[u8]| Vec::from_iter(digits.iter().map(|&digit| &*padded[usize::from(digit)])).join(" ");
        Vec::from_iter(self.lines().map(row)).join("\n")
    }

    /// How many cells hold a digit.
    pub(crate) fn filled(&self) -> usize {
        self.digits.iter().filter(|&&digit| digit != 0).count()
    }
}

#[doc(hidden)]
impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.digits[Grid::index(self, cell)]
    }
}

#[doc(hidden)]
impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let index = Grid::index(self, cell);
        &mut self.digits[index]
    }
}

/// As `[row, column]`, counted from 0.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

#[doc(hidden)]
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}
