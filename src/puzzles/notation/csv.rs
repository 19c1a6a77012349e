//! Records as rows of a spreadsheet.

use serde_json::Value;

use super::choice::has_only_givens;
use super::reader::{is_gap, sheet_fields};
use super::{Notation, Record, clues_text, line, size_name};
use crate::puzzles::digits::puzzle::{Grid, Puzzle};
use crate::puzzles::kinds::{Kind, Naming};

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

pub const CSV_HEADER: &str = "id,kind,size,solutions,difficulty,hardest,score,fingerprint,puzzle,solution\n";

pub fn csv_row(record: &Record<'_>) -> String {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let puzzle = record.puzzle;
    let id = record.id.map(|id| match id {
        Value::String(text) => defuse(text),
        other => other.to_string(),
    });
    // The column `kind` says what a line of givens cannot.
    let clues = Notation::of(puzzle.kind())
        .and_then(|own| match own {
            Notation::Line => Some(line::write(&puzzle.givens)),
            _ => own.write(puzzle).or_else(|_| Notation::Jsudoku.write(puzzle)).ok(),
        })
        .unwrap_or_else(|| clues_text(&Puzzle { symbols: None, ..puzzle.clone() }));
    let clues: Vec<String> = clues.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    csv_line([
        or_empty(id),
        puzzle.kind().to_string(),
        size_name(puzzle.rows(), puzzle.cols()),
        or_empty(record.solutions.flatten()),
        or_empty(record.rating.map(|rating| rating.band)),
        or_empty(record.rating.map(|rating| rating.hardest)),
        or_empty(record.rating.map(|rating| rating.score)),
        or_empty(record.fingerprint),
        clues.join(" | "),
        or_empty(record.solution.map(slashed)),
    ])
}

/// A row's kind, and its field that holds several lines of clues.
pub fn folded_clues(row: &str) -> Option<(Kind, &str)> {
    let kind = row.contains(" | ").then(|| Naming::of(row).sure())?.filter(|&kind| !has_only_givens(kind))?;
    let separator = ['\t', ';', ','].into_iter().max_by_key(|&separator| sheet_fields(row, separator).count())?;
    let field = sheet_fields(row, separator).find(|field| field.contains(" | ") && field.len() < row.len())?;
    Some((kind, field.trim_matches(|c| c != ',' && is_gap(c))))
}

/// Slashes between the rows keep a spreadsheet from rounding the digits as one number.
fn slashed(grid: &Grid) -> String {
    let cells = line::write(grid);
    let rows = (0..grid.rows()).map(|row| &cells[row * grid.cols()..][..grid.cols()]);
    rows.collect::<Vec<_>>().join("/")
}
