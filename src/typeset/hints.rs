//! The pages of hints: a paragraph a puzzle, after its number.

use rayon::prelude::*;

use super::flow::{self, Span, Strip};
use crate::batch::Book;
use crate::compose::HintTexts;
use crate::design::Design;
use crate::frame::{Style, Weight};

/// The least width of a column, in ems. That is some 45 characters, so that a hint fills most of its few lines.
const NARROWEST_COLUMN: f32 = 20.0;

/// In ems. Hints are looked up and not read through, so they are set as closely as an index.
const LEADING: f32 = 1.15;
const GAP: f32 = 0.2;

pub fn columns(design: &Design, width: f32) -> usize {
    ((width / (NARROWEST_COLUMN * design.small().size)) as usize).clamp(1, 3)
}

pub fn strips(design: &Design, book: &Book, HintTexts { intro, sentences }: &HintTexts, width: f32) -> Vec<Strip> {
    let style = design.small();
    let bold = Style { weight: Weight::Bold, ..style };
    let last = book.entries.iter().map(|entry| entry.number).max().unwrap_or(0);
    let numbers = design.fonts.set(&last.to_string(), bold).width();
    let hints = book.entries.par_iter().zip(sentences).flat_map_iter(|(entry, sentence)| {
        let mut lines = flow::paragraph(design, sentence, style, (numbers + 0.7 * style.size, width), GAP * style.size);
        lines.iter_mut().for_each(|line| line.set_height(LEADING * style.size));
        flow::keep_together(&mut lines);
        if let Some(first) = lines.first_mut() {
            first.spans.insert(0, Span { text: entry.number.to_string(), style: bold, x: numbers, align: 1.0 });
        }
        lines
    });
    let mut strips = flow::paragraph(design, intro, style, (0.0, width), 0.0);
    strips.push(Strip { height: 0.5 * style.size, ..Strip::default() });
    strips.par_extend(hints);
    strips
}
