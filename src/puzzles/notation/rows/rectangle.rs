//! Finds where a table ends that need not be square, and whose cells may all be blank for a whole row or column.

use std::collections::BTreeSet;

use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::Flaw;
use crate::puzzles::notation::size_line::extent;
use crate::puzzles::notation::table::{Row, Syntax, Table, margins, number};
use crate::puzzles::notation::titles::has_word;
use crate::puzzles::notation::values::is_blank;

/// More rows than the largest grid has, with a ruled line between each two.
const MOST_ROWS: usize = 70;

const EMPTY_HINT: &str = "if it is part of the grid, write . in one of its cells, or put the rows and columns above \
    the table, as in 10x8; put a title between two puzzles";

fn is_empty(row: &Row<'_>) -> bool {
    row.cells.iter().all(|cell| cell.is_empty())
}

/// Whether a line that could be cut into cells is really a title, a date or a puzzle's number.
fn is_heading(table: &Table<'_>, row: &Row<'_>) -> bool {
    let figures = Vec::from_iter(row.line.split(|c: char| !c.is_ascii_digit()).filter(|figures| !figures.is_empty()));
    let is_date = figures.len() == 3 && figures.iter().any(|year| year.len() == 4 && year.starts_with("20"));
    let is_ordinal =
        figures.len() == 1 && row.line.trim().starts_with(figures[0]) && 2 * row.cells.len() <= table.width;
    is_date && row.line.trim().len() <= 10 && !row.line.contains("..")
        || is_ordinal
        || !table.is_clean(row) && has_word(row.line)
}

/// The rows that come next and stand together, without ruled lines. They may start and end with empty ones, unless
/// each row `is_counted` by a number of its own.
pub fn table<'a>(cursor: &Cursor<'a>, syntax: Syntax, is_counted: bool) -> Option<Table<'a>> {
    let mut table = with_any_size(cursor, syntax)?;
    let (width, mut is_begun) = (table.width, false);
    table.end_at(|row| {
        let is_parted = row.is_apart && (row.titles.is_empty() || row.titles.iter().any(|title| !is_comment(title)));
        // An answer that is drawn in text has fewer cells than its puzzle.
        let is_drawn = row.cells.len() != width && row.line.contains(['─', '│', '═', '║']);
        let is_end = is_begun && (is_parted || is_drawn);
        is_begun |= !is_empty(row);
        is_end
    })?;
    drop_ruled_lines(&mut table)?;
    let first = table.rows.iter().position(|row| !is_empty(row))?;
    if is_heading(&table, &table.rows[first]) {
        return None;
    }
    let block = Vec::from_iter(table.rows[first..].iter().take_while(|row| !is_empty(row)));
    if is_counted || writes_its_blanks(&block) {
        table.rows.truncate(first + block.len());
        table.rows.drain(..first);
    }
    Some(table)
}

/// Two numbers on top are a row with few clues, unless a times sign parts them or the rows are much longer.
fn with_any_size<'a>(cursor: &Cursor<'a>, syntax: Syntax) -> Option<Table<'a>> {
    let (mut under, start) = (cursor.clone(), cursor.peek()?);
    let find = |cursor| Table::without_size(cursor, syntax, |rows, _| rows.len() > MOST_ROWS);
    under.next();
    let sized = extent(start).and_then(|(rows, cols)| {
        let (mut table, is_marked) = (find(under)?, start.matches(['x', 'X', '×']).count() == 1);
        (table.start, table.stated) = (start, Some((rows, cols?)));
        (is_marked || syntax.split(start).len() == 2 && table.width > 3).then_some(table)
    });
    sized.or_else(|| find(cursor.clone()))
}

fn is_mark(cell: &str) -> bool {
    is_blank(cell) && number(cell).is_none()
}

/// A row without clues is a ruled line if it has corners, or a mark that the other rows do not use for their blanks.
fn drop_ruled_lines(table: &mut Table<'_>) -> Option<()> {
    let is_bare = |row: &Row<'_>| row.cells.iter().all(|cell| is_mark(cell));
    let others = table.rows.iter().filter(|row| !is_bare(row)).flat_map(|row| row.cells.iter().copied());
    let used = BTreeSet::from_iter(others.chain(["", "."]));
    table.rows.retain(|row| {
        let has_corners = row.line.contains('+') || row.line.contains("|-");
        !is_bare(row) || !has_corners && row.cells.iter().all(|mark| used.contains(mark))
    });
    table.end_at(|_| false)
}

/// Whether these rows have a mark in each blank cell. An empty row after them is then none of the grid's.
fn writes_its_blanks(rows: &[&Row<'_>]) -> bool {
    let (left, right) = margins(rows);
    let mut cells = rows.iter().flat_map(|row| row.cells.iter().rev().skip(right).rev().skip(left));
    rows.len() > 1 && cells.clone().any(|cell| is_mark(cell)) && cells.all(|cell| !cell.is_empty())
}

/// The rows from the first to the last that is not empty, and the number of the row after them.
pub fn filled<'t, 'a>(table: &'t Table<'a>) -> (Vec<&'t Row<'a>>, usize) {
    let end = table.rows.iter().rposition(|row| !is_empty(row)).map_or(0, |last| last + 1);
    (table.rows[..end].iter().skip_while(|row| is_empty(row)).collect(), end)
}

/// The cells of a table, its columns, and the number of the row after it. Without a stated size, an empty row or column
/// is refused unless it is a margin. `needs_edges` says whether one at the grid's edge would matter.
pub fn cells<'a>(table: &Table<'a>, needs_edges: bool) -> Result<(Vec<&'a str>, usize, usize), Flaw<'a>> {
    let (rows, end) = filled(table);
    let (left, right) = margins(&rows);
    let cols = table.width.saturating_sub(left + right);
    if let Some((first, second)) = table.stated {
        let read = |(height, cols): (usize, usize)| {
            let (own, after) = table.take(height)?;
            let cells = table.cells(&own, cols)?;
            if after < end {
                table.check_stated(rows.len().max(height + 1), cols)?;
            }
            Ok::<_, Flaw<'a>>((cells, cols, after))
        };
        return read((first, second)).or_else(|flaw| read((second, first)).or(Err(flaw)));
    }
    let cells = table.cells(&rows, cols)?;
    let doubt = |place, what: String| Err(Flaw::new(place, format!("it is not clear whether {what}")).hint(EMPTY_HINT));
    let is_cropped = rows.len() < table.rows.len() || cols < table.width;
    let is_written = |cell: &&str| !cell.is_empty();
    if let Some(row) = rows.iter().find(|row| is_empty(row)) {
        doubt(row.line, "this empty row is in the grid, or parts two puzzles".into())
    } else if let Some(col) = (0..cols).find(|&col| !cells.iter().skip(col).step_by(cols).any(is_written)) {
        doubt(table.start, format!("column {}, which is empty, is in the grid or parts two puzzles", left + col + 1))
    } else if needs_edges && is_cropped && rows.len() != cols && cells.contains(&"") {
        doubt(table.start, "an empty row or column at the edge of this table is in the grid".into())
    } else {
        Ok((cells, cols, end))
    }
}
