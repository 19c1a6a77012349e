//! A recipe as it is written. The comments on the fields are the descriptions in its JSON Schema.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::calendar::When;
use super::values::{Arrangement, BandOrSkip, Delay, Id, Prefix, Size, Typed, Weekday};
use super::{MAX_DAYS, MAX_PUZZLES};
use crate::common::diagnostic::Problem;
use crate::common::word::{Whole, Word};
use crate::print::design::{AssetKeys, CoverKeys, DesignKeys, Isbn, PanelHeight, TemplateKeys, WordKeys};
use crate::puzzles::digits::generator::{Options, with_options};
use crate::puzzles::kinds::Kind;
use crate::puzzles::ladder::Band;

pub type Key<T> = Option<Typed<T>>;
pub type Count = Whole<0, MAX_PUZZLES>;
pub type Days = Whole<1, MAX_DAYS>;
pub type Side = Whole<1, 1000>;
pub type Volume = Whole<1, 100_000>;
type Span = Whole<1, 8>;
type FirstNumber = Whole<1, 100_000_000>;
type Text = Option<Spanned<String>>;

/// A bookgen recipe: what a puzzle book holds and how it looks.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "bookgen recipe", extend("anyOf" = [{ "required": ["section"] }, { "required": ["extends"] }]))]
pub struct RecipeKeys {
    /// Makes this a client's edition: the master recipe at this path, with the design keys given here.
    #[schemars(with = "Option<String>")]
    pub extends: Text,
    /// The title, on the title page and in the running heads.
    #[schemars(with = "Option<String>")]
    title: Text,
    /// A line under the title.
    #[schemars(with = "Option<String>")]
    subtitle: Text,
    /// The name of the series, printed with the title.
    #[schemars(with = "Option<String>")]
    series: Text,
    /// The author, on the title page and the cover.
    #[schemars(with = "Option<String>")]
    author: Text,
    /// The publisher, on the title and copyright pages.
    #[schemars(with = "Option<String>")]
    publisher: Text,
    /// The ISBN, on the copyright page and in the cover's barcode. A client's edition never inherits it.
    pub isbn: Option<Isbn>,
    /// The date that PDF/X files carry.
    date: Key<Date>,
    /// The text of the copyright page.
    #[schemars(with = "Option<String>")]
    copyright: Text,
    /// The text of the introduction. A blank line parts paragraphs.
    #[schemars(with = "Option<String>")]
    introduction: Text,
    /// A PNG or JPEG for the title page.
    #[schemars(with = "Option<String>")]
    logo: Text,
    /// A built-in template's name, or the path of a template file.
    #[schemars(with = "Option<String>")]
    template: Text,
    /// A built-in language's code, or the path of a language file.
    #[schemars(with = "Option<String>")]
    language: Text,
    /// Whether a section of hints stands before the answers.
    hints: Key<bool>,
    /// The running order: names such as "contents", "section:<id>", "lesson:<technique>", and .md, .png or .jpg files.
    #[schemars(with = "Option<Vec<String>>")]
    pub parts: Option<Spanned<Vec<Spanned<String>>>>,
    /// "sections" prints one section after another. "rising" deals their puzzles in turn, band by band.
    pub arrange: Key<Arrangement>,
    /// How many sheets to make for a class, each with puzzles of its own and the same total score.
    pub copies: Key<Whole<1, 1000>>,
    /// Replaces single printed words of the language.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, String>")]
    words: WordKeys,
    /// Replaces single keys of the template.
    #[serde(default)]
    design: TemplateKeys,
    cover: Option<CoverKeys>,
    /// Asks for each puzzle and solution as PDF, SVG and PNG.
    assets: Option<AssetKeys>,
    /// An integer or a string, from which every puzzle follows.
    pub seed: Key<String>,
    /// Names the output folder and the book in the archive. By default, the file's stem.
    pub name: Key<String>,
    /// Mixed into the seeds: a new edition is a new set of puzzles.
    pub edition: Key<String>,
    /// Printed with the title. Each volume after the first is a new set of puzzles and a book of its own.
    pub volume: Key<Volume>,
    /// The folder of published puzzles, from the recipe's folder.
    #[schemars(with = "Option<String>")]
    pub archive: Text,
    /// Starts of fingerprints. Each puzzle is replaced in its place, and no other changes.
    #[serde(default)]
    pub reject: Vec<Typed<Prefix>>,
    #[schemars(with = "Option<CalendarKeys>")]
    pub calendar: Option<Spanned<CalendarKeys>>,
    #[schemars(with = "Option<TakeKeys>")]
    pub take: Option<Spanned<TakeKeys>>,
    /// The book's puzzles.
    #[serde(default, deserialize_with = "sections")]
    #[schemars(with = "Vec<SectionKeys>")]
    pub section: Vec<Spanned<SectionKeys>>,
}

impl RecipeKeys {
    pub fn design_keys(&self) -> DesignKeys {
        DesignKeys {
            title: self.title.clone(),
            subtitle: self.subtitle.clone(),
            series: self.series.clone(),
            volume: value(&self.volume).map(|volume| volume.0),
            author: self.author.clone(),
            publisher: self.publisher.clone(),
            isbn: self.isbn.clone(),
            date: value(&self.date),
            copyright: self.copyright.clone(),
            introduction: self.introduction.clone(),
            logo: self.logo.clone(),
            template: self.template.clone(),
            language: self.language.clone(),
            hints: value(&self.hints),
            words: self.words.clone(),
            design: self.design.clone(),
            cover: self.cover.clone(),
            assets: self.assets.clone(),
        }
    }
}

pub fn value<T: Clone>(key: &Key<T>) -> Option<T> {
    key.as_ref().map(|typed| typed.value.clone())
}

/// Makes the recipe a newspaper's: a puzzle a day in each section.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [calendar] table with a start")]
pub struct CalendarKeys {
    /// The date of each section's `first_number`, and the first day built unless --start says otherwise.
    pub start: Typed<Date>,
    /// How many days a build covers. By default, 7.
    pub days: Key<Days>,
    /// The number of each section's first puzzle. By default, 1.
    pub first_number: Key<FirstNumber>,
    /// The days without a paper: dates, or "12-25" for that day of every year.
    #[serde(default)]
    pub skip: Vec<Typed<When>>,
}

/// Which of the master's puzzles a client's edition prints. By default, all.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [take] table")]
pub struct TakeKeys {
    /// The ids of the sections that the client prints.
    pub sections: Option<Vec<Typed<Id>>>,
    /// The weekdays on which the client prints them.
    pub weekdays: Option<Vec<Typed<Weekday>>>,
    /// The days on which the client has no paper: dates, or "12-25" for that day of every year.
    pub skip: Option<Vec<Typed<When>>>,
    /// The client's first day, if it is later than the master's.
    pub start: Key<Date>,
    /// Other `sections` or `weekdays`, from a date on.
    #[schemars(with = "Option<BTreeMap<String, ChoiceKeys>>")]
    pub from: Option<BTreeMap<Spanned<String>, ChoiceKeys>>,
    /// For each section's id, how many of the client's columns it takes.
    #[schemars(with = "Option<BTreeMap<String, Typed<Span>>>")]
    pub span: Option<BTreeMap<Spanned<String>, Typed<Span>>>,
    /// For single dates, the depth of the client's panel.
    #[schemars(with = "Option<BTreeMap<String, PanelHeight>>")]
    pub height: Option<BTreeMap<Spanned<String>, PanelHeight>>,
}

/// What a client prints from a date on. A key that is left out stays as it was.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with `sections` or `weekdays`")]
pub struct ChoiceKeys {
    /// The ids of the sections that the client prints.
    pub sections: Option<Vec<Typed<Id>>>,
    /// The weekdays on which the client prints them.
    pub weekdays: Option<Vec<Typed<Weekday>>>,
}

macro_rules! section_keys {
    ($($key:ident: $type:ty, $value_name:literal, $help:literal;)*) => {
        /// Puzzles of one kind, or those of one file.
        #[derive(Debug, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, expecting = "a [[section]] table")]
        // A paper's section that has only guests needs no kind.
        #[schemars(extend("anyOf" = [
            { "required": ["kind"] },
            { "required": ["file"] },
            { "required": ["dates"], "not": { "anyOf": [{ "required": ["week"] }, { "required": ["difficulty"] }] } },
        ]))]
        #[schemars(extend("dependencies" = {
            "rows": { "required": ["cols"], "not": { "required": ["size"] } },
            "cols": ["rows"],
            "count": ["difficulty"],
            "counts": { "not": { "anyOf": [{ "required": ["difficulty"] }, { "required": ["file"] }] } },
        }))]
        pub struct SectionKeys {
            /// The sort of puzzle.
            pub kind: Key<Kind>,
            /// The side of the grid, or "rows x columns" for Kakuro and Suguru.
            pub size: Key<Size>,
            /// The height of a Suguru, or of a Kakuro with its clue row.
            pub rows: Key<Side>,
            /// The width of a Suguru, or of a Kakuro with its clue column.
            pub cols: Key<Side>,
            pub counts: Option<CountKeys>,
            /// The band of a section that has only one.
            pub difficulty: Key<Band>,
            /// How many puzzles of `difficulty`.
            pub count: Key<Count>,
            pub week: Option<WeekKeys>,
            /// With a calendar, dates that depart from the week: a difficulty, a table, or "skip".
            #[schemars(with = "Option<BTreeMap<String, OneOff>>")]
            pub dates: Option<BTreeMap<Spanned<String>, OneOff>>,
            /// With a calendar, this section's first day. By default, the calendar's.
            pub start: Key<Date>,
            /// With a calendar, this section's number on its first day. By default, the calendar's.
            pub first_number: Key<FirstNumber>,
            /// A panel prints the solution of the puzzle this many before: 0 for its own, false for none. By default, 1.
            pub solution_after: Key<Delay>,
            /// With a calendar, a file with the puzzle that ran before this section's first day, whose solution that day prints.
            #[schemars(with = "Option<String>")]
            pub previous: Text,
            /// A file of puzzles made elsewhere, from the recipe's folder.
            #[schemars(with = "Option<String>")]
            pub file: Text,
            /// Whether `file` may hold puzzles that the ladder of techniques cannot finish.
            pub allow_beyond: Key<bool>,
            /// Whether `file` may hold puzzles that the archive has.
            pub reprint: Key<bool>,
            /// Names the section's assets and merge columns. By default, <kind>-<size>.
            pub id: Key<Id>,
            /// With a calendar, the id under which this section was published, if it had another.
            pub was: Key<Id>,
            pub levels: Option<LevelKeys>,
            /// The section's heading.
            #[schemars(with = "Option<String>")]
            pub title: Text,
            /// Markdown, printed where the section opens, and in a panel under its rules.
            #[schemars(with = "Option<String>")]
            pub text: Text,
            /// With a calendar, how many of the panel's columns the puzzle takes. By default, 1.
            pub span: Key<Span>,
            /// The most puzzles on a page.
            pub per_page: Key<Whole<1, 64>>,
            $(
                #[schemars(description = Kind::option_help(stringify!($key), $help) + ".")]
                $key: Key<$type>,
            )*
        }

        impl SectionKeys {
            pub fn options(&self) -> Options {
                Options { $($key: value(&self.$key),)* }
            }

            /// Each option that is given, and where it stands.
            pub fn option_spans(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
                [$(self.$key.as_ref().map(|typed| (stringify!($key), typed.span.clone())),)*].into_iter().flatten()
            }
        }
    };
}

with_options!(section_keys);

/// How many puzzles of each band.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { easy = 4, hard = 2 }")]
pub struct CountKeys {
    pub kids: Key<Count>,
    /// Another name for `kids`.
    pub beginner: Key<Count>,
    easy: Key<Count>,
    medium: Key<Count>,
    hard: Key<Count>,
    expert: Key<Count>,
}

impl CountKeys {
    /// In the order of `Band::ALL`.
    pub fn all(&self) -> [&Key<Count>; 5] {
        [
            if self.kids.is_some() { &self.kids } else { &self.beginner },
            &self.easy,
            &self.medium,
            &self.hard,
            &self.expert,
        ]
    }
}

/// The section's own words for the bands.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { hard = \"Fiendish\" }")]
pub struct LevelKeys {
    #[schemars(with = "Option<String>")]
    kids: Text,
    /// Another name for `kids`.
    #[schemars(with = "Option<String>")]
    beginner: Text,
    #[schemars(with = "Option<String>")]
    easy: Text,
    #[schemars(with = "Option<String>")]
    medium: Text,
    #[schemars(with = "Option<String>")]
    hard: Text,
    #[schemars(with = "Option<String>")]
    expert: Text,
    #[schemars(with = "Option<String>")]
    beyond: Text,
}

impl LevelKeys {
    pub fn given(&self) -> impl Iterator<Item = (Band, &Spanned<String>)> {
        let Self { kids, beginner, easy, medium, hard, expert, beyond } = self;
        let bands = [Band::Kids].into_iter().chain(Band::ALL).chain([Band::Beyond]);
        let words = [beginner, kids, easy, medium, hard, expert, beyond];
        bands.zip(words).filter_map(|(band, word)| Some((band, word.as_ref()?)))
    }
}

/// Each weekday's puzzle. A day that is left out has none.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { mon = \"easy\", sat = \"hard\" }")]
pub struct WeekKeys {
    #[serde(alias = "monday")]
    mon: Option<Day>,
    #[serde(alias = "tuesday", alias = "tues")]
    tue: Option<Day>,
    #[serde(alias = "wednesday", alias = "weds")]
    wed: Option<Day>,
    #[serde(alias = "thursday", alias = "thur", alias = "thurs")]
    thu: Option<Day>,
    #[serde(alias = "friday")]
    fri: Option<Day>,
    #[serde(alias = "saturday")]
    sat: Option<Day>,
    #[serde(alias = "sunday")]
    sun: Option<Day>,
}

impl WeekKeys {
    /// From Monday.
    pub fn all(&self) -> [&Option<Day>; 7] {
        [&self.mon, &self.tue, &self.wed, &self.thu, &self.fri, &self.sat, &self.sun]
    }
}

/// One word, or a table that says more.
#[derive(Debug, JsonSchema)]
#[schemars(untagged, inline, bound = "W: Word, T: JsonSchema")]
pub enum WordOrTable<W, T> {
    Word(#[schemars(with = "Typed<W>")] W),
    Table(T),
}

pub type Day = WordOrTable<Band, DayKeys>;
pub type OneOff = WordOrTable<BandOrSkip, DateKeys>;

/// A weekday with a size of its own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DayKeys {
    pub difficulty: Typed<Band>,
    pub size: Key<Size>,
    pub rows: Key<Side>,
    pub cols: Key<Side>,
}

/// One date's own puzzle.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DateKeys {
    /// By default, the weekday's.
    pub difficulty: Key<Band>,
    /// By default, the section's.
    pub size: Key<Size>,
    pub rows: Key<Side>,
    pub cols: Key<Side>,
    /// A file that holds a guest's puzzle, from the recipe's folder.
    #[schemars(with = "Option<String>")]
    pub file: Text,
    /// The kind of the guest's puzzle, where it is not the section's.
    pub kind: Key<Kind>,
    /// How many of the panel's columns the puzzle takes. By default, the section's.
    pub span: Key<Span>,
    /// The depth of this date's panel. By default, `assets.height`.
    pub height: Option<PanelHeight>,
    /// The day whose panel prints the puzzle's solution.
    pub solution_on: Key<Date>,
}

// serde's untagged enums lose both the span and the cause of an error, hence these visitors.
impl<'de, W: Word, T: Deserialize<'de>> Deserialize<'de> for WordOrTable<W, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<W, T>(PhantomData<(W, T)>);
        impl<'de, W: Word, T: Deserialize<'de>> Visitor<'de> for Either<W, T> {
            type Value = WordOrTable<W, T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a difficulty, or a table such as { size = 9, difficulty = \"hard\" }")
            }

            fn visit_str<E: de::Error>(self, word: &str) -> Result<Self::Value, E> {
                W::read(word).map(WordOrTable::Word).map_err(Problem::into_serde)
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(table)).map(WordOrTable::Table)
            }
        }
        deserializer.deserialize_any(Either(PhantomData))
    }
}

fn sections<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Spanned<SectionKeys>>, D::Error> {
    struct List;
    impl<'de> Visitor<'de> for List {
        type Value = Vec<Spanned<SectionKeys>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of sections")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(items))
        }
    }
    from.deserialize_seq(List)
}
