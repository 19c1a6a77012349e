//! A recipe's `[cover]`, as it is written and as it is once its pictures are loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::{Schema, json_schema};

use super::isbn::Price;
use super::values::{Length, PageCount, Paper, Reach};
use crate::common::settings::{Entries, Placed, Setting, Text, Value, WordOrTable, table};
use crate::common::{Location, Problem, Result, Word, choices};
use crate::print::document::{Align, Extent};
use crate::print::frame::{Face, Ink, Picture, Turn};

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

    /// How a line of the cover is set. Lengths count from the top left corner of its side, as that is trimmed.
    #[derive(Default)]
    pub struct LineKeys {
        /// Its words, if they are not the usual ones.
        text: Option<Words>,
        /// How far down it starts, such as "12%" or "1.5in". It then leaves the design's own arrangement.
        top | y: Option<Placed<Reach>>,
        /// With `top`, where its room starts. By default, the room is in the middle.
        left | x: Option<Placed<Reach>>,
        /// With `top`, how wide its room is. By default, it reaches to the margin.
        width: Option<Placed<Reach>>,
        /// Where it stands in its room.
        align: Option<Align>,
        /// The size of its type, such as "48pt".
        size: Option<Length<200, 720>>,
        /// The colour of its type, such as "#ffffff".
        color | colour: Option<Ink>,
        /// Which of the book's fonts it is set in.
        font: Option<Face>,
        /// A label behind it: a colour, or true for the cover's own.
        label: Option<Label>,
    }
}

/// A piece of the cover's wording.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Title,
    /// The series and the volume.
    Series,
    Subtitle,
    Author,
    /// As in "200 puzzles".
    Count,
    /// As in "Easy to Expert".
    Levels,
    Kinds,
    /// All that the spine says.
    Spine,
    /// The heading of the back.
    Heading,
    /// The paragraphs on the back.
    Text,
    /// The list on the back.
    Facts,
    Publisher,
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

/// A line's words alone, or a table of its keys.
pub type Wording = WordOrTable<Words, LineKeys>;

#[derive(Debug, Clone, Copy, Default)]
pub enum Label {
    #[default]
    None,
    /// In the cover's background colour.
    Usual,
    Own(Ink),
}

impl Word for Label {
    fn read(text: &str) -> std::result::Result<Self, Problem> {
        match <bool as Word>::read(text) {
            Ok(has_one) => Ok(if has_one { Self::Usual } else { Self::None }),
            Err(_) => <Ink as Word>::read(text).map(Self::Own).map_err(|it| it.hint("or write true or false")),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [<Ink as Word>::schema(), { "type": "boolean" }] })
    }
}

/// What a recipe says of how a line is set.
#[derive(Debug, Clone, Default)]
pub struct LineStyle {
    pub top: Option<Extent>,
    pub left: Option<Extent>,
    pub width: Option<Extent>,
    pub align: Option<Align>,
    pub size: Option<f32>,
    pub ink: Option<Ink>,
    pub face: Option<Face>,
    pub label: Label,
}

impl LineStyle {
    pub(super) fn new(line: Line, keys: &LineKeys) -> Result<Self> {
        let mut placing = [&keys.top, &keys.left, &keys.width].into_iter().flatten();
        match placing.next() {
            Some(key) if line == Line::Spine => {
                return Err(key.place.error("the spine's text cannot be placed").hint("set its `align` or its `size`"));
            }
            Some(key) if keys.top.is_none() => {
                return Err(key.place.error("this key needs `top`").hint(r#"say how far down, as in `top = "10%"`"#));
            }
            _ => {}
        }
        let [top, left, width] = [&keys.top, &keys.left, &keys.width].map(|key| key.as_ref().map(|key| key.value.0));
        let (size, label) = (keys.size.map(|size| size.0), keys.label.unwrap_or_default());
        Ok(Self { top, left, width, size, label, align: keys.align, ink: keys.color, face: keys.font })
    }
}

/// A user's text for a line, or `None` for the usual one.
#[derive(Debug, Clone)]
pub struct Words(pub Option<Text>);

impl Setting for Words {
    fn read(value: &Value<'_>) -> Result<Self> {
        let text = |value: &Value<'_>| {
            let refusal = || value.is_not("text", "put it in quotes, or write false for none");
            value.toml.as_str().map(String::from).ok_or_else(refusal)
        };
        let words = match value.toml.as_bool() {
            Some(true) => return Ok(Self(None)),
            Some(false) => String::new(),
            None if value.toml.is_array() => value.items()?.map(|it| text(&it)).collect::<Result<Vec<_>>>()?.join("\n"),
            // "false" in quotes is far more likely to mean `false` than to be a word to print.
            None if text(value)?.trim().eq_ignore_ascii_case("false") => String::new(),
            None => text(value)?,
        };
        Ok(Self(Some(Text { value: words, place: value.place.clone() })))
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "boolean", "array"], "items": { "type": "string" } })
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

const SIDES: [(&str, Side); 3] = [("front", Side::Front), ("spine", Side::Spine), ("back", Side::Back)];

choices! {
    Look: "cover design",
        [("classic", Self::Classic), ("bold", Self::Bold), ("mosaic", Self::Mosaic), ("elegant", Self::Elegant)];
    Line: "line of the cover", [
        ("title", Self::Title), ("series", Self::Series), ("subtitle", Self::Subtitle), ("author", Self::Author),
        ("count", Self::Count), ("levels", Self::Levels), ("kinds", Self::Kinds), ("spine", Self::Spine),
        ("heading", Self::Heading), ("text", Self::Text), ("facts", Self::Facts), ("publisher", Self::Publisher),
    ];
    Side: "side of the cover", SIDES;
    Turn: "direction", [("down", Self::Down), ("up", Self::Up)];
    Align: "alignment", [("left", Self::Left), ("center", Self::Center), ("right", Self::Right)],
        [("left", Self::Left), ("center", Self::Center), ("centre", Self::Center), ("right", Self::Right)];
    Face: "font", Face::NAMED.map(|face| (face.name(), face)).into_iter().chain([("display", Self::Display)]);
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
