//! The sizes in which a kind is made and read.

use crate::common::in_words;

pub struct Sizes {
    /// What can be generated.
    pub made: Sides,
    /// What is read from a file.
    pub read: Sides,
    /// What newspapers print most, and so the default.
    pub usual: usize,
    /// The side of the solved example beside the rules.
    pub example: usize,
    /// If not, the numbers of rows and of columns may differ.
    pub are_square: bool,
}

/// The sides that a grid may have.
#[derive(Clone, Copy)]
pub enum Sides {
    Between(usize, usize),
    Only(&'static [usize]),
    /// The even ones from the first to the second.
    Even(usize, usize),
}

impl Sides {
    pub fn contains(self, side: usize) -> bool {
        match self {
            Self::Between(least, most) => (least..=most).contains(&side),
            Self::Only(sides) => sides.contains(&side),
            Self::Even(least, most) => (least..=most).contains(&side) && side.is_multiple_of(2),
        }
    }

    pub fn all(self) -> Vec<usize> {
        match self {
            Self::Between(least, most) => (least..=most).collect(),
            Self::Only(sides) => sides.to_vec(),
            Self::Even(least, most) => (least..=most).step_by(2).collect(),
        }
    }

    /// "3 to 9", or "4, 6 and 9" where `joint` is "and".
    pub fn in_words(self, spell: fn(usize) -> String, joint: &str) -> String {
        match self {
            Self::Between(least, most) | Self::Even(least, most) => format!("{} to {}", spell(least), spell(most)),
            Self::Only(sides) => in_words(sides.iter().map(|&side| spell(side)), joint),
        }
    }
}
