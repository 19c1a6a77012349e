//! Difficulty labels.

use std::fmt;
use std::str::FromStr;

use crate::common::{Problem, choose};

/// The difficulty that is printed: the band of the hardest technique that a solve needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Band {
    /// Last cells and the plainest singles.
    Kids,
    /// All singles, and one cage or run at a time.
    Easy,
    /// Sifting combinations, and how cages meet lines.
    Medium,
    /// Subsets, and sums over whole lines and areas.
    Hard,
    /// Fish, wings and short chains.
    Expert,
    /// The ladder cannot finish the puzzle. Never generated.
    Beyond,
}

impl Band {
    /// The bands that can be asked for.
    pub(crate) const ALL: [Self; 5] = [Self::Kids, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        ["kids", "easy", "medium", "hard", "expert", "beyond"][self as usize]
    }

    pub(crate) fn named(word: &str) -> Result<Self, Problem> {
        choose("difficulty", word, &Vec::from_iter(Self::spellings()))
    }

    /// Each name that is read. Most books print the lowest band as "Beginner".
    pub(crate) fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|band| (band.name(), band)).chain([("beginner", Self::Kids)])
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a band that can be asked for, so not `beyond`.
impl FromStr for Band {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::named(word).map_err(|problem| problem.to_string())
    }
}
