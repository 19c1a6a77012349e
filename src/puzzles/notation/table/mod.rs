//! A grid as a table of cells, without the size, labels, rules and margins that were saved around it.

mod cells;
mod find;
mod labels;
mod unread;

pub use cells::{Syntax, cuts, marks, number};
pub use unread::check_no_grid;

use super::cursor::Cursor;
use super::piece::{Flaw, Piece};
use super::split::{is_gap, is_rule};
use crate::common::counted;

#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a str,
    pub cells: Vec<&'a str>,
    /// Whether a blank line or a title stands above it.
    pub is_apart: bool,
    /// The titles and comments above it.
    pub titles: Vec<&'a str>,
    /// Whether it is all empty fields or all dashes. It may be a row without clues, or only a space or a rule.
    pub is_spacer: bool,
}

/// The rows that come next, which may be more than one puzzle's.
#[derive(Clone)]
pub struct Table<'a> {
    pub start: &'a str,
    /// The rows and columns that a line above it states.
    pub stated: Option<(usize, usize)>,
    pub rows: Vec<Row<'a>>,
    /// The number of cells that most of the first rows have.
    pub width: usize,
    /// Whether more rows may follow, which were not looked at.
    pub goes_on: bool,
    syntax: Syntax,
}

/// The first line of a grid of `size` lines, among `before` empty ones, `filled` ones and `after` empty ones. `None` if
/// more than one start is possible.
fn window([before, filled, after]: [usize; 3], size: usize) -> Option<usize> {
    let missing = size.saturating_sub(filled);
    let (most, fewest) = (missing.min(before), missing.saturating_sub(after));
    (most <= fewest).then_some(before - most)
}

impl<'a> Table<'a> {
    /// The number of the first row that is no spacer.
    pub fn top(&self) -> usize {
        self.rows.iter().take_while(|row| row.is_spacer).count()
    }

    pub fn with_width(&self, width: usize) -> Self {
        Self { width, ..self.clone() }
    }

    pub fn filled(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| !row.is_spacer)
    }

    /// How often a cell of this row is like one beside, above or under it.
    pub fn ties(&self, at: usize) -> usize {
        let (cells, near) = (&self.rows[at].cells, [at.wrapping_sub(1), at + 1]);
        let upright = near.iter().filter_map(|&at| self.rows.get(at)).flat_map(|row| row.cells.iter().zip(cells));
        upright.chain(cells.iter().zip(cells.iter().skip(1))).filter(|(a, b)| a == b && !a.is_empty()).count()
    }

    /// The commonest width of the first rows. Of equally common ones, it is the first.
    fn usual_width(&self) -> Option<usize> {
        let widths = Vec::from_iter(self.filled().take(5).map(|row| row.cells.len()));
        widths.iter().copied().rev().max_by_key(|&width| widths.iter().filter(|&&other| other == width).count())
    }

    /// Ends the table above the first row that `is_end`. `None` if that leaves only spacers.
    pub fn end_at(&mut self, is_end: impl FnMut(&Row<'a>) -> bool) -> Option<()> {
        if let Some(end) = self.rows.iter().position(is_end) {
            self.rows.truncate(end);
            self.goes_on = false;
        }
        self.width = self.usual_width()?;
        Some(())
    }

    /// Makes a title of each row that is one. `None` if the first is, since no table starts with a title.
    pub fn take_as_titles(&mut self, is_title: impl Fn(&Self, usize) -> bool) -> Option<()> {
        for at in Vec::from_iter((0..self.rows.len()).filter(|&at| is_title(self, at))).into_iter().rev() {
            if at == self.top() {
                return None;
            }
            let Row { line, mut titles, .. } = self.rows.remove(at);
            if let Some(under) = self.rows.get_mut(at) {
                titles.push(line);
                under.titles.splice(..0, titles);
                under.is_apart = true;
            }
        }
        Some(())
    }

    /// Drops the empty fields of a table that writes its blanks out, and the spacers that cannot be rows of blanks
    /// because the other rows write their blanks in another way.
    pub fn drop_padding(&mut self, is_blank: fn(&str) -> bool) {
        let first = || self.filled().take(self.width.min(6)).filter(|row| row.cells.len() == self.width);
        // A 0 that stands no more than once a row may be a digit.
        if first().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty() && is_blank(cell)).count()
            > first().count()
        {
            self.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        }
        self.width = self.usual_width().unwrap_or(0);
        // Dashes that run together are a ruled line, unless the rows write their blanks that way too.
        let joins_dashes = self.filled().take(self.width).any(|row| row.line.contains("--"));
        let uses = |mark| self.filled().take(self.width).any(|row| row.cells.contains(&mark));
        let used = ["", "-"].map(|mark| uses(mark).then_some(mark));
        let (width, mut follows_gap) = (self.width, false);
        self.rows.retain_mut(|row| {
            let is_kept = !row.is_spacer
                || row.cells.len() == width
                    && used.contains(&Some(row.cells[0]))
                    && (joins_dashes || !is_rule(row.line));
            row.is_apart |= follows_gap;
            follows_gap = !is_kept && (row.is_apart || row.line.chars().all(is_gap));
            is_kept
        });
    }

    /// How many rows from `at` on stand together.
    pub fn together(&self, at: usize) -> usize {
        let rest = self.rows.iter().skip(at).enumerate();
        rest.take_while(|(step, row)| (*step == 0 || !row.is_apart) && !row.is_spacer && row.cells.len() == self.width)
            .count()
    }

    /// How many more rows stand together with the one before `at`.
    pub fn beyond(&self, at: usize) -> usize {
        if self.rows.get(at).is_some_and(|row| row.is_apart) { 0 } else { self.together(at) }
    }

    /// The rows of the first grid, and the number of the row after them.
    pub fn take(&self, height: usize) -> Result<(Vec<&Row<'a>>, usize), Flaw<'a>> {
        let top = self.top();
        // A whole grid that stands apart is the next puzzle, and not the rest of this one.
        let is_next = |&at: &usize| self.rows[at].is_apart && self.together(at).max(1).is_multiple_of(height);
        let reach = self.rows.len().min(top + height);
        let limit = (top + 1..reach).find(is_next).unwrap_or(self.rows.len());
        let filled = Vec::from_iter((top..limit).filter(|&at| !self.rows[at].is_spacer).take(height));
        let first = self.rows.get(top).map_or(self.start, |row| row.line);
        // If counting the spacers as rows would leave rows over, they are only spaces.
        if filled.len() == height && self.beyond(reach) > 0 && self.beyond(filled[height - 1] + 1) == 0 {
            return Ok((filled.iter().map(|&at| &self.rows[at]).collect(), filled[height - 1] + 1));
        }
        let end = filled.iter().rfind(|&&at| at < reach).map_or(top, |last| last + 1);
        let after = self.rows[end..limit].iter().take_while(|row| row.is_spacer).count();
        if end + after < height {
            return Err(Flaw::new(first, format!("this grid has {}, not {height}", counted(end - top, "row"))));
        }
        let from = window([top, end - top, after], height).ok_or_else(|| unclear(first, "rows"))?;
        Ok((self.rows[from..from + height].iter().collect(), from + height))
    }

    /// The cells of these rows in reading order, without the empty columns around them.
    pub fn cells(&self, rows: &[&Row<'a>], cols: usize) -> Result<Vec<&'a str>, Flaw<'a>> {
        rows.iter().try_for_each(|row| self.check(row, self.width))?;
        let (left, right) = margins(rows);
        let span = self.width.saturating_sub(left + right);
        if span > cols || self.width < cols {
            let found =
                format!("this table has {} of {} cells", counted(rows.len(), "row"), span.max(self.width.min(cols)));
            return Err(Flaw::new(self.start, format!("{found}, not of {cols}")));
        }
        let from = window([left, span, right], cols).ok_or_else(|| unclear(self.start, "columns"))?;
        Ok(rows.iter().flat_map(|row| &row.cells[from..from + cols]).copied().collect())
    }

    /// Whether a row has no slip in it.
    pub fn is_clean(&self, row: &Row<'a>) -> bool {
        self.syntax.strays(&row.cells).next().is_none()
    }

    /// Refuses a grid that disagrees with its size line. That line may give the columns first, or a Sudoku's box.
    pub fn check_stated(&self, rows: usize, cols: usize) -> Result<(), Flaw<'a>> {
        let is_wrong = |&(first, second): &(usize, usize)| {
            let is_box = rows == cols && first.min(second) > 1 && first.checked_mul(second) == Some(rows);
            ![(rows, cols), (cols, rows)].contains(&(first, second)) && !is_box
        };
        let Some((first, second)) = self.stated.filter(is_wrong) else { return Ok(()) };
        let found = format!("the table has {rows} rows of {cols} cells");
        Err(Flaw::new(self.start, format!("{found}, but this line says {first} of {second}")))
    }

    /// Goes past the first `end` rows, and returns the titles among them.
    pub fn leave(&self, cursor: &mut Cursor<'a>, end: usize) -> Vec<Piece<'a>> {
        cursor.seek(self.rows[end - 1].line);
        cursor.next_raw();
        self.rows[..end].iter().flat_map(|row| &row.titles).map(|title| Piece::Title(title)).collect()
    }

    /// The same, with what those rows hold after the titles.
    pub fn finish(&self, cursor: &mut Cursor<'a>, end: usize, piece: Piece<'a>) -> Vec<Piece<'a>> {
        self.leave(cursor, end).into_iter().chain([piece]).collect()
    }

    /// Refuses a row that has anything but `width` cells.
    pub fn check(&self, row: &Row<'a>, width: usize) -> Result<(), Flaw<'a>> {
        let (count, fault) = (row.cells.len(), if row.cells.len() < width { "short" } else { "long" });
        match self.syntax.strays(&row.cells).next() {
            Some(stray) => Err(Flaw::new(stray, format!("`{stray}` is not a {} cell", self.syntax.noun))),
            None if count == width => Ok(()),
            None => Err(Flaw::new(row.line, format!("this row is too {fault}: it has {count} cells, not {width}"))),
        }
    }
}

/// The empty columns on the left and on the right.
pub fn margins(rows: &[&Row<'_>]) -> (usize, usize) {
    let left = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    let right = rows.iter().filter_map(|row| row.cells.iter().rev().position(|cell| !cell.is_empty()));
    (left.min().unwrap_or(0), right.min().unwrap_or(0))
}

fn unclear<'a>(place: &'a str, lines: &str) -> Flaw<'a> {
    Flaw::new(place, format!("it is not clear which of the empty {lines} belong to this grid"))
}
