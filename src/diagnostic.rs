//! What a command tells the user that does not end it.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// Worth knowing. `--strict` ignores it and `--quiet` hides it.
    Note,
    /// The result is not quite what was asked for. `--strict` makes it an error.
    Warning,
}

/// A place in a user's file. Line and column count from 1.
#[derive(Debug, Clone)]
pub struct Position {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub position: Option<Position>,
}

impl Diagnostic {
    pub fn note(message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, message: message.into(), position: None }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::note(message) }
    }

    pub fn at(self, position: Position) -> Self {
        Self { position: Some(position), ..self }
    }
}

/// The messages of one severity.
pub fn messages<'a>(all: impl IntoIterator<Item = &'a Diagnostic>, severity: Severity) -> Vec<String> {
    all.into_iter().filter(|one| one.severity == severity).map(|one| one.message.clone()).collect()
}

/// As in `1 puzzle` and `2 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
