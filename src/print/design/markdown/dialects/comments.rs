//! Removes comments, wherever they stand but in code.

use std::ops::Range;

use super::super::fault::{Fault, fault};
use super::super::pattern::pattern;
use super::super::translation::Edits;
use super::regions::{Region, regions};

/// What opens and closes a comment in HTML, Obsidian, CriticMarkup, kramdown, MDX and the languages of site templates.
const MARKS: [[&str; 2]; 11] = [
    ["<!--", "-->"],
    // A word processor makes dashes of the hyphens.
    ["<!–", "–>"],
    ["<!—", "—>"],
    ["%%", "%%"],
    ["{>>", "<<}"],
    ["{::comment}", "{:/comment}"],
    ["{/*", "*/}"],
    ["{# ", "#}"],
    ["{% comment %}", "{% endcomment %}"],
    ["{{!", "}}"],
    ["\\begin{comment}", "\\end{comment}"],
];
/// Pandoc puts this between two lists to keep them apart, so it is left for the parser to drop.
const EMPTY: &str = "<!-- -->";

pub fn remove(text: &str) -> Result<Edits, Fault> {
    let (regions, mut edits, mut next) = (regions(text), Edits::default(), 0);
    for (at, _) in text.match_indices(['<', '%', '{', '[', '\\']) {
        let rest = &text[at..];
        if at < next || regions[at] == Region::Code || text[..at].ends_with('\\') || rest.starts_with(EMPTY) {
            continue;
        }
        if rest.starts_with("%%") && text[..at].ends_with(|c: char| c.is_ascii_digit()) {
            return fault(at, "this may be a percentage, or start a comment", "type one %, or put a space before %%");
        }
        let length = match MARKS.into_iter().find(|[open, _]| rest.starts_with(open)) {
            Some([open, close]) => match rest[open.len()..].find(close) {
                Some(length) => open.len() + length + close.len(),
                None => {
                    let hint = format!("end it with {close}, or to print these signs, put \\ before them");
                    return fault(at, "this comment does not end", &hint);
                }
            },
            None if rest.starts_with('[') => {
                let Some(length) = link_to_nowhere(rest) else { continue };
                length
            }
            None => continue,
        };
        next = at + length;
        edits.remove(with_its_space(text, at..next));
    }
    Ok(edits)
}

/// The length of a comment in the form of a link's definition, as in `[//]: # (comment)`.
fn link_to_nowhere(text: &str) -> Option<usize> {
    if !pattern!(r"(?i)^\[(//|comment|[^\[\]\n]*\]: *(#|<>)(\s|$))").is_match(text) {
        return None;
    }
    let head = pattern!(r#"^\[[^\[\]\n]*\]: *(#|<>)?(\s*(\([^()]*\)|"[^"]*"|'[^']*') *(\n|$)|.*)"#).find(text)?;
    Some(head.as_str().trim_end().len())
}

/// What to remove for a comment. If it fills its lines, they go too, because a blank line would end a paragraph or a
/// table. If it only starts a line, the spaces after it go too, because they would indent the rest.
fn with_its_space(text: &str, comment: Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..comment.start], text[comment.end..].trim_start_matches([' ', '\t']));
    let (margin, end) = (before.trim_end_matches([' ', '\t', '>']), text.len() - after.len());
    match margin.is_empty() || margin.ends_with('\n') {
        true if after.starts_with('\n') => margin.len()..end + 1,
        true => comment.start..end,
        // Two spaces left at the end of a line would make a line break.
        false if after.starts_with('\n') => before.trim_end_matches(' ').len()..comment.end,
        false => comment,
    }
}
