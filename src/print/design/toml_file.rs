//! The forms in which `Words::load` takes a text and its place.

use std::path::{Path, PathBuf};

use toml::Spanned;

use crate::common::diagnostic::Problem;
use crate::common::error::{Error, Result};
pub use crate::common::settings::is_path;
use crate::common::settings::{Place, SettingsFile};
use crate::common::source::{Source, resolve};

pub struct TomlFile {
    pub source: Source,
    pub folder: PathBuf,
}

impl TomlFile {
    pub fn path(&self, name: &Spanned<String>) -> Result<PathBuf> {
        resolve(&self.folder, name.get_ref()).map_err(|problem| self.blame(name, problem))
    }

    pub fn blame<T>(&self, value: &Spanned<T>, problem: impl Into<Problem>) -> Error {
        self.source.error(value.span(), problem)
    }
}

impl From<&Place> for TomlFile {
    fn from(place: &Place) -> Self {
        Self { source: place.file.source.clone(), folder: place.folder().to_owned() }
    }
}

impl Source {
    pub fn toml<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|cause| self.error(cause.span().unwrap_or(0..0), cause.message()))
    }
}

pub fn spanned(text: &str, place: &Place) -> Spanned<String> {
    Spanned::new(place.span.clone(), text.to_owned())
}

pub fn read_settings(path: &Path, blame: &dyn Fn(Problem) -> Error) -> Result<Source> {
    Ok(SettingsFile::open_filled(path, blame)?.source)
}
