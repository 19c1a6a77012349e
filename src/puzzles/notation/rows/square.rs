//! What the tables of a Star Battle and of a Binary share: each is a square of one sort of cell.

use super::digits::may_be_row;
use super::{regions, signs};
use crate::puzzles::notation::comments::{is_comment, split_comment};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece};
use crate::puzzles::notation::remnants::is_hash;
use crate::puzzles::notation::size_line::extent;
use crate::puzzles::notation::split::words;
use crate::puzzles::notation::table::{Row, Syntax, Table, cuts, margins, marks};
use crate::puzzles::notation::tatham;
use crate::puzzles::{Kind, Solutions};

/// The side of the largest grid that is read.
const LARGEST: usize = 30;
/// A word of fewer cells is no whole grid.
const FEWEST_IN_WORD: usize = 25;

/// Whether the user or a title asks for this kind. `None` if either asks for another.
pub fn is_asked(cursor: &Cursor<'_>, kind: Kind) -> Option<bool> {
    match cursor.named.sure().or(cursor.expected) {
        Some(asked) => (asked == kind).then_some(true),
        None => Some(cursor.named.kinds.contains(&kind)),
    }
}

/// Whether what comes next is a puzzle of digits with regions or signs, and has a solution.
pub fn has_digit_puzzle(cursor: &Cursor<'_>) -> bool {
    let is_sound =
        |piece: &Piece<'_>| matches!(piece, Piece::Puzzle(_, it) if it.puzzle.clues.solve() != Solutions::None);
    let read = || signs::read(&mut cursor.clone()).or_else(|| regions::read(&mut cursor.clone()))?.ok();
    may_be_row(cursor) && read().is_some_and(|pieces| pieces.iter().any(is_sound))
}

/// The table that comes next. A first row with few givens looks like a size, so a line as wide as the rows is none.
pub fn table<'a>(cursor: &Cursor<'a>, syntax: Syntax) -> Option<Table<'a>> {
    let is_enough = |rows: &[Row<'_>], width: usize| rows.len() >= 2 * width.min(LARGEST) + 6;
    let (mut under, start) = (cursor.clone(), cursor.peek()?);
    under.next();
    let sized = extent(start).filter(|&(rows, _)| rows >= syntax.fewest).and_then(|(rows, cols)| {
        let mut table = Table::without_size(under, syntax, is_enough)?;
        (table.start, table.stated) = (start, Some((rows, cols.unwrap_or(rows))));
        (syntax.split(start).len() != table.width).then_some(table)
    });
    sized.or_else(|| Table::without_size(cursor.clone(), syntax, is_enough))
}

/// The cells of the table's first square, without its margins, and the number of the row after it.
pub fn cells<'a>(table: &Table<'a>, kind: Kind) -> Result<(Vec<&'a str>, usize), Flaw<'a>> {
    let block = 1 + table.rows[1..].iter().take_while(|row| !row.is_apart).count();
    let read = |size: usize| {
        // Rows without a given look like spacers, but belong to the grid if they complete a square that stands apart.
        let (rows, end) = if block == size { (table.rows[..size].iter().collect(), size) } else { table.take(size)? };
        let cells = table.cells(&rows, size)?;
        if !(table.goes_on || table.beyond(end).is_multiple_of(size)) || size < table.width && table.beyond(end) > 0 {
            let message =
                format!("this table has {} rows of {size} cells, so it is not square", size + table.beyond(end));
            return Err(Flaw::new(table.start, message));
        }
        kind.about().check_extent(size, size).map_err(|cause| Flaw::new(table.start, cause))?;
        table.check_stated(size, size).map(|()| (cells, end))
    };
    let (left, right) = margins(&Vec::from_iter(table.filled().take(table.width)));
    // An empty column may be a margin or blanks, so the size that makes a square of the first rows is tried first.
    let mut sizes = Vec::from_iter((table.width.saturating_sub(left + right).max(1)..=table.width).rev());
    sizes.sort_by_key(|&size| size != table.together(table.top()));
    let mut readings = sizes.into_iter().map(read);
    let likeliest = readings.next().expect("a table has a column");
    likeliest.or_else(|flaw| readings.find(Result::is_ok).unwrap_or(Err(flaw)))
}

/// The next line with its cells, if they fill a square, or else each of its long words, if they all do. A word may have
/// slashes between its rows.
pub fn in_words<'a>(cursor: &Cursor<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
    let line = cursor.peek().filter(|line| !is_comment(line) && tatham::find(line).is_none()).unwrap_or_default();
    let is_whole_grid = |cells: &Vec<&str>| cells.len() > LARGEST && cells.len().isqrt().pow(2) == cells.len();
    if let Some(cells) = cuts(line).find(is_whole_grid) {
        return vec![(line, cells)];
    }
    let is_fingerprint = |word: &str| word.len() == 64 && is_hash(word) && word.contains(char::is_numeric);
    let long = words(split_comment(line).0).filter(|word| word.len() >= 16 && !is_fingerprint(word));
    let square = |word: &'a str| {
        let cells = Vec::from_iter(marks(word).into_iter().filter(|&cell| cell != "/"));
        // A row of one of the largest grids is as long as a whole small one, but has as many such lines under it.
        let is_row =
            || cursor.clone().take(cells.len()).filter(|other| other.len() == line.len()).count() == cells.len();
        let is_whole = cells.len() > LARGEST || cells.len() >= FEWEST_IN_WORD && !is_row();
        (cells.len().isqrt().pow(2) == cells.len() && is_whole).then_some((word, cells))
    };
    long.map(square).collect::<Option<_>>().unwrap_or_default()
}
