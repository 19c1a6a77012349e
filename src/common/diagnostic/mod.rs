//! Errors, warnings and notes as values. They become text only when they are shown.

mod phrases;
mod problem;
mod render;

use std::ops::Range;

pub use phrases::{counted, few_or_range, from_to, in_words, listed};
pub use problem::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// Worth knowing. `--strict` ignores it and `--quiet` hides it.
    Note,
    /// The result is not quite what was asked for. `--strict` makes it an error.
    Warning,
    /// The command cannot go on.
    Error,
}

/// A place in a user's file. Line and column count from 1.
#[derive(Debug, Clone)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// The text to quote. Only errors have one.
    pub excerpt: Option<Excerpt>,
}

/// Whole lines of a file, and the bytes of them to underline.
#[derive(Debug, Clone)]
pub struct Excerpt {
    pub lines: String,
    pub span: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub position: Option<Location>,
    pub message: String,
    pub hints: Vec<String>,
}

impl Diagnostic {
    pub fn new(severity: Severity, problem: impl Into<Problem>) -> Self {
        let Problem { message, hints } = problem.into();
        Self { severity, position: None, message, hints }
    }

    pub fn note(problem: impl Into<Problem>) -> Self {
        Self::new(Severity::Note, problem)
    }

    pub fn warning(problem: impl Into<Problem>) -> Self {
        Self::new(Severity::Warning, problem)
    }

    pub fn at(self, position: Location) -> Self {
        Self { position: Some(position), ..self }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

/// The [text](Diagnostic::text) of each diagnostic of one severity.
pub fn messages<'a>(all: impl IntoIterator<Item = &'a Diagnostic>, severity: Severity) -> Vec<String> {
    all.into_iter().filter(|one| one.severity == severity).map(Diagnostic::text).collect()
}
