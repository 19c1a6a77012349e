//! What a notation's reader finds in a text.

use serde_json::Value;

use crate::common::diagnostic::Problem;
use crate::puzzles::digits::puzzle::{Grid, Puzzle};

/// Each has the slice of the text at which it starts.
pub enum Piece<'a> {
    Puzzle(&'a str, Box<Clues>),
    /// A grid with no blank, which is most often the answer to an earlier puzzle.
    Solved(&'a str, Grid),
    /// A title or a comment that has a line to itself.
    Title(&'a str),
    /// A comment at the end of a puzzle's line.
    Remark(&'a str),
}

pub struct Clues {
    pub puzzle: Puzzle,
    pub id: Option<Value>,
    /// Whether the text would also do for another kind, and nothing said which is meant.
    pub is_kind_assumed: bool,
    /// The digits of the answers in other fields of its own line or record.
    pub answers: Vec<Vec<u8>>,
}

impl From<Puzzle> for Clues {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, id: None, is_kind_assumed: false, answers: Vec::new() }
    }
}

impl<'a> Piece<'a> {
    pub fn puzzle(place: &'a str, clues: impl Into<Clues>) -> Self {
        Self::Puzzle(place, Box::new(clues.into()))
    }
}

/// A problem and the slice of the text that has it. Unlike an error, it costs nothing to make and drop.
pub type Flaw<'a> = (&'a str, Problem);
