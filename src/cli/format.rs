//! What `--format` chooses between.

use clap::ValueEnum;

use crate::common::Problem;
use crate::puzzles::Notation;
use crate::puzzles::notation::{self, Record};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A JSON record a line
    Jsonl,
    /// A row a puzzle, for a spreadsheet
    Csv,
    /// For a person
    Text,
    /// Calcudoku and Killer as people type them
    Letters,
    /// A grid of givens a line
    Line,
    /// Game IDs of Simon Tatham's Keen, Solo and Unequal
    Tatham,
    /// Kakuro as a table
    Grid,
    /// Killer as JSudoku and the forums write it
    Jsudoku,
    /// An ipuz object a line
    Ipuz,
}

impl Format {
    pub fn notation(self) -> Option<Notation> {
        match self {
            Self::Letters => Some(Notation::Letters),
            Self::Line => Some(Notation::Line),
            Self::Tatham => Some(Notation::Tatham),
            Self::Grid => Some(Notation::Grid),
            Self::Jsudoku => Some(Notation::Jsudoku),
            Self::Ipuz => Some(Notation::Ipuz),
            Self::Jsonl | Self::Csv | Self::Text => None,
        }
    }

    /// Whether it has a place for the solution and the grade.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Jsonl | Self::Csv | Self::Ipuz)
    }

    /// What stands before the puzzle at `index`: a header, or a blank line between puzzles of several lines.
    pub fn lead(self, index: usize) -> &'static str {
        match (self, index) {
            (Self::Csv, 0) => notation::CSV_HEADER,
            (Self::Text | Self::Letters | Self::Grid, 1..) => "\n",
            _ => "",
        }
    }

    /// The record, or in a notation its clues, with a last line end. `number` heads it as text.
    pub fn write(self, record: &Record<'_>, number: usize) -> Result<String, Problem> {
        Ok(match (self, self.notation()) {
            (_, Some(notation)) => notation.write(record)? + "\n",
            (Self::Jsonl, _) => record.line(),
            (Self::Csv, _) => notation::csv_row(record),
            _ => {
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
