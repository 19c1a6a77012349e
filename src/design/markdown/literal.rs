//! What CommonMark would change or print, though whoever typed it did not mean that.

use std::ops::Range;

/// How far to either side a word is looked at. No address that is meant for print is longer.
const REACH: usize = 200;

/// The part of a word that stands before a span, and the part from there on.
fn word_at(text: &str, at: usize) -> (&str, &str) {
    let (before, after) = (
        &text[text.floor_char_boundary(at.saturating_sub(REACH))..at],
        &text[at..text.floor_char_boundary(at + REACH)],
    );
    (before.rsplit(char::is_whitespace).next().unwrap_or(""), after.split(char::is_whitespace).next().unwrap_or(""))
}

fn is_address(word: &str) -> bool {
    ["://", "www.", "@"].iter().any(|mark| word.contains(mark))
}

/// Whether dashes or dots are inside a web or mail address, which must print as it is typed.
pub fn is_in_address(text: &str, span: &Range<usize>) -> bool {
    let (before, after) = word_at(text, span.start);
    text[span.clone()].starts_with(['-', '.']) && (is_address(before) || (!before.is_empty() && after.contains('@')))
}

/// Whether what reads as emphasis is part of an address, or of a product such as 2*3*4.
pub fn is_false_emphasis(text: &str, span: &Range<usize>) -> bool {
    let ((before, _), is_digit) = (word_at(text, span.start), |c: char| c.is_ascii_digit());
    is_address(before) || (before.ends_with(is_digit) && text[span.end..].starts_with(is_digit))
}

/// Whether a picture starts here that was taken for plain text, as one with a space in its path is.
pub fn is_unread_picture(text: &str, at: usize) -> bool {
    let line = text[at..text.floor_char_boundary(at + 5 * REACH)].lines().next().unwrap_or("");
    line.starts_with("![") && !text[..at].ends_with('\\') && (line.contains("](") || line.contains("]["))
}

/// The length of the settings that some editors put on top, between two lines of `---`.
pub fn front_matter(text: &str) -> Option<usize> {
    let (mut lines, is_fence) = (text.split_inclusive('\n'), |line: &str| line.trim_end() == "---");
    let (first, second) = (lines.next().filter(|line| is_fence(line))?, lines.next()?);
    second.split_once(':').filter(|(key, _)| !key.contains(' '))?;
    let last = lines.position(is_fence)?;
    Some(first.len() + text[first.len()..].split_inclusive('\n').take(last + 2).map(str::len).sum::<usize>())
}
