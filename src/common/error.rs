//! The one error type, which also decides the exit status.

use std::fmt;
use std::path::Path;

use crate::common::{Diagnostic, Location, Problem, Severity};

/// The result of anything in bookgen that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure, with a message for a person that names the place and the cause.
#[derive(Debug, Clone)]
pub struct Error {
    kind: ErrorKind,
    /// Boxed, to keep every `Result` small.
    diagnostic: Box<Diagnostic>,
}

/// Whether the input was at fault or the answer to it is no.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input was understood and the answer is no. The program exits with 1.
    Refused,
    /// The input is malformed or past a limit, or a file cannot be read or written. The program exits with 2.
    Invalid,
}

impl Error {
    pub(crate) fn refused(problem: impl Into<Problem>) -> Self {
        Self::invalid(problem).into_refusal()
    }

    pub(crate) fn invalid(problem: impl Into<Problem>) -> Self {
        Self { kind: ErrorKind::Invalid, diagnostic: Box::new(Diagnostic::new(Severity::Error, problem)) }
    }

    /// `action` completes "cannot …", as in "read" or "write".
    pub(crate) fn file(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::invalid(format!("cannot {action} {}: {cause}", path.display()))
    }

    pub(crate) fn at(mut self, position: Location) -> Self {
        self.diagnostic.position = Some(position);
        self
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.diagnostic.hints.push(hint.into());
        self
    }

    pub(crate) fn into_refusal(self) -> Self {
        Self { kind: ErrorKind::Refused, ..self }
    }

    /// The message and the hints, to be reported at another place.
    pub(crate) fn into_problem(self) -> Problem {
        Problem { message: self.diagnostic.message, hints: self.diagnostic.hints }
    }

    pub(crate) fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {}
