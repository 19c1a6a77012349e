//! Where a line may end.

use std::ops::Range;

use unicode_linebreak::linebreaks;
use unicode_normalization::char::is_combining_mark;

use super::passage::Passage;
use crate::print::design::Design;

/// A shorter word gains too little from being parted, and a longer one is no word of any language.
const HYPHENATED_LETTERS: Range<usize> = 5..80;

/// How a line would end at a break.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Space,
    /// The sign between the items of a list, which a centred line does without at its end.
    Separator,
    /// After a dash or a slash, or between two ideographs.
    Bare,
    /// Within a word, where a hyphen is added.
    Hyphen,
    /// Within a syllable that is wider than a whole line.
    Anywhere,
    /// A line feed, or the paragraph's end.
    Forced,
}

#[derive(Debug, Clone, Copy)]
pub struct Break {
    pub ending: Ending,
    /// The byte at which a line would end, and that at which the next would start.
    pub end: usize,
    pub next: usize,
    /// The same two places as widths from the paragraph's start, the first with any hyphen. In a long paragraph,
    /// single precision would be out by whole letters.
    pub end_x: f64,
    pub next_x: f64,
}

/// Rules out the breaks that Unicode allows but a typesetter would not make: in a range such as 1–9, and after the
/// first letters of a word such as XY-wing.
fn may_end_line(text: &str) -> bool {
    match text.strip_suffix('-') {
        Some(start) => start.chars().rev().take_while(|c| c.is_alphanumeric()).nth(2).is_some(),
        None => !text.ends_with('–'),
    }
}

/// Unicode's breaks, each with the bytes that it drops. `separator` is empty unless the text may be a list.
fn between_words(text: &str, separator: &str) -> Vec<(Range<usize>, Ending)> {
    let mut found: Vec<(Range<usize>, Ending)> = Vec::new();
    for (at, _) in linebreaks(text).filter(|&(at, _)| at == text.len() || may_end_line(&text[..at])) {
        let (dropped, ending) = match &text[..at] {
            _ if at == text.len() => (0, Ending::Forced),
            before if before.ends_with('\n') => (1, Ending::Forced),
            before if !separator.trim().is_empty() && before.ends_with(separator) => {
                (separator.len(), Ending::Separator)
            }
            before if before.ends_with(' ') => (1, Ending::Space),
            _ => (0, Ending::Bare),
        };
        while found.pop_if(|last| last.0.end > at - dropped).is_some() {}
        found.push((at - dropped..at, ending));
    }
    found
}

/// The bytes before which the language's patterns part a word. An address or a code is never parted, since a reader
/// would type the hyphen too.
fn syllables(passage: &Passage, word: Range<usize>, language: hypher::Lang) -> Vec<usize> {
    let text = &passage.text[word.clone()];
    let core = text.trim_matches(|c: char| !c.is_alphanumeric());
    if core.contains(|c: char| c.is_numeric() || "./\\@_:=#".contains(c)) {
        return Vec::new();
    }
    let (mut found, mut start) = (Vec::new(), word.start);
    for piece in text.split_inclusive(|c: char| !c.is_alphabetic() && !is_combining_mark(c)) {
        let letters = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if HYPHENATED_LETTERS.contains(&letters.chars().count()) && !letters.chars().skip(1).any(char::is_uppercase) {
            let ends = hypher::hyphenate(letters, language).scan(start, |end, syllable| {
                *end += syllable.len();
                Some(*end)
            });
            found.extend(ends.filter(|&end| end < start + letters.len()));
        }
        start += piece.len();
    }
    found.retain(|&at| !passage.text[at..].starts_with(is_combining_mark));
    found
}

/// Where a hyphen may be added. A word that has soft hyphens is parted only there, and one that is wider than the line
/// is parted even if the others are not.
fn within_words(design: &Design, passage: &Passage, width: f64, hyphenates: bool) -> Vec<usize> {
    let (mut found, soft, language) = (Vec::new(), &passage.soft_hyphens, design.words.hyphenation());
    for word in passage.words() {
        let own = &soft[soft.partition_point(|&at| at < word.start)..soft.partition_point(|&at| at <= word.end)];
        match language {
            _ if !own.is_empty() => found.extend(own.iter().filter(|&&at| word.start < at && at < word.end)),
            Some(language) if hyphenates || passage.width(design, word.clone()) > width => {
                found.extend(syllables(passage, word, language));
            }
            _ => {}
        }
    }
    found.dedup();
    found
}

/// Every place where a line of this width may end, in order. The passage must not be empty.
pub fn all(design: &Design, passage: &Passage, width: f32, hyphenates: bool, separator: &str) -> Vec<Break> {
    let width = f64::from(width);
    let mut hyphens = within_words(design, passage, width, hyphenates).into_iter().peekable();
    let (mut breaks, mut start, mut x) = (Vec::new(), 0, 0.0);
    for (dropped, ending) in between_words(&passage.text, separator) {
        let (whole, word_x) = (passage.width(design, start..dropped.start), x);
        while start < dropped.start {
            let end = hyphens.next_if(|&at| at < dropped.start).unwrap_or(dropped.start);
            let is_inside = start < end && end < dropped.start;
            let hyphen = if is_inside { design.fonts.set("-", passage.style_at(end - 1)).width().into() } else { 0.0 };
            // Syllables are measured apart, so the last one takes up the kerning between them.
            let own = if end < dropped.start { passage.width(design, start..end) } else { word_x + whole - x };
            if own + hyphen > width {
                x = anywhere(design, passage, start..end, x, &mut breaks);
            } else {
                x += own;
            }
            start = end;
            if is_inside {
                breaks.push(Break { ending: Ending::Hyphen, end, next: end, end_x: x + hyphen, next_x: x });
            }
        }
        let next_x = x + passage.width(design, dropped.clone());
        breaks.push(Break { ending, end: dropped.start, next: dropped.end, end_x: x, next_x });
        (start, x) = (dropped.end, next_x);
    }
    breaks
}

/// Adds a break between each two letters of a range that starts at `x`, and returns where the range ends.
fn anywhere(design: &Design, passage: &Passage, range: Range<usize>, mut x: f64, breaks: &mut Vec<Break>) -> f64 {
    let letters = passage.text[range.clone()].char_indices().skip(1).filter(|&(_, c)| !is_combining_mark(c));
    let mut start = range.start;
    for end in letters.map(|(at, _)| range.start + at) {
        x += passage.width(design, std::mem::replace(&mut start, end)..end);
        breaks.push(Break { ending: Ending::Anywhere, end, next: end, end_x: x, next_x: x });
    }
    x + passage.width(design, start..range.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::frame::{Face, Style};

    /// The text again, with a bar at each break.
    fn marked(texts: &[&str], hyphenates: bool) -> String {
        let design = Design::load(&[], &[], None, None).unwrap();
        let passage = Passage::new(&Vec::from_iter(texts.iter().map(|&text| (text, Style::new(Face::Regular, 1.0)))));
        let mut text = passage.text.clone();
        all(&design, &passage, 99.0, hyphenates, "").iter().rev().skip(1).for_each(|it| text.insert(it.next, '|'));
        text
    }

    #[test]
    fn lines_break_where_unicode_allows_but_not_in_a_range() {
        assert_eq!(marked(&["a well-made  grid \n of 1–9 – yes–"], false), "a |well-|made |grid\n|of |1–9 |– |yes–");
        assert_eq!(marked(&["Prêt ", "", " ? Al", "lez\u{a0}vite"], false), "Prêt ? |Allez\u{a0}vite");
        assert_eq!(marked(&["数独 in\u{ad}to"], false), "数|独 |in|to");
        assert_eq!(marked(&[" an XY-wing "], false), "an |XY-wing");
    }

    #[test]
    fn words_are_hyphenated_but_not_addresses_or_those_with_soft_hyphens() {
        assert_eq!(
            marked(&["(extensive) ex\u{ad}tensive \u{ad}extensive"], true),
            "(ex|ten|sive) |ex|tensive |ex|ten|sive"
        );
        assert_eq!(marked(&["extensive.org/extensive EXTENSIVE"], true), "extensive.org/|extensive |EXTENSIVE");
    }
}
