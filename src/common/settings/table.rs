//! Tables whose keys are known in advance.

use std::collections::BTreeMap;

use schemars::{Schema, json_schema};

use super::file::Place;
use super::setting::Setting;
use super::value::Value;
use crate::common::{Problem, Result, suggest};

/// Declares structs that are read from TOML tables. The comments become the descriptions in the JSON Schema.
///
/// - `key: Type,` is a key. It is required unless its type has a value for [`Setting::absent`], as `Option` has.
/// - `key | other: Type,` may be spelt either way.
/// - `key: Type => "advice",` gives the hint for a value of the wrong sort, or a table that lacks a key.
/// - `..field: Table,` takes in the keys of another table, as if they were declared here. These come last.
/// - `rules { … }` after the struct adds keywords to its schema.
macro_rules! table {
    ($(
        $(#[doc = $about:expr])* $(#[derive($derived:ident)])?
        pub struct $name:ident {
            $($(#[doc = $help:expr])* $key:ident $(| $other:ident)*: $type:ty $(=> $advice:literal)?,)*
            $(..$part:ident: $part_type:ty,)*
        }
        $(rules { $($rules:tt)* })?
    )*) => {$(
        #[derive(Debug, Clone $(, $derived)?)]
        pub struct $name { $(pub $key: $type,)* $(pub $part: $part_type,)* }

        const _: () = {
            use $crate::common::error::Result;
            use $crate::common::settings::{Fields, KeySchema, Setting, Value, describe, table_schema};

            impl $name {
                pub fn take(fields: &mut Fields<'_>) -> Result<Self> {
                    // Every key is taken before any error is returned, so that only unknown keys are left over.
                    $(let $key = fields.take(&[stringify!($key) $(, stringify!($other))*], &[$($advice)?]);)*
                    $(let $part = <$part_type>::take(fields);)*
                    Ok(Self { $($key: $key?,)* $($part: $part?,)* })
                }

                pub fn keys() -> Vec<KeySchema> {
                    let own = [$(describe::<$type>(&[stringify!($key) $(, stringify!($other))*], &[$(&$help),*])),*];
                    own.into_iter()$(.chain(<$part_type>::keys()))*.collect()
                }
            }

            impl Setting for $name {
                fn read(value: &Value<'_>) -> Result<Self> {
                    Fields::read(value, Self::take)
                }

                fn schema() -> schemars::Schema {
                    table_schema(&Self::keys(), &[$($about),*], schemars::json_schema!({ $($($rules)*)? }))
                }

                fn absent() -> Option<Self> {
                    Some(Self { $($key: Setting::absent()?,)* $($part: Setting::absent()?,)* })
                }

                fn over(self, base: Self) -> Self {
                    Self { $($key: self.$key.over(base.$key),)* $($part: self.$part.over(base.$part),)* }
                }
            }
        };
    )*};
}
pub(crate) use table;

/// The entries of a table that are still to be read.
pub struct Fields<'a> {
    rest: BTreeMap<String, (Place, Value<'a>)>,
    table: &'a Value<'a>,
    /// Every name that has been asked for.
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// An unknown key is reported before any other fault, because a misspelt key often causes the others.
    pub fn read<T>(table: &'a Value<'a>, take: fn(&mut Self) -> Result<T>) -> Result<T> {
        let mut fields = Self { rest: table.entries()?, table, known: Vec::new() };
        let taken = take(&mut fields);
        let Some((key, (place, _))) = fields.rest.first_key_value() else { return taken };
        let hint = proper_place(key).map_or_else(|| suggest(key, &fields.known), String::from);
        Err(place.error(format!("unknown key `{key}`")).hint(hint))
    }

    /// Reads the key that has one of these names.
    pub fn take<T: Setting>(&mut self, names: &[&'static str], advice: &'static [&'static str]) -> Result<T> {
        self.known.extend(names);
        let mut found = Vec::from_iter(names.iter().filter_map(|&name| self.rest.remove(name)));
        match found.pop() {
            None => T::absent().ok_or_else(|| {
                let hints = Vec::from_iter(self.table.advice.map(String::from));
                self.table.place.error(Problem { message: format!("missing key `{}`", names[0]), hints })
            }),
            Some((_, value)) if found.is_empty() => T::read(&Value { advice: advice.first().copied(), ..value }),
            Some((place, _)) => Err(place.error(format!("this is another name for `{}`", names[0])).hint("keep one")),
        }
    }
}

/// Where a key belongs that people often put in the wrong table. A key that is added at the end of a recipe falls into
/// its last table.
fn proper_place(key: &str) -> Option<&'static str> {
    match key {
        "archive" | "reject" | "edition" | "seed" | "template" | "hints" | "language" | "author" | "volume"
        | "series" | "parts" | "arrange" | "copies" | "pupils" | "isbn" | "date" => {
            Some("a key of the whole book goes at the top of the recipe, above the first table")
        }
        "extends" => Some("`extends` goes above the first table; a recipe names its template there with `template`"),
        "pictures" => Some("a section lists its pictures in `symbols`"),
        "skip" => {
            Some("`skip` goes under [calendar]; for one section, write `2027-06-01 = \"skip\"` under [section.dates]")
        }
        _ => None,
    }
}

/// A key's names, its schema, and whether it is required.
pub type KeySchema = (&'static [&'static str], Schema, bool);

pub fn describe<T: Setting>(names: &'static [&'static str], help: &[&str]) -> KeySchema {
    (names, described(T::schema(), help), T::absent().is_none())
}

/// Adds a table's keys and its description to `schema`.
pub fn table_schema(keys: &[KeySchema], about: &[&str], mut schema: Schema) -> Schema {
    let each = keys.iter().flat_map(|(names, schema, _)| names.iter().map(move |name| (name, schema)));
    let required = Vec::from_iter(keys.iter().filter(|key| key.2).map(|key| key.0[0]));
    let mut own = json_schema!({
        "type": "object", "properties": BTreeMap::from_iter(each), "required": required, "additionalProperties": false
    });
    schema.ensure_object().append(own.ensure_object());
    described(schema, about)
}

fn described(mut schema: Schema, comment: &[&str]) -> Schema {
    if !comment.is_empty() {
        schema.insert("description".into(), comment.concat().trim().into());
    }
    schema
}
