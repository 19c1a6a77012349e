//! The facts about a kind that need no code.

use super::{Notation, Sides, Sizes};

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
