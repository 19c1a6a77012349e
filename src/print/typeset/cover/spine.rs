//! The spine's line of type.

use super::lettering::on;
use super::wrap::Wrap;
use crate::common::Diagnostic;
use crate::print::design::Line;
use crate::print::document::SpineText;
use crate::print::frame::{Face, Frame, Rect, Style, Text};
use crate::print::typeset::prose::{shortened, shortened_before};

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

    /// Series, title and author, reading downwards, unless the spine is too thin for the smallest type.
    fn letter_spine(&mut self) -> Option<()> {
        let (design, unit, SpineText { series, title, volume, author }) = (self.design, self.unit, &self.text.spine);
        let area = self.sheet.spine.inset(design.template.binding.spine_margin.0);
        let (least, largest) = (design.template.printer.min_type.0, (2.0 * unit).min(area.width() / 1.15));
        let (safe, gap) = (self.safe(self.sheet.front), 1.6 * unit);
        if largest < least {
            return None;
        }
        let full_title = design.words.joined(&[title, volume]);
        let main = |size: f32| Style::new(Face::Bold, size).inked(on(self.color));
        let lesser = |size: f32| Style::new(Face::Semibold, (0.8 * size).max(least)).inked(self.highlight());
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
        let title = match (series.is_empty(), author.is_empty()) {
            (true, false) => middle.starting(0.0, baseline),
            _ => middle.centered((first.width() + length - last.width()) / 2.0, baseline),
        };
        for text in [first.starting(0.0, baseline), title, last.ending(length, baseline)] {
            let mut line = Frame::new(length, area.width());
            line.write(text);
            self.letter(line.turned(), area.left, safe.top);
        }
        Some(())
    }
}
