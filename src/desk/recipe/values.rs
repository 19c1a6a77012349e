//! The values of a recipe's keys, such as dates, sizes and ids: quoted or bare, in any letter case.

use jiff::civil::Date;
use schemars::{Schema, json_schema};

use super::calendar::When;
use super::pattern::Week;
use crate::common::{Problem, Whole, Word, choices, fold};
use crate::puzzles::{Band, Kind};

impl Word for When {
    fn read(text: &str) -> Result<Self, Problem> {
        let parts: Vec<&str> =
            text.trim_start_matches("--").split(['-', '/', '.']).filter(|part| !part.is_empty()).collect();
        let [month, day] = parts[..] else { return Date::read(text).map(Self::Once) };
        // Only hyphens are taken, because 5/3 is in May in one country and in March in another. The year 2000 stands in
        // because it has a 29 February.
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

/// How many puzzles later a solution is printed, if ever.
#[derive(Debug, Clone, Copy)]
pub struct Delay(pub Option<usize>);

type Later = Whole<0, 1000>;

impl Word for Delay {
    fn read(text: &str) -> Result<Self, Problem> {
        if ["false", "no", "off", "none", "never"].contains(&&*fold(text)) {
            return Ok(Self(None));
        }
        let puzzles = Later::read(text).map_err(|it| it.hint("or write false for no solution"))?;
        Ok(Self(Some(puzzles.0)))
    }

    fn schema() -> Schema {
        json_schema!({ "anyOf": [Later::schema(), { "const": false }] })
    }
}

/// A day of the week, counted from 0 for Monday.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weekday(pub usize);

impl Weekday {
    fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        let long = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
        let short = [("tues", 1), ("weds", 2), ("thur", 3), ("thurs", 3)];
        let all = Week::DAYS.into_iter().zip(0..).chain(long.into_iter().zip(0..)).chain(short);
        all.map(|(name, day)| (name, Self(day)))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct BandOrSkip(pub Option<Band>);

/// Any band that a puzzle can have, including the one that cannot be ordered.
#[derive(Debug, Clone, Copy)]
pub struct AnyBand(pub Band);

/// How the puzzles of several sections follow each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Sections,
    Rising,
}

choices! {
    Weekday: "weekday", Week::DAYS.into_iter().zip((0..).map(Self)), Self::spellings();
    Kind: "kind", Kind::ALL.map(|kind| (kind.name(), kind)), Kind::spellings();
    Band: "difficulty", Band::spellings();
    BandOrSkip: "difficulty", Band::spellings().map(|(name, it)| (name, Self(Some(it)))).chain([("skip", Self(None))]);
    AnyBand: "difficulty", Band::spellings().chain([("beyond", Band::Beyond)]).map(|(name, band)| (name, Self(band)));
    Arrangement: "arrangement", [("sections", Self::Sections), ("rising", Self::Rising)];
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
        let lower = text.to_lowercase();
        let stray = text.chars().find(|&c| !c.is_alphanumeric() && c != '-' && c != '_');
        let cause = match (stray, text.chars().next()) {
            (Some(stray), _) => format!("it holds `{}`", stray.escape_debug()),
            (_, None) => "it is empty".into(),
            (_, Some(first @ ('-' | '_'))) => format!("it starts with `{first}`"),
            // A file's name has room for 255 bytes, and holds more than the id.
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
