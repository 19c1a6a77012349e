//! A book's puzzles, numbered and ready to typeset.

use jiff::civil::Date;

use crate::document::Block;
use crate::generator::Proved;
use crate::notation::Record;
use crate::puzzle::Fingerprint;

#[derive(Debug, Clone, Default)]
pub struct Book {
    pub chapters: Vec<Chapter>,
    /// In the running order, copy by copy. With a calendar, by date and then by chapter.
    pub entries: Vec<Entry>,
    /// With a calendar, the puzzles from before the build's dates whose solutions its panels print.
    pub earlier: Vec<Entry>,
    /// The rejected puzzles that entries replace.
    pub rejected: Vec<Fingerprint>,
    /// The build's warnings that do not depend on the archive or the working folder, for the proof sheet.
    pub warnings: Vec<String>,
}

impl Book {
    pub fn has_calendar(&self) -> bool {
        self.entries.first().is_some_and(|entry| entry.date.is_some())
    }

    /// With a calendar, each date and its puzzles.
    pub fn days(&self) -> impl Iterator<Item = (Date, &[Entry])> {
        self.entries.chunk_by(|a, b| a.date == b.date).filter_map(|day| Some((day[0].date?, day)))
    }

    /// The puzzle whose solution is printed in an entry's panel.
    pub fn solved_with(&self, entry: &Entry) -> Option<&Entry> {
        let at = entry.solves?;
        self.entries.get(at).or_else(|| self.earlier.get(at - self.entries.len()))
    }
}

/// What a section of the recipe says about its pages.
#[derive(Debug, Clone)]
pub struct Chapter {
    /// Unique in the book and safe in a file name.
    pub id: String,
    pub title: Option<String>,
    pub text: Vec<Block>,
    pub per_page: Option<usize>,
    /// How many of a panel's columns it takes.
    pub span: usize,
}

#[derive(Debug, Clone)]
pub struct Entry {
    /// An index into `Book::chapters`.
    pub chapter: usize,
    /// Counted through the book or its copy, or with a calendar through the chapter.
    pub number: u32,
    /// Which of a class's copies it is on, from 1.
    pub copy: Option<u32>,
    pub date: Option<Date>,
    /// The `id` that a puzzle made elsewhere came with.
    pub id: Option<serde_json::Value>,
    /// The puzzle that `Book::solved_with` gives, counted through `entries` and then `earlier`.
    pub solves: Option<usize>,
    pub proved: Proved,
}

impl Entry {
    /// A puzzle that has no place in the book yet but its section.
    pub fn new(chapter: usize, proved: Proved) -> Self {
        Self { chapter, number: 0, copy: None, date: None, id: None, solves: None, proved }
    }
}

impl Proved {
    pub fn record(&self) -> Record<'_> {
        let (solution, rating) = (Some(&self.solution), Some(&self.rating));
        Record { solution, rating, fingerprint: Some(self.fingerprint), ..Record::new(&self.puzzle) }
    }
}
