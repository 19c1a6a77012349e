//! The settings that editors put at the top of a page.

use std::ops::Range;

use super::super::fault::{Fault, fault};
use super::super::pattern::pattern;

/// The length of the settings that start here: YAML between lines of `---`, or TOML between lines of `+++`.
pub(super) fn fenced_settings(text: &str) -> Option<usize> {
    let mut lines = text.split_inclusive('\n');
    let (ends, key) = match lines.next()?.trim_end() {
        "---" => (["---", "..."], pattern!(r#"^[\w"'][^:]*:(\s|$)"#)),
        "+++" => (["+++"; 2], pattern!(r"^\[|^[\w.-]+\s*=")),
        _ => return None,
    };
    let is_end = |line: &str| ends.contains(&line.trim_end());
    // Anything else after a line of dashes is text under a horizontal line.
    lines.clone().find(|line| !line.starts_with('#')).filter(|first| key.is_match(first) || is_end(first))?;
    let count = lines.position(is_end)? + 2;
    Some(text.split_inclusive('\n').take(count).map(str::len).sum())
}

/// Where a page's settings are, if it has any.
pub fn front_matter(text: &str) -> Result<Option<Range<usize>>, Fault> {
    let start = text.len() - text.trim_start().len();
    // Pandoc and MultiMarkdown also write settings without fences. Those could be ordinary text, so they are refused.
    let first_paragraph = text[start..].lines().take_while(|line| !line.trim().is_empty());
    let is_setting = |line: &&str| pattern!(r"^[a-z][\w-]*: |^\s").is_match(line);
    let names_the_page = |line: &str| pattern!(r"^(title|subtitle|author|date|abstract|keywords): ").is_match(line);
    if text[start..].starts_with("% ") || first_paragraph.take_while(is_setting).any(names_the_page) {
        let hint = "put settings between two lines of `---`; to print this, start it with a capital or a \\";
        return fault(start, "this may be a document's settings, or its text", hint);
    }
    Ok(fenced_settings(&text[start..]).map(|length| start..start + length))
}
