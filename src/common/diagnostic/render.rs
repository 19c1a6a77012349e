//! The only code that joins a message to its hints and its place.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Diagnostic, Location, Problem, Severity};

impl Diagnostic {
    /// The message and a line for each hint, without the place.
    pub fn text(&self) -> String {
        self.hints.iter().fold(self.message.clone(), |text, hint| text + "\nhelp: " + hint)
    }
}

/// What the terminal shows after the severity. It quotes the user's file if there is an excerpt, and a warning
/// names its place.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Location { file, line, excerpt: Some(excerpt), .. }) = &self.position else {
            f.write_str(&self.message)?;
            if self.severity == Severity::Warning
                && let Some(Location { file, line, column, .. }) = &self.position
            {
                write!(f, "\n --> {file}:{line}:{column}")?;
            }
            return self.hints.iter().try_for_each(|hint| write!(f, "\nhelp: {hint}"));
        };
        let underline = AnnotationKind::Primary.span(excerpt.span.clone());
        let snippet = Snippet::source(&excerpt.lines).line_start(*line).path(file).annotation(underline);
        let title = Level::ERROR.no_name().primary_title(&self.message);
        let report = title.element(snippet).elements(self.hints.iter().map(|hint| Level::HELP.message(hint)));
        f.write_str(&Renderer::plain().render(&[report]))
    }
}

/// One line, for a flag's value and for the errors of the public `FromStr` impls.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hints.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Problem {}
