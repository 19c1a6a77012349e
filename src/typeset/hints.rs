//! A nudge towards each puzzle's first step and its hardest one.

use rayon::prelude::*;

use super::flow::{self, Span, Strip};
use super::labels;
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::frame::{Style, Weight};
use crate::grade::{self, Hint, Hints};
use crate::puzzle::CageType;

/// Each entry's hint, in the book's language.
pub fn sentences(design: &Design, book: &Book) -> Vec<String> {
    let sentence = |entry: &Entry| {
        let text = match grade::hints(&entry.proved.puzzle, &entry.proved.solution) {
            None => design.words.get("hint-none").to_owned(),
            Some(Hints { first, hardest }) if first.technique == hardest.technique => {
                nudge(design, "hint-first", &first)
            }
            Some(Hints { first, hardest }) => {
                format!("{} {}", nudge(design, "hint-first", &first), nudge(design, "hint-hardest", &hardest))
            }
        };
        // With a calendar each section counts on its own, so a number needs its section.
        if entry.date.is_some() { format!("{}. {text}", labels::name(design, book, entry)) } else { text }
    };
    book.entries.par_iter().map(sentence).collect()
}

fn nudge(design: &Design, key: &str, hint: &Hint) -> String {
    let (place, blanks) = hint.spot.phrase();
    let place = design.words.fill(&place, &blanks.each_ref().map(|(name, number)| (*name, number as _)));
    design.words.fill(key, &[("place", &place), ("technique", &design.words.get(hint.advice))])
}

pub fn strips(design: &Design, book: &Book, sentences: &[String], width: f32) -> Vec<Strip> {
    let style = design.body().sized((design.body().size + design.small().size) / 2.0);
    let bold = Style { weight: Weight::Bold, ..style };
    let last = book.entries.iter().map(|entry| entry.number).max().unwrap_or(0);
    let numbers = design.fonts.set(&last.to_string(), bold).width();
    let hints = book.entries.par_iter().zip(sentences).flat_map_iter(|(entry, sentence)| {
        let mut lines =
            flow::paragraph(design, sentence, style, (numbers + 0.7 * style.size, width), 0.45 * style.size);
        flow::keep_together(&mut lines);
        if let Some(first) = lines.first_mut() {
            first.spans.insert(0, Span { text: entry.number.to_string(), style: bold, x: numbers, align: 1.0 });
        }
        lines
    });
    let mut intro = design.words.get("hints-intro").to_owned();
    if book.entries.iter().any(|entry| entry.proved.puzzle.has(CageType::Run)) {
        intro = format!("{intro} {}", design.words.get("hints-kakuro"));
    }
    let mut strips = flow::paragraph(design, &intro, style, (0.0, width), 0.0);
    strips.push(Strip { height: 0.5 * style.size, ..Strip::default() });
    strips.par_extend(hints);
    strips
}
