//! Text that a user wrote, and errors that point into it.

mod files;
mod names;
pub mod sheet;

use std::ops::Range;

use crate::common::{Error, Excerpt, Location, Problem, Result};

pub use files::{BACKSLASH_HINT, MEGABYTE, parse_file, read_file, read_limited, resolve};
pub use names::{choose, did_you_mean, fold, pattern, suggest};

/// A named text, such as a recipe, a template or a file of puzzles.
#[derive(Debug, Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads the bytes as UTF-8, unless a byte order mark announces another encoding.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self> {
        // Zip holds .xlsx, .ods and .numbers, and Microsoft's older container holds .xls.
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            let message = format!("{name} is a workbook, a document or a zip file, and bookgen reads only text");
            return Err(Error::invalid(message).hint("save the sheet as CSV, or the document as plain text"));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        // Spreadsheets on the Mac still offer a lone carriage return as the line end.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
        let source = Self::new(name, text);
        match source.text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) if malformed => Err(source
                .error(at..at + 3, "this character is not UTF-8")
                .hint("save the file as UTF-8, which a spreadsheet calls CSV UTF-8")),
            _ => Ok(source),
        }
    }

    /// The byte of the text at which `part` starts. `part` must be a slice of the text.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line and column of a byte offset.
    pub fn position(&self, at: usize) -> Location {
        let before = &self.text[..self.text.floor_char_boundary(at)];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        Location { file: self.name.clone(), line, column, excerpt: None }
    }

    /// An error that shows file, line, column and the text at the byte range `span`.
    pub fn error(&self, span: Range<usize>, problem: impl Into<Problem>) -> Error {
        let span = self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end.max(span.start));
        // The renderer indexes every line that it is given, so it gets only those of the span.
        let last = self.text.trim_end_matches(['\r', '\n']).len();
        let span = span.start.min(last)..span.end.min(last);
        let from = self.text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let to = self.text[span.end..last].find('\n').map_or(last, |end| span.end + end + 1);
        let excerpt = Excerpt { lines: self.text[from..to].to_owned(), span: span.start - from..span.end - from };
        Error::invalid(problem).at(Location { excerpt: Some(excerpt), ..self.position(span.start) })
    }
}

/// The problem with a character that a word processor puts for Shift-Enter, or between pages or paragraphs.
pub fn soft_break(character: char) -> Option<Problem> {
    matches!(character, '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}').then(|| {
        let code = u32::from(character);
        Problem::new(format!("this text holds a word processor's soft line break (U+{code:04X})"))
            .hint("type a space in its place, or \\n for a new line")
    })
}
