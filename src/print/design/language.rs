//! Finds a book's language, and the words that a language file or the recipe puts in place of its own.

use super::inputs::Inputs;
use super::keys::DesignKeys;
use super::words::{KindWords, Words};
use crate::common::Result;
use crate::common::settings::{Entries, Extending, SettingsFile, Text, follow, is_path};
use crate::print::frame::Fonts;

/// Words by their keys. The key `extends` names another file, or a built-in language.
type LanguageFile = Entries<String, Text>;

fn base_of(file: &LanguageFile) -> Option<&Text> {
    file.0.iter().find(|(key, _)| key.value == "extends").map(|(_, name)| name)
}

impl Extending for LanguageFile {
    const NOUN: &str = "language";
    const BASE: &str = "a built-in one, such as `en`";

    fn extends(&self) -> Option<&Text> {
        base_of(self).filter(|name| is_path(&name.value))
    }

    fn find(name: &Text) -> Result<SettingsFile> {
        SettingsFile::open_filled(&name.path()?, |problem| name.place.error(problem))
    }
}

/// Starts from a built-in language, and lays over it each language file and then each recipe's `[words]`.
pub fn load(
    recipes: &[DesignKeys],
    kinds: KindWords,
    for_children: bool,
    fonts: &Fonts,
    inputs: &mut Inputs,
) -> Result<Words> {
    let name = recipes.iter().rev().find_map(|keys| keys.language.as_ref());
    let mut files = match name {
        Some(name) if is_path(&name.value) => follow::<LanguageFile>(LanguageFile::find(name)?)?,
        _ => Vec::new(),
    };
    let built_in = files.first().map_or(name, |base| base_of(&base.keys)).cloned();
    files.iter_mut().for_each(|layer| layer.keys.0.retain(|(key, _)| key.value != "extends"));
    let tables = files.iter().map(|layer| &layer.keys).chain(recipes.iter().flat_map(|keys| &keys.words));

    let words = Words::load(built_in.as_ref(), kinds, &Vec::from_iter(tables), for_children, fonts)?;
    inputs.add(&format!("language {}", words.code), words.file().as_bytes());
    files.iter().for_each(|layer| inputs.add("language file", layer.file.source.text.as_bytes()));
    Ok(words)
}
