//! A grid as a table of cells, without the size, labels, rules and margins that were saved around it.

mod cells;
mod labels;

pub use cells::{Spelling, cuts, marks, number};

use super::piece::{Flaw, Piece};
use super::reader::{MAX_LINE_BYTES, Reader, commonest, extent, is_border, is_gap, is_rule};
use super::titles::{has_word, is_comment, is_title, split_comment};
use crate::diagnostic::{Problem, counted};
use labels::{counting, header, label};

/// No row has so long a word, so a puzzle on one line is soon told from a table.
const LONGEST_WORD: usize = 30;

/// The most titles and rules between two rows, and the most empty rows that a grid may start with.
const MOST_BETWEEN: usize = 3;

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
    spelling: Spelling,
}

/// The cells of a line that is meant as a row. One as wide as the row above may have more slips than cells.
fn row_cells(line: &str, spelling: Spelling, above: usize) -> Option<Vec<&str>> {
    if line.len() > MAX_LINE_BYTES || line.split(is_border).any(|word| word.len() > LONGEST_WORD) {
        return None;
    }
    // A Kakuro's block may be the mark that starts a comment.
    let line =
        if (spelling.is_cell)("#") { line } else { split_comment(Some(line).filter(|line| !is_comment(line))?).0 };
    let cells = spelling.split(line);
    let is_shaped = cells.len() == above && spelling.strays(&cells).count() < above && !has_word(line);
    let is_empty = cells.len() > 1 && line.chars().all(is_gap);
    (spelling.is_mostly(&cells) || is_shaped || is_empty).then_some(cells)
}

/// Up to `most` rows, of which the first `labelled` start with a label.
fn rows<'a>(mut reader: Reader<'a>, spelling: Spelling, mut labelled: usize, most: usize) -> Vec<Row<'a>> {
    let (mut rows, mut titles, mut is_apart, mut between) = (Vec::<Row<'_>>::new(), Vec::new(), false, 0);
    while let Some(line) = reader.next_raw().filter(|_| rows.len() < most && between <= MOST_BETWEEN) {
        let after_label = label(line).filter(|_| labelled > 0).map(|(_, rest)| rest);
        let above = rows.last().map_or(0, |row| row.cells.len());
        match row_cells(after_label.unwrap_or(line), spelling, above) {
            Some(cells) => {
                let is_all = |mark: &str| after_label.is_none() && cells.iter().all(|&cell| cell == mark);
                let is_spacer = is_all("") || is_all("-");
                rows.push(Row { line, cells, is_apart, titles: std::mem::take(&mut titles), is_spacer });
                (labelled, is_apart, between) = (labelled - usize::from(after_label.is_some()), false, 0);
            }
            // A blank line after a rule is part of that rule.
            None if line.chars().all(is_gap) => is_apart |= !reader.above(line).is_some_and(is_rule),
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

/// How many rows have labels. A column of givens may count up too, but then the table is square with it.
fn labelled_rows(reader: &Reader<'_>, spelling: Spelling, has_header: bool) -> usize {
    let lines =
        || reader.clone().take(300).take_while(|line| line.len() <= MAX_LINE_BYTES).filter(|line| !is_rule(line));
    let count = counting(lines().map_while(label).map(|(number, _)| number));
    let width = |line: &str| spelling.split(line).len();
    let Some(first) = lines().next().filter(|_| count > 2).map(width) else { return 0 };
    let goes_on = |line: &&str| {
        let starts_again = header(line).is_some() || label(line).is_some_and(|(number, _)| number == 1);
        width(line) == first && !starts_again && !reader.is_after_blank(line) && !has_word(line)
    };
    if has_header || count != first && lines().nth(count).filter(goes_on).is_none() { count } else { 0 }
}

/// Where a grid of `size` starts among lines of which `before` are empty, then `filled` are not, and `after` are.
fn window([before, filled, after]: [usize; 3], size: usize) -> Option<usize> {
    let missing = size.saturating_sub(filled);
    let (most, fewest) = (missing.min(before), missing.saturating_sub(after));
    (most <= fewest).then_some(before - most)
}

impl<'a> Table<'a> {
    /// The table that comes next, if any. The reader stays where it is.
    pub fn at(reader: &Reader<'a>, spelling: Spelling, most: usize) -> Option<Self> {
        let (mut ahead, start) = (reader.clone(), reader.peek()?);
        let width = |line| row_cells(line, spelling, 0).map(|cells| cells.len());
        let is_row = || width(start).is_some() && width(start) == reader.clone().nth(1).and_then(width);
        let stated = extent(start).and_then(|(rows, cols)| Some((rows, cols?)));
        let stated = stated.filter(|(rows, cols)| rows == cols || !is_row());
        if stated.is_some() {
            ahead.next();
        }
        Some(Self { start, stated, ..Self::without_size(ahead, spelling, most)? })
    }

    pub fn without_size(mut ahead: Reader<'a>, spelling: Spelling, most: usize) -> Option<Self> {
        ahead.rewind_over_gaps(MOST_BETWEEN);
        let mut under = ahead.clone();
        let top = under.next()?;
        let named = header(top);
        let is_header = named.is_some() || top.len() < 100 && header(&marks(top).join(" ")).is_some();
        let labelled = if is_header { labelled_rows(&under, spelling, true) } else { 0 };
        // Cells may count up too. They are a row if the grid is only whole with them.
        let is_needed = |count: usize| {
            let rows = rows(under.clone(), spelling, 0, most);
            let own = rows.iter().take_while(|row| !row.is_apart && row.cells.len() == spelling.split(top).len());
            spelling.may_count_up || (own.count() + 1).is_multiple_of(count)
        };
        let rows = match labelled > 0 || named.is_some_and(|count| !is_needed(count)) {
            true => rows(under, spelling, labelled, most),
            false => rows(ahead.clone(), spelling, labelled_rows(&ahead, spelling, false), most),
        };
        let mut table = Self { start: top, stated: None, goes_on: rows.len() == most, rows, width: 0, spelling };
        table.width = table.usual_width()?;
        Some(table)
    }

    /// The number of the first row that is no spacer.
    pub fn top(&self) -> usize {
        self.rows.iter().take_while(|row| row.is_spacer).count()
    }

    pub fn filled(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| !row.is_spacer)
    }

    fn usual_width(&self) -> Option<usize> {
        let mut widths = Vec::from_iter(self.filled().take(5).map(|row| row.cells.len()));
        widths.reverse();
        commonest(widths)
    }

    /// Ends the table above the first row that `is_end`.
    pub fn end_at(&mut self, is_end: impl FnMut(&Row<'a>) -> bool) -> Option<()> {
        self.rows.truncate(self.rows.iter().position(is_end).unwrap_or(self.rows.len()));
        self.usual_width().map(|width| self.width = width)
    }

    /// Makes a title of each row that is one. No table starts with a title.
    pub fn take_as_titles(&mut self, is_title: impl Fn(&Self, usize) -> bool) -> Option<()> {
        for at in Vec::from_iter((0..self.rows.len()).filter(|&at| is_title(self, at))).into_iter().rev() {
            let Row { line, mut titles, .. } = (at != self.top()).then(|| self.rows.remove(at))?;
            if let Some(under) = self.rows.get_mut(at) {
                titles.push(line);
                under.titles.splice(..0, titles);
                under.is_apart = true;
            }
        }
        Some(())
    }

    /// Where the blanks are written out, an empty field is only padding. A spacer is no row unless it is written as
    /// the blanks of the other rows are.
    pub fn drop_padding(&mut self, is_blank: fn(&str) -> bool) {
        let first = || self.filled().take(self.width.min(6)).filter(|row| row.cells.len() == self.width);
        // A 0 that stands no more than once a row may be a digit.
        if first().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty() && is_blank(cell)).count()
            > first().count()
        {
            self.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        }
        self.width = self.usual_width().unwrap_or(0);
        // Dashes that run together are a rule, unless they do so in the rows too.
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
        // Spacers are spaces if the rows would otherwise go on after the grid.
        if filled.len() == height && self.beyond(reach) > 0 && self.beyond(filled[height - 1] + 1) == 0 {
            return Ok((filled.iter().map(|&at| &self.rows[at]).collect(), filled[height - 1] + 1));
        }
        let end = filled.iter().rfind(|&&at| at < reach).map_or(top, |last| last + 1);
        let after = self.rows[end..limit].iter().take_while(|row| row.is_spacer).count();
        if end + after < height {
            return Err((first, format!("this grid has {}, not {height}", counted(end - top, "row")).into()));
        }
        let from = window([top, end - top, after], height).ok_or_else(|| (first, unclear("rows")))?;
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
            return Err((self.start, format!("{found}, not of {cols}").into()));
        }
        let from = window([left, span, right], cols).ok_or_else(|| (self.start, unclear("columns")))?;
        Ok(rows.iter().flat_map(|row| &row.cells[from..from + cols]).copied().collect())
    }

    /// Whether a row has no slip in it.
    pub fn is_clean(&self, row: &Row<'a>) -> bool {
        self.spelling.strays(&row.cells).next().is_none()
    }

    /// Refuses a grid of another size than the stated one, which may give the columns first, or a Sudoku's box.
    pub fn check_stated(&self, rows: usize, cols: usize) -> Result<(), Flaw<'a>> {
        let is_wrong = |&(first, second): &(usize, usize)| {
            let is_box = rows == cols && first.min(second) > 1 && first.checked_mul(second) == Some(rows);
            ![(rows, cols), (cols, rows)].contains(&(first, second)) && !is_box
        };
        let Some((first, second)) = self.stated.filter(is_wrong) else { return Ok(()) };
        let found = format!("the table has {rows} rows of {cols} cells");
        Err((self.start, format!("{found}, but this line says {first} of {second}").into()))
    }

    /// Goes past the first `end` rows, and returns the titles among them.
    pub fn leave(&self, reader: &mut Reader<'a>, end: usize) -> Vec<Piece<'a>> {
        reader.seek(self.rows[end - 1].line);
        reader.next_raw();
        self.rows[..end].iter().flat_map(|row| &row.titles).map(|title| Piece::Title(title)).collect()
    }

    /// Refuses a row that has anything but `width` cells.
    pub fn check(&self, row: &Row<'a>, width: usize) -> Result<(), Flaw<'a>> {
        let (count, fault) = (row.cells.len(), if row.cells.len() < width { "short" } else { "long" });
        match self.spelling.strays(&row.cells).next() {
            Some(stray) => Err((stray, format!("`{stray}` is not a {} cell", self.spelling.noun).into())),
            None if count == width => Ok(()),
            None => Err((row.line, format!("this row is too {fault}: it has {count} cells, not {width}").into())),
        }
    }
}

/// The empty columns on the left and on the right.
pub fn margins(rows: &[&Row<'_>]) -> (usize, usize) {
    let left = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    let right = rows.iter().filter_map(|row| row.cells.iter().rev().position(|cell| !cell.is_empty()));
    (left.min().unwrap_or(0), right.min().unwrap_or(0))
}

fn unclear(lines: &str) -> Problem {
    format!("it is not clear which of the empty {lines} belong to this grid").into()
}
