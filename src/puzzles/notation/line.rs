//! A square grid of givens, and how one is written on a single line.

use super::piece::Flaw;
use super::remnants::is_dated;
use super::split::words;
use super::table::marks;
use super::values::{BLANK_HINT, GIVENS, drop_dividers, given_digits, is_letter};
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::kinds::samurai;

pub const SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, SAMURAI];
pub const SAMURAI: usize = 21;
pub const OTHER_KINDS: &str = "a Futoshiki has its signs drawn between the cells, \
    and a Jigsaw or a Suguru has its regions in a second table; for a Star Battle or a Binary, put its name above it";

/// A word of this many characters is nearer in length to a 12×12 than to any smaller grid.
const SHORTEST_LARGE: usize = 130;

/// Reads the cells of a square. Its digits go up to its side, except in a Samurai.
pub fn square<'a>(cells: &[&'a str]) -> Result<Grid, Flaw<'a>> {
    let size = cells.len().isqrt();
    Ok(Grid::from_digits(size, given_digits(cells, if size == SAMURAI { 9 } else { size })?))
}

/// Whether no digit of a square is too large for it.
pub fn fits(grid: &Grid) -> bool {
    grid.digits().iter().all(|&digit| usize::from(digit) <= grid.rows())
}

/// Whether a square has a digit in every cell that takes one.
pub fn is_solved(grid: &Grid) -> bool {
    let is_samurai = grid.rows() == SAMURAI;
    grid.filled() == if is_samurai { samurai::KIND.usual_topology().tops().filled() } else { grid.digits().len() }
}

/// Whether a word is meant as a whole puzzle, even if it has a slip in it.
pub fn is_field(word: &str) -> bool {
    if word.len() < 15 || is_dated(word) {
        return false;
    }
    let cells = marks(word);
    // Letters are cells in a large grid, and in a small one that has capitals and many blanks.
    let takes_letters = cells.len() >= SHORTEST_LARGE
        || word.matches('.').count() * 3 > cells.len() && !word.contains(char::is_lowercase);
    let good = cells.iter().filter(|cell| (GIVENS.is_cell)(cell) && (takes_letters || !is_letter(cell))).count();
    let is_rule = !word.contains(|c: char| c.is_digit(26)) && !word.chars().all(|c| c == '.' || c == '…');
    cells.len() >= 15 && good * 10 >= cells.len() * 8 && !is_rule
}

/// The grid in a word, which may have a slash after each row.
pub fn read_field(field: &str) -> Result<Grid, Flaw<'_>> {
    let mut cells = marks(field);
    cells.retain(|&cell| cell != "/");
    if is_square(cells.len()) {
        return square(&cells);
    }
    let sizes = if cells.len() < SHORTEST_LARGE { "81, 64, 36 or 16" } else { "81, 144 or 256, nor a Samurai's 441" };
    let lost_zeros = field.bytes().all(|byte| byte.is_ascii_digit()) && !field.starts_with('0');
    let hint = if lost_zeros { "a spreadsheet drops leading zeros, so use . for blanks" } else { BLANK_HINT };
    Err(Flaw::new(field, format!("this Sudoku has {} cells, not {sizes}", cells.len())).hint(hint))
}

fn is_square(cells: usize) -> bool {
    SIZES.iter().any(|size| size * size == cells)
}

/// The grid of a line that holds nothing else, with gaps among its cells.
pub fn read_spaced(line: &str) -> Option<Result<Grid, Flaw<'_>>> {
    // A longer word is a field of its own.
    if words(line).any(|word| word.chars().count() > 2 * SAMURAI) {
        return None;
    }
    let mut cells = GIVENS.split(line);
    drop_dividers(&mut cells);
    // A row may end in a separator.
    let count = cells.len();
    cells.pop_if(|last| last.is_empty() && !is_square(count));
    let is_sparse = cells.iter().filter(|cell| !cell.is_empty()).count() < 4;
    if !is_square(cells.len()) || is_sparse || GIVENS.strays(&cells).count() > 1 {
        return None;
    }
    let grid = square(&cells);
    // A title may have as many letters as a small grid has cells.
    let is_sure = cells.len() >= SHORTEST_LARGE || grid.is_ok() && !cells.iter().any(|cell| is_letter(cell));
    is_sure.then_some(grid)
}
