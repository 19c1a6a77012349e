//! Puzzles as text: the notations that are read and written, recognised from their content.

mod csv;
mod grid;
mod letters;
mod line;
mod reader;
mod record;
mod tatham;
mod text;
mod validate;

use serde_json::Value;

use crate::diagnostic::Problem;
use crate::error::Result;
use crate::kinds::Kind;
use crate::puzzle::{CageType, Grid, Puzzle, Role};
use crate::source::{MEGABYTE, Source};
use reader::Reader;

pub use self::csv::{CSV_HEADER, csv_line, csv_row, defuse};
pub use record::{Record, parse as parse_record};
pub use text::{clues_text, describe, differences, digit_rows, size_name};

pub const MAX_FILE_BYTES: u64 = 32 * MEGABYTE;
const MAX_PUZZLES: usize = 250_000;
const MAX_CELLS: usize = 25_000_000;

/// A puzzle from a file. It is well formed, but nothing is known of its solutions.
#[derive(Debug, Clone)]
pub struct Found {
    pub puzzle: Puzzle,
    pub id: Option<Value>,
    /// Where it starts, counted from 1.
    pub line: usize,
}

/// Reads every puzzle of a text, which may mix notations and put titles between its puzzles.
///
/// A grid of givens alone is of the kind that its line or its titles name, or else `expected`, or else a Sudoku. Every
/// other notation names its own kind. It is for the caller to compare that with what it expected.
pub fn read(source: &Source, expected: Option<Kind>) -> Result<Vec<Found>> {
    let (mut reader, expected) = (Reader::new(source), expected.filter(|kind| kind.definition().cages.is_none()));
    reader.bare_kind = expected;
    let (mut found, mut cells, mut follows_title) = (Vec::new(), 0, false);
    loop {
        let is_record = record::seek_start(&mut reader);
        // An array may hold all its records on one line, whose end must not be sought for each.
        let start = if is_record { Some(&reader.rest()[..1]) } else { reader.peek() };
        let Some(start) = start else { break };
        let line = reader.line_of(start);
        let (puzzle, id) = if is_record {
            record::read(&mut reader)?
        } else if let Some(puzzle) = read_plain(&mut reader, start) {
            (puzzle?, None)
        } else if reader::is_title(start) {
            // The titles that stand together speak for the puzzles up to the next ones.
            let so_far = if std::mem::replace(&mut follows_title, true) { reader.bare_kind } else { expected };
            reader.bare_kind = line::named_kind(start).or(so_far);
            reader.next();
            continue;
        } else {
            return Err(reader.error(start, "this line is not part of a puzzle", near_miss(start)));
        };
        cells += puzzle.rows() * puzzle.cols();
        if found.len() == MAX_PUZZLES || cells > MAX_CELLS {
            let message = format!("a file holds at most {MAX_PUZZLES} puzzles and {MAX_CELLS} cells");
            return Err(reader.error(start, &message, "split the file"));
        }
        found.push(Found { puzzle, id, line });
        follows_title = false;
    }
    if found.is_empty() {
        let start = Reader::new(source).peek().unwrap_or(&source.text);
        return Err(reader.error(start, "there is no puzzle in this file", reader::NOTATIONS));
    }
    Ok(found)
}

/// Reads the puzzle that begins on the line `start`, if one does.
fn read_plain(reader: &mut Reader<'_>, start: &str) -> Option<Result<Puzzle>> {
    if start.len() > reader::MAX_LINE_BYTES {
        let message = format!("a line holds at most {} characters", reader::MAX_LINE_BYTES);
        return Some(Err(reader.error(&start[..0], &message, reader::NOTATIONS)));
    }
    if let Some(kind) = csv::unreadable_kind(start) {
        return Some(Err(reader.error(start, &format!("a {kind} cannot be read from CSV"), "use `jsonl`")));
    }
    // Each leaves the reader where it was unless the text is its own. The least ambiguous go first.
    let notations = [grid::read, tatham::read, letters::read, line::read];
    notations.iter().find_map(|read| read(reader))
}

/// A hint for a line that no notation took, from the one that it resembles.
fn near_miss(line: &str) -> &'static str {
    if reader::words(line).any(reader::has_odd_blanks) {
        "write . or 0 for a Sudoku's blanks"
    } else if grid::resembles(line) {
        grid::CELL_HINT
    } else if letters::resembles(line) {
        "a Calcudoku in the letters notation starts with its size, on a line of its own"
    } else {
        reader::NOTATIONS
    }
}

/// A way to write clues other than as a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Line,
    Tatham,
    Grid,
}

impl Notation {
    /// The one that can write every puzzle of a kind. Only a record can hold a Suguru.
    pub fn of(kind: Kind) -> Option<Self> {
        let topology = kind.usual_topology();
        match kind.definition().cages {
            Some(CageType::Arithmetic) => Some(Self::Letters),
            Some(CageType::Run) => Some(Self::Grid),
            None if !topology.has(Role::Region) && !topology.takes_signs() => Some(Self::Line),
            _ => tatham::KINDS.contains(&kind).then_some(Self::Tatham),
        }
    }

    pub fn name(self) -> &'static str {
        ["letters", "line", "tatham", "grid"][self as usize]
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Tatham)
    }

    /// Says why not, where this notation is not for `kind`.
    pub fn admit(self, kind: Kind) -> std::result::Result<(), Problem> {
        if Some(self) == Self::of(kind) || (self == Self::Tatham && tatham::KINDS.contains(&kind)) {
            return Ok(());
        }
        let (name, own) = (self.name(), Self::of(kind).map(|own| format!("`{}` or ", own.name())));
        Err(Problem::new(format!("the `{name}` notation cannot hold a {kind} puzzle"))
            .hint(format!("use {}`jsonl`", own.unwrap_or_default())))
    }

    /// The clues, without a last line end.
    pub fn write(self, puzzle: &Puzzle) -> std::result::Result<String, Problem> {
        self.admit(puzzle.kind())?;
        match self {
            Self::Letters => Ok(letters::write(puzzle)),
            Self::Line => Ok(line::write(&puzzle.givens)),
            Self::Tatham => tatham::write(puzzle),
            Self::Grid => Ok(grid::write(puzzle, &puzzle.givens)),
        }
    }

    /// A solution as users of this notation keep it, without a last line end.
    pub fn write_solved(self, puzzle: &Puzzle, solution: &Grid) -> std::result::Result<String, Problem> {
        self.admit(puzzle.kind())?;
        Ok(match self {
            Self::Letters => digit_rows(solution),
            Self::Line => line::write(solution),
            Self::Tatham => format!("{} {}", tatham::write(puzzle)?, line::write(solution)),
            Self::Grid => grid::write(puzzle, solution),
        })
    }
}
