//! A book's puzzles, numbered and ready to typeset.

use std::collections::BTreeSet;
use std::ops::Range;

use jiff::civil::Date;
use rayon::prelude::*;

use crate::common::Result;
use crate::desk::archive::{Archive, BookId, Line, Provenance, Publication, SlotRecord, Standing};
use crate::desk::recipe::{Chapter, Plan};
use crate::puzzles::{Fingerprint, Proved};

#[derive(Debug, Clone, Default)]
pub struct Book {
    /// One for each of the recipe's sections, and with a calendar then one for each that it has dropped.
    pub chapters: Vec<Chapter>,
    /// The indexes of the chapters that this build is about. It leaves out a paper's section that has not begun, has
    /// ended, or is not one that a client takes.
    pub active_chapters: BTreeSet<usize>,
    /// In the running order, copy by copy. With a calendar, by date and then by chapter.
    pub entries: Vec<Entry>,
    /// With a calendar, the puzzles from before the build's dates whose solutions its panels print.
    pub earlier: Vec<Entry>,
    /// With a calendar, each day that has a panel.
    pub days: Vec<BookDay>,
    /// With a calendar, the dates of this edition's panels before the build's.
    pub earlier_dates: Vec<Date>,
    /// The name on each copy, if the recipe has a class list. Only book.pdf and answers.pdf may hold them.
    pub pupils: Vec<String>,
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

    /// Whether this puzzle is one of its entries.
    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        self.entries.iter().any(|entry| entry.proved.fingerprint == fingerprint)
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

    /// Where an entry's page lies within the web edition's folder.
    pub fn web_path(&self, entry: &Entry) -> String {
        match entry.date {
            Some(date) => Chapter::web_path(&self.chapters[entry.chapter].id, date),
            None => Self::undated_web_path(entry.copy, entry.number),
        }
    }

    /// The same in a book without a calendar.
    pub fn undated_web_path(copy: Option<u32>, number: u32) -> String {
        copy.map_or_else(|| format!("{number}.html"), |copy| format!("{copy}-{number}.html"))
    }

    /// What publishing the book would record. A client's edition and a draft are never published.
    pub fn publication(&self, plan: &Plan) -> Option<Publication> {
        if plan.client.is_some() || plan.is_draft() {
            return None;
        }
        let line = |Entry { chapter, number, copy, date, id, proved, record, .. }: &Entry| {
            let mut line = Line::new(&self.chapters[*chapter].id, *number, *date, proved, id.as_ref(), record.clone());
            line.copy = *copy;
            line
        };
        let previous = self.earlier.par_iter().filter(|entry| entry.is_previous());
        let lines = previous.chain(&self.entries).map(line).collect();
        Some(Publication { id: BookId::of(plan), recipe: Provenance::of(plan), window: plan.window(), lines })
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
    /// What the archive keeps with it.
    pub record: SlotRecord,
}

impl Entry {
    /// An entry that has no number, copy or date yet.
    pub fn new(chapter: usize, proved: Proved, record: SlotRecord) -> Self {
        Self { chapter, number: 0, copy: None, date: None, id: None, span: 1, proved, record }
    }

    /// A published puzzle, under the number and date that it was published with.
    pub fn published(archive: &Archive, line: &Line, chapter: usize) -> Result<Self> {
        let (proved, id) = archive.puzzle(line)?;
        let &Line { number, copy, date, .. } = line;
        Ok(Self { number, copy, date, id, ..Self::new(chapter, proved, line.slot_record()) })
    }

    /// Whether it is the last puzzle of another supplier, of which a panel prints only the solution.
    pub fn is_previous(&self) -> bool {
        self.record.standing == Some(Standing::Previous)
    }
}
