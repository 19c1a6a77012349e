//! Puzzles as text: the notations that are read and written, recognised from their content.
//!
//! A record holds a puzzle of any kind. Every other notation holds some kinds, and asks for their clues by type.

mod address;
mod answer;
mod choice;
mod column;
mod comments;
mod csv;
mod cursor;
mod digit_kinds;
mod doubt;
mod drawing;
mod fields;
mod grid;
mod header;
mod ipuz;
mod jsudoku;
mod letters;
mod line;
mod links;
mod naming;
mod piece;
mod puzzlink;
mod record;
mod remnants;
mod rows;
mod scan;
mod size_line;
mod split;
mod stated;
mod sudokupad;
mod sums;
mod table;
mod tally;
mod tatham;
mod titles;
mod values;
mod write;

use crate::common::{Error, MEGABYTE, Result, Source};

pub use self::csv::{CSV_HEADER, csv_line, csv_row, defuse, or_empty, size_name};
pub use piece::Reading;
pub use record::{Record, parse as parse_record};
pub use scan::read;
pub use tally::{Account, Found};

pub const MAX_FILE_BYTES: u64 = 32 * MEGABYTE;

/// The text of a file of puzzles.
pub fn decode(name: String, bytes: &[u8]) -> Result<Source> {
    if bytes.starts_with(b"%PDF-") {
        let message = format!("{name} is a PDF, and bookgen reads only text");
        return Err(Error::invalid(message).hint("a build has its puzzles in puzzles.jsonl"));
    }
    Source::decode(name, bytes)
}
