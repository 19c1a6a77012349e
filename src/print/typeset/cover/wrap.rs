//! A cover that is being drawn, and the user's art under its type.

use super::sheet::Sheet;
use crate::common::Diagnostic;
use crate::print::design::Design;
use crate::print::document::CoverText;
use crate::print::frame::{Frame, Ink, Picture, Rect, Space};

/// White for a cover's type. It is not `Ink::WHITE`, so that preflight does not apply `printer.min_white_type` to it.
pub const PAPER: Ink = Ink::Rgb([255; 3]);
/// The side of the patches in which art is measured, in points.
const PATCH: f32 = 2.0;
/// The lightest art on which white type reads, and the darkest on which black does.
const DARK: u8 = 120;
const LIGHT: u8 = 150;

/// How well the front has room for its type and its grid, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Ample,
    /// The grid is too small for its clues.
    NoClues,
    /// The type leaves too little room for the grid, or for itself.
    Cramped,
}

pub struct Wrap<'a> {
    pub design: &'a Design,
    pub text: &'a CoverText,
    pub sheet: Sheet,
    pub frame: Frame,
    /// A size that grows with the trim, for type and spaces.
    pub unit: f32,
    /// The size of the front's type, as a share of the usual.
    pub scale: f32,
    pub fit: Fit,
    pub color: Ink,
    pub accent: Ink,
    /// The user's pictures from the bottom up, if type goes on any.
    pub backdrops: Vec<Backdrop>,
    pub remarks: Vec<Diagnostic>,
}

impl Wrap<'_> {
    /// Where type goes on the front or the back.
    pub fn safe(&self, face: Rect) -> Rect {
        let template = &self.design.template;
        face.inset((3.0 * self.unit).max(template.printer.min_margin.0).max(template.binding.safe_margin.0 + self.unit))
    }
}

/// A picture's place, and how light each patch of it is.
pub struct Backdrop {
    pub place: Rect,
    columns: usize,
    greys: Vec<u8>,
}

impl Backdrop {
    pub fn new(picture: &Picture, place: Rect) -> Self {
        let size @ [columns, rows] = [place.width(), place.height()].map(|side| (side / PATCH).ceil() as usize);
        Self { place, columns, greys: picture.resampled(size, [0..columns, 0..rows]).pixels_in(Space::Grey) }
    }

    /// White or black, if one of them reads on all of `area`.
    pub fn ink_for(&self, area: Rect) -> Option<Ink> {
        let patches =
            |from: f32, to: f32, start: f32| ((from - start) / PATCH) as usize..((to - start) / PATCH).ceil() as usize;
        let rows = patches(area.top, area.bottom, self.place.top);
        let columns = patches(area.left, area.right, self.place.left);
        let rows = self.greys.chunks(self.columns).take(rows.end).skip(rows.start);
        let greys = || rows.clone().flat_map(|row| row.iter().take(columns.end).skip(columns.start));
        let white = greys().all(|&grey| grey <= DARK).then_some(PAPER);
        white.or(greys().all(|&grey| grey >= LIGHT).then_some(Ink::BLACK))
    }
}
