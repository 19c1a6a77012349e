//! The facts about a kind that need no code.

use crate::common::in_words;

pub struct About {
    /// Recipes, records, seeds and fingerprints have this name, so it never changes. It is also the key of the name
    /// that is printed.
    pub name: &'static str,
    /// Other names that a recipe may use.
    pub aliases: &'static [&'static str],
    /// Further names by which a title in a file of puzzles may speak of it.
    pub other_names: &'static [&'static str],
    /// The same for words that have an everyday sense too, as in "a killer of a puzzle".
    pub everyday_names: &'static [&'static str],
    /// When a change makes a seed give other puzzles or scores, the kind takes a number above that of every kind. The
    /// highest among a book's kinds then changes just when the book does.
    pub generator: u32,
    pub sizes: Sizes,
    /// The section options that it takes, besides those that every kind does.
    pub options: &'static [&'static str],
    /// The notations that can hold it besides a record, the usual one first.
    pub notations: &'static [Notation],
    /// Its own words, as TOML with a table for each key, which has its text in each language.
    pub words: &'static str,
    /// Keys that a whole translation must have. One that was made before the kind existed lacks them.
    pub essential_words: &'static [&'static str],
    /// Techniques that its puzzles seldom or never need unless they are asked to, which a lesson therefore does.
    pub rare_rungs: &'static [&'static str],
    /// The side of one grid, if a puzzle is made of several. A lesson then shows only one, and no caption gives a size.
    pub part_side: Option<usize>,
    /// Whether a cover shows it before other kinds.
    pub leads_cover: bool,
    /// How long each point of its score takes, where publishers have rules of thumb to go by.
    pub minutes_per_point: Option<f64>,
}

impl About {
    /// A kind with no other names, options or notations.
    pub const fn new(name: &'static str, generator: u32, sizes: Sizes, words: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            other_names: &[],
            everyday_names: &[],
            generator,
            sizes,
            options: &[],
            notations: &[],
            words,
            essential_words: &[],
            rare_rungs: &[],
            part_side: None,
            leads_cover: false,
            minutes_per_point: None,
        }
    }

    /// Refuses a grid that the solver cannot hold, before anything is allocated for it.
    pub fn check_extent(&self, rows: usize, cols: usize) -> Result<(), String> {
        let Sizes { read, are_square, .. } = self.sizes;
        if read.contains(rows) && read.contains(cols) && (rows == cols || !are_square) {
            return Ok(());
        }
        let lead = match read {
            Sides::Between(..) if are_square => "square, from ",
            Sides::Between(..) => "from ",
            Sides::Only(_) => "",
            Sides::Even(..) => "square with an even side, from ",
        };
        let limit = read.in_words(|side| format!("{side}×{side}"), "or");
        Err(format!("a {} grid is {lead}{limit}, not {rows}×{cols}", self.name))
    }
}

/// A way to write clues other than as a record. `--help` shows the comment of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// Calcudoku, Killer and Star Battle as people type them
    Letters,
    /// A grid of givens a line
    Line,
    /// Game IDs of Simon Tatham's Keen, Solo, Unequal, Unruly, Tracks, Bridges and Loopy
    Tatham,
    /// Kakuro, Binary, Train Tracks, Bridges and Slitherlink as tables
    Grid,
    /// Killer as JSudoku and the forums write it
    Jsudoku,
    /// An ipuz object a line
    Ipuz,
    /// An address of puzz.link
    Puzzlink,
}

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
