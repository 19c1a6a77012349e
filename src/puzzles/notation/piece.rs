//! What a notation's reader finds in a text.

use serde_json::Value;

use crate::common::{Error, Problem, Source};
use crate::puzzles::{Grid, Puzzle};

/// Something that was found, with the slice of the text at which it starts.
pub enum Piece<'a> {
    Puzzle(&'a str, Box<Reading>),
    /// A grid with no blank, which is most often the answer to an earlier puzzle.
    Solved(&'a str, Grid),
    /// A title or a comment that has a line to itself.
    Title(&'a str),
    /// A comment at the end of a puzzle's line.
    Remark(&'a str),
}

/// A puzzle, and what its own line or record says about it.
pub struct Reading {
    pub puzzle: Puzzle,
    pub id: Option<Value>,
    /// Whether the text would also do for another kind, and nothing said which is meant.
    pub is_kind_assumed: bool,
    /// The digits of the answers in other fields of its own line or record.
    pub answers: Vec<Vec<u8>>,
}

impl<P: Into<Puzzle>> From<P> for Reading {
    fn from(puzzle: P) -> Self {
        Self { puzzle: puzzle.into(), id: None, is_kind_assumed: false, answers: Vec::new() }
    }
}

impl<'a> Piece<'a> {
    pub fn puzzle(place: &'a str, reading: impl Into<Reading>) -> Self {
        Self::Puzzle(place, Box::new(reading.into()))
    }
}

/// What a notation's reader makes of a text that it has recognised as its own.
pub type Pieces<'a> = Result<Vec<Piece<'a>>, Flaw<'a>>;

/// A problem and the slice of the text that has it. Unlike an error, it needs no search for its line, so a reader may
/// make one and drop it.
pub struct Flaw<'a> {
    pub part: &'a str,
    pub problem: Problem,
}

impl<'a> Flaw<'a> {
    pub fn new(part: &'a str, problem: impl Into<Problem>) -> Self {
        Self { part, problem: problem.into() }
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { problem: self.problem.hint(hint), ..self }
    }

    /// An error that shows the first line of the part.
    pub fn into_error(self, source: &Source) -> Error {
        let start = source.offset(self.part);
        source.error(start..start + self.part.lines().next().map_or(0, str::len), self.problem)
    }
}

pub fn check_id(id: Value) -> Result<Value, String> {
    match id.as_str().map_or_else(|| id.to_string().chars().count(), |text| text.chars().count()) {
        ..=200 => Ok(id),
        _ => Err("an id holds at most 200 characters".into()),
    }
}
