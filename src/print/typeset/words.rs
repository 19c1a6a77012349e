//! Where a line may break.

use unicode_linebreak::linebreaks;

use crate::print::frame::Style;

/// What stands before a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    LineFeed,
}

/// Rules out the breaks that Unicode allows but a typesetter would not make: in a range such as 1–9, after the first
/// letters of a word such as XY-wing, and at a soft hyphen, where no hyphen would be printed.
fn may_end_line(text: &str) -> bool {
    match text.strip_suffix('-') {
        Some(start) => start.chars().rev().take_while(|c| c.is_alphanumeric()).nth(2).is_some(),
        None => !text.ends_with(['–', '\u{ad}']),
    }
}

/// Calls `add` with the pieces of each word. A word is all that lies between two places where Unicode lets a line
/// break, so it may end at a hyphen, and it may hold a space, as before a French question mark.
pub fn for_each_word<'a>(texts: &[(&'a str, Style)], mut add: impl FnMut(Gap, &[(&'a str, Style)])) {
    let whole = String::from_iter(texts.iter().map(|(text, _)| *text));
    let breaks = linebreaks(&whole).map(|(at, _)| at);
    let mut breaks = breaks.filter(|&at| at == whole.len() || may_end_line(&whole[..at])).peekable();
    let (mut word, mut before, mut gap, mut done) = (Vec::new(), Gap::None, Gap::None, 0);
    for &(mut text, style) in texts {
        while let Some(&end) = breaks.peek().filter(|_| !text.is_empty()) {
            let length = text.find(|c: char| c.is_ascii_whitespace()).map_or(text.len(), |at| at + 1).min(end - done);
            let (piece, letters) = (&text[..length], text[..length].trim_ascii_end());
            if !letters.is_empty() {
                match (word.last(), std::mem::replace(&mut gap, Gap::None)) {
                    (None, gap) => before = gap,
                    (Some(_), Gap::None) => {}
                    (Some(&(_, style)), _) => word.push((" ", style)),
                }
                word.push((letters, style));
            }
            if letters.len() < length {
                gap = gap.max(if piece.ends_with('\n') { Gap::LineFeed } else { Gap::Space });
            }
            (text, done) = (&text[length..], done + length);
            if breaks.next_if_eq(&done).is_some() && !word.is_empty() {
                add(before, &word);
                word.clear();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::frame::Face;

    /// The text again, with a bar before each word.
    fn marked(texts: &[&str]) -> String {
        let mut marked = String::new();
        for_each_word(
            &Vec::from_iter(texts.iter().map(|&text| (text, Style::new(Face::Regular, 1.0)))),
            |gap, word| {
                marked += ["|", " |", "\n|"][gap as usize];
                marked.extend(word.iter().map(|(text, _)| *text));
            },
        );
        marked
    }

    #[test]
    fn lines_break_where_unicode_allows_but_not_in_a_range() {
        assert_eq!(marked(&["a well-made  grid \n of 1–9 – yes–"]), "|a |well-|made |grid\n|of |1–9 |– |yes–");
        assert_eq!(marked(&["Prêt ", "", " ? Al", "lez\u{a0}vite"]), "|Prêt ? |Allez\u{a0}vite");
        assert_eq!(marked(&["数独 in\u{ad}to"]), "|数|独 |in\u{ad}to");
        assert_eq!(marked(&["an XY-wing"]), "|an |XY-wing");
        assert_eq!(marked(&["", " "]), "");
    }
}
