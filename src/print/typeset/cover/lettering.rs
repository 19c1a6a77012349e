//! What every design is made of: blocks of type, which stay legible over the user's art, and grids on cards.

use std::sync::Arc;

use super::{Fit, Wrap};
use crate::print::frame::{Face, Frame, Ink, Picture, Rect, Space, Style};
use crate::print::typeset::draw::{self, Footprint, Metrics};
use crate::print::typeset::prose::{display, longest_word};
use crate::puzzles::digits::puzzle::Puzzle;

/// White type that `printer.min_white_type` does not bind, which is a rule for newsprint and Kakuro blocks.
const PAPER: Ink = Ink::Rgb([255; 3]);
/// The side of the patches in which art is measured, in points.
const PATCH: f32 = 2.0;
/// The lightest art on which white type reads, and the darkest on which black does.
const DARK: u8 = 120;
const LIGHT: u8 = 150;
/// The least difference in lightness at which one colour reads on another.
const CONTRAST: u8 = 80;
/// In units, the least to which a text shrinks so that no word is broken.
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

/// A picture's place, and how light each patch of it is.
pub struct Backdrop {
    place: Rect,
    columns: usize,
    greys: Vec<u8>,
}

impl Backdrop {
    /// White or black, if one of them reads on all of `area`.
    fn ink_for(&self, area: Rect) -> Option<Ink> {
        let span =
            |from: f32, to: f32, start: f32| ((from - start) / PATCH) as usize..((to - start) / PATCH).ceil() as usize;
        let (rows, columns) =
            (span(area.top, area.bottom, self.place.top), span(area.left, area.right, self.place.left));
        let rows = self.greys.chunks(self.columns).take(rows.end).skip(rows.start);
        let greys = || rows.clone().flat_map(|row| row.iter().take(columns.end).skip(columns.start));
        let white = greys().all(|&grey| grey <= DARK).then_some(PAPER);
        white.or(greys().all(|&grey| grey >= LIGHT).then_some(Ink::BLACK))
    }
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
            block.append(
                display(self.design, &text, self.style(face, size.min(fitting), ink), (width, height * depth), align),
                lead,
            );
        }
        block
    }

    /// A list on two lines, broken in place of its middle separator.
    fn in_halves(&self, text: &str) -> String {
        let separator = self.design.words.get("separator");
        let places = text
            .match_indices(separator)
            .map(|(at, _)| at)
            .filter(|_| !separator.trim().is_empty() && !text.contains('\n'));
        let middle = places.min_by_key(|at| (2 * at + separator.len()).abs_diff(text.len()));
        middle.map_or_else(|| text.to_owned(), |at| format!("{}\n{}", &text[..at], &text[at + separator.len()..]))
    }

    /// Fills `place` with a picture, cropped about its centre.
    pub(super) fn paste(&mut self, picture: &Picture, place: Rect) {
        let picture = picture.cropped(place.width() / place.height());
        if !self.design.cover.type_on_art.is_empty() {
            let size @ [columns, rows] = [place.width(), place.height()].map(|side| (side / PATCH).ceil() as usize);
            let greys = picture.resampled(size, [0..columns, 0..rows]).pixels_in(Space::Grey);
            self.backdrops.push(Backdrop { place, columns, greys });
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
    pub(super) fn card(&self, puzzle: &Puzzle, [width, height]: [f32; 2]) -> Option<(Frame, bool)> {
        let (footprint, edge) = (Footprint::of(self.design, puzzle), 0.03 * width.min(height));
        let width = footprint.width_within(self.design, width - 2.0 * edge, height - 2.0 * edge);
        let metrics = Metrics::new(self.design, footprint, width);
        (metrics.cell >= 5.0).then(|| {
            let mut card = Frame::new(width + 2.0 * edge, metrics.height + 2.0 * edge);
            let shade = self.accent.towards(Ink::WHITE, if self.accent.lightness() < 160 { 0.7 } else { 0.4 });
            card.fill(Rect::new(0.0, 0.0, card.width, card.height), Ink::WHITE);
            card.place(draw::motif(self.design, puzzle, width, shade, metrics.is_legible()), edge, edge);
            (card, metrics.is_legible())
        })
    }

    /// Draws the front's grid in `room`, with `align` of the spare width on its left, and over a shadow if there is one.
    pub(super) fn showpiece(&mut self, room: Rect, align: f32, shadow: Option<Ink>) {
        let card = self.text.samples.first().and_then(|puzzle| self.card(puzzle, [room.width(), room.height()]));
        if room.height() < LEAST_SHOWPIECE * self.sheet.front.height() {
            self.fit = Fit::Cramped;
        }
        let Some((card, is_legible)) = card else { return };
        self.fit = self.fit.max(if is_legible { Fit::Ample } else { Fit::NoClues });
        let (left, top) =
            (room.left + align * (room.width() - card.width), room.top + (room.height() - card.height) / 2.0);
        let offset = 0.5 * self.unit;
        shadow
            .into_iter()
            .for_each(|ink| self.frame.fill(Rect::new(left + offset, top + offset, card.width, card.height), ink));
        self.frame.place(card, left, top);
    }
}
