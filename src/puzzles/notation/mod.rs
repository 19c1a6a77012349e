//! Puzzles as text: the notations that are read and written, recognised from their content.

mod answer;
mod choice;
mod column;
mod csv;
mod fields;
mod grid;
mod header;
mod ipuz;
mod jsudoku;
mod ledger;
mod letters;
mod line;
mod links;
mod piece;
mod reader;
mod record;
mod rows;
mod scan;
mod table;
mod tatham;
mod text;
mod titles;
mod validate;

use crate::common::diagnostic::Problem;
use crate::common::error::{Error, Result};
use crate::common::source::{MEGABYTE, Source};
use crate::puzzles::digits::puzzle::{CageType, Grid, Puzzle, Role};
use crate::puzzles::kinds::Kind;

pub use self::csv::{CSV_HEADER, csv_line, csv_row, defuse};
pub use ipuz::write as ipuz_record;
pub use ledger::{Account, Found};
pub use record::{Record, parse as parse_record};
pub use scan::read;
pub use text::{clues_text, describe, differences, digit_rows, size_name};

pub const MAX_FILE_BYTES: u64 = 32 * MEGABYTE;

/// The text of a file of puzzles.
pub fn decode(name: String, bytes: &[u8]) -> Result<Source> {
    // Zip holds .xlsx, .ods and .numbers, and Microsoft's older container holds .xls.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let message = format!("{name} is a workbook, a document or a zip file, and bookgen reads only text");
        return Err(Error::invalid(message).hint("save the sheet as CSV, or the document as plain text"));
    }
    Source::decode(name, bytes)
}

/// A way to write clues other than as a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Line,
    Tatham,
    Grid,
    Jsudoku,
    Ipuz,
}

impl Notation {
    /// The usual one for a kind. Only a record can hold a Suguru.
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
        ["letters", "line", "tatham", "grid", "jsudoku", "ipuz"][self as usize]
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Tatham | Self::Jsudoku)
    }

    /// The formats to offer for a kind, as in "`letters` or `jsonl`".
    fn choices(kind: Kind) -> String {
        Self::of(kind).map(|own| format!("`{}` or ", own.name())).unwrap_or_default() + "`jsonl`"
    }

    /// Says why not, where this notation is not for `kind`.
    pub fn admit(self, kind: Kind) -> std::result::Result<(), Problem> {
        let holds_too = match self {
            Self::Tatham => tatham::KINDS.contains(&kind),
            Self::Ipuz => ipuz::KINDS.iter().any(|&(held, _)| held == kind),
            Self::Letters | Self::Jsudoku => kind == Kind::Killer,
            Self::Line | Self::Grid => false,
        };
        if Some(self) == Self::of(kind) || holds_too {
            return Ok(());
        }
        let problem = Problem::new(format!("the `{}` notation cannot hold a {kind} puzzle", self.name()));
        Err(problem.hint(format!("use {}", Self::choices(kind))))
    }

    /// The clues, without a last line end.
    pub fn write(self, puzzle: &Puzzle) -> std::result::Result<String, Problem> {
        self.admit(puzzle.kind())?;
        match self {
            Self::Letters => Ok(letters::write(puzzle)),
            // Only its name tells a variant from a plain Sudoku.
            Self::Line if puzzle.topology.has(Role::Extra) => {
                Ok(format!("{} {}", line::write(&puzzle.givens), puzzle.kind()))
            }
            Self::Line => Ok(line::write(&puzzle.givens)),
            Self::Tatham => tatham::write(puzzle),
            Self::Grid => Ok(grid::write(puzzle, &puzzle.givens)),
            Self::Jsudoku => jsudoku::write(puzzle),
            Self::Ipuz => Ok(ipuz::write(&Record::new(puzzle))),
        }
    }

    /// A solution as users of this notation keep it, without a last line end.
    pub fn write_solved(self, puzzle: &Puzzle, solution: &Grid) -> std::result::Result<String, Problem> {
        self.admit(puzzle.kind())?;
        Ok(match self {
            Self::Letters => digit_rows(solution),
            Self::Line => line::write(solution),
            Self::Tatham | Self::Jsudoku => format!("{} {}", self.write(puzzle)?, line::write(solution)),
            Self::Ipuz => ipuz::write(&Record { solution: Some(solution), ..Record::new(puzzle) }),
            Self::Grid => grid::write(puzzle, solution),
        })
    }
}
