//! Plain values as people type them, in a recipe or after a flag.

use std::fmt;

use schemars::{Schema, json_schema};

use crate::common::diagnostic::Problem;
use crate::common::source::choose;

/// Something that one word in a recipe or on the command line can say.
pub trait Word: Sized {
    /// Whether a bare decimal keeps its meaning, which `2027.10` as a label does not.
    const TAKES_DECIMALS: bool = true;

    fn read(text: &str) -> Result<Self, Problem>;

    fn schema() -> Schema;
}

/// A label, which may be typed as a number or a date.
impl Word for String {
    const TAKES_DECIMALS: bool = false;

    fn read(text: &str) -> Result<Self, Problem> {
        match text.chars().count() {
            ..=200 => Ok(text.trim().to_owned()),
            _ => Err("this is over the limit of 200 characters".into()),
        }
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "integer"], "maxLength": 200 })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole<const LEAST: usize, const MOST: usize>(pub usize);

impl<const LEAST: usize, const MOST: usize> fmt::Display for Whole<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const LEAST: usize, const MOST: usize> Word for Whole<LEAST, MOST> {
    fn read(text: &str) -> Result<Self, Problem> {
        let cause = match text.parse::<i128>() {
            Ok(number) if number < 0 => "is negative",
            Ok(number) if number < LEAST as i128 => "is too small",
            Ok(number) if number > MOST as i128 => "is over the limit",
            Ok(number) => return Ok(Self(number as usize)),
            Err(_) => "is not a whole number",
        };
        Err(Problem::new(format!("`{text}` {cause}")).hint(format!("use a whole number from {LEAST} to {MOST}")))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "integer", "minimum": LEAST, "maximum": MOST })
    }
}

impl Word for f64 {
    fn read(text: &str) -> Result<Self, Problem> {
        let number = match text.strip_suffix('%') {
            Some(percent) => percent.trim().parse().map(|percent: f64| percent / 100.0),
            None => text.replace(',', ".").parse(),
        };
        let number = number.ok().filter(|number| number.is_finite());
        number.ok_or_else(|| Problem::new(format!("`{text}` is not a number")).hint("write it like 2.25"))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "number" })
    }
}

impl Word for bool {
    fn read(text: &str) -> Result<Self, Problem> {
        let yes = ["true", "yes", "on", "1"].map(|word| (word, true));
        let no = ["false", "no", "off", "0"].map(|word| (word, false));
        choose("", text, &[yes, no].concat())
            .map_err(|_| Problem::new(format!("`{text}` is neither yes nor no")).hint("use true or false"))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "boolean" })
    }
}
