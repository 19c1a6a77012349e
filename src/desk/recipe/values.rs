//! The values of a recipe's keys, such as dates, sizes and ids: quoted or bare, in any letter case.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use jiff::civil::Date;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Deserialize, Deserializer};
use toml::Spanned;

use super::calendar::{Week, When};
use crate::common::diagnostic::Problem;
use crate::common::source::{choose, fold, pattern};
use crate::common::word::{Whole, Word};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::kinds::Kind;
use crate::puzzles::ladder::Band;

/// A value, and where it stands in the recipe.
#[derive(Debug, Clone)]
pub struct Typed<T> {
    pub value: T,
    pub span: Range<usize>,
}

impl<'de, T: Word> Deserialize<'de> for Typed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = Spanned::<toml::Value>::deserialize(deserializer)?;
        let value = match typed.get_ref() {
            toml::Value::String(text) => T::read(text.trim()),
            toml::Value::Datetime(date) => T::read(&date.to_string()),
            toml::Value::Float(_) if !T::TAKES_DECIMALS => {
                Err(Problem::new("a bare decimal loses its trailing zeros").hint("put it in quotes"))
            }
            toml::Value::Float(number) => T::read(&number.to_string()),
            toml::Value::Array(_) | toml::Value::Table(_) => {
                Err("this key takes one value, not a list or a table".into())
            }
            other => T::read(&other.to_string()),
        };
        Ok(Self { value: value.map_err(Problem::into_serde)?, span: typed.span() })
    }
}

impl<T: Word> JsonSchema for Typed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        T::schema()
    }
}

const YEARS: RangeInclusive<i64> = 1900..=9000;

impl Word for Date {
    fn read(text: &str) -> Result<Self, Problem> {
        // With the year first, the order of day and month is not in doubt.
        let date = Self::strptime("%Y-%m-%d", text.replace(['/', '.'], "-")).or_else(|_| text.parse());
        let typed_year = text.split_once(['-', '/', '.']).and_then(|(year, _)| year.parse().ok());
        let year = date.as_ref().ok().map(|date: &Self| i64::from(date.year())).or(typed_year);
        // A smaller number may be the day.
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

impl Word for When {
    fn read(text: &str) -> Result<Self, Problem> {
        let parts: Vec<&str> =
            text.trim_start_matches("--").split(['-', '/', '.']).filter(|part| !part.is_empty()).collect();
        let [month, day] = parts[..] else { return Date::read(text).map(Self::Once) };
        // 5/3 and 3.5. are May in one country and March in the next. A leap year has every day.
        let date = Date::strptime("%Y-%m-%d", format!("2000-{month}-{day}")).ok().filter(|_| text.contains('-'));
        date.map(|date| Self::Yearly { month: date.month(), day: date.day() }).ok_or_else(|| {
            Problem::new(format!("`{text}` is no day of the year"))
                .hint("write month-day, as in \"12-25\", or a date, as in 2027-12-25")
        })
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "examples": ["2027-05-03", "12-25"] })
    }
}

/// A day of the week, counted from 0 for Monday.
#[derive(Debug, Clone, Copy)]
pub struct Weekday(pub usize);

impl Weekday {
    fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        let long = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
        let others = [("tues", 1), ("weds", 2), ("thur", 3), ("thurs", 3)];
        let all = Week::DAYS.into_iter().zip(0..).chain(long.into_iter().zip(0..)).chain(others);
        all.map(|(name, day)| (name, Self(day)))
    }
}

impl Word for Weekday {
    fn read(text: &str) -> Result<Self, Problem> {
        choose("weekday", text, &Vec::from_iter(Self::spellings()))
    }

    fn schema() -> Schema {
        let pattern = pattern(Self::spellings().map(|(name, _)| name));
        json_schema!({ "type": "string", "examples": Week::DAYS, "pattern": pattern })
    }
}

/// How many puzzles later a solution is printed, if ever.
#[derive(Debug, Clone, Copy)]
pub struct Delay(pub Option<usize>);

impl Delay {
    const MOST: usize = 1000;
}

impl Word for Delay {
    fn read(text: &str) -> Result<Self, Problem> {
        if ["false", "no", "off", "none", "never"].contains(&&*fold(text)) {
            return Ok(Self(None));
        }
        let puzzles = Whole::<0, { Self::MOST }>::read(text).map_err(|mut problem| {
            problem.hints.iter_mut().for_each(|hint| hint.push_str(", or false for no solution"));
            problem
        })?;
        Ok(Self(Some(puzzles.0)))
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [Whole::<0, { Self::MOST }>::schema(), { "const": false }] })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct BandOrSkip(pub Option<Band>);

impl Word for BandOrSkip {
    fn read(text: &str) -> Result<Self, Problem> {
        let choices: Vec<_> =
            Band::spellings().map(|(name, band)| (name, Some(band))).chain([("skip", None)]).collect();
        choose("difficulty", text, &choices).map(Self)
    }

    fn schema() -> Schema {
        let examples = [&["skip"][..], &Band::ALL.map(Band::name)].concat();
        let pattern = pattern(Band::spellings().map(|(name, _)| name).chain(["skip"]));
        json_schema!({ "type": "string", "examples": examples, "pattern": pattern })
    }
}

/// How the puzzles of several sections follow each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Sections,
    Rising,
}

impl Arrangement {
    const NAMES: [(&str, Self); 2] = [("sections", Self::Sections), ("rising", Self::Rising)];
}

impl Word for Arrangement {
    fn read(text: &str) -> Result<Self, Problem> {
        choose("arrangement", text, &Self::NAMES)
    }

    fn schema() -> Schema {
        let names = Self::NAMES.map(|(name, _)| name);
        json_schema!({ "type": "string", "examples": names, "pattern": pattern(names) })
    }
}

/// Rows and columns: `6`, `6x6` or `12×10`.
#[derive(Debug, Clone, Copy)]
pub struct Size(pub usize, pub usize);

impl Word for Size {
    fn read(text: &str) -> Result<Self, Problem> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let sides = rows.trim().parse::<u16>().ok().zip(cols.trim().parse::<u16>().ok());
        let size = sides.map(|(rows, cols)| Self(rows.into(), cols.into()));
        size.ok_or_else(|| {
            Problem::new(format!("`{text}` is not a size")).hint("write 6, or rows by columns as \"12x10\"")
        })
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["integer", "string"], "pattern": "^[0-9]+( ?[xX×] ?[0-9]+)?$" })
    }
}

/// Names a section in file names and columns.
#[derive(Debug, Clone)]
pub struct Id(pub String);

impl Word for Id {
    const TAKES_DECIMALS: bool = false;

    fn read(text: &str) -> Result<Self, Problem> {
        const HINT: &str = "use up to 100 letters, digits, - and _, with a letter or a digit first";
        let (lower, stray) =
            (text.to_lowercase(), text.chars().find(|&c| !c.is_alphanumeric() && c != '-' && c != '_'));
        let cause = match (stray, text.chars().next()) {
            (Some(stray), _) => format!("it holds `{}`", stray.escape_debug()),
            (_, None) => "it is empty".into(),
            (_, Some(first @ ('-' | '_'))) => format!("it starts with `{first}`"),
            // A file's name has room for 255 bytes, and more stands in it.
            _ if text.chars().count() > 100 || text.len() > 200 => "it is too long".into(),
            _ if lower == "panel" || lower.ends_with("-solution") => {
                let problem = Problem::new("this id would name another asset");
                return Err(problem.hint("avoid `panel`, and `-solution` at the end"));
            }
            _ => return Ok(Self(text.to_owned())),
        };
        Err(Problem::new(format!("this id cannot be part of a file name: {cause}")).hint(HINT))
    }

    fn schema() -> Schema {
        let pattern = r"^ *([A-Za-z0-9]|[^\x00-\x7f])([A-Za-z0-9_-]|[^\x00-\x7f]){0,99} *$";
        json_schema!({ "type": ["string", "integer"], "minimum": 0, "pattern": pattern })
    }
}

/// The start of a fingerprint, in lower case.
#[derive(Debug, Clone)]
pub struct Prefix(pub String);

impl Word for Prefix {
    fn read(text: &str) -> Result<Self, Problem> {
        if (6..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(Self(text.to_ascii_lowercase()));
        }
        Err(Problem::new(format!("`{text}` does not name a puzzle"))
            .hint("copy at least 6 characters of its fingerprint"))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string", "pattern": "^[0-9a-fA-F]{6,64}$" })
    }
}

macro_rules! named {
    ($($type:ty: $read:expr,)*) => {$(
        impl Word for $type {
            fn read(text: &str) -> Result<Self, Problem> {
                $read(text)
            }

            /// Offers the plain spellings, and refuses what is no spelling at all.
            fn schema() -> Schema {
                let (examples, pattern) = (Self::ALL.map(Self::name), pattern(Self::spellings().map(|(name, _)| name)));
                json_schema!({ "type": "string", "examples": examples.to_vec(), "pattern": pattern })
            }
        }
    )*};
}

named! {
    Kind: Kind::named,
    Band: Band::named,
    Technique: str::parse,
}
