//! Text that a user wrote, and errors that point into it.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Excerpt, Position, Problem};
use crate::error::{Error, Result};

pub const MEGABYTE: u64 = 1 << 20;

/// Keys that people add to a recipe later, often at its end, where TOML takes them for part of the last table.
const BOOK_KEYS: [&str; 11] =
    ["archive", "reject", "edition", "seed", "template", "hints", "language", "author", "volume", "series", "extends"];

/// How a message of serde or the toml crate ends, and what to do about it. Only its start can quote the user.
const TOML_HINTS: [(&str, &str); 4] = [
    ("expected a sequence", "write a list in square brackets, even of one item"),
    ("expected a list of sections", "start each with [[section]], in double brackets"),
    ("expected a string", "put it in quotes"),
    ("too large", "put it in quotes"),
];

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

    pub fn read(path: &Path, limit: u64) -> Result<Self> {
        Self::decode(path.display().to_string(), &read_file(path, limit)?)
    }

    /// UTF-8, or whatever a byte order mark announces.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        // Spreadsheets on the Mac still offer a lone carriage return as the line end.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
        let source = Self::new(name, text);
        match source.text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) if malformed => {
                Err(source.error(at..at + 3, "this character is not UTF-8").hint("save the file as UTF-8"))
            }
            _ => Ok(source),
        }
    }

    /// The line and column of a byte offset.
    pub fn position(&self, at: usize) -> Position {
        let before = &self.text[..self.text.floor_char_boundary(at)];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        Position { file: self.name.clone(), line, column, excerpt: None }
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
        Error::invalid(problem).at(Position { excerpt: Some(excerpt), ..self.position(span.start) })
    }

    /// Reads the text as TOML, with keys in any letter case.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        let mut table = DeTable::parse(&self.text).map_err(|cause| self.toml_error(&cause))?;
        self.lower_keys(table.get_mut())?;
        T::deserialize(toml::de::Deserializer::from(table)).map_err(|cause| self.toml_error(&cause))
    }

    fn lower_keys(&self, table: &mut DeTable<'_>) -> Result<()> {
        for (key, mut value) in std::mem::take(table) {
            let mut pending = vec![value.get_mut()];
            while let Some(inner) = pending.pop() {
                match inner {
                    DeValue::Table(inner) => self.lower_keys(inner)?,
                    DeValue::Array(items) => pending.extend(items.iter_mut().map(Spanned::get_mut)),
                    _ => {}
                }
            }
            let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
            if table.insert(lower, value).is_some() {
                let hint = "keys ignore letter case, so spell it the same way each time";
                return Err(self.error(key.span(), "this key stands twice").hint(hint));
            }
        }
        Ok(())
    }

    /// Places an error of the toml crate, and adds a hint for the usual slips.
    fn toml_error(&self, cause: &toml::de::Error) -> Error {
        let (span, message) = (cause.span().unwrap_or(0..0), cause.message());
        if let Some(problem) = Problem::from_serde(message).or_else(|| unknown_key(message)) {
            return self.error(span, problem);
        }
        let hint = if self.text.get(span.start..).is_some_and(|rest| rest.starts_with(['\u{a0}', '“', '„', '‘']))
        {
            Some("a word processor has put a curly quote or a no-break space here; type a plain one")
        } else if message.starts_with("missing escaped value") {
            Some("write a path with / or in 'single quotes'")
        } else {
            TOML_HINTS.iter().find(|(ending, _)| message.ends_with(ending)).map(|&(_, hint)| hint)
        };
        // TOML calls a key what serde calls a field.
        let message = match message.split_once(" field ") {
            Some((fault @ ("missing" | "duplicate"), key)) => format!("{fault} key {key}"),
            _ => message.to_owned(),
        };
        self.error(span, Problem { message, hints: Vec::from_iter(hint.map(String::from)) })
    }
}

/// Rewords serde's message for an unknown field, if it is one.
fn unknown_key(message: &str) -> Option<Problem> {
    // The key may hold any text, so the list of known keys is found from the end.
    let (key, expected) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?;
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    let hint = if BOOK_KEYS.contains(&key) && !known.contains(&"section") {
        "a key of the whole book goes at the top of the recipe, above the first table".into()
    } else if key == "skip" {
        "`skip` goes under [calendar]; for one section, write `2027-06-01 = \"skip\"` under [section.dates]".into()
    } else {
        suggest(key, &known)
    };
    Some(Problem::new(format!("unknown key `{key}`")).hint(hint))
}

/// The path that a file in `folder` means by `name`, with either slash.
pub fn resolve(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.trim().replace('\\', "/"))
}

/// Reads a file, refusing one of more than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
    read_limited(file, path, limit)
}

pub fn read_limited(reader: impl Read, name: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|cause| Error::file("read", name, cause))?;
    if bytes.len() as u64 > limit {
        return Err(Error::file("read", name, format_args!("it is over the limit of {} MB", limit / MEGABYTE)));
    }
    Ok(bytes)
}

/// Lower-case letters and digits only, so that `Killer Sudoku` and `killer-sudoku` compare equal.
pub fn fold(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A hint for a word that is none of `known`: the nearest one, or else all of them.
pub fn suggest(word: &str, known: &[&str]) -> String {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&word, name);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.6 => format!("did you mean `{nearest}`?"),
        _ => format!("use one of: {}", known.join(", ")),
    }
}

/// Finds `word` among `choices` however it is capitalised or spaced. `what` names the sort of word in the error.
pub fn choose<T: Copy>(what: &str, word: &str, choices: &[(&str, T)]) -> std::result::Result<T, Problem> {
    let folded = fold(word);
    choices.iter().find(|(name, _)| fold(name) == folded).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        Problem::new(format!("unknown {what} `{word}`")).hint(suggest(word, &names))
    })
}
