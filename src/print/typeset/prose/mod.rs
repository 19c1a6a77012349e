//! Breaks a paragraph into lines, and fits each line to its room.
//!
//! ```text
//! texts ─ passage ─ breaks ─ choice ─ phrases
//! ```

mod breaks;
mod choice;
mod passage;
mod phrase;

use std::ops::Range;

pub use choice::Shape;
pub use phrase::{Phrase, line_width};

use crate::print::design::Design;
use crate::print::frame::Style;
use breaks::{Break, Ending};
use passage::Passage;

/// From baseline to baseline, as a multiple of the type size.
pub const LEADING: f32 = 1.36;
/// A longer stretch without a space is a sentence in a script that has none, and is not copied as one word.
const LONGEST_WORD: usize = 200;

/// How a paragraph is set.
#[derive(Debug, Clone, Copy)]
pub struct Manner {
    pub width: f32,
    pub shape: Shape,
    pub hyphenates: bool,
}

impl Manner {
    /// A manner in which a word is parted only if it is wider than the line.
    pub fn plain(width: f32, shape: Shape) -> Self {
        Self { width, shape, hyphenates: false }
    }
}

pub struct Line {
    /// From the left.
    pub phrases: Vec<Phrase>,
    pub ends_in_word: bool,
}

/// The lines of a paragraph, and whether it reads leftwards.
pub fn lines(
    design: &Design,
    texts: &[(&str, Style)],
    Manner { width, shape, hyphenates }: Manner,
) -> (Vec<Line>, bool) {
    let passage = Passage::new(texts);
    if passage.text.is_empty() {
        return (Vec::new(), false);
    }
    let separator = if shape == Shape::Balanced { design.words.get("separator") } else { "" };
    let breaks = breaks::all(design, &passage, width, hyphenates, separator);
    let chosen = shape.choose(&breaks, width, passage.style_at(0).size);
    let (parted, mut start) = (parted_words(&passage, &chosen), 0);
    let mut lines =
        Vec::from_iter(chosen.iter().map(|end| {
            phrases(design, &passage, std::mem::replace(&mut start, end.next)..end.end, end.ending, &parted)
        }));
    let is_leftward = phrase::reorder(design, &mut lines);
    let finished = lines.into_iter().zip(&chosen).map(|(mut phrases, &Break { ending, end, .. })| {
        if passage.style_at(end.saturating_sub(1)).finish.is_blank {
            // A centred line keeps some air at its ends.
            let wanted = if shape == Shape::Balanced { line_width(design, &phrases).max(0.8 * width) } else { width };
            phrase::draw_out(design, &mut phrases, wanted);
        } else if shape == Shape::Justified && (ending != Ending::Forced || line_width(design, &phrases) > width) {
            phrase::justify(design, &mut phrases, width);
        }
        Line { phrases, ends_in_word: ending == Ending::Hyphen }
    });
    (finished.collect(), is_leftward)
}

/// The words that go on from one line to the next.
fn parted_words(passage: &Passage, chosen: &[Break]) -> Vec<Range<usize>> {
    let is_in_word = |it: &&Break| match it.ending {
        Ending::Bare => passage.text[..it.end].ends_with(['-', '/']),
        ending => matches!(ending, Ending::Hyphen | Ending::Anywhere),
    };
    let cuts = Vec::from_iter(chosen.iter().filter(is_in_word).map(|it| it.end));
    let is_parted =
        |word: &Range<usize>| cuts.get(cuts.partition_point(|&at| at <= word.start)).is_some_and(|&at| at < word.end);
    passage.words().filter(|word| word.len() <= LONGEST_WORD && is_parted(word)).collect()
}

/// One line. The first piece of a parted word is copied as the whole word, and its other pieces as a space. Some
/// viewers would ignore an empty text there.
fn phrases(
    design: &Design,
    passage: &Passage,
    line: Range<usize>,
    ending: Ending,
    parted: &[Range<usize>],
) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for (Range { mut start, end }, style) in passage.pieces(line.clone()) {
        while start < end {
            let next = parted.get(parted.partition_point(|word| word.end <= start));
            let word = next.filter(|word| word.start <= start);
            let stop = word.map(|word| word.end).or(next.map(|next| next.start)).map_or(end, |stop| stop.min(end));
            let hyphen = if stop == line.end && ending == Ending::Hyphen { "-" } else { "" };
            let mut phrase =
                Phrase::new([&passage.text[start..stop], hyphen].concat(), style, line_width(design, &phrases));
            phrase.copies_as =
                word.map(|word| if word.start == start { &passage.text[word.clone()] } else { " " }.into());
            phrases.push(phrase);
            start = stop;
        }
    }
    phrases
}

/// The width of the longest piece that is not parted unless it must be, and of the longest line if none is broken.
pub fn widths(design: &Design, texts: &[(&str, Style)]) -> [f32; 2] {
    let passage = Passage::new(texts);
    if passage.text.is_empty() {
        return [0.0; 2];
    }
    // Every break ends a piece, and only a forced one ends a line.
    let (mut starts, mut longest) = ([0.0; 2], [0f32; 2]);
    for Break { ending, end_x, next_x, .. } in breaks::all(design, &passage, f32::INFINITY, false, "") {
        for at in 0..=usize::from(ending == Ending::Forced) {
            longest[at] = longest[at].max((end_x - std::mem::replace(&mut starts[at], next_x)) as f32);
        }
    }
    longest
}

/// As many of a text's first words as fit this width, or else as many of its letters.
pub fn first_words(design: &Design, text: &str, style: Style, width: f32) -> String {
    let passage = Passage::new(&[(&text.replace('\n', " "), style)]);
    if passage.text.is_empty() {
        return String::new();
    }
    let fitting = breaks::all(design, &passage, width, false, "").into_iter().take_while(|it| it.end_x <= width.into());
    let last = fitting.max_by_key(|it| !matches!(it.ending, Ending::Hyphen | Ending::Anywhere));
    passage.text[..last.map_or(0, |last| last.end)].to_owned()
}
