//! Checks a text that a recipe gives to be printed: its length, its characters and any trademark in it.

use crate::common::settings::Text;
use crate::common::{Diagnostic, Result, fold};
use crate::print::frame::{Face, Fonts};

pub const MAX_TITLE_CHARACTERS: usize = 500;
pub const MAX_TEXT_CHARACTERS: usize = 100_000;

pub fn trademark_in(title: &Text) -> Option<Diagnostic> {
    trademark_warning(&title.as_printed()).map(|warning| warning.at(title.place.position()))
}

pub fn trademark_warning(title: &str) -> Option<Diagnostic> {
    let words: Vec<String> = title.split(|c: char| !c.is_alphabetic()).map(fold).collect();
    let is_used =
        words.iter().any(|word| word.starts_with("kenken")) || words.windows(2).any(|pair| pair == ["ken", "ken"]);
    let message =
        format!("the title \"{title}\" uses the trademark KenKen; without a licence, call the puzzle Calcudoku");
    is_used.then(|| Diagnostic::warning(message))
}

pub fn within_limit(text: &Text, limit: usize) -> Result<()> {
    if text.value.chars().count() > limit {
        return Err(text.place.error(format!("this text is over the limit of {limit} characters")));
    }
    Ok(())
}

/// The text as it is printed, unless it is too long or one of `faces` cannot show it.
pub fn printed(text: &Text, limit: usize, faces: &[Face], fonts: &Fonts) -> Result<String> {
    within_limit(text, limit)?;
    match faces.iter().find_map(|&face| fonts.fault_in(&text.value, face)) {
        Some((_, problem)) => Err(text.place.error(problem).into_refusal()),
        None => Ok(text.as_printed()),
    }
}
