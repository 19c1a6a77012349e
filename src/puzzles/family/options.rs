//! The options of a section, each declared once.

use std::fmt;
use std::ops::RangeInclusive;

use schemars::{Schema, json_schema};

use crate::common::{Problem, Word};

/// Hands the list of options to a macro. `Options`, the recipe's keys with their schema, the flags of `generate` and
/// the slot key are all made from it.
///
/// A line is the key, the type that reads its value, the value's name in `--help`, and what it does. Each kind says
/// which it takes. Seeds and archives depend on the keys and their order, so a new one goes at the end.
macro_rules! with_options {
    ($then:ident) => {
        $then! {
            operations: $crate::puzzles::Operations, "SIGNS", "Any subset of +-*/ that has + or *";
            hide_operations: bool, "BOOL", "Print the targets alone";
            max_cage: $crate::common::Whole<1, 1000>, "N", "The most cells in a cage";
            mean_cage: f64, "X", "The mean number of cells in a cage";
            max_target: $crate::common::Whole<1, 1_000_000_000>, "N", "The largest target";
            block_density: f64, "X", "The share of the interior that is blocked";
            symmetry: bool, "BOOL", "Whether the grid looks the same after a half turn";
            needs: &'static $crate::puzzles::Rung, "TECHNIQUE",
                "A technique that every solve must need; `bookgen list` names them";
            givens: $crate::common::Whole<0, 1000>, "N",
                "How many digits are given, give or take one for symmetry; 0 makes a Futoshiki of signs alone";
            symbols: $crate::puzzles::Symbols, "TEXT",
                "What to print in place of the digits: a character for each, or the word letters, shapes or \
circles; a recipe may also list pictures";
            up_to: &'static $crate::puzzles::Rung, "TECHNIQUE", "No solve needs a technique above this one";
            min_score: f64, "X", "The lowest score";
            max_score: f64, "X", "The highest score";
            min_cage: $crate::common::Whole<1, 1000>, "N", "The fewest cells in a cage";
            lists: $crate::puzzles::FileName, "PATH",
                "The lists of words, one for each puzzle: a text file, a CSV or a folder of text files";
            per_puzzle: $crate::common::Whole<2, { $crate::puzzles::lists::MOST_WORDS }>, "N",
                "Deals a longer list out evenly to puzzles of at most so many words";
            block: $crate::puzzles::FileName, "FILE",
                "A file of words that must not appear by chance, besides the rude ones";
            first_list: String, "TITLE", "The title of the list to start at, in place of the first";
            stars: $crate::common::Whole<1, 3>, "N", "The stars in each row, column and region";
            distinct_lines: bool, "BOOL", "Whether no two rows and no two columns may be alike";
        }
    };
}

pub(crate) use with_options;

macro_rules! options {
    ($($key:ident: $type:ty, $value_name:literal, $help:literal;)*) => {
        /// A section's options. `None` leaves the choice to the band's preset.
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Options {
            $(pub $key: Option<$type>,)*
        }

        impl Options {
            pub const KEYS: &[&str] = &[$(stringify!($key),)*];

            /// The options that are set, as key and value.
            pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
                [$(self.$key.as_ref().map(|value| (stringify!($key), value.to_string())),)*].into_iter().flatten()
            }
        }
    };
}

with_options!(options);

impl Options {
    /// The settings that choose puzzles. Symbols only change how they are printed, and a list's title stands for the
    /// settings that lead to it.
    pub fn steering(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        Self { symbols: None, lists: None, per_puzzle: None, block: None, first_list: None, ..self.clone() }.settings()
    }

    /// The scores that a puzzle may have.
    pub(crate) fn scores(&self) -> RangeInclusive<f64> {
        self.min_score.unwrap_or(0.0)..=self.max_score.unwrap_or(f64::INFINITY)
    }
}

/// A path as it was typed.
#[derive(Debug, Clone, PartialEq)]
pub struct FileName(pub String);

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Word for FileName {
    fn read(text: &str) -> Result<Self, Problem> {
        if text.is_empty() { Err("this names no file".into()) } else { Ok(Self(text.to_owned())) }
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "minLength": 1 })
    }
}
