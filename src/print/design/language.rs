//! Finds a book's language, and the words that a language file or the recipe puts in place of its own.

use std::path::Path;

use super::built_in_words::KindWords;
use super::inputs::Inputs;
use super::keys::DesignKeys;
use super::texts::{printed, within_limit};
use super::words::{OWN_FILE, Words};
use crate::common::settings::{Entries, Extending, Layer, SettingsFile, Text, follow, is_path};
use crate::common::{Error, Result};
use crate::print::frame::{Face, Fonts};

const MAX_CHARACTERS: usize = 2000;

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

/// A language file and those that it extends, from the base, and the built-in language that the base names.
fn chain(file: SettingsFile) -> Result<(Option<Text>, Vec<Layer<LanguageFile>>)> {
    let mut files = follow::<LanguageFile>(file)?;
    let built_in = base_of(&files[0].keys).cloned();
    files.iter_mut().for_each(|layer| layer.keys.0.retain(|(key, _)| key.value != "extends"));
    Ok((built_in, files))
}

/// The built-in language and the files that the last recipe with a `language` names.
fn named_by(recipes: &[DesignKeys]) -> Result<(Option<Text>, Vec<Layer<LanguageFile>>)> {
    match recipes.iter().rev().find_map(|keys| keys.language.as_ref()) {
        Some(name) if is_path(&name.value) => chain(LanguageFile::find(name)?),
        name => Ok((name.cloned(), Vec::new())),
    }
}

/// The words of one recipe alone. No font limits their characters, since they may never be printed.
pub fn of_recipe(keys: &DesignKeys, kinds: KindWords) -> Result<Words> {
    let (built_in, files) = named_by(std::slice::from_ref(keys))?;
    let tables = Vec::from_iter(files.iter().map(|layer| &layer.keys).chain(&keys.words));
    Words::load(built_in.as_ref(), kinds, &tables, false, |text| within_limit(text, MAX_CHARACTERS))
}

/// Starts from a built-in language, and lays over it each language file and then each recipe's `[words]`.
pub fn load(
    recipes: &[DesignKeys],
    kinds: KindWords,
    for_children: bool,
    fonts: &Fonts,
    inputs: &mut Inputs,
) -> Result<Words> {
    let (built_in, files) = named_by(recipes)?;
    let tables = files.iter().map(|layer| &layer.keys).chain(recipes.iter().flat_map(|keys| &keys.words));
    let check = |text: &Text| printed(text, MAX_CHARACTERS, &[Face::Regular], fonts).map(drop);
    let words = Words::load(built_in.as_ref(), kinds, &Vec::from_iter(tables), for_children, check)?;
    inputs.add(&format!("language {}", words.code), words.file().as_bytes());
    files.iter().for_each(|layer| inputs.add("language file", layer.file.source.text.as_bytes()));
    Ok(words)
}

/// A built-in language or a language file, for a terminal. No font limits its characters.
pub fn for_terminal(name: &str, kinds: KindWords) -> Result<Words> {
    if !is_path(name) {
        return Words::named(name, kinds).map_err(|unknown| Error::invalid(unknown.hint(OWN_FILE)));
    }
    let (built_in, files) = chain(SettingsFile::open_filled(Path::new(name), Error::invalid)?)?;
    let tables = Vec::from_iter(files.iter().map(|layer| &layer.keys));
    Words::load(built_in.as_ref(), kinds, &tables, false, |text| within_limit(text, MAX_CHARACTERS))
}
