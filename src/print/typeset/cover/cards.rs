//! The book's grids as pictures on the cover.

use super::wrap::{Fit, Wrap};
use crate::common::sketch::Sketch;
use crate::print::frame::{Frame, Ink, Rect};
use crate::print::typeset::draw::{self, Footprint};

/// The least share of the front's height that its grid should take.
const LEAST_SHOWPIECE: f32 = 0.22;
/// A grid whose cells would be smaller than this many points is not shown at all.
const LEAST_CELL: f32 = 5.0;

impl Wrap<'_> {
    /// A grid on white, as large as fits this width and height, and whether its clues can be shown.
    pub(super) fn card(&self, sketch: &Sketch, [width, height]: [f32; 2]) -> Option<(Frame, bool)> {
        let (footprint, edge) = (Footprint::of(self.design, sketch), 0.03 * width.min(height));
        let width = footprint.width_within(self.design, width - 2.0 * edge, height - 2.0 * edge);
        let metrics = footprint.at(self.design, width);
        if metrics.cell < LEAST_CELL {
            return None;
        }
        let mut card = Frame::new(width + 2.0 * edge, metrics.height + 2.0 * edge);
        let shade = self.accent.towards(Ink::WHITE, if self.accent.lightness() < 160 { 0.7 } else { 0.4 });
        card.fill(card.area(), Ink::WHITE);
        card.place(draw::motif(self.design, sketch, width, shade), edge, edge);
        Some((card, metrics.is_legible()))
    }

    /// Draws the front's grid in `room`, with `align` of the spare width on its left, and over any shadow.
    pub(super) fn showpiece(&mut self, room: Rect, align: f32, shadow: Option<Ink>) {
        let card = self.text.samples.first().and_then(|sketch| self.card(sketch, [room.width(), room.height()]));
        if room.height() < LEAST_SHOWPIECE * self.sheet.front.height() {
            self.fit = Fit::Cramped;
        }
        let Some((card, is_legible)) = card else { return };
        self.fit = self.fit.max(if is_legible { Fit::Ample } else { Fit::NoClues });
        let left = room.left + align * (room.width() - card.width);
        let top = room.top + (room.height() - card.height) / 2.0;
        if let Some(ink) = shadow {
            let offset = 0.5 * self.unit;
            self.frame.fill(Rect::new(left + offset, top + offset, card.width, card.height), ink);
        }
        self.frame.place(card, left, top);
    }
}
