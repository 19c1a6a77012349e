//! Comments, which start with `#`, `%` or `//`.

use super::split::{is_gap, words};

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_gap);
    line.starts_with(['#', '%']) && !words(line).take(1).any(is_sheet_error) || line.starts_with("//")
}

/// A line's text, and the comment that ends it. A `#` before a digit is a number sign.
pub fn split_comment(line: &str) -> (&str, &str) {
    let start = line.match_indices(['#', '/']).map(|(at, _)| at).find(|&at| {
        let is_number = line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        line[..at].ends_with(char::is_whitespace) && is_comment(&line[at..]) && !is_number
    });
    line.split_at(start.unwrap_or(line.len()))
}

/// Whether a word is a spreadsheet's error, such as `#N/A` or `#VALUE!` in any language, or LibreOffice's `Err:502`.
pub fn is_sheet_error(word: &str) -> bool {
    let is_short = word.len() <= 12 && word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    word.starts_with("Err:5") || word.starts_with('#') && is_short && (word.contains(['/', '!', '?']) || word == "#NV")
}
