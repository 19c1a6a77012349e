//! What the command line says in place of the recipe.

use std::ffi::OsStr;

use jiff::civil::Date;

use super::calendar::Window;

#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub seed: Option<String>,
    pub edition: Option<String>,
    pub volume: Option<usize>,
    pub start: Option<Date>,
    pub days: Option<usize>,
    pub template: Option<String>,
    /// Whether to build days although earlier ones are not published.
    pub is_draft: bool,
}

impl Overrides {
    pub fn for_days(self, window: Window) -> Self {
        Self { start: Some(window.start), days: Some(window.days), ..self }
    }

    /// The flags that choose a recipe's book, as they are typed after its path.
    pub(super) fn book_flags(&self) -> String {
        let edition = self.edition.as_ref().map(|edition| format!(" --edition {}", shell_quoted(edition)));
        let volume = self.volume.map(|volume| format!(" --volume {volume}"));
        edition.unwrap_or_default() + &volume.unwrap_or_default()
    }
}

/// Quotes a word of a suggested command, if it needs that. It uses double quotes, which every shell reads.
pub fn shell_quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c));
    if is_plain { word.into_owned() } else { format!("\"{word}\"") }
}
