//! A user's TOML file, and the files that its keys name.

use std::path::{Path, PathBuf};

use toml::Spanned;

use crate::common::diagnostic::Problem;
use crate::common::error::{Error, Result};
use crate::common::source::{MEGABYTE, Source, read_file, resolve};

/// A recipe, a template or a language file. Its keys may name other files.
#[derive(Debug, Clone)]
pub struct TomlFile {
    pub source: Source,
    /// Where its relative paths start.
    pub folder: PathBuf,
}

impl TomlFile {
    /// The path that this file means by `name`.
    pub fn path(&self, name: &Spanned<String>) -> Result<PathBuf> {
        resolve(&self.folder, name.get_ref()).map_err(|problem| self.blame(name, problem))
    }

    /// Reads a file that this one names and hands it to `parse`. Either's error points at the name.
    pub fn load<T>(
        &self,
        name: &Spanned<String>,
        limit: u64,
        parse: impl FnOnce(Vec<u8>) -> std::result::Result<T, String>,
    ) -> Result<T> {
        let path = self.path(name)?;
        let bytes = read_file(&path, limit).map_err(|cause| self.blame(name, cause.into_problem()))?;
        parse(bytes).map_err(|cause| self.blame(name, format!("cannot use {}: {cause}", path.display())))
    }

    /// An error at `value`.
    pub fn blame<T>(&self, value: &Spanned<T>, problem: impl Into<Problem>) -> Error {
        self.source.error(value.span(), problem)
    }
}

/// Reads a template or a language file. `blame` places an error in its name.
pub fn read_settings(path: &Path, blame: &dyn Fn(Problem) -> Error) -> Result<Source> {
    let bytes = read_file(path, MEGABYTE).map_err(|cause| blame(cause.into_problem()))?;
    let source = Source::decode(path.display().to_string(), &bytes)?;
    if source.text.trim().is_empty() {
        return Err(blame(format!("{} is empty", source.name).into()));
    }
    Ok(source)
}

/// A file's name without its folder, which may stand in an output.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a name stands for a file rather than for something built in.
pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\'])
        || name.trim().contains(char::is_control)
        || name.trim().to_lowercase().ends_with(".toml")
}
