//! The values of template keys. Each checks its own range as it is read.

use std::fmt;

use schemars::{Schema, json_schema};

use super::texts::{MAX_TITLE_CHARACTERS, within_limit};
use crate::common::settings::{Setting, Text, Value, WordOrTable, table};
use crate::common::{Problem, Whole, Word, choices, error};
use crate::print::document::Extent;
use crate::print::frame::Ink;

/// A length in points, from `MIN` hundredths of a point to `MAX` points.
#[derive(Debug, Clone, Copy)]
pub struct Length<const MIN: u32, const MAX: u32>(pub f32);

pub type PageSide = Length<7200, 3600>;
pub type Distance = Length<0, 720>;
pub type TypeSize = Length<200, 144>;
pub type LineWidth = Length<5, 12>;
pub type PanelHeight = Length<0, 3600>;
pub type ColumnWidth = Length<3600, 1728>;
pub type PageCount = Whole<1, 1_000_000>;

impl<const MIN: u32, const MAX: u32> Word for Length<MIN, MAX> {
    fn read(text: &str) -> Result<Self, Problem> {
        const FORMS: &str = r#"write it like "0.5in", "12mm", "7pt" or "20p6""#;
        let points = points(text).ok_or_else(|| match number(text) {
            Some(_) => Problem::new(format!("the length {text} has no unit")).hint(FORMS),
            None => Problem::new(format!("`{text}` is not a length")).hint(FORMS),
        })?;
        let least = f64::from(MIN) / 100.0;
        if !(least..=f64::from(MAX)).contains(&points) {
            return Err(Problem::new(format!("{text} is out of range")).hint(format!("use {least}pt to {MAX}pt")));
        }
        Ok(Self(points as f32))
    }

    fn schema() -> Schema {
        // Only 0 needs no unit.
        let pattern = r#"^[\s+-]*([0.,]+\s*$|[0-9.,][0-9.,\s]*([pP]|[iI][nN]|[mMcC][mM]|["″]))"#;
        let (types, examples) = (["string", "number"], ["0.5in", "46.6mm", "7pt", "20p6"]);
        json_schema!({ "type": types, "examples": examples, "pattern": pattern, "minimum": 0, "maximum": 0 })
    }
}

/// Accepts a decimal comma, unless three digits follow it, because it could then separate thousands.
fn number(text: &str) -> Option<f64> {
    let ambiguous = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !ambiguous)
}

fn points(text: &str) -> Option<f64> {
    let text: String = text.to_lowercase().split_whitespace().collect();
    let (amount, unit) = text.split_at(text.find(|c| !"0123456789.,-+".contains(c)).unwrap_or(text.len()));
    let amount = number(amount)?;
    if unit.is_empty() {
        return (amount == 0.0).then_some(0.0);
    }
    // "20p6" is 20 picas and 6 points.
    in_points(amount, unit)
        .or_else(|| Some(amount * 12.0 + number(unit.strip_prefix('p')?).filter(|&extra| extra >= 0.0)?))
}

/// Converts an amount of a unit of length to points.
pub fn in_points(amount: f64, unit: &str) -> Option<f64> {
    match unit {
        "pt" | "pts" | "point" | "points" => Some(amount),
        "in" | "inch" | "inches" | "\"" | "″" => Some(amount * 72.0),
        "mm" => Some(amount * 72.0 / 25.4),
        "cm" => Some(amount * 72.0 / 2.54),
        "p" | "pc" | "pica" | "picas" => Some(amount * 12.0),
        _ => None,
    }
}

/// Prints points as inches and millimetres, for messages.
pub struct Measure(pub f32);

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} in ({:.1} mm)", self.0 / 72.0, self.0 / 72.0 * 25.4)
    }
}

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

/// A length, or a share of the room that there is.
#[derive(Debug, Clone, Copy)]
pub struct Reach(pub Extent);

impl Word for Reach {
    fn read(text: &str) -> Result<Self, Problem> {
        match text.strip_suffix('%').map(|percent| number(percent.trim())) {
            Some(Some(percent @ 0.0..=100.0)) => Ok(Self(Extent::Share(percent as f32 / 100.0))),
            Some(_) => Err(Problem::new(format!("{text} is out of range")).hint("use 0% to 100%")),
            None => <PanelHeight as Word>::read(text)
                .map(|length| Self(Extent::Points(length.0)))
                .map_err(|problem| problem.hint(r#"or write a share, like "25%""#)),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "number"], "examples": ["25%", "1.5in"], "minimum": 0, "maximum": 0 })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_in_every_unit() {
        let cases = [
            ("1in", 72.0),
            ("8.5 Inches", 612.0),
            ("25,4mm", 72.0),
            ("2.54 cm", 72.0),
            ("7pt", 7.0),
            ("20p0", 240.0),
            ("30p6", 366.0),
            ("11p", 132.0),
            ("0,125in", 9.0),
            ("0", 0.0),
        ];
        for (text, expected) in cases {
            assert!((points(text).unwrap() - expected).abs() < 1e-9, "{text}");
        }
        for text in ["", "12", "1,250mm", "in", "3px", "20p-1", "1e400pt", "nanpt", "20pinf"] {
            assert_eq!(points(text), None, "{text}");
        }
    }
}
