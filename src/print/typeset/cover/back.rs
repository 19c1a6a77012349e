//! The back: its text, a list of what is inside, a few grids, and the publisher.

use super::lettering::{Lettering, on, piece};
use super::wrap::Wrap;
use crate::common::Diagnostic;
use crate::print::design::{Line, Side};
use crate::print::document::Align;
use crate::print::frame::{Face, Frame, Rect, Style};
use crate::print::typeset::preflight::{Checked, broken};
use crate::print::typeset::strip::{self, Art, Strip};
use crate::print::typeset::titles::longest_word;

impl Wrap<'_> {
    pub(super) fn back(&mut self) -> Checked {
        let (safe, barcode, unit) = (self.safe(self.sheet.back_face), self.sheet.barcode, self.unit);
        let area = Rect { bottom: barcode.top, ..safe }.inset(unit);
        let mut blurbs = (0..12).map(|step| self.blurb(area.width(), 1.12 - 0.04 * step as f32));
        let Some(blurb) = blurbs.find(|blurb| blurb.height <= area.height()) else {
            return broken("the back's text runs into the barcode area", "shorten `cover.text`");
        };
        let samples = self.samples(area.width(), area.height() - blurb.height - 3.0 * unit);
        let below = blurb.height + 2.2 * unit;
        let top = area.top + 0.35 * (area.height() - samples.as_ref().map_or(blurb.height, |it| below + it.height));
        self.letter(blurb, area.left, top);
        self.frame.place(samples.unwrap_or_default(), area.left, top + below);

        let width = barcode.left - 2.0 * unit - area.left;
        if width > 3.0 * self.style(Face::Regular, 1.0, self.color).size {
            let name = self.block(
                &[piece(Line::Publisher, &self.text.publisher, Face::Regular, on(self.color), [1.05, 5.4, 0.0])],
                width,
                0.0,
            );
            let top = safe.bottom.min(barcode.bottom) - name.height;
            if top < area.bottom {
                return broken("the publisher does not fit beside the barcode", "shorten `cover.lines.publisher`");
            }
            self.letter(name, area.left, top);
        } else if !self.text.publisher.is_empty() {
            self.remarks.push(Diagnostic::note("the back has no room for the publisher beside the barcode"));
        }
        Ok(())
    }

    /// The heading, the text and the list, with type `scale` times its usual size.
    fn blurb(&self, width: f32, scale: f32) -> Lettering {
        let mut block = Lettering::default();
        for (line, units) in [(Line::Heading, 0.0), (Line::Text, 0.85), (Line::Facts, 1.3)] {
            if self.own_style(line).top.is_none() {
                block.add(line, self.back_line(line, width, scale), self.lead(&block, line, units * scale * self.unit));
            }
        }
        block
    }

    /// Draws the heading, the text or the list of facts.
    pub(super) fn back_line(&self, line: Line, width: f32, scale: f32) -> Frame {
        let (design, own) = (self.design, self.own_style(line));
        let (body, align) =
            (self.style(Face::Regular, 1.08 * scale, on(self.color)), own.align.map_or(0.0, Align::share));
        let strips = match line {
            Line::Heading => {
                let style = self.restyled(line, self.style(Face::Bold, 2.0 * scale, self.highlight()));
                let unbroken = 0.99 * width / longest_word(design, &self.text.heading, style.sized(1.0));
                let style = style.sized(style.size.min(unbroken.max(body.size)));
                strip::lines(design, &[(&self.text.heading, style)], (width, align), 0.0)
            }
            Line::Facts => self.facts(self.restyled(line, Style { face: Face::Semibold, ..body }), width, align),
            _ => {
                let style = self.restyled(line, body);
                let lines = |text: &String| strip::lines(design, &[(text, style)], (width, align), 0.8 * style.size);
                self.text.paragraphs.iter().flat_map(lines).collect()
            }
        };
        strip::stack(design, &strips, width, 0.0)
    }

    /// The list of facts. It has bullets only if it is flush left.
    fn facts(&self, style: Style, width: f32, align: f32) -> Vec<Strip> {
        let (design, mut strips) = (self.design, Vec::new());
        let (lead, indent, side) = (0.25 * style.size, 1.3 * style.size, 0.55 * style.size);
        for text in &self.text.facts {
            if align > 0.0 {
                strips.extend(strip::lines(design, &[(text, style)], (width, align), lead));
                continue;
            }
            let mut lines = strip::paragraph(design, text, style, width - indent, lead);
            let left = if strip::hang(&mut lines, indent) { width - side } else { 0.0 };
            if let Some(first) = lines.first_mut() {
                let mut bullet = Frame::default();
                bullet.fill(
                    Rect::new(left - first.indent, 0.42 * style.size, side, side),
                    self.own_style(Line::Facts).ink.unwrap_or(self.highlight()),
                );
                first.art.push(Art::Drawn(bullet));
            }
            strips.append(&mut lines);
        }
        strips
    }

    /// A row of as many of the book's grids as can be read there, unless the user has a picture or placed lines there.
    fn samples(&self, width: f32, height: f32) -> Option<Frame> {
        let (gap, spare) = (1.2 * self.unit, self.text.samples.get(1..)?);
        let has_placed =
            self.design.cover.styles.iter().any(|(line, it)| line.side() == Side::Back && it.top.is_some());
        if height < 0.25 * width || self.design.cover.has_art(Side::Back) || has_placed {
            return None;
        }
        // Two across look better than three, where there is the height for them.
        let most = if height > 0.45 * width { 2 } else { 3 };
        for count in (1..=most).rev() {
            let side = ((width + gap) / count as f32 - gap).min(0.75 * width).min(height);
            let cards = spare.iter().filter_map(|sketch| self.card(sketch, [side; 2]));
            let cards = Vec::from_iter(cards.filter(|(_, is_legible)| *is_legible).take(count));
            if cards.len() == count {
                let mut row = Frame::new(width, side);
                for (at, (card, _)) in cards.into_iter().enumerate() {
                    row.place(card, at as f32 * (side + gap), 0.0);
                }
                return Some(row);
            }
        }
        None
    }
}
