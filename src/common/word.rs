//! Plain values as people type them, in a recipe or after a flag.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use schemars::{Schema, json_schema};

use crate::common::{Problem, choose};

const YEARS: RangeInclusive<i64> = 1900..=9000;

/// Something that one word in a recipe or on the command line can say.
pub trait Word: Sized {
    /// Whether a decimal may be typed without quotes. A label may not, because TOML reads `2027.10` as 2027.1.
    const TAKES_DECIMALS: bool = true;

    fn read(text: &str) -> Result<Self, Problem>;

    fn schema() -> Schema;
}

/// Makes types into words that are one of a fixed choice. A line gives the type, what messages call it, and its usual
/// names with their values. If it has other spellings, a second list gives all of them.
macro_rules! choices {
    ($($type:ty: $what:literal, $usual:expr $(, $all:expr)?;)*) => {
        $(choices!($type, $what, $usual, $($all,)? $usual);)*
    };
    ($type:ty, $what:literal, $usual:expr, $all:expr $(, $unused:expr)?) => {
        impl $crate::common::word::Word for $type {
            fn read(text: &str) -> std::result::Result<Self, $crate::common::diagnostic::Problem> {
                $crate::common::source::choose($what, text, &Vec::from_iter($all))
            }

            /// Offers the usual names, and accepts every spelling that `choose` would.
            fn schema() -> schemars::Schema {
                let usual = Vec::from_iter($usual.into_iter().map(|(name, _)| name));
                let pattern = $crate::common::source::pattern($all.into_iter().map(|(name, _)| name));
                schemars::json_schema!({ "type": "string", "anyOf": [{ "enum": usual }, { "pattern": pattern }] })
            }
        }
    };
}
pub(crate) use choices;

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

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole<const LEAST: usize, const MOST: usize>(pub usize);

impl<const LEAST: usize, const MOST: usize> fmt::Display for Whole<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const LEAST: usize, const MOST: usize> Word for Whole<LEAST, MOST> {
    fn read(text: &str) -> Result<Self, Problem> {
        // A spreadsheet may write a whole number with decimals. Three zeros could be thousands, as in 1,000.
        let digits = match text.split_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole,
            _ => text,
        };
        let cause = match digits.parse::<i128>() {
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
        let digits = text.replace(',', ".");
        let number = match digits.strip_suffix('%') {
            Some(percent) => percent.trim().parse().map(|percent: f64| percent / 100.0),
            None => digits.parse(),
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

impl Word for Date {
    fn read(text: &str) -> Result<Self, Problem> {
        // With the year first, the order of day and month is not in doubt.
        let date = Self::strptime("%Y-%m-%d", text.replace(['/', '.'], "-")).or_else(|_| text.parse());
        let typed_year = text.split_once(['-', '/', '.']).and_then(|(year, _)| year.parse().ok());
        let year = date.as_ref().ok().map(|date: &Self| i64::from(date.year())).or(typed_year);
        // A first number up to 31 is more likely a day than a year, and gets the other error.
        if let Some(year) = year.filter(|&year| year > 31 && !YEARS.contains(&year)) {
            let hint = format!("use a year from {} to {}, as in 2027-01-04", YEARS.start(), YEARS.end());
            return Err(Problem::new(format!("the year {year} is out of range")).hint(hint));
        }
        date.ok().filter(|date| YEARS.contains(&date.year().into())).ok_or_else(|| {
            Problem::new(format!("`{text}` is no day of the calendar, or lacks the year first"))
                .hint("write year-month-day, as in 2027-01-04")
        })
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "format": "date" })
    }
}
