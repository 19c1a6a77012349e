//! Lengths, as people type them and as messages show them.

use std::fmt;

use schemars::{Schema, json_schema};

use crate::common::{Problem, Word};
use crate::print::document::Extent;

/// A length in points, from `MIN` hundredths of a point to `MAX` points.
#[derive(Debug, Clone, Copy)]
pub struct Length<const MIN: u32, const MAX: u32>(pub f32);

pub type PageSide = Length<7200, 3600>;
pub type Distance = Length<0, 720>;
pub type TypeSize = Length<200, 144>;
pub type LineWidth = Length<5, 12>;
pub type PanelHeight = Length<0, 3600>;
pub type ColumnWidth = Length<3600, 1728>;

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
