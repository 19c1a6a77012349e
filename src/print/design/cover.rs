//! A recipe's `[cover]`, as it is written and as it is once its pictures are loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::{Schema, json_schema};

use super::cover_lines::{Line, LineStyle, Wording};
use super::isbn::Price;
use super::values::{Length, PageCount, Paper};
use crate::common::settings::{Entries, Setting, Text, Value, table};
use crate::common::{Location, Result, Word, choices};
use crate::print::frame::{Ink, Picture, Turn};

table! {
    /// What goes on cover.pdf. That file is made only if the template is for a book printer.
    #[derive(Default)]
    pub struct CoverKeys {
        /// One of the built-in designs.
        design: Option<Look>,
        /// The background colour, such as "#17456b".
        color | colour: Option<Ink>,
        /// The colour of stripes and highlights.
        accent: Option<Ink>,
        /// The back-cover text. A blank line starts a new paragraph.
        text: Option<Text>,
        /// Your own words for the cover's lines, such as `count` for "200 puzzles". `false` removes one, and a table
        /// places, sizes and colours it.
        lines: Option<Entries<Line, Wording>>,
        /// A PNG or JPEG for the front.
        image: Option<Text>,
        /// A PNG or JPEG for the back.
        back_image: Option<Text>,
        /// A PNG or JPEG for the whole sheet.
        wrap: Option<Text>,
        /// Where the cover's words are set over your pictures: true, false, or a list of "front", "spine" and "back".
        type_on_art: Option<SideList>,
        /// The paper of the inside pages. It decides the width of the spine and how many pages the book may have.
        paper: Option<Paper>,
        /// The width of the spine from the printer's calculator, in place of the template's formula.
        spine: Option<Length<100, 360>>,
        /// The page count that `spine` is for. With any other, no cover is made.
        spine_pages: Option<PageCount>,
        /// Which way the spine's text reads: "down", as in English, or "up".
        spine_reads: Option<Turn>,
        /// Whether the ISBN is drawn as an EAN-13. By default, it is drawn unless the printer adds a barcode.
        barcode: Option<bool>,
        /// The barcode's five-digit add-on, such as "51299".
        price: Option<Price>,
    }
}

/// A built-in design.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Classic,
    Bold,
    Mosaic,
    Elegant,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Back,
    Spine,
    Front,
}

impl Line {
    pub fn side(self) -> Side {
        match self {
            Self::Spine => Side::Spine,
            Self::Heading | Self::Text | Self::Facts | Self::Publisher => Side::Back,
            _ => Side::Front,
        }
    }
}

const SIDES: [(&str, Side); 3] = [("front", Side::Front), ("spine", Side::Spine), ("back", Side::Back)];

choices! {
    Look: "cover design",
        [("classic", Self::Classic), ("bold", Self::Bold), ("mosaic", Self::Mosaic), ("elegant", Self::Elegant)];
    Side: "side of the cover", SIDES;
    Turn: "direction", [("down", Self::Down), ("up", Self::Up)];
}

/// One side, a list of sides, true for all or false for none.
#[derive(Debug, Clone)]
pub struct SideList(pub Vec<Side>);

impl Setting for SideList {
    fn read(value: &Value<'_>) -> Result<Self> {
        Ok(Self(match value.word() {
            Ok(true) => SIDES.map(|(_, side)| side).to_vec(),
            Ok(false) => Vec::new(),
            Err(_) if value.toml.is_array() => Setting::read(value)?,
            Err(_) => vec![value.word()?],
        }))
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["boolean", "string", "array"], "items": <Side as Word>::schema() })
    }
}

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

/// A picture that is to fill a page or a part of the cover.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub picture: Arc<Picture>,
    /// What messages call it, as in "the cover image".
    pub subject: &'static str,
    pub position: Location,
}
