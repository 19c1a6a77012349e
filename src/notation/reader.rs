//! A cursor over the lines of a file, which knows titles from puzzles and points errors at their text.

use crate::diagnostic::Problem;
use crate::error::Error;
use crate::kinds::Kind;
use crate::source::Source;

pub const MAX_LINE_BYTES: usize = 10_000;
pub const NOTATIONS: &str = "the notations are jsonl, letters, line, tatham and grid";

#[derive(Clone)]
pub struct Reader<'a> {
    source: &'a Source,
    /// What a grid of givens alone is taken for, if not a plain Sudoku.
    pub bare_kind: Option<Kind>,
    /// The first byte not yet read.
    at: usize,
    /// A byte and its line, so that counting lines stays linear.
    counted: (usize, usize),
}

/// What people and spreadsheets put between fields and around them.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '\u{feff}')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// The extent in `4`, `size: 4`, `10 12` or `10x12`.
pub fn extent(line: &str) -> Option<(usize, Option<usize>)> {
    // `x 3` is the clue of a cage called x.
    let line = Some(line).filter(|line| !line.trim_start_matches(is_gap).starts_with(['x', 'X']))?;
    let parts = words(line).flat_map(|word| word.split(['x', 'X', '×', ':', '=']));
    let mut parts = parts.filter(|part| !part.is_empty()).peekable();
    parts.next_if(|part| part.eq_ignore_ascii_case("size"));
    let first = parts.next()?;
    match (parts.next(), parts.next()) {
        // A longer number alone is a year, or a row of a Sudoku.
        (None, _) if first.len() <= 3 => Some((first.parse().ok()?, None)),
        (Some(second), None) => Some((first.parse().ok()?, Some(second.parse().ok()?))),
        _ => None,
    }
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_gap);
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// Whether a line is a title, a heading, a rule or a label. Anything else might be a damaged puzzle.
pub fn is_title(line: &str) -> bool {
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 2);
    let is_code = |word: &str| word.chars().count() > 40 && word.contains(|c: char| c.is_numeric());
    let has_code = line.contains("\":") || words(line).any(|w| is_code(w) && !w.contains("://"));
    let is_label = words(line).count() == 1 && words(line).all(|w| w.len() <= 10 && !w.contains('+'));
    let is_rule = !line.contains(char::is_alphanumeric);
    let is_damaged = words(line).any(|word| has_odd_blanks(word) || is_keen_clues(word)) || has_unequal_cells(line);
    is_comment(line) || is_rule || !is_damaged && (is_label || has_word && !has_code)
}

/// Sudoku cells with `x` or `?` for a blank, as opposed to an extent such as `10x12`.
pub fn has_odd_blanks(word: &str) -> bool {
    let is_blank = |c| matches!(c, 'x' | 'X' | '?');
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let blanks = word.matches(is_blank).count();
    word.len() >= 4 && digits + blanks == word.len() && digits > 0 && blanks > 0 && extent(word).is_none()
}

/// The end of a game ID, as in `s1m3a7`.
fn is_keen_clues(word: &str) -> bool {
    let mut targets = word.split(['a', 's', 'm', 'd']);
    targets.next() == Some("") && targets.clone().count() >= 3 && targets.all(|target| target.parse::<u64>().is_ok())
}

/// The cells of a game ID, as in `4:0,0R,3,0UL,` and a dozen more.
fn has_unequal_cells(line: &str) -> bool {
    let is_signed = |cell: &&str| {
        cell.ends_with(char::is_alphabetic) && cell.trim_end_matches(['U', 'R', 'D', 'L']).parse::<u8>().is_ok()
    };
    let cells = line.split_once(':').map_or("", |(_, cells)| cells).split(',');
    cells.clone().count() >= 16 && cells.filter(is_signed).count() > 1
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, bare_kind: None, at: 0, counted: (0, 1) }
    }

    /// Everything not yet read.
    pub fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    /// Goes to the start of `part`, which is a slice of the text.
    pub fn seek(&mut self, part: &str) {
        self.at = self.offset(part);
    }

    /// The next line, even if it is blank.
    pub fn next_raw(&mut self) -> Option<&'a str> {
        let line = self.rest().split_inclusive('\n').next()?;
        self.at += line.len();
        Some(line.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}'))
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The line above `line`, even if it is blank.
    pub fn above(&self, line: &str) -> Option<&'a str> {
        self.source.text[..self.offset(line)].trim_end_matches('\u{feff}').lines().next_back()
    }

    /// The number of the line that holds `part`, which lies no earlier than the last one asked about.
    pub fn line_of(&mut self, part: &str) -> usize {
        let ((from, line), to) = (self.counted, self.offset(part));
        self.counted = (to, line + self.source.text[from..to].matches('\n').count());
        self.counted.1
    }

    /// An error at `part`, which is a slice of the text.
    pub fn blame(&self, part: &str, problem: impl Into<Problem>) -> Error {
        let start = self.offset(part);
        self.source.error(start..start + part.lines().next().map_or(0, str::len), problem)
    }

    /// The same, with a hint unless that is empty.
    pub fn error(&self, part: &str, message: &str, hint: &str) -> Error {
        let error = self.blame(part, message);
        if hint.is_empty() { error } else { error.hint(hint) }
    }

    pub fn wrong_width(&self, row: &str, cells: usize, expected: usize, hint: &str) -> Error {
        let fault = if cells < expected { "short" } else { "long" };
        let message = format!("this row is too {fault}: it has {cells} cells, not {expected}");
        self.error(row, &message, hint)
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.source.text.as_ptr().addr()
    }
}

/// The lines that hold more than gaps.
impl<'a> Iterator for Reader<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.next_raw()).find(|line| !line.chars().all(is_gap))
    }
}
