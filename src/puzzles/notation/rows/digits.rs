//! What the tables of digit puzzles share, whether they have givens alone, regions or signs.

use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::line;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces};
use crate::puzzles::notation::remnants::is_dated;
use crate::puzzles::notation::split::{is_gap, words};
use crate::puzzles::notation::table::{Row, Table, marks};
use crate::puzzles::notation::titles::has_word;
use crate::puzzles::notation::values::{GIVENS, value};
use crate::puzzles::notation::{choice, tatham};

/// A quick test that spares a file with a puzzle on each line the slow search for tables.
pub fn may_be_row(cursor: &Cursor<'_>) -> bool {
    cursor.peek().is_some_and(|line| line.len() < 400 && !has_small_grid(line) && tatham::find(line).is_none())
}

/// Whether a line has a whole 4×4. That is as long as a row of a 16×16, but it has more than four givens and none above
/// 4.
fn has_small_grid(line: &str) -> bool {
    let is_whole = |cells: Vec<&str>| {
        let givens = Vec::from_iter(cells.iter().filter_map(|cell| value(cell)).filter(|&value| value > 0));
        cells.len() == 16 && givens.len() > 4 && givens.iter().all(|&value| value <= 4)
    };
    words(line).filter(|word| word.len() == 16).map(marks).any(is_whole) || is_whole(GIVENS.split(line))
}

/// Whether a row's cells are the letters of a word, the figures of a date or the parts of a whole puzzle.
pub fn is_no_row(row: &Row<'_>, has_letters: bool) -> bool {
    let (text, is_joined) = (row.line.replace(['x', 'X'], "."), row.cells.iter().all(|cell| cell.chars().count() == 1));
    let is_mixed = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    let is_unlike = !row.line.contains('.') && GIVENS.strays(&row.cells).count() > 0;
    let is_word = !has_letters || is_mixed || is_unlike || text.chars().all(|c| c.is_alphabetic() || is_gap(c));
    let is_labelled =
        row.cells.first().zip(words(row.line).next()).is_some_and(|(cell, word)| cell.as_ptr() > word.as_ptr());
    is_joined && is_word && has_word(&text) && !is_labelled
        || words(row.line).any(is_dated)
        || tatham::find(row.line).is_some()
        || has_small_grid(row.line)
}

/// Makes the puzzle of a table's first `end` rows, and goes past them.
pub fn finish<'a>(cursor: &mut Cursor<'a>, table: &Table<'a>, end: usize, givens: Grid, parts: Parts) -> Pieces<'a> {
    table.check_stated(givens.rows(), givens.cols())?;
    if parts.regions.is_empty() && parts.signs.is_empty() && line::is_solved(&givens) {
        return Ok(table.finish(cursor, end, Piece::Solved(table.start, givens)));
    }
    let reading = choice::settle(cursor, givens, parts).map_err(|problem| Flaw::new(table.start, problem))?;
    Ok(table.finish(cursor, end, Piece::puzzle(table.start, reading)))
}
