//! The values of template keys, apart from lengths. Each checks its own range as it is read.

use schemars::{Schema, json_schema};

use super::texts::{MAX_TITLE_CHARACTERS, within_limit};
use crate::common::settings::{Setting, Text, Value, WordOrTable, table};
use crate::common::{Problem, Whole, Word, choices, error};
use crate::print::frame::Ink;

pub type PageCount = Whole<1, 1_000_000>;

/// A share of black.
#[derive(Debug, Clone, Copy)]
pub struct Tint(pub f32);

impl Tint {
    pub fn ink(self) -> Ink {
        Ink::Tint(self.0)
    }
}

impl Word for Tint {
    fn read(text: &str) -> Result<Self, Problem> {
        match <f64 as Word>::read(text) {
            Ok(share @ 0.0..=1.0) => Ok(Self(share as f32)),
            _ => Err(Problem::new(format!("`{text}` is not a tint")).hint(r#"use "0%" to "100%", or 0 to 1"#)),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "number"], "examples": ["20%", 0.2] })
    }
}

/// A tint that is dark enough to be seen, and light enough for black digits to be read on it.
#[derive(Debug, Clone, Copy)]
pub struct Shade(pub Tint);

impl Word for Shade {
    fn read(text: &str) -> Result<Self, Problem> {
        let fault = match <Tint as Word>::read(text)? {
            tint @ Tint(0.05..=0.5) => return Ok(Self(tint)),
            Tint(..0.05) => "is too light to be seen",
            _ => "is too dark for the digits on it",
        };
        Err(Problem::new(format!("`{text}` {fault}")).hint(r#"use "5%" to "50%""#))
    }

    fn schema() -> Schema {
        <Tint as Word>::schema()
    }
}

impl Word for Ink {
    fn read(text: &str) -> Result<Self, Problem> {
        let hex = text.strip_prefix('#').unwrap_or(text);
        match u32::from_str_radix(hex, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if hex.len() == 6 && !hex.starts_with('+') => Ok(Self::Rgb([red, green, blue])),
            _ => Err(Problem::new(format!("`{text}` is not a colour"))
                .hint(r##"write six hexadecimal digits, like "#17456b""##)),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "pattern": "^#?[0-9a-fA-F]{6}$" })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    White,
    Cream,
}

/// What the PDFs conform to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PdfStandard {
    None,
    X1a,
}

/// A printing condition, by its name in the registry of the International Color Consortium.
#[derive(Debug, Clone, Copy)]
pub struct Condition(pub &'static str);

/// The registry's conditions for printing in four inks on paper.
const CONDITIONS: &str = "CGATS TR 001, CGATS TR 002, CGATS TR 003, CGATS TR 005, CGATS TR 006, CGATS21-2-CRPC1, \
    CGATS21-2-CRPC2, CGATS21-2-CRPC3, CGATS21-2-CRPC4, CGATS21-2-CRPC5, CGATS21-2-CRPC6, CGATS21-2-CRPC7, EUROSB104, \
    EUROSB204, FOGRA27, FOGRA28, FOGRA29, FOGRA30, FOGRA31, FOGRA32, FOGRA33, FOGRA34, FOGRA35, FOGRA36, FOGRA37, \
    FOGRA38, FOGRA39, FOGRA40, FOGRA41, FOGRA42, FOGRA43, FOGRA44, FOGRA45, FOGRA46, FOGRA47, FOGRA48, FOGRA49, \
    FOGRA50, FOGRA51, FOGRA52, FOGRA53, FOGRA54, IFRA26, JC200103, JC200104, JCN2002, JCS2011, JCW2003";

choices! {
    Paper: "paper", [("white", Self::White), ("cream", Self::Cream)];
    PdfStandard: "standard", [("none", Self::None), ("pdf-x-1a", Self::X1a)],
        [("none", Self::None), ("pdf-x-1a", Self::X1a), ("pdf-x-1a:2001", Self::X1a)];
    Condition: "printing condition", CONDITIONS.split(", ").map(|name| (name, Self(name)));
}

table! {
    pub struct PaperKeys {
        white: PageCount,
        cream: PageCount,
    }
}

/// A page count that may depend on the paper.
pub type PagesByPaper = WordOrTable<PageCount, PaperKeys>;

impl PagesByPaper {
    pub fn on(&self, paper: Paper) -> usize {
        match (self, paper) {
            (Self::Word(count), _) => count.0,
            (Self::Table(counts), Paper::White) => counts.white.0,
            (Self::Table(counts), Paper::Cream) => counts.cream.0,
        }
    }
}

/// The most that the four inks may add up to, in percent.
#[derive(Debug, Clone, Copy)]
pub struct InkLimit(pub usize);

impl Word for InkLimit {
    fn read(text: &str) -> Result<Self, Problem> {
        <Whole<100, 400> as Word>::read(text.trim_end_matches('%').trim_end()).map(|percent| Self(percent.0))
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "integer"], "examples": ["240%"] })
    }
}

/// A picture's path, or `None` where the key is false.
#[derive(Debug, Clone)]
pub struct PictureName(pub Option<Text>);

impl Setting for PictureName {
    fn read(value: &Value<'_>) -> error::Result<Self> {
        match value.word() {
            Ok(false) => Ok(Self(None)),
            _ if value.toml.is_str() => Text::read(value).map(|name| Self(Some(name))),
            _ => Err(value.is_not("a file's name", "name a PNG or JPEG in quotes, or write false for none")),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, { "const": false }] })
    }
}

/// A panel's credit line.
#[derive(Debug, Clone)]
pub struct Credit(pub String);

impl Setting for Credit {
    fn read(value: &Value<'_>) -> error::Result<Self> {
        let text = Text::read(value)?;
        within_limit(&text, MAX_TITLE_CHARACTERS)?;
        Ok(Self(text.value.trim().to_owned()))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "maxLength": MAX_TITLE_CHARACTERS })
    }
}
