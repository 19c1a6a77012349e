//! What a key can hold: a word, a text, a list, or a table whose keys the user chooses.

use std::collections::BTreeMap;

use schemars::{Schema, json_schema};
use serde_json::Map;

use super::file::{Placed, Text};
use super::value::Value;
use crate::common::{Result, Word};

/// A type that a key of a recipe, a template or a language file can hold.
pub trait Setting: Sized {
    fn read(value: &Value<'_>) -> Result<Self>;

    fn schema() -> Schema;

    /// What a key of this type holds when it is left out. `None` makes the key required.
    fn absent() -> Option<Self> {
        None
    }

    /// The value in force where a file sets `self` and the file that it extends sets `base`.
    /// Tables are joined key by key. Any other value replaces its base.
    fn over(self, _base: Self) -> Self {
        self
    }
}

/// Lays each of `layers` over those before it.
pub fn merged<'a, T: Setting + Clone + 'a>(layers: impl IntoIterator<Item = &'a T>) -> Option<T> {
    layers.into_iter().cloned().reduce(|base, own| own.over(base))
}

impl<W: Word> Setting for W {
    fn read(value: &Value<'_>) -> Result<Self> {
        value.word()
    }

    fn schema() -> Schema {
        <W as Word>::schema()
    }
}

impl Setting for Text {
    fn read(value: &Value<'_>) -> Result<Self> {
        let advice =
            if value.toml.is_table() { "write `key = \"text\"`, with no [heading]" } else { "put it in quotes" };
        let text = value.toml.as_str().ok_or_else(|| value.is_not("text", advice))?;
        Ok(Self { value: text.to_owned(), place: value.place.clone() })
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string" })
    }
}

impl<T: Setting> Setting for Placed<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        Ok(Self { value: T::read(value)?, place: value.place.clone() })
    }

    fn schema() -> Schema {
        T::schema()
    }

    fn over(self, base: Self) -> Self {
        Self { value: self.value.over(base.value), ..self }
    }
}

impl<T: Setting> Setting for Option<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        T::read(value).map(Some)
    }

    fn schema() -> Schema {
        T::schema()
    }

    fn absent() -> Option<Self> {
        Some(None)
    }

    fn over(self, base: Self) -> Self {
        [base, self].into_iter().flatten().reduce(|base, own| own.over(base))
    }
}

impl<T: Setting> Setting for Vec<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        value.items()?.map(|item| T::read(&item)).collect()
    }

    fn schema() -> Schema {
        json_schema!({ "type": "array", "items": T::schema() })
    }
}

/// A table whose keys are themselves words, such as dates or weekdays.
#[derive(Debug, Clone)]
pub struct Entries<K, V>(pub Vec<(Placed<K>, V)>);

impl<K: Ord + Copy, V> Entries<K, V> {
    /// The entries in the order of their keys. It refuses two spellings of one key, such as `mon` and `monday`.
    pub fn distinct(&self) -> Result<BTreeMap<K, &V>> {
        let mut entries = BTreeMap::new();
        for (key, value) in &self.0 {
            if entries.insert(key.value, value).is_some() {
                return Err(key.place.error("this key stands twice, in two spellings").hint("keep one of them"));
            }
        }
        Ok(entries)
    }
}

impl<K: Word, V: Setting> Setting for Entries<K, V> {
    fn read(value: &Value<'_>) -> Result<Self> {
        let mut entries = Vec::new();
        for (key, (place, value)) in value.entries()? {
            let key = <K as Word>::read(key.trim()).map_err(|problem| place.error(problem))?;
            entries.push((Placed { value: key, place }, V::read(&value)?));
        }
        Ok(Self(entries))
    }

    /// Where the keys are a fixed choice, their usual names are listed too, so that an editor offers them.
    fn schema() -> Schema {
        let (key, value) = (<K as Word>::schema(), V::schema().to_value());
        let names = key.pointer("/anyOf/0/enum").and_then(|names| names.as_array()).into_iter().flatten();
        let offered = Map::from_iter(names.filter_map(|name| Some((name.as_str()?.to_owned(), value.clone()))));
        json_schema!({ "type": "object", "properties": offered, "propertyNames": key, "additionalProperties": value })
    }

    /// The base's entries come first, so whoever applies them in order ends with the later file's.
    fn over(mut self, mut base: Self) -> Self {
        base.0.append(&mut self.0);
        base
    }
}

/// One word, or a table that says more.
#[derive(Debug, Clone)]
pub enum WordOrTable<W, T> {
    Word(W),
    Table(T),
}

impl<W: Setting, T: Setting> Setting for WordOrTable<W, T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.toml.is_table() { T::read(value).map(Self::Table) } else { W::read(value).map(Self::Word) }
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [W::schema(), T::schema()] })
    }
}
