//! A recipe's `[cover]`, as it is written.

use schemars::{Schema, json_schema};

use super::lines::{Line, Wording};
use crate::common::settings::{Entries, Setting, Text, Value, table};
use crate::common::{Result, Word, choices};
use crate::print::design::isbn::Price;
use crate::print::design::length::Length;
use crate::print::design::values::{PageCount, Paper};
use crate::print::frame::{Ink, Turn};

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
