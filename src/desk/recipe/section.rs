//! One section of a plan, and what will be made for it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use jiff::civil::Date;

use super::calendar::Window;
use super::included::Included;
use super::pattern::Pattern;
use crate::common::{Diagnostic, Error, Location};
use crate::print::document::Block;
use crate::puzzles::lists::{List, Lists};
use crate::puzzles::{Band, Kind, Order, Puzzle, SpecError, Symbols};

#[derive(Debug, Clone)]
pub struct Section {
    pub chapter: Chapter,
    /// The id under which it was published, if the recipe gives another.
    pub was: Option<String>,
    /// Where its heading stands.
    pub position: Location,
    /// How many of a panel's columns it takes.
    pub span: usize,
    pub symbols: Option<Symbols>,
    pub content: SectionContent,
    /// For each level that a pupil has, what it asks for in place of its own counts.
    pub by_level: BTreeMap<Band, Vec<(Order, usize)>>,
    /// For a kind that is made from lists of words.
    pub lists: Option<Lists>,
    /// If the recipe gives no `id`, the default one without the number that tells equal ids apart.
    pub default_id: Option<String>,
}

/// The part of a section that a finished book needs: its names, and how its pages look. A section that a paper has
/// dropped from its recipe still has a chapter, for its last solutions.
#[derive(Debug, Clone, Default)]
pub struct Chapter {
    /// Unique in the book and safe in a file name.
    pub id: String,
    /// How messages name it.
    pub label: String,
    pub title: Option<String>,
    pub text: Vec<Block>,
    /// Its own words for the bands.
    pub levels: BTreeMap<Band, String>,
    pub per_page: Option<usize>,
    /// `None` for a dropped section, since the archive does not record whether it was a prize.
    pub is_prize: Option<bool>,
    /// The other ids under which a paper has published it, unless a section has them now. They come from the archive,
    /// so they are filled in by the schedule and not by the recipe.
    pub former_ids: BTreeSet<String>,
}

impl Chapter {
    /// Whether its solutions stay out of the web edition's folder.
    pub fn may_be_prize(&self) -> bool {
        self.is_prize != Some(false)
    }

    /// Where a day's page of the section with this id lies within the web edition's folder.
    pub fn web_path(id: &str, date: Date) -> String {
        format!("{date}/{id}.html")
    }
}

impl Section {
    pub fn id(&self) -> &str {
        &self.chapter.id
    }

    /// The orders and their counts for a pupil at this level, or for `None` the section's own. They are empty for a
    /// section with a file or a calendar.
    pub fn counts(&self, level: Option<Band>) -> &[(Order, usize)] {
        let SectionContent::Counts(own) = &self.content else { return &[] };
        level.map_or(own, |level| &self.by_level[&level])
    }

    /// Its own orders, and then those for pupils' levels.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.content.orders().into_iter().chain(self.by_level.values().flatten().map(|(order, _)| order))
    }

    /// The list that has a puzzle's title now.
    pub fn list_of(&self, puzzle: &Puzzle) -> Option<&List> {
        self.lists.as_ref()?.titled(puzzle.theme()?.title).map(|list| &**list)
    }

    pub fn warning(&self, message: impl Display) -> Diagnostic {
        Diagnostic::warning(format!("{}: {message}", self.chapter.label)).at(self.position.clone())
    }

    pub fn refusal(&self, message: impl Display) -> Error {
        Error::refused(format!("{}: {message}", self.chapter.label)).at(self.position.clone())
    }

    pub fn note(&self, message: impl Display) -> Diagnostic {
        Diagnostic::note(format!("{}: {message}", self.chapter.label)).at(self.position.clone())
    }
}

#[derive(Debug, Clone)]
pub enum SectionContent {
    Counts(Vec<(Order, usize)>),
    Dated(Pattern),
    File(Included),
}

impl SectionContent {
    pub fn orders(&self) -> Vec<&Order> {
        match self {
            Self::Counts(counts) => counts.iter().map(|(order, _)| order).collect(),
            Self::Dated(pattern) => pattern.orders().collect(),
            Self::File(_) => Vec::new(),
        }
    }

    pub fn files(&self) -> Vec<&Included> {
        match self {
            Self::Counts(_) => Vec::new(),
            Self::Dated(pattern) => pattern.guests().map(|(_, file)| file).chain(&pattern.previous).collect(),
            Self::File(file) => vec![file],
        }
    }

    /// The puzzles of all its files.
    pub fn included(&self) -> impl Iterator<Item = &Puzzle> {
        self.files().into_iter().flat_map(|file| &file.puzzles).map(|found| &found.puzzle)
    }

    /// An empty stand-in for each order, and then the puzzles of its files.
    pub fn grids(&self) -> impl Iterator<Item = Puzzle> {
        self.orders().into_iter().map(|order| order.spec.widest()).chain(self.included().cloned())
    }

    /// The kind of each of its `grids`.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.orders().into_iter().map(|order| order.spec.kind).chain(self.included().map(Puzzle::kind))
    }

    /// How many puzzles it asks for. `window` has the build's dates, if there is a calendar.
    pub fn count(&self, window: Option<Window>) -> usize {
        match self {
            Self::Counts(counts) => counts.iter().map(|(_, count)| count).sum(),
            Self::Dated(pattern) => window.map_or(0, |window| pattern.dates_in(window).count()),
            Self::File(file) => file.puzzles.len(),
        }
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Dated(pattern) => Some(pattern),
            _ => None,
        }
    }
}

/// For options that come from flags, and so have no place in a file.
impl From<SpecError> for Error {
    fn from(fault: SpecError) -> Self {
        Self::invalid(fault.message).hint(fault.hint)
    }
}
