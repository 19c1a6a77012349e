//! A section's `symbols`: a text of characters, or a list of characters or of pictures.

use schemars::{Schema, json_schema};

use crate::common::settings::{Placed, Setting, Text, Value};
use crate::common::{Result, Word};
use crate::print::design::Design;
use crate::puzzles::Symbols;

#[derive(Debug, Clone)]
pub struct WrittenSymbols {
    /// If the recipe lists pictures, this has a letter for each, which stands in until the pictures are read.
    symbols: Symbols,
    pictures: Vec<Text>,
}

impl Setting for WrittenSymbols {
    fn read(value: &Value<'_>) -> Result<Self> {
        let hint = r#"list pictures in square brackets, as in ["cat.png", "dog.png"]"#;
        if !value.toml.is_array() {
            let text = value.toml.as_str().unwrap_or("").to_lowercase();
            if [".png", ".jpg", ".jpeg"].iter().any(|extension| text.contains(extension)) {
                return Err(value.place.error("this is read as characters, and not as files").hint(hint));
            }
            return Ok(Self { symbols: value.word()?, pictures: Vec::new() });
        }
        let items: Vec<Text> = Setting::read(value)?;
        let is_character = |item: &Text| Symbols::spelt(&item.value).is_ok_and(|it| it.characters().len() == 1);
        let (text, pictures) = match items.iter().find(|item| is_character(item) != is_character(&items[0])) {
            Some(odd) => return Err(odd.place.error("a list has either single characters or pictures").hint(hint)),
            None if items.iter().all(is_character) => (items.into_iter().map(|item| item.value).collect(), Vec::new()),
            None => (String::from_iter(('A'..='Z').take(items.len())), items),
        };
        Ok(Self { symbols: Symbols::spelt(&text).map_err(|problem| value.place.error(problem))?, pictures })
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [<Symbols as Word>::schema(), { "type": "array", "items": { "type": "string" } }] })
    }
}

impl From<WrittenSymbols> for Symbols {
    fn from(written: WrittenSymbols) -> Self {
        written.symbols
    }
}

/// Checks that there are the `needed` number of symbols and that they can be printed, and reads any pictures.
pub fn load(
    Placed { value, place }: &Placed<WrittenSymbols>,
    needed: Option<usize>,
    design: &mut Design,
) -> Result<Symbols> {
    if let Some(mut problem) = needed.and_then(|needed| value.symbols.check_count(needed).err()) {
        if !value.pictures.is_empty() {
            problem.hints = vec!["list one picture for each digit".into()];
        }
        return Err(place.error(problem));
    }
    if value.pictures.is_empty() {
        return design.check_symbols(value.symbols.characters(), place).map(|()| value.symbols);
    }
    Symbols::spelt(&design.load_symbols(&value.pictures)?).map_err(|problem| place.error(problem))
}
