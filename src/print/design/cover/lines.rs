//! A recipe's `[cover.lines]`: what each line of the cover says, and how it is set.

use schemars::{Schema, json_schema};

use crate::common::settings::{Placed, Setting, Text, Value, WordOrTable, table};
use crate::common::{Problem, Result, Word, choices};
use crate::print::design::length::{Length, Reach};
use crate::print::document::{Align, Extent};
use crate::print::frame::{Face, Ink};

table! {
    /// How a line of the cover is set. Lengths count from the top left corner of its side, as that is trimmed.
    #[derive(Default)]
    pub struct LineKeys {
        /// Its words, if they are not the usual ones.
        text: Option<OwnText>,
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

/// A line's words alone, or a table of its keys.
pub type Wording = WordOrTable<OwnText, LineKeys>;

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
pub struct OwnText(pub Option<Text>);

impl Setting for OwnText {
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

choices! {
    Line: "line of the cover", [
        ("title", Self::Title), ("series", Self::Series), ("subtitle", Self::Subtitle), ("author", Self::Author),
        ("count", Self::Count), ("levels", Self::Levels), ("kinds", Self::Kinds), ("spine", Self::Spine),
        ("heading", Self::Heading), ("text", Self::Text), ("facts", Self::Facts), ("publisher", Self::Publisher),
    ];
    Align: "alignment", [("left", Self::Left), ("center", Self::Center), ("right", Self::Right)],
        [("left", Self::Left), ("center", Self::Center), ("centre", Self::Center), ("right", Self::Right)];
    Face: "font", Face::NAMED.map(|face| (face.name(), face)).into_iter().chain([("display", Self::Display)]);
}
