//! A cover that is being drawn.

use super::sheet::Sheet;
use crate::common::Diagnostic;
use crate::print::design::Design;
use crate::print::document::CoverText;
use crate::print::frame::{Backdrop, Frame, Ink, Rect};

/// White for a cover's type. It is not `Ink::WHITE`, so that preflight does not apply `printer.min_white_type` to it.
pub const PAPER: Ink = Ink::Rgb([255; 3]);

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
    /// The user's pictures with their places, from the bottom up, if type goes on any.
    pub backdrops: Vec<(Rect, Backdrop)>,
    pub remarks: Vec<Diagnostic>,
}

impl Wrap<'_> {
    /// Where type goes on the front or the back.
    pub fn safe(&self, face: Rect) -> Rect {
        let template = &self.design.template;
        face.inset((3.0 * self.unit).max(template.printer.min_margin.0).max(template.binding.safe_margin.0 + self.unit))
    }
}
