//! Records as rows of a spreadsheet.

use std::cmp::Reverse;

use serde_json::Value;

use super::record::Record;
use super::split::{sheet_fields, unquoted};
use crate::puzzles::digits::text;
use crate::puzzles::{Grid, Notation, Puzzle};

/// `6`, or `12x10` for a grid that is not square.
pub fn size_name(rows: usize, cols: usize) -> String {
    if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
}

/// Keeps a spreadsheet from running a user's text as a formula.
pub fn defuse(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

/// One row, with its line end.
pub fn csv_line(fields: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(fields).expect("memory can be written");
    String::from_utf8(writer.into_inner().expect("memory can be written")).expect("fields are text")
}

pub fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub const CSV_HEADER: &str = "id,kind,size,solutions,difficulty,hardest,score,fingerprint,puzzle,solution\n";

pub fn csv_row(record: &Record<'_>) -> String {
    let puzzle = record.puzzle;
    let id = record.id.map(|id| match id {
        Value::String(text) => defuse(text),
        other => other.to_string(),
    });
    let clues = match (Notation::of(puzzle.kind()), puzzle.as_digits()) {
        // The `kind` column already names the variant, so this field holds only the givens.
        (Some(Notation::Line), Some(digits)) => Some(text::line(&digits.givens)),
        (own, _) => own.into_iter().chain([Notation::Jsudoku]).find_map(|notation| notation.write(record).ok()),
    };
    let clues = clues.unwrap_or_else(|| puzzle.clues.text(None, None));
    let clues: Vec<String> = clues.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    csv_line([
        or_empty(id),
        puzzle.kind().to_string(),
        size_name(puzzle.rows(), puzzle.cols()),
        or_empty(record.solutions.flatten()),
        or_empty(record.rating.map(|rating| rating.band)),
        or_empty(record.rating.map(|rating| rating.hardest_name())),
        or_empty(record.rating.map(|rating| rating.score)),
        or_empty(record.fingerprint),
        defuse(&clues.join(" | ")),
        or_empty(record.solution.map(|solution| slashed(puzzle, solution))),
    ])
}

/// Finds the clues in a row like those of `csv_row`, which joins their lines with ` | `.
pub fn folded_clues(row: &str) -> Option<&str> {
    if !row.contains(" | ") {
        return None;
    }
    // A wrong separator either cuts the clues, which may hold commas, or leaves other fields joined to them.
    let fields = ['\t', ';', ','].into_iter().flat_map(|separator| sheet_fields(row, separator));
    let folded = fields.filter(|field| field.contains(" | ") && field.len() < row.len());
    folded.max_by_key(|field| (field.matches(" | ").count(), Reverse(field.len()))).map(unquoted)
}

/// Slashes between the rows keep a spreadsheet from rounding the digits as one number.
fn slashed(puzzle: &Puzzle, solution: &Grid) -> String {
    if puzzle.as_digits().is_none() {
        return defuse(&puzzle.clues.text(Some(solution), None).replace('\n', "/"));
    }
    let cells = text::line(solution);
    Vec::from_iter((0..solution.rows()).map(|row| &cells[row * solution.cols()..][..solution.cols()])).join("/")
}
