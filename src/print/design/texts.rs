//! Checks a text that a recipe gives to be printed: its length, its characters and any trademark in it.

use super::toml_file::TomlFile;
use crate::common::diagnostic::{Diagnostic, Problem};
use crate::common::error::{Error, Result};
use crate::common::settings::Text;
use crate::common::source::fold;
use crate::print::frame::{Face, Fonts};

pub const MAX_TITLE_CHARACTERS: usize = 500;
pub const MAX_TEXT_CHARACTERS: usize = 100_000;

pub fn trademark_in(title: &Text) -> Option<Diagnostic> {
    Some(Diagnostic::warning(trademark_warning(&title.as_printed())?).at(title.place.position()))
}

pub fn trademark_warning(title: &str) -> Option<String> {
    let words: Vec<String> = title.split(|c: char| !c.is_alphabetic()).map(fold).collect();
    let used =
        words.iter().any(|word| word.starts_with("kenken")) || words.windows(2).any(|pair| pair == ["ken", "ken"]);
    used.then(|| {
        format!("the title \"{title}\" uses the trademark KenKen; without a licence, call the puzzle Calcudoku")
    })
}

pub fn within_limit(text: &Text, limit: usize) -> Result<()> {
    check(&text.value, limit, None, |problem| text.place.error(problem))
}

/// The text as it is printed, unless it is too long or one of `faces` cannot show it.
pub fn printed(text: &Text, limit: usize, faces: &[Face], fonts: &Fonts) -> Result<String> {
    check(&text.value, limit, Some((faces, fonts)), |problem| text.place.error(problem))?;
    Ok(text.as_printed())
}

/// `printed`, in the form in which `Words` calls it.
pub fn printable(
    text: &toml::Spanned<String>,
    limit: usize,
    faces: &[Face],
    fonts: &Fonts,
    origin: &TomlFile,
) -> Result<()> {
    check(text.get_ref(), limit, Some((faces, fonts)), |problem| origin.blame(text, problem))
}

fn check(text: &str, limit: usize, set_in: Option<(&[Face], &Fonts)>, blame: impl Fn(Problem) -> Error) -> Result<()> {
    if text.chars().count() > limit {
        return Err(blame(format!("this text is over the limit of {limit} characters").into()));
    }
    match set_in.and_then(|(faces, fonts)| faces.iter().find_map(|&face| fonts.fault_in(text, face))) {
        Some((_, problem)) => Err(blame(problem).into_refusal()),
        None => Ok(()),
    }
}
