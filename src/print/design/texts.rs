//! Checks a text that a recipe gives to be printed: its length, its characters and any trademark in it.

use toml::Spanned;

use super::keys::Given;
use super::toml_file::TomlFile;
use crate::common::diagnostic::Diagnostic;
use crate::common::error::Result;
use crate::common::source::fold;
use crate::print::frame::{Face, Fonts};

pub const MAX_TITLE_CHARACTERS: usize = 500;
pub const MAX_TEXT_CHARACTERS: usize = 100_000;

/// A recipe's text without the space round it, and the same for any line ends.
pub fn as_printed(text: &Spanned<String>) -> String {
    text.get_ref().trim().replace("\r\n", "\n")
}

pub fn trademark_in((title, origin): Given<'_>) -> Option<Diagnostic> {
    let warning = trademark_warning(&as_printed(title))?;
    Some(Diagnostic::warning(warning).at(origin.source.position(title.span().start)))
}

pub fn trademark_warning(title: &str) -> Option<String> {
    let words: Vec<String> = title.split(|c: char| !c.is_alphabetic()).map(fold).collect();
    let used =
        words.iter().any(|word| word.starts_with("kenken")) || words.windows(2).any(|pair| pair == ["ken", "ken"]);
    used.then(|| {
        format!("the title \"{title}\" uses the trademark KenKen; without a licence, call the puzzle Calcudoku")
    })
}

pub fn within_limit(text: &Spanned<String>, limit: usize, origin: &TomlFile) -> Result<()> {
    if text.get_ref().chars().count() > limit {
        return Err(origin.blame(text, format!("this text is over the limit of {limit} characters")));
    }
    Ok(())
}

pub fn printable(
    text: &Spanned<String>,
    limit: usize,
    faces: &[Face],
    fonts: &Fonts,
    origin: &TomlFile,
) -> Result<String> {
    within_limit(text, limit, origin)?;
    let missing = |&face| Some((fonts.missing(text.get_ref(), face)?, face));
    if let Some((character, face)) = faces.iter().find_map(missing) {
        let (message, hint) = fonts.complaint(character, face);
        return Err(origin.blame(text, message).hint(hint).into_refusal());
    }
    Ok(as_printed(text))
}
