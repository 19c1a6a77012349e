//! Reads a solved grid in the shape of its puzzle.

use super::cursor::{Cursor, MAX_LINE_BYTES};
use super::drawing;
use super::rows::lines;
use super::size_line::extent;
use super::split::is_rule;
use super::table::{cuts, marks};
use super::values::{binary_symbol, is_blank, value};
use crate::common::distinct;
use crate::puzzles::digits::puzzle::{DigitPuzzle, Grid};
use crate::puzzles::{Kind, Puzzle};

/// The answer to a smaller grid is not looked for, since its few digits could be a size or a year.
const FEWEST_CELLS: usize = 9;

/// Whether a puzzle's answer can stand in a grid further on in its file.
pub fn may_follow(puzzle: &Puzzle) -> bool {
    puzzle.as_digits().map_or(!puzzle.kind().takes_lists(), |puzzle| !puzzle.is_filled_in())
}

/// Reads the puzzle's answer, right or wrong, if that is what comes next.
pub fn read(cursor: &mut Cursor<'_>, puzzle: &Puzzle) -> Option<Grid> {
    match puzzle.as_digits() {
        Some(digits) => read_digits(cursor, digits),
        None if lines::KINDS.contains(&puzzle.kind()) => drawing::read(cursor, puzzle),
        None => read_marks(cursor, puzzle),
    }
}

/// Reads rows, or one line, with one mark for yes and one for no. A Binary's are its symbols, and a Star Battle's no is
/// a blank.
fn read_marks(cursor: &mut Cursor<'_>, puzzle: &Puzzle) -> Option<Grid> {
    let (mut ahead, size) = (cursor.clone(), puzzle.rows());
    let is_star = |cell: &str| matches!(cell, "*" | "★");
    let value = |cell: &str| match binary_symbol(cell) {
        Some((_, value)) => Some(value),
        None if puzzle.kind() == Kind::Binary => None,
        None => is_star(cell).then_some(true).or(is_blank(cell).then_some(false)),
    };
    let mut cells = Vec::new();
    while cells.len() < size * size {
        let line =
            ahead.find(|line| !is_rule(line) || line.contains('*')).filter(|line| line.len() <= MAX_LINE_BYTES)?;
        let fits =
            |row: &Vec<&str>| [size, size * size].contains(&row.len()) && row.iter().all(|it| value(it).is_some());
        let joined = marks(line).into_iter().filter(|&mark| mark != "/").collect();
        cells.extend(cuts(line).chain([joined]).find(fits)?);
    }
    if cells.len() != size * size || distinct(cells.iter().map(|cell| cell.to_lowercase())).len() != 2 {
        return None;
    }
    *cursor = ahead;
    // Beside stars, an X is a cell that is crossed off.
    let has_stars = cells.iter().any(|cell| is_star(cell));
    let is_yes = |cell| if has_stars { is_star(cell) } else { value(cell) == Some(true) };
    Some(Grid::from_digits(size, cells.into_iter().map(is_yes).map(u8::from).collect()))
}

/// Reads a grid that has a digit just where `puzzle` takes one, as one line or as rows.
fn read_digits(cursor: &mut Cursor<'_>, puzzle: &DigitPuzzle) -> Option<Grid> {
    let (mut ahead, tops, cols) = (cursor.clone(), puzzle.topology.tops().digits(), puzzle.cols());
    if tops.len() < FEWEST_CELLS {
        return None;
    }
    if extent(ahead.peek()?) == Some((puzzle.rows(), Some(cols))) {
        ahead.next();
    }
    let mut digits = Vec::new();
    while digits.len() < tops.len() {
        let line = if digits.is_empty() { ahead.next() } else { ahead.find(|line| !is_rule(line)) }?;
        let rest = &tops[digits.len()..];
        digits.extend(cells(line, &rest[..cols]).or_else(|| cells(line, rest))?);
    }
    *cursor = ahead;
    Some(Grid::from_digits(cols, digits))
}

/// A line's cells, apart or run together, if it has digits in just the cells where `tops` is not 0. The other cells
/// may have any text.
fn cells(line: &str, tops: &[u8]) -> Option<Vec<u8>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let fitted = |mut cells: Vec<&str>| {
        cells.retain(|&cell| cell != "/" && (!cell.is_empty() || tops.contains(&0)));
        let fit = |(cell, &top): (&&str, &u8)| {
            let digit = value(cell).filter(|&digit| digit <= 9 || top > 9 || cell.len() > 1).unwrap_or(0);
            ((digit == 0) == (top == 0) && digit <= 16).then_some(digit)
        };
        if cells.len() != tops.len() {
            return None;
        }
        cells.iter().zip(tops).map(fit).collect()
    };

    cuts(line).find_map(fitted).or_else(|| fitted(marks(line)))
}

/// How many of the puzzle's givens and clues a grid of its size agrees with.
pub fn likeness(puzzle: &DigitPuzzle, answer: &Grid) -> usize {
    let givens = puzzle.givens.digits().iter().zip(answer.digits()).filter(|&(given, own)| *given != 0 && given == own);
    givens.count() + puzzle.cages.iter().filter(|cage| cage.is_met_by(answer)).count()
}
