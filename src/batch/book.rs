//! A book's puzzles, numbered and ready to typeset.

use jiff::civil::Date;

use crate::kinds::Proved;
use crate::notation::Record;

#[derive(Debug, Clone)]
pub struct Book {
    pub chapters: Vec<Chapter>,
    /// In book order: by chapter, or with a calendar by date and then by chapter.
    pub entries: Vec<Entry>,
    /// With a calendar, each chapter's last puzzle before the window, whose solution its first panel prints.
    pub previous: Vec<Entry>,
}

/// What a section of the recipe says about its pages.
#[derive(Debug, Clone)]
pub struct Chapter {
    /// Unique in the book and safe in a file name.
    pub id: String,
    pub title: Option<String>,
    pub per_page: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct Entry {
    /// An index into `Book::chapters`.
    pub chapter: usize,
    /// Counted through the book, or with a calendar through the chapter. 0 for a puzzle before the first.
    pub number: u32,
    pub date: Option<Date>,
    /// The `id` that a puzzle made elsewhere came with.
    pub id: Option<serde_json::Value>,
    pub proved: Proved,
}

impl Proved {
    pub fn record(&self) -> Record<'_> {
        let (solution, rating) = (Some(&self.solution), Some(&self.rating));
        Record { solution, rating, fingerprint: Some(self.fingerprint), ..Record::new(&self.puzzle) }
    }
}
