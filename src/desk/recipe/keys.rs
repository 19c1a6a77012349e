//! A recipe as it is written. The comments on the keys are the descriptions in its JSON Schema.

use jiff::civil::Date;

use super::calendar::When;
use super::symbols::WrittenSymbols;
use super::values::{AnyBand, Arrangement, BandOrSkip, Delay, Id, Prefix, Size, Weekday};
use crate::common::Whole;
use crate::common::settings::{Entries, Place, Placed, Setting, Text, WordOrTable, table};
use crate::print::design::{DesignKeys, PanelHeight};
use crate::puzzles::{Band, Kind, Options, with_options};

pub const MAX_PUZZLES: usize = 100_000;
pub const MAX_COPIES: usize = 1000;
pub const MAX_DAYS: usize = 3660;

/// An optional key whose place is kept, for the errors of later checks.
pub type Key<T> = Option<Placed<T>>;
pub type Count = Whole<0, MAX_PUZZLES>;
pub type Days = Whole<1, MAX_DAYS>;
pub type Side = Whole<1, 1000>;
pub type Volume = Whole<1, 100_000>;
pub type WeekEntry = WordOrTable<Band, DayKeys>;
pub type DateEntry = WordOrTable<BandOrSkip, DateKeys>;
type Columns = Whole<1, 8>;
type FirstNumber = Whole<1, 100_000_000>;

pub fn value<T: Clone>(key: &Key<T>) -> Option<T> {
    key.as_ref().map(|key| key.value.clone())
}

pub fn place<T>(key: &Key<T>) -> Option<&Place> {
    key.as_ref().map(|key| &key.place)
}

table! {
    /// A bookgen recipe: what a puzzle book holds and how it looks.
    pub struct RecipeKeys {
        /// Makes this a client's edition: the master recipe at this path, with the design keys given here.
        extends: Option<Text>,
        /// The running order: names like "contents", "section:<id>" or "lesson:<technique>", and pages or pictures.
        parts: Key<Vec<Text>>,
        /// "sections" prints one section after another. "rising" deals their puzzles in turn, band by band.
        arrange: Key<Arrangement>,
        /// How many sheets to make for a class, each with puzzles of its own and the same total score.
        copies: Key<Whole<1, MAX_COPIES>>,
        /// In place of `copies`, a CSV with a column `name`. A band in a column `level` replaces the sections' own.
        pupils: Option<Text>,
        /// An integer or a string, from which every puzzle follows.
        seed: Key<String>,
        /// Names the output folder and the book in the archive. By default, the file's stem.
        name: Key<String>,
        /// Mixed into the seeds: a new edition is a new set of puzzles.
        edition: Key<String>,
        /// Printed with the title. Each volume after the first is a new set of puzzles and a book of its own.
        volume: Key<Volume>,
        /// The folder of published puzzles, from the recipe's folder.
        archive: Option<Text>,
        /// Starts of fingerprints. Each puzzle is replaced in its place, and no other changes.
        reject: Option<Vec<Placed<Prefix>>>,
        calendar: Key<CalendarKeys> => "write [calendar], and under it `start = 2027-01-04`",
        take: Key<TakeKeys>,
        web: Key<WebKeys> => "write [web] on a line of its own, and any `url` under it",
        /// The book's puzzles.
        section: Option<Vec<Placed<SectionKeys>>> => "start each section with [[section]], in double brackets",
        ..design: DesignKeys,
    }
    rules { "title": "bookgen recipe", "anyOf": [{ "required": ["section"] }, { "required": ["extends"] }] }

    /// Makes the recipe a newspaper's: a puzzle a day in each section.
    pub struct CalendarKeys {
        /// The date of each section's `first_number`, and the first day built unless --start says otherwise.
        start: Date,
        /// How many days a build covers. By default, 7.
        days: Option<Days>,
        /// The number of each section's first puzzle. By default, 1.
        first_number: Option<FirstNumber>,
        /// The days without a paper: dates, or "12-25" for that day of every year.
        skip: Option<Vec<When>>,
    }

    /// Adds the folder `web`, in which every puzzle can be played in a browser.
    pub struct WebKeys {
        /// The address at which that folder will be served. It may have the blanks {edition} and {volume}.
        url: Option<Text>,
        /// Whether each puzzle's address is printed beside it as a QR code.
        qr: Key<bool>,
    }

    /// Which of the master's puzzles a client's edition prints. By default, all.
    pub struct TakeKeys {
        /// The days on which the client has no paper: dates, or "12-25" for that day of every year.
        skip: Option<Vec<When>>,
        /// The client's first day, if it is later than the master's.
        start: Option<Date>,
        /// Other `sections` or `weekdays`, from a date on.
        from: Option<Entries<Date, ChoiceKeys>>,
        /// For each section's id, how many of the client's columns it takes.
        span: Option<Entries<String, Columns>>,
        /// For single dates, the depth of the client's panel.
        height: Option<Entries<When, PanelHeight>>,
        ..choice: ChoiceKeys,
    }

    /// What a client prints from a date on. A key that is left out stays as it was.
    pub struct ChoiceKeys {
        /// The ids of the sections that the client prints.
        sections: Option<Vec<Placed<Id>>>,
        /// The weekdays on which the client prints them.
        weekdays: Option<Vec<Weekday>>,
    }

    /// Puzzles of one kind, or those of one file.
    pub struct SectionKeys {
        /// The sort of puzzle.
        kind: Key<Kind>,
        /// How many puzzles of each band.
        counts: Option<Entries<Band, Count>> => "write it like { easy = 4, hard = 2 }",
        /// The band of a section that has only one.
        difficulty: Key<Band>,
        /// How many puzzles of `difficulty`. With `lists`, by default one for each list.
        count: Key<Count>,
        /// Each weekday's puzzle. A day that is left out has none.
        week: Option<Entries<Weekday, WeekEntry>> => "write it like { mon = \"easy\", sat = \"hard\" }",
        /// With a calendar, dates that depart from the week: a difficulty, a table, or "skip".
        dates: Option<Entries<When, DateEntry>>,
        /// With a calendar, this section's first day. By default, the calendar's.
        start: Option<Date>,
        /// With a calendar, this section's number on its first day. By default, the calendar's.
        first_number: Option<FirstNumber>,
        /// A panel prints the solution of the puzzle this many before: 0 for its own, false for none. By default, 1.
        solution_after: Option<Delay>,
        /// Whether the web edition gives no hint, check or solution before the day that prints the solution.
        prize: Option<bool>,
        /// With a calendar, a file with the puzzle whose solution this section's first day prints.
        previous: Option<Text>,
        /// A file of puzzles made elsewhere, from the recipe's folder.
        file: Option<Text>,
        /// Whether `file` may hold puzzles that the ladder of techniques cannot finish.
        allow_beyond: Key<bool>,
        /// Whether `file` may hold puzzles that the archive has.
        reprint: Key<bool>,
        /// Names the section's assets and merge columns. By default, <kind>-<size>.
        id: Key<Id>,
        /// With a calendar, the id under which this section was published, if it had another.
        was: Option<Id>,
        /// The section's own words for the bands.
        levels: Option<Entries<AnyBand, Text>> => "write it like { hard = \"Fiendish\" }",
        /// The section's heading.
        title: Option<Text>,
        /// Markdown, printed where the section opens, and in a panel under its rules.
        text: Option<Text>,
        /// With a calendar, how many of the panel's columns the puzzle takes. By default, 1.
        span: Option<Columns>,
        /// The most puzzles on a page.
        per_page: Option<Whole<1, 64>>,
        ..size: SizeKeys,
        ..options: OptionKeys,
    }
    rules {
        // A paper's section that has only guests needs no kind.
        "anyOf": [
            { "required": ["kind"] },
            { "required": ["file"] },
            { "required": ["dates"], "not": { "anyOf": [{ "required": ["week"] }, { "required": ["difficulty"] }] } },
        ],
        "dependencies": {
            "rows": { "required": ["cols"], "not": { "required": ["size"] } },
            "cols": ["rows"],
            "count": ["difficulty"],
            "counts": { "not": { "anyOf": [{ "required": ["difficulty"] }, { "required": ["file"] }] } },
        }
    }

    #[derive(Default)]
    pub struct SizeKeys {
        /// The side of the grid, or "rows x columns" for Kakuro, Suguru and word search.
        size: Key<Size>,
        /// The height of a Suguru or a word search, or of a Kakuro with its clue row.
        rows: Key<Side>,
        /// The width of a Suguru or a word search, or of a Kakuro with its clue column.
        cols: Key<Side>,
    }

    /// A weekday with a size of its own.
    pub struct DayKeys {
        difficulty: Band,
        ..size: SizeKeys,
    }

    /// One date's own puzzle. By default, it has the section's size.
    pub struct DateKeys {
        /// By default, the weekday's.
        difficulty: Key<Band>,
        /// A file that holds a guest's puzzle, from the recipe's folder.
        file: Option<Text>,
        /// The kind of the guest's puzzle, where it is not the section's.
        kind: Key<Kind>,
        /// How many of the panel's columns the puzzle takes. By default, the section's.
        span: Option<Columns>,
        /// The depth of this date's panel. By default, `assets.height`.
        height: Option<PanelHeight>,
        /// The day whose panel prints the puzzle's solution.
        solution_on: Key<Date>,
        ..size: SizeKeys,
    }
}

/// The JSON Schema of a recipe.
pub fn schema() -> String {
    let mut schema = RecipeKeys::schema();
    schema.insert("$schema".into(), "http://json-schema.org/draft-07/schema#".into());
    format!("{:#}", schema.to_value())
}

/// Rows and columns from whichever of the three keys are given.
pub fn extent(size: Option<Size>, rows: Option<Side>, cols: Option<Side>) -> Result<Option<[usize; 2]>, &'static str> {
    match (size, rows, cols) {
        (size, None, None) => Ok(size.map(|Size(rows, cols)| [rows, cols])),
        (None, Some(rows), Some(cols)) => Ok(Some([rows.0, cols.0])),
        (None, ..) => Err("`rows` and `cols` go together"),
        (Some(_), ..) => Err("`size` sets both `rows` and `cols`, so give it or them"),
    }
}

impl RecipeKeys {
    /// The key that asks for a class's copies, and where it stands.
    pub fn class(&self) -> Option<(&'static str, &Place)> {
        place(&self.copies).map(|place| ("copies", place)).or(self.pupils.as_ref().map(|it| ("pupils", &it.place)))
    }

    pub fn sections(&self) -> &[Placed<SectionKeys>] {
        self.section.as_deref().unwrap_or_default()
    }
}

impl SizeKeys {
    /// The place to show for a fault in the key `name`, or else that of whichever key gives the size.
    pub fn place(&self, name: &str) -> Option<&Place> {
        let cols = place(&self.cols);
        cols.filter(|_| name == "cols").or(place(&self.rows)).or(place(&self.size)).or(cols)
    }
}

/// The type that an option has in a recipe.
macro_rules! written {
    (symbols, $type:ty) => {
        WrittenSymbols
    };
    ($key:ident, $type:ty) => {
        $type
    };
}

macro_rules! option_keys {
    ($($key:ident: $type:ty, $value_name:literal, $help:literal;)*) => {
        table! {
            pub struct OptionKeys {$(
                #[doc = Kind::option_help(stringify!($key), $help) + "."]
                $key: Key<written!($key, $type)>,
            )*}
        }

        impl OptionKeys {
            pub fn values(&self) -> Options {
                Options { $($key: value(&self.$key).map(<$type>::from),)* }
            }

            /// Each option that is given, and where it stands.
            pub fn places(&self) -> impl Iterator<Item = (&'static str, &Place)> {
                [$(place(&self.$key).map(|place| (stringify!($key), place)),)*].into_iter().flatten()
            }
        }
    };
}

with_options!(option_keys);
