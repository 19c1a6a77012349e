//! A file of settings, and values that remember where in it they stand.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::common::{Error, Location, MEGABYTE, Problem, Result, Source, read_file, resolve};

/// A recipe, a template or a language file.
#[derive(Debug)]
pub struct SettingsFile {
    pub source: Source,
    /// Empty for a built-in file.
    pub path: PathBuf,
    /// blake3 of its bytes.
    pub hash: String,
}

impl SettingsFile {
    pub fn built_in(name: &str, text: &str) -> Self {
        Self { source: Source::new(name, text), path: PathBuf::new(), hash: blake3::hash(text.as_bytes()).to_string() }
    }

    /// Reads a file. If that fails, `blame` makes the error, so that it points to the place that names the file.
    pub fn open(path: &Path, blame: impl Fn(Problem) -> Error) -> Result<Self> {
        let bytes = read_file(path, MEGABYTE).map_err(|cause| blame(cause.into_problem()))?;
        let source = Source::decode(path.display().to_string(), &bytes)?;
        Ok(Self { source, path: path.to_owned(), hash: blake3::hash(&bytes).to_string() })
    }

    /// Like `open`, but refuses an empty file. Where every key is optional, an empty file would be accepted and
    /// silently change nothing.
    pub fn open_filled(path: &Path, blame: impl Fn(Problem) -> Error) -> Result<Self> {
        let file = Self::open(path, &blame)?;
        if file.source.text.trim().is_empty() {
            return Err(blame(format!("{} is empty", file.source.name).into()));
        }
        Ok(file)
    }

    pub fn is_built_in(&self) -> bool {
        self.path.as_os_str().is_empty()
    }

    /// The file's name without its folder, so that an output can name it without depending on where it is kept.
    pub fn label(&self) -> String {
        self.path.file_name().map_or(self.source.name.clone(), |name| name.to_string_lossy().into_owned())
    }
}

/// Whether a name stands for a file rather than for something built in.
pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\'])
        || name.trim().contains(char::is_control)
        || name.trim().to_lowercase().ends_with(".toml")
}

/// Where a key or a value stands.
#[derive(Debug, Clone)]
pub struct Place {
    pub file: Arc<SettingsFile>,
    pub span: Range<usize>,
}

impl Place {
    pub fn error(&self, problem: impl Into<Problem>) -> Error {
        self.file.source.error(self.span.clone(), problem)
    }

    pub fn position(&self) -> Location {
        self.file.source.position(self.span.start)
    }

    /// The folder at which a relative path in this place starts.
    pub fn folder(&self) -> &Path {
        self.file.path.parent().unwrap_or(Path::new(""))
    }
}

/// A value with its place in the file, so that a later check can point to it in an error.
#[derive(Debug, Clone)]
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
}

/// A string exactly as it was typed: words to print, or the name of a file.
#[derive(Debug, Clone)]
pub struct Text {
    pub value: String,
    pub place: Place,
}

impl Text {
    /// The text without the space round it, and with line feeds for Windows line ends.
    pub fn as_printed(&self) -> String {
        self.value.trim().replace("\r\n", "\n")
    }

    /// The path that the text names.
    pub fn path(&self) -> Result<PathBuf> {
        resolve(self.place.folder(), &self.value).map_err(|problem| self.place.error(problem))
    }
}
