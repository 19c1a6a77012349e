//! The values of template keys, which check their own range as they are read.

use std::fmt;

use toml::Value;

use super::texts::MAX_TITLE_CHARACTERS;
use crate::common::diagnostic::Problem;
use crate::common::source::choose;
use crate::print::frame::Ink;

/// A value that is read from any TOML value, so that the error can say what is wanted.
pub(super) trait Reading: Sized {
    fn read(value: &Value) -> Result<Self, Problem>;
}

macro_rules! readable {
    ($name:ident $(<$(const $bound:ident),*>)?, $schema:tt) => {
        impl<'de $($(, const $bound: u32)*)?> serde::Deserialize<'de> for $name $(<$($bound),*>)? {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::read(&<Value as serde::Deserialize>::deserialize(deserializer)?).map_err(Problem::into_serde)
            }
        }

        impl $(<$(const $bound: u32),*>)? schemars::JsonSchema for $name $(<$($bound),*>)? {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(super) use readable;

/// A length in points, from `MIN` hundredths of a point to `MAX` points.
#[derive(Debug, Clone, Copy, Default)]
pub struct Length<const MIN: u32, const MAX: u32>(pub f32);

pub type PageSide = Length<7200, 3600>;
pub type Space = Length<0, 720>;
pub type TypeSize = Length<200, 144>;
pub type LineWidth = Length<5, 12>;
pub type PanelHeight = Length<0, 3600>;
pub type ColumnWidth = Length<3600, 1728>;

readable!(Length<const MIN, const MAX>, {
    "type": ["string", "number"], "examples": ["0.5in", "46.6mm", "7pt", "20p6"],
    // Only 0 needs no unit.
    "pattern": r#"^[\s+-]*([0.,]+\s*$|[0-9.,][0-9.,\s]*([pP]|[iI][nN]|[mMcC][mM]|["″]))"#, "minimum": 0, "maximum": 0
});

impl<const MIN: u32, const MAX: u32> Reading for Length<MIN, MAX> {
    fn read(value: &Value) -> Result<Self, Problem> {
        const FORMS: &str = r#"write it like "0.5in", "12mm", "7pt" or "20p6""#;
        let text = text_of(value);
        let points = points(&text).ok_or_else(|| match number(&text) {
            Some(_) => Problem::new(format!("the length {text} has no unit")).hint(FORMS),
            None => Problem::new(format!("`{text}` is not a length")).hint(FORMS),
        })?;
        let least = f64::from(MIN) / 100.0;
        if !(least..=f64::from(MAX)).contains(&points) {
            return Err(Problem::new(format!("{text} is out of range")).hint(format!("use {least}pt to {MAX}pt")));
        }
        Ok(Self(points as f32))
    }
}

pub(super) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned())
}

/// Takes a decimal comma too, unless three digits follow it and it could part thousands.
fn number(text: &str) -> Option<f64> {
    let ambiguous = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !ambiguous)
}

fn points(text: &str) -> Option<f64> {
    let text: String = text.to_lowercase().split_whitespace().collect();
    let (amount, unit) = text.split_at(text.find(|c| !"0123456789.,-+".contains(c)).unwrap_or(text.len()));
    let amount = number(amount)?;
    match unit {
        "" if amount == 0.0 => Some(0.0),
        "pt" | "pts" | "point" | "points" => Some(amount),
        "in" | "inch" | "inches" | "\"" | "″" => Some(amount * 72.0),
        "mm" => Some(amount * 72.0 / 25.4),
        "cm" => Some(amount * 72.0 / 2.54),
        "p" | "pc" | "pica" | "picas" => Some(amount * 12.0),
        _ => Some(amount * 12.0 + number(unit.strip_prefix('p')?).filter(|&extra| extra >= 0.0)?),
    }
}

/// Prints points as inches and millimetres, for messages.
pub struct Measure(pub f32);

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} in ({:.1} mm)", self.0 / 72.0, self.0 / 72.0 * 25.4)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Count<const MIN: u32, const MAX: u32>(pub usize);

pub type PageCount = Count<1, 1_000_000>;

readable!(Count<const MIN, const MAX>, { "type": "integer", "minimum": MIN, "maximum": MAX });

impl<const MIN: u32, const MAX: u32> Reading for Count<MIN, MAX> {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value);
        let count = number(&text).filter(|n| n.fract() == 0.0 && (MIN.into()..=MAX.into()).contains(n));
        count.map(|count| Self(count as usize)).ok_or_else(|| {
            Problem::new(format!("`{text}` does not suit this key"))
                .hint(format!("use a whole number from {MIN} to {MAX}"))
        })
    }
}

/// A share of black.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tint(pub f32);

readable!(Tint, { "type": ["string", "number"], "examples": ["20%", 0.2] });

impl Tint {
    pub fn ink(self) -> Ink {
        Ink::Tint(self.0)
    }
}

impl Reading for Tint {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value);
        let share = match text.strip_suffix('%') {
            Some(percent) => number(percent.trim()).map(|percent| percent / 100.0),
            None => number(&text),
        };
        share
            .filter(|share| (0.0..=1.0).contains(share))
            .map(|share| Self(share as f32))
            .ok_or_else(|| Problem::new(format!("`{text}` is not a tint")).hint(r#"use "0%" to "100%", or 0 to 1"#))
    }
}

/// A tint that shows, and on which black digits can be read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shade(pub Tint);

readable!(Shade, { "type": ["string", "number"], "examples": ["20%", 0.2] });

impl Reading for Shade {
    fn read(value: &Value) -> Result<Self, Problem> {
        let tint = Tint::read(value)?;
        let fault = if tint.0 < 0.05 { "is too light to be seen" } else { "is too dark for the digits on it" };
        let refusal = || Problem::new(format!("`{}` {fault}", text_of(value))).hint(r#"use "5%" to "50%""#);
        (0.05..=0.5).contains(&tint.0).then_some(Self(tint)).ok_or_else(refusal)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Color(pub Ink);

readable!(Color, { "type": "string", "pattern": "^#?[0-9a-fA-F]{6}$" });

impl Reading for Color {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value);
        let hex = text.strip_prefix('#').unwrap_or(&text);
        match u32::from_str_radix(hex, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if hex.len() == 6 && !hex.starts_with('+') => {
                Ok(Self(Ink::Rgb([red, green, blue])))
            }
            _ => Err(Problem::new(format!("`{text}` is not a colour"))
                .hint(r##"write six hexadecimal digits, like "#17456b""##)),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    White,
    Cream,
}

readable!(Paper, { "enum": ["white", "cream"] });

impl Reading for Paper {
    fn read(value: &Value) -> Result<Self, Problem> {
        choose("paper", &text_of(value), &[("white", Self::White), ("cream", Self::Cream)])
    }
}

/// A page count that may depend on the paper.
#[derive(Debug, Clone, Copy, Default)]
pub struct PagesByPaper([usize; 2]);

readable!(PagesByPaper, { "anyOf": [
    { "type": "integer", "minimum": 1 },
    { "type": "object", "required": ["white", "cream"], "additionalProperties": false,
      "properties": { "white": { "type": "integer" }, "cream": { "type": "integer" } } }
] });

impl PagesByPaper {
    pub fn on(self, paper: Paper) -> usize {
        self.0[paper as usize]
    }
}

impl Reading for PagesByPaper {
    fn read(value: &Value) -> Result<Self, Problem> {
        match value.as_table().map(|table| (table.len(), table.get("white"), table.get("cream"))) {
            None => Ok(Self([PageCount::read(value)?.0; 2])),
            Some((2, Some(white), Some(cream))) => Ok(Self([PageCount::read(white)?.0, PageCount::read(cream)?.0])),
            Some(_) => Err(Problem::new("this table needs a count for each paper, and nothing else")
                .hint("write it like { white = 828, cream = 776 }")),
        }
    }
}

/// What the PDFs conform to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PdfStandard {
    #[default]
    None,
    X1a,
}

readable!(PdfStandard, { "enum": ["none", "pdf-x-1a"] });

impl Reading for PdfStandard {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value);
        choose("standard", text.trim_end_matches(":2001"), &[("none", Self::None), ("pdf-x-1a", Self::X1a)])
    }
}

/// A printing condition, by its name in the registry of the International Color Consortium.
#[derive(Debug, Clone, Copy, Default)]
pub struct Condition(pub &'static str);

/// The registry's conditions for printing in four inks on paper.
const CONDITIONS: &str = "CGATS TR 001, CGATS TR 002, CGATS TR 003, CGATS TR 005, CGATS TR 006, CGATS21-2-CRPC1, \
    CGATS21-2-CRPC2, CGATS21-2-CRPC3, CGATS21-2-CRPC4, CGATS21-2-CRPC5, CGATS21-2-CRPC6, CGATS21-2-CRPC7, EUROSB104, \
    EUROSB204, FOGRA27, FOGRA28, FOGRA29, FOGRA30, FOGRA31, FOGRA32, FOGRA33, FOGRA34, FOGRA35, FOGRA36, FOGRA37, \
    FOGRA38, FOGRA39, FOGRA40, FOGRA41, FOGRA42, FOGRA43, FOGRA44, FOGRA45, FOGRA46, FOGRA47, FOGRA48, FOGRA49, \
    FOGRA50, FOGRA51, FOGRA52, FOGRA53, FOGRA54, IFRA26, JC200103, JC200104, JCN2002, JCS2011, JCW2003";

readable!(Condition, { "enum": Vec::from_iter(CONDITIONS.split(", ")) });

impl Reading for Condition {
    fn read(value: &Value) -> Result<Self, Problem> {
        let registered = Vec::from_iter(CONDITIONS.split(", ").map(|name| (name, Self(name))));
        choose("printing condition", &text_of(value), &registered)
    }
}

/// The most that the four inks may add up to, in percent.
#[derive(Debug, Clone, Copy, Default)]
pub struct InkLimit(pub usize);

readable!(InkLimit, { "type": ["string", "integer"], "examples": ["240%"] });

impl Reading for InkLimit {
    fn read(value: &Value) -> Result<Self, Problem> {
        Count::<100, 400>::read(&text_of(value).trim_end_matches('%').into()).map(|percent| Self(percent.0))
    }
}

/// A switch, bare or in quotes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Switch(pub bool);

readable!(Switch, { "type": "boolean" });

impl Reading for Switch {
    fn read(value: &Value) -> Result<Self, Problem> {
        let words = [("true", true), ("false", false), ("yes", true), ("no", false)];
        choose("switch", &text_of(value), &words).map(Self)
    }
}

/// A panel's credit line.
#[derive(Debug, Clone, Default)]
pub struct Credit(pub String);

readable!(Credit, { "type": "string", "maxLength": MAX_TITLE_CHARACTERS });

impl Reading for Credit {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = value.as_str().ok_or_else(|| Problem::new("a credit is text").hint("put it in quotes"))?;
        if text.chars().count() > MAX_TITLE_CHARACTERS {
            return Err(format!("this text is over the limit of {MAX_TITLE_CHARACTERS} characters").into());
        }
        Ok(Self(text.trim().to_owned()))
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
