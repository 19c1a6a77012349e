//! The user's pictures, and the type that goes over them.

use std::sync::Arc;

use super::lettering::{LABEL_PADDING, Lettering, on};
use super::wrap::{PAPER, Wrap};
use crate::common::Diagnostic;
use crate::print::design::{Label, Line};
use crate::print::frame::{Backdrop, Frame, Ink, Path, Pen, Picture, Rect};

/// A colour that the user has chosen draws a warning if more than `LOST_SHARE` of its ground differs from it in
/// lightness by less than `LOST_CONTRAST`.
const LOST_SHARE: f32 = 0.4;
pub const LOST_CONTRAST: u8 = 40;
/// The width of the stroke under type on busy art, in ems. Half of it shows.
const OUTLINE: f32 = 0.16;

pub fn hard_to_read(line: &Frame) -> Diagnostic {
    let words = line.texts().next().map(|text| text.characters()).unwrap_or_default();
    Diagnostic::warning(format!("\"{words}\" is hard to read in its colour on the cover"))
        .hint("give it another `color` or a `label`, or move it")
}

impl Wrap<'_> {
    /// Fills `place` with a picture, cropped about its centre.
    pub(super) fn paste(&mut self, picture: &Picture, place: Rect) {
        let picture = picture.cropped(place.width() / place.height());
        if !self.design.cover.type_on_art.is_empty() {
            self.backdrops.push((place, Backdrop::new(&picture, [place.width(), place.height()])));
        }
        self.frame.show(place, Arc::new(picture));
    }

    /// Places type, on any labels that the user has asked for.
    pub(super) fn letter(&mut self, block: Lettering, left: f32, top: f32) {
        // A label must not cover the line above, so all the type goes on last.
        let mut lettered = Frame::default();
        for (line, drawn) in block.lines {
            let (mut placed, own) = (Frame::default(), self.own_style(line));
            placed.place(drawn, left, top);
            let Some(area) = placed.bounds() else { continue };
            let label = match own.label {
                Label::None => {
                    lettered.place(self.legible(line, placed, area), 0.0, 0.0);
                    continue;
                }
                Label::Usual => self.color,
                Label::Own(ink) => ink,
            };
            self.frame.fill(self.label_round(area), label);
            lettered.place(placed.inked(own.ink.unwrap_or(on(label))), 0.0, 0.0);
        }
        self.frame.place(lettered, 0.0, 0.0);
    }

    fn label_round(&self, area: Rect) -> Rect {
        let (label, spine) = (area.inset(-LABEL_PADDING * self.unit), self.sheet.spine);
        if spine.holds(area) {
            label.overlap(spine.inset(self.design.template.binding.spine_margin.0 / 2.0))
        } else {
            label
        }
    }

    /// On art, type that has no colour of the user's is white or black. Where neither reads on all of its ground, it
    /// gets an outline in the other.
    fn legible(&mut self, line: Line, placed: Frame, area: Rect) -> Frame {
        let Some((place, backdrop)) = self.backdrops.iter().rfind(|(place, _)| place.meets(area)) else {
            return placed;
        };
        let area = area.moved(-place.left, -place.top);
        if let Some(ink) = self.own_style(line).ink {
            if backdrop.share_hiding(ink, area, LOST_CONTRAST) > LOST_SHARE {
                self.remarks.push(hard_to_read(&placed));
            }
            return placed;
        }
        let hidden = |ink| backdrop.share_hiding(ink, area, Backdrop::CONTRAST);
        let [ink, other] = if hidden(PAPER) <= hidden(Ink::BLACK) { [PAPER, Ink::BLACK] } else { [Ink::BLACK, PAPER] };
        if !backdrop.hides(ink, area) {
            return placed.inked(ink);
        }
        let mut outlined = Frame::default();
        for text in placed.texts() {
            let mut path = Path::default();
            for glyph in text.visible_glyphs() {
                let (mut outline, [x, y]) =
                    (self.design.fonts.get(glyph.font).outline(glyph.id, text.style.size), text.position(glyph));
                outline.map_points(|point| text.turn.apply(point));
                outline.map_points(|[right, down]| [x + right, y + down]);
                path.steps.append(&mut outline.steps);
            }
            let width = (OUTLINE * text.style.size.min(2.0 * self.unit)).max(self.design.template.printer.min_line.0);
            outlined.stroke(path, Pen { round: true, ..Pen::new(width, other) });
        }
        outlined.place(placed.inked(ink), 0.0, 0.0);
        outlined
    }
}
