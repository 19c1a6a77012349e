//! What every design is made of: blocks of type, which stay legible over the user's art, and grids on cards.

use std::sync::Arc;

use super::wrap::{Backdrop, Fit, PAPER, Wrap};
use crate::common::sketch::Sketch;
use crate::print::frame::{Face, Frame, Ink, Picture, Rect, Style};
use crate::print::typeset::draw::{self, Footprint};
use crate::print::typeset::prose::{display, longest_word};

/// The least difference in lightness at which one colour reads on another.
const CONTRAST: u8 = 80;
/// A text shrinks to as few units as this so that no word is broken.
const LEAST_FOR_A_WORD: f32 = 1.6;
/// The least share of the front's height that its grid should take.
const LEAST_SHOWPIECE: f32 = 0.22;

/// White or black, whichever reads on `ground`.
pub fn on(ground: Ink) -> Ink {
    if ground.lightness() < 140 { PAPER } else { Ink::BLACK }
}

/// `ink` where it stands out from `ground`, or else white or black.
pub fn standing_out(ink: Ink, ground: Ink) -> Ink {
    if ink.lightness().abs_diff(ground.lightness()) >= CONTRAST { ink } else { on(ground) }
}

/// One text of a block.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub face: Face,
    pub ink: Ink,
    /// In units: the largest type, the most height, and the space above it.
    pub sizes: [f32; 3],
}

pub fn piece(text: &str, face: Face, ink: Ink, sizes: [f32; 3]) -> Piece<'_> {
    Piece { text, face, ink, sizes }
}

impl Wrap<'_> {
    pub(super) fn style(&self, face: Face, units: f32, ink: Ink) -> Style {
        Style::new(face, (units * self.unit).max(self.design.template.printer.min_type.0)).inked(ink)
    }

    pub(super) fn highlight(&self) -> Ink {
        standing_out(self.accent, self.color)
    }

    /// Texts one under another. An empty one takes no room.
    pub(super) fn block(&self, pieces: &[Piece<'_>], width: f32, align: f32) -> Frame {
        // The heights are those of a 2:3 page, and a squarer one has less to give.
        let depth = (self.sheet.front.height() / 54.0).min(self.unit) * self.scale;
        let mut block = Frame::new(width, 0.0);
        for &Piece { text, face, ink, sizes: [size, height, lead] } in pieces.iter().filter(|it| !it.text.is_empty()) {
            let (plain, room, size) = (Style::new(face, 1.0), 0.99 * width / self.unit, size * self.scale);
            let whole = room / self.design.fonts.set(text, plain).width();
            // It shrinks a little to stay on one line, and a lot to keep a word whole.
            let (text, fitting) = if whole >= 0.8 * size && !text.contains('\n') {
                (text.to_owned(), whole)
            } else {
                (self.in_halves(text), (room / longest_word(self.design, text, plain)).max(LEAST_FOR_A_WORD))
            };
            let lead = if block.items.is_empty() { 0.0 } else { lead * depth };
            let style = self.style(face, size.min(fitting), ink);
            block.append(display(self.design, &text, style, (width, height * depth), align), lead);
        }
        block
    }

    /// Puts a list on two lines, with the break in place of its middle separator.
    fn in_halves(&self, text: &str) -> String {
        let separator = self.design.words.get("separator");
        if separator.trim().is_empty() || text.contains('\n') {
            return text.to_owned();
        }
        let places = text.match_indices(separator).map(|(at, _)| at);
        let middle = places.min_by_key(|at| (2 * at + separator.len()).abs_diff(text.len()));
        middle.map_or_else(|| text.to_owned(), |at| format!("{}\n{}", &text[..at], &text[at + separator.len()..]))
    }

    /// Fills `place` with a picture, cropped about its centre.
    pub(super) fn paste(&mut self, picture: &Picture, place: Rect) {
        let picture = picture.cropped(place.width() / place.height());
        if !self.design.cover.type_on_art.is_empty() {
            self.backdrops.push(Backdrop::new(&picture, place));
        }
        self.frame.show(place, Arc::new(picture));
    }

    /// Places type. On art it is white or black where that reads, and elsewhere it gets a label in the ground's colour.
    pub(super) fn letter(&mut self, mut block: Frame, left: f32, top: f32) {
        let Some(ink) = block.bounds().map(|ink| ink.moved(left, top)) else { return };
        if let Some(backdrop) = self.backdrops.iter().rfind(|backdrop| backdrop.place.holds(ink)) {
            let (spine, mut label) = (self.sheet.spine, ink.inset(-1.1 * self.unit));
            if spine.holds(ink) {
                let room = spine.inset(self.design.template.binding.spine_margin.0 / 2.0);
                label = ink.inset(-0.6 * self.unit);
                (label.left, label.right) = (label.left.max(room.left), label.right.min(room.right));
            }
            match backdrop.ink_for(ink) {
                Some(plain) => block = block.inked(plain),
                None => self.frame.fill(label, self.color),
            }
        }
        self.frame.place(block, left, top);
    }

    /// A grid on white, as large as fits this width and height, and whether its clues can be shown.
    pub(super) fn card(&self, sketch: &Sketch, [width, height]: [f32; 2]) -> Option<(Frame, bool)> {
        let (footprint, edge) = (Footprint::of(self.design, sketch), 0.03 * width.min(height));
        let width = footprint.width_within(self.design, width - 2.0 * edge, height - 2.0 * edge);
        let metrics = footprint.at(self.design, width);
        (metrics.cell >= 5.0).then(|| {
            let mut card = Frame::new(width + 2.0 * edge, metrics.height + 2.0 * edge);
            let shade = self.accent.towards(Ink::WHITE, if self.accent.lightness() < 160 { 0.7 } else { 0.4 });
            card.fill(card.area(), Ink::WHITE);
            card.place(draw::motif(self.design, sketch, width, shade), edge, edge);
            (card, metrics.is_legible())
        })
    }

    /// Draws the front's grid in `room`, with `align` of the spare width on its left, and over a shadow if there is one.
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
