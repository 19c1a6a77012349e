//! Givens: what a cell may say, and a whole grid of them on one line.

use super::cursor::words;
use super::piece::Flaw;
use super::table::{Spelling, marks, number};
use super::titles::is_dated;
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::kinds::samurai;

pub const SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, SAMURAI];
pub const SAMURAI: usize = 21;
pub const BLANK_HINT: &str = "write a digit for each given and ., 0 or X for each blank";
pub const OTHER_KINDS: &str = "a Futoshiki has its signs drawn between the cells, and a Jigsaw or a Suguru has its regions in a second table; \
     for a Star Battle or a Binary, put its name above it";
pub const GIVENS: Spelling = Spelling {
    noun: "Sudoku",
    is_cell: |cell| is_blank(cell) || value(cell).is_some(),
    fewest: 4,
    may_join: true,
    may_count_up: false,
    needs_header: false,
};

/// A word of this many characters is nearer in length to a 12×12 than to any smaller grid.
const SHORTEST_LARGE: usize = 130;

/// Whether a cell is blank. A 0 counts as blank here, though in a large grid it may turn out to be a digit.
pub fn is_blank(cell: &str) -> bool {
    matches!(
        cell,
        "" | "." | "_" | "*" | "-" | "–" | "·" | "…" | "□" | "x" | "X" | "None" | "null" | "NaN" | "nan" | "NA"
    ) || number(cell) == Some(0)
}

/// What a cell says if it is a number, or a letter up to P, where A is 10.
pub fn value(cell: &str) -> Option<u8> {
    cell.parse::<char>().map_or_else(|_| number(cell), |mark| mark.to_digit(26).map(|value| value as u8))
}

/// Which pair of a Binary's symbols a cell is from, where digits come first, and whether it stands for 1.
pub fn binary_symbol(cell: &str) -> Option<(usize, bool)> {
    match cell {
        "o" | "O" | "x" | "X" => Some((2, cell.eq_ignore_ascii_case("x"))),
        "○" | "◯" | "⚪" | "●" | "⚫" => Some((1, matches!(cell, "●" | "⚫"))),
        _ => number(cell).filter(|&digit| digit <= 1).map(|digit| (0, digit == 1)),
    }
}

pub fn is_letter(cell: &str) -> bool {
    cell.len() == 1 && value(cell) > Some(9)
}

/// Whether these cells are the names of regions or cages. Many neighbours are then alike, which never happens among
/// givens or in an answer.
pub fn is_map(cells: &[&str], cols: usize) -> bool {
    let alike = |step: usize| {
        let pairs = (step..cells.len()).filter(|at| step == cols || at % cols > 0);
        pairs.filter(|&at| cells[at] == cells[at - step] && !is_blank(cells[at])).count()
    };
    // A 0 may name one region, which has at most nine cells.
    let zeros = cells.iter().filter(|&&cell| cell == "0").count();
    let has_names = zeros <= 9 && cells.iter().all(|cell| cell.starts_with(char::is_alphanumeric));
    has_names && alike(1).min(alike(cols)) > 0 && (alike(1) + alike(cols)) * 3 >= cells.len()
}

/// The digits of a grid whose highest is `top`, with 0 for a blank. It may count from 1, from 0 or from A.
pub fn digits<'a>(cells: &[&'a str], top: usize) -> Result<Vec<u8>, Flaw<'a>> {
    let values = Vec::from_iter(cells.iter().map(|cell| value(cell)));
    let count = |wanted: usize| values.iter().filter(|value| value.map(usize::from) == Some(wanted)).count();
    let has_only_letters = cells.iter().all(|cell| is_letter(cell) || is_blank(cell));
    let is_stray = |cell: &&&str| !(GIVENS.is_cell)(cell) || top <= 9 && !has_only_letters && is_letter(cell);
    if let Some(stray) = cells.iter().find(is_stray) {
        return Err(Flaw::new(stray, format!("`{stray}` is not a Sudoku cell")).hint(BLANK_HINT));
    }
    // A digit stands at most once in a row, and one that counts from 0 never reaches `top`.
    let may_count_from_zero = (1..=top).contains(&count(0)) && !has_only_letters;
    let lowest = match (may_count_from_zero, count(top) == 0, values.contains(&None)) {
        _ if has_only_letters => 10,
        (true, true, _) if top > 9 => 0,
        (true, lacks_top, true) if lacks_top || top > 9 => {
            let flaw = Flaw::new(cells[0], "this grid has both 0 and other blanks, so 0 may be a digit");
            return Err(flaw.hint("write . for every blank, and count the digits from 1"));
        }
        _ => 1,
    };
    let digit = |value: u8| Some(value.checked_sub(lowest)?.saturating_add(1));
    Ok(values.iter().map(|value| value.and_then(digit).unwrap_or(0)).collect())
}

/// Reads the cells of a square. Its digits go up to its side, except in a Samurai.
pub fn square<'a>(cells: &[&'a str]) -> Result<Grid, Flaw<'a>> {
    let size = cells.len().isqrt();
    Ok(Grid::from_digits(size, digits(cells, if size == SAMURAI { 9 } else { size })?))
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

/// Drops dashes that only divide boxes. They do so in a row that has other blanks, or is complete without them.
pub fn drop_dividers(cells: &mut Vec<&str>) {
    let others = cells.iter().filter(|&&cell| cell != "-").count();
    let has_blanks = cells.contains(&".") || cells.iter().filter(|&&cell| cell == "0").count() > 1;
    if has_blanks || (others, cells.len()) == (9, 11) {
        cells.retain(|&cell| cell != "-");
    }
}

/// The grid of a line that holds nothing else, with gaps among its cells.
pub fn read_spaced(line: &str) -> Option<Result<Grid, Flaw<'_>>> {
    // A longer word is a field of its own.
    let mut cells = words(line).all(|word| word.chars().count() <= 2 * SAMURAI).then(|| GIVENS.split(line))?;
    drop_dividers(&mut cells);
    // A row may end in a separator.
    let count = cells.len();
    cells.pop_if(|last| last.is_empty() && !is_square(count));
    let is_sparse = cells.iter().filter(|cell| !cell.is_empty()).count() < 4;
    let grid = (is_square(cells.len()) && !is_sparse && GIVENS.strays(&cells).count() <= 1).then(|| square(&cells))?;
    // A title may have as many letters as a small grid has cells.
    Some(grid).filter(|grid| cells.len() >= SHORTEST_LARGE || grid.is_ok() && !cells.iter().any(|cell| is_letter(cell)))
}
