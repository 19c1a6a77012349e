//! A book's puzzles, numbered and ready to typeset.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::Date;

use crate::common::Result;
use crate::desk::archive::{Archive, Line, Mark, SlotRecord};
use crate::desk::recipe::Section;
use crate::print::document::Block;
use crate::puzzles::{Band, Fingerprint, Proved};

#[derive(Debug, Clone, Default)]
pub struct Book {
    /// One for each of the recipe's sections, and with a calendar then one for each that it has dropped.
    pub chapters: Vec<Chapter>,
    /// In the running order, copy by copy. With a calendar, by date and then by chapter.
    pub entries: Vec<Entry>,
    /// With a calendar, the puzzles from before the build's dates whose solutions its panels print.
    pub earlier: Vec<Entry>,
    /// With a calendar, each day that has a panel.
    pub days: Vec<BookDay>,
    /// The rejected puzzles that entries replace.
    pub rejected: Vec<Fingerprint>,
    /// The build's warnings that do not depend on the archive or the working folder, for the proof sheet.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct BookDay {
    pub date: Date,
    /// Its puzzles, as indexes into the entries.
    pub entries: Range<usize>,
    /// The puzzles whose solutions it prints, as indexes into `entries` followed by `earlier`.
    pub solutions: Vec<usize>,
    /// The panel's depth in points, or 0 for as deep as it needs.
    pub height: f32,
}

impl Book {
    pub fn has_calendar(&self) -> bool {
        !self.days.is_empty()
    }

    pub fn day(&self, date: Date) -> Option<&BookDay> {
        self.days.binary_search_by_key(&date, |day| day.date).ok().map(|at| &self.days[at])
    }

    pub fn puzzles_of(&self, day: &BookDay) -> &[Entry] {
        &self.entries[day.entries.clone()]
    }

    /// The puzzles whose solutions a day's panel prints, by chapter and then by date.
    pub fn solved_on<'a>(&'a self, day: &'a BookDay) -> impl DoubleEndedIterator<Item = &'a Entry> + Clone {
        day.solutions.iter().map(|&at| self.entries.get(at).unwrap_or_else(|| &self.earlier[at - self.entries.len()]))
    }

    /// The indexes of the chapters that this build is about.
    pub fn listed_chapters(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.chapters.len()).filter(|&chapter| self.chapters[chapter].is_listed)
    }
}

/// What a section of the recipe says about its pages.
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
    /// False for a paper's section that has not begun, has ended, or is not one that a client takes.
    pub is_listed: bool,
}

impl Chapter {
    pub fn of(Section { id, label, title, text, levels, per_page, .. }: &Section) -> Self {
        let (id, label, title, text, levels) = (id.clone(), label.clone(), title.clone(), text.clone(), levels.clone());
        Self { id, label, title, text, levels, per_page: *per_page, is_listed: true }
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    /// An index into `Book::chapters`.
    pub chapter: usize,
    /// Puzzles are numbered through the book or its copy, or with a calendar through the chapter. Another supplier's
    /// puzzle from before number 1 has 0.
    pub number: u32,
    /// Which of a class's copies it is on, from 1.
    pub copy: Option<u32>,
    pub date: Option<Date>,
    /// The `id` that a puzzle made elsewhere came with.
    pub id: Option<serde_json::Value>,
    /// How many of a panel's columns it takes.
    pub span: usize,
    pub proved: Proved,
}

impl Entry {
    /// An entry that has no number, copy or date yet.
    pub fn new(chapter: usize, proved: Proved) -> Self {
        Self { chapter, number: 0, copy: None, date: None, id: None, span: 1, proved }
    }

    /// A published puzzle, under the number and date that it was published with.
    pub fn published(archive: &Archive, line: &Line, chapter: usize) -> Result<Self> {
        let (proved, id) = archive.puzzle(line)?;
        Ok(Self { number: line.number, copy: line.copy, date: line.date, id, ..Self::new(chapter, proved) })
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { number: self.number, fingerprint: self.proved.fingerprint }
    }

    pub(super) fn line(&self, section: &str, slot: SlotRecord) -> Line {
        let mut line = Line::new(section, self.number, self.date, &self.proved, self.id.as_ref(), slot);
        line.copy = self.copy;
        line
    }
}
