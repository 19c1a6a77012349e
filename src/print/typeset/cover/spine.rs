//! The spine's line of type.

use super::lettering::{Lettering, on};
use super::wrap::Wrap;
use crate::common::Diagnostic;
use crate::print::design::Line;
use crate::print::document::{Align, SpineText};
use crate::print::frame::{Face, Frame, Rect, Style, Text, Turn};
use crate::print::typeset::titles::{shortened, shortened_before};

impl Wrap<'_> {
    /// Adds a note if the spine stays plain, unless the book is so thin that this is expected.
    pub(super) fn spine(&mut self) {
        let may_letter = self.sheet.may_letter_spine;
        let is_lettered = may_letter && self.letter_spine().is_some();
        let is_expected = may_letter || self.design.cover.lines.contains_key(&Line::Spine);
        if !is_lettered && is_expected && !self.text.spine.title.is_empty() {
            self.remarks.push(Diagnostic::note("the spine is too thin for text"));
        }
    }

    /// Series, title and author, unless the spine is too thin for the smallest type.
    fn letter_spine(&mut self) -> Option<()> {
        let (design, unit, SpineText { series, title, volume, author }) = (self.design, self.unit, &self.text.spine);
        let area = self.sheet.spine.inset(design.template.binding.spine_margin.0);
        let (own, least) = (self.own_style(Line::Spine), design.template.printer.min_type.0);
        let largest = own.size.unwrap_or(2.0 * unit).min(area.width() / 1.15);
        let (safe, gap) = (self.safe(self.sheet.front), 1.6 * unit);
        if largest < least {
            return None;
        }
        let full_title = design.words.joined(&[title, volume]);
        let style = |face, size: f32, ink| self.restyled(Line::Spine, Style::new(face, size).inked(ink)).sized(size);
        let main = |size: f32| style(Face::Bold, size, on(self.color));
        let lesser = |size: f32| style(Face::Semibold, (0.8 * size).max(least), self.highlight());
        let widths = |size| {
            [(series, lesser(size)), (&full_title, main(size)), (author, lesser(size))]
                .map(|(text, style)| design.fonts.set(text, style).width())
        };
        let room = safe.height() - gap * [series, author].iter().filter(|text| !text.is_empty()).count() as f32;
        let mut sizes = std::iter::successors(Some(largest), |size| Some(0.96 * size)).take_while(|&size| size > least);
        let size = sizes.find(|&size| widths(size).iter().sum::<f32>() <= room).unwrap_or(least);

        // Where even the least size is too long, the title keeps at least half, and the volume is never cut.
        let needed = widths(size);
        let share = (room - needed[1].min(room / 2.0)) / (needed[0] + needed[2]).max(1.0);
        let [first, last] = [(series, needed[0]), (author, needed[2])]
            .map(|(text, width)| shortened(design, text, lesser(size), share.min(1.0) * width));
        let (tail, free) = (&full_title[title.len()..], room - first.width() - last.width());
        let middle = shortened_before(design, title, tail, main(size), free);
        let ink = [&first, &middle, &last].into_iter().filter_map(Text::ink).reduce(Rect::union)?;
        if ink.height() > area.width() {
            return None;
        } else if needed.iter().sum::<f32>() > room {
            let note = Diagnostic::note("the spine's text is cut short");
            self.remarks.push(note.hint("word it yourself with `spine` under [cover.lines]"));
        }
        let (length, baseline) = (safe.height(), (area.width() - ink.top - ink.bottom) / 2.0);
        let usual = if series.is_empty() && !author.is_empty() { 0.0 } else { 0.5 };
        let beside = |text: &Text| if text.glyphs.is_empty() { 0.0 } else { text.width() + gap };
        let (share, from, to) = (own.align.map_or(usual, Align::share), beside(&first), length - beside(&last));
        let title = middle.aligned(share, from + share * (to - from), baseline);
        for text in [first.starting(0.0, baseline), title, last.ending(length, baseline)] {
            let (mut line, mut block) = (Frame::new(length, area.width()), Lettering::default());
            line.write(text);
            block.add(Line::Spine, line.turned(design.cover.spine_reads.unwrap_or(Turn::Down)), 0.0);
            self.letter(block, area.left, safe.top);
        }
        Some(())
    }
}
