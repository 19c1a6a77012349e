//! The one error type, which also decides the exit status.

use std::fmt;
use std::path::Path;

use crate::diagnostic::Position;

/// The result of anything in bookgen that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure, with a message for a person that names the place and the cause.
#[derive(Debug, Clone)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    /// Where `message` quotes a user's file: that place, and the message without the quotation.
    placed: Option<Box<(Position, String)>>,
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
    pub(crate) fn refused(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Refused, message: message.into(), placed: None }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Invalid, message: message.into(), placed: None }
    }

    /// `action` completes "cannot …", as in "read" or "write".
    pub(crate) fn file(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::invalid(format!("cannot {action} {}: {cause}", path.display()))
    }

    pub(crate) fn placed(self, position: Position, plain: String) -> Self {
        Self { placed: Some(Box::new((position, plain))), ..self }
    }

    pub(crate) fn into_refusal(self) -> Self {
        Self { kind: ErrorKind::Refused, ..self }
    }

    /// The message and its place apart, for a program.
    pub(crate) fn parts(&self) -> (&str, Option<&Position>) {
        self.placed.as_deref().map_or((&self.message, None), |(position, plain)| (plain, Some(position)))
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
