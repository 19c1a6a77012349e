//! Finding a template and all that it extends.

use std::path::{Path, PathBuf};

use super::template::TemplateKeys;
use super::toml_file::{TomlFile, file_name, is_path, read_settings};
use crate::common::diagnostic::Problem;
use crate::common::error::{Error, Result};
use crate::common::source::{Source, choose, resolve};

const MAX_NESTING: usize = 8;

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../templates/", $name, ".toml")))),*] };
}

const BUILT_IN: [(&str, &str); 12] = built_in![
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
    "newspaper"
];

/// The name of each built-in template, and the first line of its file.
pub fn templates() -> [(&'static str, &'static str); BUILT_IN.len()] {
    BUILT_IN.map(|(name, text)| (name, text.lines().next().unwrap_or("").trim_start_matches("# ")))
}

pub struct Layer {
    pub origin: TomlFile,
    pub keys: TemplateKeys,
    /// A built-in template's name, or a file's name without its folder.
    pub label: String,
    /// A file's canonical path.
    identity: Option<PathBuf>,
}

impl Layer {
    pub fn is_built_in(&self) -> bool {
        self.identity.is_none()
    }
}

/// The template called `name` and those that it extends, with `letter` first.
/// `blame` places an error in the name itself.
pub fn chain(name: &str, folder: &Path, blame: impl Fn(Problem) -> Error) -> Result<Vec<Layer>> {
    let mut layers = vec![find(name, folder, &blame)?];
    while let Some(Layer { origin, keys, label, identity }) = layers.last() {
        let parent = match &keys.extends {
            Some(extends) => {
                let blame = |problem: Problem| origin.blame(extends, problem);
                let parent = find(extends.get_ref(), &origin.folder, &blame)?;
                if parent.identity.is_some() && layers.iter().any(|layer| layer.identity == parent.identity) {
                    let message = format!("the template {} extends itself", parent.label);
                    return Err(origin.blame(extends, message).hint("extend a built-in one, such as `letter`"));
                }
                if parent.identity.is_some() && layers.len() >= MAX_NESTING {
                    let message = format!("templates are nested over the limit of {MAX_NESTING} files");
                    return Err(origin.blame(extends, message).hint("merge some of them"));
                }
                parent
            }
            None if identity.is_none() && label == "letter" => break,
            None => find("letter", folder, &blame)?,
        };
        layers.push(parent);
    }
    layers.reverse();
    Ok(layers)
}

fn find(name: &str, folder: &Path, blame: &dyn Fn(Problem) -> Error) -> Result<Layer> {
    let path = resolve(folder, name).map_err(blame)?;
    let built_in = choose("template", &name.replace('×', "x"), &BUILT_IN.map(|entry| (entry.0, entry)));
    let (source, label, identity) = match built_in {
        Ok((known, text)) if !is_path(name) => (Source::new(known, text), known.to_owned(), None),
        Err(unknown) if !is_path(name) && !path.is_file() => return Err(blame(unknown)),
        _ => (read_settings(&path, blame)?, file_name(&path), Some(path.canonicalize().unwrap_or(path.clone()))),
    };
    let keys = source.toml()?;
    let folder = path.parent().unwrap_or(folder).to_owned();
    Ok(Layer { origin: TomlFile { source, folder }, keys, label, identity })
}
