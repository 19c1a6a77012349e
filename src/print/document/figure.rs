//! What is drawn in one piece.

use std::sync::Arc;

use qrcodegen::QrCode;

use super::code::Code;
use super::puzzle::{Caption, Grade};
use crate::common::sketch::Sketch;
use crate::print::frame::Picture;

#[derive(Clone)]
pub enum Figure {
    /// At the size that is asked for, or else as large as prints sharply. It shrinks where room is short.
    Picture(Arc<Picture>, Size),
    /// As large as the page allows.
    Plate(Arc<Picture>),
    Logo(Arc<Picture>),
    Code(QrCode, Size),
    /// Small solved grids, side by side, as the ornament of a title page or an opening page.
    Emblems(Vec<Sketch>),
    Ornament(Arc<Picture>),
    /// Each grade with its dots, and what is said of it.
    Levels(Vec<(Grade, String)>),
    Example(Box<Example>),
    /// A lesson's position, with its highlights.
    Diagram(Box<Sketch>),
    /// A panel's solutions.
    Keys(Vec<Key>),
}

impl std::fmt::Debug for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::mem::discriminant(self).fmt(f)
    }
}

/// The width and the height that a picture is to fit, where they are given.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size(pub [Option<Extent>; 2]);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Extent {
    Points(f32),
    /// Of the room that there is.
    Share(f32),
}

impl Extent {
    pub fn of(self, room: f32) -> f32 {
        match self {
            Self::Points(points) => points,
            Self::Share(share) => share * room,
        }
    }
}

impl Size {
    /// The part of this width and height that it allows, or `None` if it gives no size.
    pub fn within(self, room: [f32; 2]) -> Option<[f32; 2]> {
        let side = |at: usize| self.0[at].map_or(room[at], |extent| extent.of(room[at]).min(room[at]));
        (self != Self::default()).then(|| [0, 1].map(side))
    }
}

/// A small puzzle beside its solution.
#[derive(Clone)]
pub struct Example {
    pub sketch: Sketch,
    /// What stands under the puzzle, and under the solution.
    pub captions: [String; 2],
    /// Whether it is the book's only one, and so can be larger.
    pub is_alone: bool,
}

/// A panel's puzzle under its caption.
#[derive(Debug)]
pub struct Feature {
    pub sketch: Sketch,
    /// The caption's `number` has the puzzle's name before it.
    pub caption: Caption,
    /// Its QR code, in case that has room beside the grid. If not, the `Block::Coded` under it draws the same code.
    pub code: Option<Code>,
    /// How deep it may be, as a multiple of the depth of a grid in a single column.
    pub depth: f32,
}

/// A solved grid under its label.
#[derive(Clone)]
pub struct Key {
    pub sketch: Arc<Sketch>,
    /// A line feed in it ends the line.
    pub label: String,
}
