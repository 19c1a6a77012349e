//! Reads a text as TOML, and says what its errors mean to someone who typed it.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::slips::slip;
use super::{Source, suggest};
use crate::common::diagnostic::Problem;
use crate::common::error::{Error, Result};

/// Keys that people add to a recipe later, often at its end, where TOML takes them for part of the last table.
const BOOK_KEYS: [&str; 16] = [
    "archive", "reject", "edition", "seed", "template", "hints", "language", "author", "volume", "series", "extends",
    "parts", "arrange", "copies", "isbn", "date",
];

/// How a message of serde or the toml crate ends, and what to do about it. Only its start can quote the user.
const TOML_HINTS: [(&str, &str); 4] = [
    ("expected a sequence", "write a list in square brackets, even of one item"),
    ("expected a list of sections", "start each with [[section]], in double brackets"),
    ("expected a string", "put it in quotes"),
    ("too large", "put it in quotes"),
];

impl Source {
    /// Reads the text as TOML, with keys in any letter case.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        let mut table = DeTable::parse(&self.text).map_err(|cause| {
            let at = self.text.floor_char_boundary(cause.span().map_or(0, |span| span.start));
            slip(&self.text, at, cause.message())
                .map_or_else(|| self.toml_error(&cause), |(span, problem)| self.error(span, problem))
        })?;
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
        let hint = TOML_HINTS.iter().find(|(ending, _)| message.ends_with(ending)).map(|&(_, hint)| hint);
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
