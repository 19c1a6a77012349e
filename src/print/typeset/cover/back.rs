//! The back: its text, a list of what is inside, a few grids, and the publisher.

use super::lettering::{on, piece};
use super::wrap::Wrap;
use crate::common::Diagnostic;
use crate::print::design::Side;
use crate::print::frame::{Face, Frame, Rect, Style};
use crate::print::typeset::preflight::{Checked, broken};
use crate::print::typeset::prose::longest_word;
use crate::print::typeset::strip::{self, Art, Strip};

impl Wrap<'_> {
    pub(super) fn back(&mut self) -> Checked {
        let (safe, barcode, unit) = (self.safe(self.sheet.back_face), self.sheet.barcode, self.unit);
        let area = Rect { bottom: barcode.top, ..safe }.inset(unit);
        let mut blurbs = (0..12).map(|step| self.blurb(area.width(), 1.12 - 0.04 * step as f32));
        let Some(blurb) = blurbs.find(|strips| strip::height(strips) <= area.height()) else {
            return broken("the back's text runs into the barcode area", "shorten `cover.text`");
        };
        let mut block = strip::stack(self.design, &blurb, area.width(), 0.0);
        if let Some(samples) = self.samples(area.width(), area.height() - block.height - 3.0 * unit) {
            block.append(samples, 2.2 * unit);
        }
        let top = area.top + 0.35 * (area.height() - block.height);
        self.letter(block, area.left, top);

        let width = barcode.left - 2.0 * unit - area.left;
        if width > 3.0 * self.style(Face::Regular, 1.0, self.color).size {
            let name =
                self.block(&[piece(&self.text.publisher, Face::Regular, on(self.color), [1.05, 5.4, 0.0])], width, 0.0);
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
    fn blurb(&self, width: f32, scale: f32) -> Vec<Strip> {
        let (design, ink) = (self.design, on(self.color));
        let body = self.style(Face::Regular, 1.08 * scale, ink);
        let heading = self.style(Face::Bold, 2.0 * scale, self.highlight());
        let unbroken = 0.99 * width / longest_word(design, &self.text.heading, heading.sized(1.0));
        let heading = heading.sized(heading.size.min(unbroken).max(body.size));
        let mut strips = strip::paragraph(design, &self.text.heading, heading, width, 0.0);
        for text in &self.text.paragraphs {
            strips.extend(strip::paragraph(design, text, body, width, 0.8 * body.size));
        }
        for (number, text) in self.text.facts.iter().enumerate() {
            let lead = if number == 0 { 1.2 } else { 0.25 } * body.size;
            let (style, indent) = (Style { face: Face::Semibold, ..body }, 1.3 * body.size);
            let (mut lines, side) = (strip::paragraph(design, text, style, width - indent, lead), 0.55 * body.size);
            let left = if strip::hang(&mut lines, indent) { width - side } else { 0.0 };
            if let Some(first) = lines.first_mut() {
                let mut bullet = Frame::default();
                bullet.fill(Rect::new(left - first.indent, 0.42 * body.size, side, side), self.highlight());
                first.art.push(Art::Drawn(bullet));
            }
            strips.append(&mut lines);
        }
        strips
    }

    /// A row of as many of the book's grids as can be read there, unless the back has the user's picture.
    fn samples(&self, width: f32, height: f32) -> Option<Frame> {
        let (gap, spare) = (1.2 * self.unit, self.text.samples.get(1..)?);
        if height < 0.25 * width || self.design.cover.has_art(Side::Back) {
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
