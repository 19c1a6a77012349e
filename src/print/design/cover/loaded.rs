//! What a recipe asks of its cover, once its pictures are loaded.

use std::collections::BTreeMap;

use super::keys::{Look, Side};
use super::lines::{Line, LineStyle};
use crate::print::design::art::Artwork;
use crate::print::design::values::Paper;
use crate::print::frame::{Ink, Turn};

#[derive(Debug, Clone, Default)]
pub struct Cover {
    pub look: Look,
    /// The background colour, if the recipe replaces the design's own.
    pub color: Option<Ink>,
    pub accent: Option<Ink>,
    pub text: String,
    /// The recipe's own text for lines of the cover. An empty text removes the line.
    pub lines: BTreeMap<Line, String>,
    pub styles: BTreeMap<Line, LineStyle>,
    pub spine_reads: Option<Turn>,
    pub front: Option<Artwork>,
    pub back: Option<Artwork>,
    pub wrap: Option<Artwork>,
    pub type_on_art: Vec<Side>,
    pub paper: Paper,
    /// The spine's width in points, if the recipe gives it in place of the template's formula.
    pub spine: Option<f32>,
    pub spine_pages: Option<usize>,
    /// The thirteen digits of the barcode, if one is drawn.
    pub barcode: Option<String>,
    pub price: Option<String>,
}

impl Cover {
    /// Whether a side shows the user's picture.
    pub fn has_art(&self, side: Side) -> bool {
        match side {
            _ if self.wrap.is_some() => true,
            Side::Back => self.back.is_some(),
            Side::Spine => false,
            Side::Front => self.front.is_some(),
        }
    }

    pub fn has_type(&self, side: Side) -> bool {
        !self.has_art(side) || self.type_on_art.contains(&side)
    }
}
