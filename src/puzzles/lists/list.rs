//! The words of one puzzle.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::lettering::Lettering;
use crate::common::{Error, Location, Problem};

/// The most in one puzzle.
pub const MOST_WORDS: usize = 100;
/// The most in one word: in the grid, and as it is printed.
pub const MOST_LETTERS: usize = 25;
pub const MOST_CHARACTERS: usize = 50;
pub const MOST_TITLE_CHARACTERS: usize = 120;

#[derive(Debug)]
pub struct List {
    /// No other list of its section has it.
    pub title: String,
    /// In alphabetical order. No two have the same letters.
    pub words: Vec<ListedWord>,
    pub lettering: Arc<Lettering>,
    /// Its place among its section's lists, from 0.
    pub position: usize,
    /// The path from the working folder, for messages, and the line on which the list starts.
    pub file: Arc<str>,
    pub line: usize,
}

#[derive(Debug, Clone)]
pub struct ListedWord {
    /// As it was typed.
    pub text: String,
    pub letters: Vec<char>,
    pub line: usize,
}

/// What a reader sees of a list.
#[derive(Debug, PartialEq, Eq)]
pub struct Theme<'a> {
    pub title: &'a str,
    pub words: BTreeSet<&'a str>,
}

impl List {
    pub fn theme(&self) -> Theme<'_> {
        Theme { title: &self.title, words: self.words.iter().map(|word| &*word.text).collect() }
    }

    /// An error about a line of its file.
    pub fn refusal(&self, line: usize, problem: impl Into<Problem>) -> Error {
        error_at(&self.file, line, problem).into_refusal()
    }
}

impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        self.theme() == other.theme()
    }
}

impl Theme<'_> {
    /// Names a word that has come or gone since `before`, if there is one.
    pub fn change_since(&self, before: &Self) -> Option<String> {
        match (self.words.difference(&before.words).next(), before.words.difference(&self.words).next()) {
            (Some(new), Some(old)) => Some(format!("it now has `{new}`, and no longer `{old}`")),
            (Some(new), None) => Some(format!("it now has `{new}`")),
            (None, old) => old.map(|old| format!("it no longer has `{old}`")),
        }
    }
}

pub(super) fn error_at(file: &str, line: usize, problem: impl Into<Problem>) -> Error {
    let place = Location { file: file.to_owned(), line, column: 1, excerpt: None };
    Error::invalid(problem.into().about(format_args!("{file}:{line}"))).at(place)
}
