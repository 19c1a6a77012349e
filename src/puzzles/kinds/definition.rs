//! What one row of the table says about a kind.

use super::rules::RuleText;
use crate::common::diagnostic::in_words;
use crate::puzzles::digits::generator::Maker;
use crate::puzzles::digits::puzzle::{CageType, Topology};

pub struct Definition {
    /// In recipes, records, seeds and fingerprints, so it never changes. It is also the key of the printed name.
    pub name: &'static str,
    /// Other names that are read.
    pub aliases: &'static [&'static str],
    pub sizes: Sizes,
    /// The empty grid of so many rows and columns. Each puzzle's runs leave its blocks, and it brings its own regions.
    pub topology: fn(usize, usize) -> Topology,
    /// The type of its cages. They cover every white cell, though sums that are made elsewhere need not.
    pub cages: Option<CageType>,
    /// Whether a puzzle may have given digits.
    pub has_givens: bool,
    /// The section options that it takes, besides those that every kind does.
    pub options: &'static [&'static str],
    /// The default of the option `symmetry`, for a grid of so many rows.
    pub is_symmetric: fn(usize) -> bool,
    /// The paragraphs of "How to play".
    pub rules: &'static [&'static [RuleText]],
    /// The rules in a line or two. The first that a puzzle needs is printed.
    pub briefs: &'static [RuleText],
    pub maker: &'static dyn Maker,
}

pub struct Sizes {
    /// What can be generated, and what is read from a file.
    pub made: Sides,
    pub read: Sides,
    /// What newspapers print most, and so the default.
    pub usual: usize,
    /// The solved example beside the rules.
    pub example: usize,
    /// Otherwise rows and columns may differ.
    pub are_square: bool,
}

/// The sides that a grid may have.
#[derive(Clone, Copy)]
pub enum Sides {
    Between(usize, usize),
    Only(&'static [usize]),
}

impl Sides {
    pub fn contains(self, side: usize) -> bool {
        match self {
            Self::Between(least, most) => (least..=most).contains(&side),
            Self::Only(sides) => sides.contains(&side),
        }
    }

    pub fn all(self) -> Vec<usize> {
        match self {
            Self::Between(least, most) => (least..=most).collect(),
            Self::Only(sides) => sides.to_vec(),
        }
    }

    /// "3 to 9", or "4, 6 and 9" where `joint` is "and".
    pub fn in_words(self, spell: fn(usize) -> String, joint: &str) -> String {
        match self {
            Self::Between(least, most) => format!("{} to {}", spell(least), spell(most)),
            Self::Only(sides) => in_words(sides.iter().map(|&side| spell(side)), joint),
        }
    }
}
