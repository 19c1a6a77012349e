//! Lists, with a bullet or a number hanging before each item.

use rayon::prelude::*;

use super::prose::{LEADING, Phrase};
use super::setter::{Setter, styled};
use super::strip::{self, Art, Strip};
use crate::print::document::{Block, Item, Marker, Span, Tone};
use crate::print::frame::{Frame, Ink, Path, bidi};

impl Setter<'_> {
    pub(super) fn list(&self, items: &[Item]) -> Vec<Strip> {
        let (design, first) = (self.design, items.first().and_then(|item| item.blocks.first()));
        let style = self.tone(if let Some(Block::Paragraph(_, tone, _)) = first { *tone } else { Tone::Body });
        let marker = |span: &Span| design.fonts.set(&span.text, styled(design, std::slice::from_ref(span), style)[0].1);
        let widths =
            items.iter().map(|item| if let Marker::Text(span) = &item.marker { marker(span).width() } else { 0.0 });
        let hang = widths.fold(0.9 * style.size, f32::max);
        let indent = hang + 0.6 * style.size;
        let item = |Item { marker: sign, blocks }: &Item| {
            let mut strips = self.within(self.width - indent).all(blocks);
            let is_leftward = strip::hang(&mut strips, indent);
            if strips.first().is_none_or(|first| first.phrases.is_empty()) {
                let line = Strip { height: LEADING * style.size, baseline: style.size, indent, ..Strip::default() };
                strips.insert(0, Strip { keep: !strips.is_empty(), ..line });
            }
            let first = &mut strips[0];
            first.lead = 0.2 * style.size;
            // Where a marker of this width starts, if it ends this far short of the text.
            let start = |width: f32, short: f32| {
                (if is_leftward { self.width - hang + short } else { hang - short - width }) - first.indent
            };
            match sign {
                Marker::Text(span) => {
                    let text = if is_leftward { bidi::leftward(&span.text) } else { span.text.clone() };
                    let set = marker(span);
                    first.phrases.insert(0, Phrase::new(text, set.style, start(set.width(), 0.0)));
                }
                Marker::Bullet => {
                    let (mut dot, mut frame) = (Path::default(), Frame::default());
                    dot.circle([start(0.0, 0.3 * style.size), first.baseline - 0.28 * style.size], 0.13 * style.size);
                    frame.fill(dot, Ink::BLACK);
                    first.art.push(Art::Drawn(frame));
                }
            }
            strips
        };
        let mut strips = Vec::from_par_iter(items.par_iter().flat_map_iter(item));
        if let Some(first) = strips.first_mut() {
            first.lead *= 2.0;
        }
        strips
    }
}
