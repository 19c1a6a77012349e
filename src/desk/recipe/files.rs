//! A recipe's file, and those that it extends.

use std::path::Path;

use super::keys::{RecipeKeys, place};
use crate::common::settings::{Extending, Layer, SettingsFile, Text, follow};
use crate::common::{Error, Result};

pub type RecipeFile = Layer<RecipeKeys>;

impl Extending for RecipeKeys {
    const NOUN: &str = "recipe";
    const BASE: &str = "the master, which has the sections";

    fn extends(&self) -> Option<&Text> {
        self.extends.as_ref()
    }

    fn find(name: &Text) -> Result<SettingsFile> {
        let hint = "give the master recipe's path from this file's folder; a template goes in `template`";
        SettingsFile::open(&name.path()?, |problem| name.place.error(problem).hint(hint))
    }
}

/// The master first, and the recipe at `path` last. A recipe without `extends` is its own master.
pub fn chain(path: &Path) -> Result<Vec<RecipeFile>> {
    let files = follow::<RecipeKeys>(SettingsFile::open(path, Error::invalid)?)?;
    files[1..].iter().try_for_each(|client| check_client(&client.keys))?;
    if let Some(take) = place(&files[0].keys.take) {
        let hint = "put it in a file of its own that starts with `extends` and this recipe's name";
        return Err(take.error("[take] is for a client's edition").hint(hint));
    }
    Ok(files)
}

/// A client's edition must print its master's puzzles under its master's numbers.
fn check_client(keys: &RecipeKeys) -> Result<()> {
    let choosing = [
        ("`seed`", place(&keys.seed)),
        ("`name`", place(&keys.name)),
        ("`edition`", place(&keys.edition)),
        ("`volume`", place(&keys.volume)),
        ("`arrange`", place(&keys.arrange)),
        ("`copies`", place(&keys.copies)),
        ("`pupils`", keys.pupils.as_ref().map(|pupils| &pupils.place)),
        ("`archive`", keys.archive.as_ref().map(|archive| &archive.place)),
        ("`reject`", keys.reject.iter().flatten().next().map(|prefix| &prefix.place)),
        ("[calendar]", place(&keys.calendar)),
        ("[[section]]", keys.sections().first().map(|section| &section.place)),
    ];
    let Some((key, place)) = choosing.into_iter().find_map(|(key, place)| Some((key, place?))) else { return Ok(()) };
    let message = format!("a recipe that extends another cannot set {key}, which chooses the puzzles");
    Err(place.error(message).hint("set it in the master, or remove `extends` to make a book of its own"))
}
