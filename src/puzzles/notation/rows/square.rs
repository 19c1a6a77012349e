//! What the tables of a Star Battle and of a Binary share: each is a square of one sort of cell.

use super::givens::may_be_row;
use super::{regions, signs};
use crate::puzzles::Kind;
use crate::puzzles::notation::cursor::{Cursor, extent, words};
use crate::puzzles::notation::piece::Flaw;
use crate::puzzles::notation::table::{Row, Spelling, Table, margins, marks};
use crate::puzzles::notation::titles::{is_comment, is_hash, split_comment};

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

/// Whether what comes next is a sound puzzle of digits with regions or signs.
pub fn has_digit_puzzle(cursor: &Cursor<'_>) -> bool {
    let read = [signs::read, regions::read];
    may_be_row(cursor) && read.iter().any(|read| read(&mut cursor.clone()).is_some_and(|pieces| pieces.is_ok()))
}

/// The table that comes next, whose size line may be a single number.
pub fn table<'a>(cursor: &Cursor<'a>, spelling: Spelling) -> Option<Table<'a>> {
    let is_enough = |rows: &[Row<'_>], width: usize| rows.len() >= 2 * width.min(LARGEST) + 6;
    let (mut ahead, start) = (cursor.clone(), cursor.peek()?);
    let Some((side, None)) = extent(start) else { return Table::at(cursor, spelling, is_enough) };
    ahead.next();
    let mut table = Table::without_size(ahead, spelling, is_enough).filter(|table| table.width == side)?;
    (table.start, table.stated) = (start, Some((side, side)));
    Some(table)
}

/// The cells of the table's first square, without its margins, and the number of the row after it.
pub fn cells<'a>(table: &Table<'a>, kind: Kind) -> Result<(Vec<&'a str>, usize), Flaw<'a>> {
    let read = |size: usize| {
        let (rows, end) = table.take(size)?;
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

/// The long words of the next line, each with its cells, if they all fill a square. Rows may have slashes between them.
pub fn in_words<'a>(cursor: &Cursor<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
    let line = cursor.peek().filter(|line| !is_comment(line)).unwrap_or_default();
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
