//! A cover's words, colours and pictures, once they are checked and loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::keys::{Line, Look, Side};
use crate::common::diagnostic::Position;
use crate::print::design::values::Paper;
use crate::print::frame::{Ink, Picture};

#[derive(Debug, Clone, Default)]
pub struct Cover {
    pub look: Look,
    /// The colour of the ground, if the recipe replaces the look's own.
    pub color: Option<Ink>,
    pub accent: Option<Ink>,
    pub text: String,
    /// The lines that the recipe words itself. An empty one is removed.
    pub lines: BTreeMap<Line, String>,
    pub front: Option<Art>,
    pub back: Option<Art>,
    pub wrap: Option<Art>,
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
        self.wrap.is_some() || [self.back.is_some(), false, self.front.is_some()][side as usize]
    }

    pub fn has_type(&self, side: Side) -> bool {
        !self.has_art(side) || self.type_on_art.contains(&side)
    }
}

/// A picture that is to fill a part of the cover.
#[derive(Debug, Clone)]
pub struct Art {
    pub picture: Arc<Picture>,
    /// What messages call it, as in "the cover image".
    pub subject: &'static str,
    pub position: Position,
}
