//! The pages of hints: a paragraph a puzzle, after its number.

use rayon::prelude::*;

use super::flow::{self, Span, Strip};
use crate::batch::Book;
use crate::compose::HintTexts;
use crate::design::Design;
use crate::frame::{Style, Weight};

pub fn strips(design: &Design, book: &Book, HintTexts { intro, sentences }: &HintTexts, width: f32) -> Vec<Strip> {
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
    let mut strips = flow::paragraph(design, intro, style, (0.0, width), 0.0);
    strips.push(Strip { height: 0.5 * style.size, ..Strip::default() });
    strips.par_extend(hints);
    strips
}
