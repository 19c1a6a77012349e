//! Finds a template by its name, and the templates that it extends.

use std::path::Path;

use super::template::TemplateKeys;
use crate::common::settings::{Extending, Layer, SettingsFile, Text, follow, is_path, table};
use crate::common::{Error, Problem, Result, choose, resolve};

/// The template that sets every key, and from which every other one starts.
const BASE: &str = "letter";

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../templates/", $name, ".toml")))),*] };
}

const BUILT_IN: [(&str, &str); 13] = built_in![
    "letter",
    "a4",
    "a5",
    "kdp-5x8",
    "kdp-6x9",
    "kdp-8.5x11",
    "kdp-hardcover-6x9",
    "ingram-6x9",
    "lulu-6x9",
    "large-print",
    "classroom",
    "newspaper",
    "tablet"
];

/// The name of each built-in template, and the first line of its file.
pub fn templates() -> [(&'static str, &'static str); BUILT_IN.len()] {
    BUILT_IN.map(|(name, text)| (name, text.lines().next().unwrap_or("").trim_start_matches("# ")))
}

table! {
    pub struct TemplateFile {
        extends: Option<Text>,
        ..template: TemplateKeys,
    }
}

impl Extending for TemplateFile {
    const NOUN: &str = "template";
    const BASE: &str = "a built-in one, such as `letter`";

    fn extends(&self) -> Option<&Text> {
        self.extends.as_ref()
    }

    fn find(name: &Text) -> Result<SettingsFile> {
        find(&name.value, name.place.folder(), |problem| name.place.error(problem))
    }
}

/// The template that the flag or else the recipe names, after all that it extends.
pub fn chain(flag: Option<&str>, key: Option<&Text>) -> Result<Vec<Layer<TemplateFile>>> {
    let named = |name| find(name, Path::new(""), Error::invalid);
    let mut layers = follow(match (flag, key) {
        (None, Some(name)) => TemplateFile::find(name)?,
        _ => named(flag.unwrap_or(BASE))?,
    })?;
    if !layers[0].file.is_built_in() {
        layers.insert(0, Layer::read(named(BASE)?)?);
    }
    Ok(layers)
}

fn find(name: &str, folder: &Path, blame: impl Fn(Problem) -> Error) -> Result<SettingsFile> {
    let path = resolve(folder, name).map_err(&blame)?;
    match choose("template", &name.replace('×', "x"), &BUILT_IN.map(|entry| (entry.0, entry))) {
        Ok((known, text)) if !is_path(name) => Ok(SettingsFile::built_in(known, text)),
        Err(unknown) if !is_path(name) && !path.is_file() => Err(blame(unknown)),
        _ => SettingsFile::open_filled(&path, blame),
    }
}
