//! The four kinds and their names.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::Problem;
use crate::source::choose;

/// A sort of puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A Latin square with arithmetic cages.
    Calcudoku,
    /// Crossing runs of distinct digits with given sums.
    Kakuro,
    /// Sudoku with sum cages in which no digit repeats.
    Killer,
    /// Rows, columns and boxes, with given digits.
    Sudoku,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Calcudoku, Self::Kakuro, Self::Killer, Self::Sudoku];

    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Calcudoku => "calcudoku",
            Self::Kakuro => "kakuro",
            Self::Killer => "killer",
            Self::Sudoku => "sudoku",
        }
    }

    pub(crate) fn top_digit(self, size: usize) -> u8 {
        if self == Self::Kakuro { 9 } else { size as u8 }
    }

    /// Rows and columns of a box at this size, where there are boxes.
    pub(crate) fn box_shape(self, size: usize) -> Option<(usize, usize)> {
        match (self, size) {
            (Self::Killer | Self::Sudoku, 4) => Some((2, 2)),
            (Self::Killer | Self::Sudoku, 6) => Some((2, 3)),
            (Self::Killer | Self::Sudoku, 9) => Some((3, 3)),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::named(word).map_err(|problem| problem.to_string())
    }
}

impl Kind {
    pub(crate) fn named(word: &str) -> Result<Self, Problem> {
        let aliases = [("kenken", Self::Calcudoku), ("mathdoku", Self::Calcudoku), ("killer-sudoku", Self::Killer)];
        choose("kind", word, &[&Self::ALL.map(|kind| (kind.name(), kind))[..], &aliases].concat())
    }
}
