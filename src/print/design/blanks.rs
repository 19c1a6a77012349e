//! The `{blanks}` in the texts of a language: filling them, and checking those that a user has typed.

use std::fmt::{Display, Write};

use crate::common::Problem;

/// Keys that start with one of these say what a step rests on or finds, so the step is wrong without any one blank.
const NEED_EVERY_BLANK: [&str; 7] =
    ["step-", "singles-", "within-", "story-crux", "cell-name", "lesson-from", "lesson-then-"];

/// Appends `pattern` to `text`, and lets `fill` append the value of each `{blank}`. A blank for which it returns `None`
/// stays as it is typed. Values are not searched for further blanks.
pub fn fill_blanks(pattern: &str, text: &mut String, mut fill: impl FnMut(&str, &mut String) -> Option<()>) {
    // The patterns are short, so a plain loop over bytes beats the standard searches.
    let position = |text: &str, wanted: u8| text.bytes().position(|byte| byte == wanted);
    let mut rest = pattern;
    while let Some(open) = position(rest, b'{') {
        text.push_str(&rest[..open]);
        rest = &rest[open + 1..];
        match position(rest, b'}').filter(|&close| fill(&rest[..close], text).is_some()) {
            Some(close) => rest = &rest[close + 1..],
            None => text.push('{'),
        }
    }
    text.push_str(rest);
}

pub fn filled(pattern: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::new();
    fill_blanks(pattern, &mut text, |blank, text| write!(text, "{}", values.iter().find(|it| it.0 == blank)?.1).ok());
    text
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

/// Refuses a user's text for `key` if its blanks would not print as those of the English text `model` do.
pub fn check(key: &str, text: &str, model: &str) -> Result<(), Problem> {
    let is_bracketed =
        |blank: &&str| ["()", "[]", "<>"].iter().any(|it| text.contains(&[&it[..1], blank, &it[1..]].concat()));
    let needs_all = NEED_EVERY_BLANK.iter().any(|start| key.starts_with(start));
    let mut missing = blanks(model).filter(|&blank| blanks(text).all(|own| own != blank));
    let message = if let Some(blank) = blanks(text).find(|&blank| blanks(model).all(|allowed| allowed != blank)) {
        format!("`{key}` has nothing to put for {{{blank}}}")
    } else if model.contains('{') && text.matches(['{', '}']).count() != 2 * blanks(text).count() {
        format!("a brace in `{key}` has no partner")
    } else if let Some(blank) = missing.find(|blank| needs_all || is_bracketed(blank)) {
        format!("`{key}` lacks the blank {{{blank}}}")
    } else {
        return Ok(());
    };
    Err(Problem::new(message).hint(format!("in English it is \"{model}\"")))
}
