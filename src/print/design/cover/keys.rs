//! A recipe's `[cover]` as it is written.

use schemars::JsonSchema;
use serde::Deserialize;
use toml::{Spanned, Value};

use crate::common::diagnostic::Problem;
use crate::common::source::choose;
use crate::print::design::isbn::Price;
use crate::print::design::values::{Color, Length, PageCount, Paper, Reading, Switch, readable, text_of};

/// What goes on cover.pdf, which templates for a book printer make.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoverKeys {
    /// One of the built-in designs.
    pub(super) design: Option<Look>,
    /// The ground, such as "#17456b".
    #[serde(alias = "colour")]
    pub(super) color: Option<Color>,
    /// The colour of bands and highlights.
    pub(super) accent: Option<Color>,
    /// The back-cover text. A blank line parts paragraphs.
    #[schemars(with = "Option<String>")]
    pub(super) text: Option<Spanned<String>>,
    #[serde(default)]
    pub(super) lines: LineKeys,
    /// A PNG or JPEG for the front.
    #[schemars(with = "Option<String>")]
    pub(super) image: Option<Spanned<String>>,
    /// A PNG or JPEG for the back.
    #[schemars(with = "Option<String>")]
    pub(super) back_image: Option<Spanned<String>>,
    /// A PNG or JPEG for the whole sheet.
    #[schemars(with = "Option<String>")]
    pub(super) wrap: Option<Spanned<String>>,
    /// Where the cover's words are set over your pictures: true, false, or a list of "front", "spine" and "back".
    pub(super) type_on_art: Option<Sides>,
    /// The paper of the inside pages, which decides the width of the spine and the most pages.
    pub(super) paper: Option<Paper>,
    /// The width of the spine from the printer's calculator, in place of the template's formula.
    pub(super) spine: Option<Length<100, 360>>,
    /// The page count that `spine` is for. With any other, no cover is made.
    pub(super) spine_pages: Option<PageCount>,
    /// Whether the ISBN is drawn as an EAN-13. By default it is, where the printer adds none.
    pub(super) barcode: Option<Switch>,
    /// The barcode's five-digit add-on, such as "51299".
    pub(super) price: Option<Price>,
}

macro_rules! lines {
    ($($(#[$help:meta])* $variant:ident $key:ident,)*) => {
        /// A piece of the cover's wording.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Line { $($variant,)* }

        /// Your own words for the cover's lines. `false` removes one.
        #[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct LineKeys {
            $($(#[$help])* #[schemars(with = "Option<Wording>")] $key: Option<Spanned<Wording>>,)*
        }

        impl Line {
            pub(super) const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        impl LineKeys {
            pub(super) fn get(&self, line: Line) -> Option<&Spanned<Wording>> {
                match line { $(Line::$variant => self.$key.as_ref(),)* }
            }
        }
    };
}

lines! {
    /// On the front, the spine and the back.
    Title title,
    /// The series and the volume, on the front and the spine.
    Series series,
    Subtitle subtitle,
    /// On the front and the spine.
    Author author,
    /// As in "200 puzzles".
    Count count,
    /// As in "Easy to Expert".
    Levels levels,
    /// The kinds of puzzle.
    Kinds kinds,
    /// All that the spine says.
    Spine spine,
    /// The heading of the back, which is the title by default.
    Heading heading,
    /// The list on the back.
    Facts facts,
    /// At the foot of the back.
    Publisher publisher,
}

/// A user's text for a line, or `None` for the usual one.
#[derive(Debug, Clone)]
pub struct Wording(pub Option<String>);

readable!(Wording, { "type": ["string", "boolean", "array"], "items": { "type": "string" } });

impl Reading for Wording {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = |value: &Value| {
            let refusal =
                || Problem::new("a line of the cover is text").hint("put it in quotes, or write false for none");
            value.as_str().map(String::from).ok_or_else(refusal)
        };
        Ok(Self(match value {
            Value::Boolean(is_kept) => (!is_kept).then(String::new),
            Value::Array(items) => Some(items.iter().map(text).collect::<Result<Vec<_>, _>>()?.join("\n")),
            // "false" in quotes is far more likely to mean `false` than to be a word to print.
            _ => Some(text(value)?)
                .map(|text| if text.trim().eq_ignore_ascii_case("false") { String::new() } else { text }),
        }))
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

impl Look {
    pub const ALL: [(&str, Self); 4] =
        [("classic", Self::Classic), ("bold", Self::Bold), ("mosaic", Self::Mosaic), ("elegant", Self::Elegant)];
}

readable!(Look, { "enum": Look::ALL.map(|(name, _)| name) });

impl Reading for Look {
    fn read(value: &Value) -> Result<Self, Problem> {
        choose("cover design", &text_of(value), &Self::ALL)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Back,
    Spine,
    Front,
}

#[derive(Debug, Clone)]
pub struct Sides(pub Vec<Side>);

readable!(Sides, { "type": ["boolean", "string", "array"], "items": { "enum": ["front", "spine", "back"] } });

impl Reading for Sides {
    fn read(value: &Value) -> Result<Self, Problem> {
        const SIDES: [(&str, Side); 3] = [("front", Side::Front), ("spine", Side::Spine), ("back", Side::Back)];
        if let Ok(Switch(is_on)) = Switch::read(value) {
            return Ok(Self(SIDES.iter().filter(|_| is_on).map(|&(_, side)| side).collect()));
        }
        let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        names.iter().map(|name| choose("side of the cover", &text_of(name), &SIDES)).collect::<Result<_, _>>().map(Self)
    }
}
