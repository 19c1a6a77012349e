//! Finds the rows of a table among a file's lines, and takes off its size line and labels.

use super::cells::{Syntax, marks};
use super::labels::{counting, header, label};
use super::{Row, Table};
use crate::puzzles::notation::comments::{is_comment, split_comment};
use crate::puzzles::notation::cursor::{Cursor, MAX_LINE_BYTES};
use crate::puzzles::notation::size_line::extent;
use crate::puzzles::notation::split::{is_border, is_gap, is_rule};
use crate::puzzles::notation::titles::{has_word, is_title};

/// No row has so long a word, so a puzzle on one line is soon told from a table.
const LONGEST_WORD: usize = 30;

/// The most titles and ruled lines between two rows, and the most empty rows that a grid may start with.
const MOST_BETWEEN: usize = 3;

/// Says whether a reader has seen enough rows. Its second argument is the width of the first row. Every line of a file
/// may start a table, so looking further than is needed would be slow.
type IsEnough = fn(&[Row<'_>], usize) -> bool;

/// The cells of a line that is meant as a row. One as wide as the row above may have more slips than cells.
fn row_cells(line: &str, syntax: Syntax, above: usize) -> Option<Vec<&str>> {
    if line.len() > MAX_LINE_BYTES || line.split(is_border).any(|word| word.len() > LONGEST_WORD) {
        return None;
    }
    // A Kakuro's block may be the mark that starts a comment.
    let has_comments = !(syntax.is_cell)("#");
    if has_comments && is_comment(line) {
        return None;
    }
    let line = if has_comments { split_comment(line).0 } else { line };
    let cells = syntax.split(line);
    let is_shaped = cells.len() == above && syntax.strays(&cells).count() < above && !has_word(line);
    let is_empty = cells.len() > 1 && line.chars().all(is_gap);
    (syntax.is_mostly(&cells) || is_shaped || is_empty).then_some(cells)
}

/// The next rows, of which the first `labelled` start with a label.
fn rows<'a>(mut cursor: Cursor<'a>, syntax: Syntax, mut labelled: usize, is_enough: IsEnough) -> Vec<Row<'a>> {
    let (mut rows, mut titles, mut is_apart, mut between) = (Vec::<Row<'_>>::new(), Vec::new(), false, 0);
    while let Some(line) = cursor.next_raw().filter(|_| between <= MOST_BETWEEN) {
        let after_label = label(line).filter(|_| labelled > 0).map(|(_, rest)| rest);
        let above = rows.last().map_or(0, |row| row.cells.len());
        match row_cells(after_label.unwrap_or(line), syntax, above) {
            Some(cells) => {
                let is_all = |mark: &str| after_label.is_none() && cells.iter().all(|&cell| cell == mark);
                let is_spacer = is_all("") || is_all("-");
                rows.push(Row { line, cells, is_apart, titles: std::mem::take(&mut titles), is_spacer });
                let first = rows.iter().find(|row| !row.is_spacer);
                if first.map_or(rows.len() > 2 * MOST_BETWEEN, |first| is_enough(&rows, first.cells.len())) {
                    break;
                }
                (labelled, is_apart, between) = (labelled - usize::from(after_label.is_some()), false, 0);
            }
            // A blank line after a ruled line is only part of that ruling.
            None if line.chars().all(is_gap) => is_apart |= !cursor.above(line).is_some_and(is_rule),
            None if is_rule(line) => between += 1,
            None if rows.iter().any(|row| !row.is_spacer) && is_title(line) => {
                titles.push(line);
                (is_apart, between) = (true, between + 1);
            }
            None => break,
        }
    }
    rows
}

/// How many rows start with a label. A first column of givens may happen to count up too, but then the table is square
/// with that column.
fn labelled_rows(cursor: &Cursor<'_>, syntax: Syntax, has_header: bool) -> usize {
    let lines =
        || cursor.clone().take(300).take_while(|line| line.len() <= MAX_LINE_BYTES).filter(|line| !is_rule(line));
    let count = counting(lines().map_while(label).map(|(number, _)| number));
    let width = |line: &str| syntax.split(line).len();
    let Some(first) = lines().next().filter(|_| count > 2 && (has_header || !syntax.needs_header)).map(width) else {
        return 0;
    };
    let goes_on = |line: &&str| {
        let starts_again = header(line).is_some() || label(line).is_some_and(|(number, _)| number == 1);
        width(line) == first && !starts_again && !cursor.is_after_blank(line) && !has_word(line)
    };
    if has_header || count != first && lines().nth(count).filter(goes_on).is_none() { count } else { 0 }
}

impl<'a> Table<'a> {
    /// The table that comes next, if any. The cursor stays where it is.
    pub fn at(cursor: &Cursor<'a>, syntax: Syntax, is_enough: IsEnough) -> Option<Self> {
        let (mut ahead, start) = (cursor.clone(), cursor.peek()?);
        let width = |line| row_cells(line, syntax, 0).map(|cells| cells.len());
        let is_row = || width(start).is_some() && width(start) == cursor.clone().nth(1).and_then(width);
        let stated = extent(start).and_then(|(rows, cols)| Some((rows, cols?)));
        let stated = stated.filter(|(rows, cols)| rows == cols || !is_row());
        if stated.is_some() {
            ahead.next();
        }
        Some(Self { start, stated, ..Self::without_size(ahead, syntax, is_enough)? })
    }

    /// The same for a caller that has already read the size line, if there is one.
    pub fn without_size(mut ahead: Cursor<'a>, syntax: Syntax, is_enough: IsEnough) -> Option<Self> {
        if ahead.clone().take(MOST_BETWEEN + 1).all(is_rule) {
            return None;
        }
        ahead.rewind_over_gaps(MOST_BETWEEN);
        let mut under = ahead.clone();
        let top = under.next()?;
        let named = header(top);
        let is_header = named.is_some() || top.len() < 100 && header(&marks(top).join(" ")).is_some();
        let labelled = if is_header { labelled_rows(&under, syntax, true) } else { 0 };
        // A first row of givens may happen to count up like a header. It is kept if the grid would be a row short
        // without it.
        let is_needed = |count: usize| {
            let rows = rows(under.clone(), syntax, 0, is_enough);
            let own = rows.iter().take_while(|row| !row.is_apart && row.cells.len() == syntax.split(top).len());
            syntax.may_count_up || (own.count() + 1).is_multiple_of(count)
        };
        let rows = match labelled > 0 || named.is_some_and(|count| !is_needed(count)) {
            true => rows(under, syntax, labelled, is_enough),
            false => rows(ahead.clone(), syntax, labelled_rows(&ahead, syntax, false), is_enough),
        };
        let mut table = Self { start: top, stated: None, goes_on: false, rows, width: 0, syntax };
        table.width = table.usual_width()?;
        table.goes_on = is_enough(&table.rows, table.rows[table.top()].cells.len());
        Some(table)
    }
}
