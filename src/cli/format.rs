//! What `--format` chooses between.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::common::Problem;
use crate::puzzles::Notation;
use crate::puzzles::notation::{self, Record};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Jsonl,
    Csv,
    Text,
    Notation(Notation),
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
            let notations = Notation::value_variants().iter().copied().map(Format::Notation);
            [Format::Jsonl, Format::Csv, Format::Text].into_iter().chain(notations).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Jsonl => Some(PossibleValue::new("jsonl").help("A JSON record a line")),
            Self::Csv => Some(PossibleValue::new("csv").help("A row a puzzle, for a spreadsheet")),
            Self::Text => Some(PossibleValue::new("text").help("For a person")),
            Self::Notation(notation) => notation.to_possible_value(),
        }
    }
}

impl Format {
    pub const IPUZ: Self = Self::Notation(Notation::Ipuz);

    pub fn notation(self) -> Option<Notation> {
        if let Self::Notation(notation) = self { Some(notation) } else { None }
    }

    /// Whether it has a place for the solution and the grade.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Jsonl | Self::Csv | Self::IPUZ)
    }

    /// What stands before the puzzle at `index`: a header, or a blank line between puzzles of several lines.
    pub fn lead(self, index: usize) -> &'static str {
        match (self, index) {
            (Self::Csv, 0) => notation::CSV_HEADER,
            (Self::Text | Self::Notation(Notation::Letters | Notation::Grid), 1..) => "\n",
            _ => "",
        }
    }

    /// The record, or in a notation its clues, with a last line end. `number` heads it as text.
    pub fn write(self, record: &Record<'_>, number: usize) -> Result<String, Problem> {
        Ok(match self {
            Self::Notation(notation) => notation.write(record)? + "\n",
            Self::Jsonl => record.line(),
            Self::Csv => notation::csv_row(record),
            Self::Text => {
                let grade = grade_text(record).map(|grade| format!(", {grade}")).unwrap_or_default();
                let (name, clues) = (record.puzzle.describe(), record.puzzle.text(None));
                format!("Puzzle {number}: {name}{grade}\n{clues}\n")
            }
        })
    }
}

/// As in `hard (naked-pair), score 41.5`.
pub fn grade_text(record: &Record<'_>) -> Option<String> {
    let rating = record.rating?;
    let time = record.puzzle.minutes(rating).map(|minutes| format!(", an estimated {minutes} min"));
    Some(format!("{}, score {:.1}{}", rating.label(), rating.score, time.unwrap_or_default()))
}
