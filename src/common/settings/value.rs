//! A TOML value before it is known to be what its key takes.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::file::Place;
use crate::common::{Error, Problem, Result, Word};

pub struct Value<'a> {
    pub toml: &'a DeValue<'a>,
    pub place: Place,
    /// How to write this key's value, if the key has better advice than the general one.
    pub advice: Option<&'static str>,
}

impl<'a> Value<'a> {
    fn at(&self, span: Range<usize>) -> Place {
        Place { file: self.place.file.clone(), span }
    }

    fn child(&self, child: &'a Spanned<DeValue<'a>>) -> Self {
        Self { toml: child.get_ref(), place: self.at(child.span()), advice: None }
    }

    /// The error for a value of the wrong sort.
    pub fn is_not(&self, wanted: &str, advice: &str) -> Error {
        let found = match self.toml {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date or a time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.place.error(format!("this must be {wanted}, not {found}")).hint(self.advice.unwrap_or(advice))
    }

    /// A word means the same whether it is bare or in quotes.
    pub fn word<W: Word>(&self) -> Result<W> {
        let needs_quotes = |message: &str| Problem::new(message).hint("put it in quotes");
        let word = match self.toml {
            DeValue::String(text) => W::read(text.trim()),
            DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
                Ok(number) => W::read(&number.to_string()),
                Err(_) => Err(needs_quotes("this number is too large for TOML")),
            },
            DeValue::Float(_) if !W::TAKES_DECIMALS => Err(needs_quotes("a bare decimal loses its trailing zeros")),
            DeValue::Float(number) => W::read(&number.as_str().parse().unwrap_or(f64::NAN).to_string()),
            DeValue::Boolean(is_true) => W::read(&is_true.to_string()),
            DeValue::Datetime(date) => W::read(&date.to_string()),
            DeValue::Array(_) | DeValue::Table(_) => {
                return Err(self.is_not("one value", "write it without brackets or braces"));
            }
        };
        word.map_err(|problem| self.place.error(problem))
    }

    pub fn items(&self) -> Result<impl Iterator<Item = Self>> {
        let advice = "write a list in square brackets, even of one item";
        let items = self.toml.as_array().ok_or_else(|| self.is_not("a list", advice))?;
        Ok(items.iter().map(|item| self.child(item)))
    }

    /// For each key of a table, in lower case, the key's place and its value.
    pub fn entries(&self) -> Result<BTreeMap<String, (Place, Self)>> {
        let advice = "write its keys under a [heading], or as { key = value }";
        let mut entries = BTreeMap::new();
        for (key, value) in self.toml.as_table().ok_or_else(|| self.is_not("a table", advice))? {
            if entries.insert(key.get_ref().to_lowercase(), (self.at(key.span()), self.child(value))).is_some() {
                let hint = "keys ignore letter case, so spell it the same way each time";
                return Err(self.at(key.span()).error("this key stands twice").hint(hint));
            }
        }
        Ok(entries)
    }
}
