//! A Slitherlink's numbers, and what makes an answer right. An answer has 1 in the cells inside the loop.

use crate::common::counted;
use crate::puzzles::grid::Cell;
use crate::puzzles::grid::regions::cut_off;
use crate::puzzles::{Grid, Sides, Sizes};

pub const NAME: &str = "slitherlink";

pub const SIZES: Sizes =
    Sizes { made: Sides::Between(5, 20), read: Sides::Between(2, 30), usual: 10, example: 5, are_square: false };

/// What a cell without a number holds.
pub const BLANK: u8 = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Slitherlink {
    pub numbers: Grid,
}

impl Slitherlink {
    /// The numbers are in reading order.
    pub fn new(cols: usize, numbers: impl IntoIterator<Item = Option<u8>>) -> Self {
        Self { numbers: Grid::from_digits(cols, numbers.into_iter().map(|it| it.unwrap_or(BLANK)).collect()) }
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell]).filter(|&number| number != BLANK)
    }

    /// The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        // With a margin of one cell all round, the outside is one piece too.
        let padded = || Cell::rectangle((0, 0), (answer.rows() + 2, answer.cols() + 2));
        let is_inside = |cell: &Cell| is_inside(answer, i16::from(cell.row) - 1, i16::from(cell.col) - 1);
        let (inside, outside): (Vec<_>, Vec<_>) = padded().partition(is_inside);
        if let Some(cell) = answer.cells().find(|&cell| answer[cell] > 1) {
            Some(format!("has {} at {cell}, which is neither 0 nor 1", answer[cell]))
        } else if inside.is_empty() {
            Some("has no loop".into())
        } else if let Some(Cell { row, col }) = cut_off(&inside).or_else(|| cut_off(&outside)) {
            Some(format!("has more than one loop, at {}", Cell { row: row - 1, col: col - 1 }))
        } else {
            answer.cells().find_map(|cell| {
                let (number, lines) = (self.number(cell)?, lines_round(answer, cell));
                (usize::from(number) != lines)
                    .then(|| format!("has {} round the {number} at {cell}", counted(lines, "line")))
            })
        }
    }
}

/// Any place beyond the grid is outside.
pub fn is_inside(answer: &Grid, row: i16, col: i16) -> bool {
    let is_within = (0..answer.rows() as i16).contains(&row) && (0..answer.cols() as i16).contains(&col);
    is_within && answer[Cell::new(row as usize, col as usize)] == 1
}

fn lines_round(answer: &Grid, cell: Cell) -> usize {
    let beyond = |(down, right): (i16, i16)| is_inside(answer, i16::from(cell.row) + down, i16::from(cell.col) + right);
    [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&way| beyond(way) != beyond((0, 0))).count()
}
