//! From a book's entries to the archive's lines, and back.

use std::collections::HashMap;

use super::archive::{Archive, Line, Mark, SlotRecord};
use super::book::{Book, Entry};
use crate::error::Result;

impl Entry {
    /// A published puzzle, under the number and date that it was published with.
    pub fn published(archive: &Archive, line: &Line, chapter: usize) -> Result<Self> {
        let (proved, id) = archive.puzzle(line)?;
        Ok(Self { number: line.number, copy: line.copy, date: line.date, id, ..Self::new(chapter, proved) })
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { number: self.number, fingerprint: self.proved.fingerprint }
    }

    fn line(&self, section: &str, slot: SlotRecord) -> Line {
        let mut line = Line::new(section, self.number, self.date, &self.proved, self.id.as_ref(), slot);
        line.copy = self.copy;
        line
    }
}

/// The lines that the archive lacks or has under another number, and how many of them it lacks.
pub fn changed_lines(book: &Book, records: &[SlotRecord], archive: &Archive) -> (Vec<Line>, usize) {
    let stored: HashMap<_, _> = archive.lines().iter().map(|line| (line.key(), line)).collect();
    let find = |entry: &Entry| stored.get(&(entry.date, entry.proved.fingerprint)).copied();
    let (mut lines, mut added) = (Vec::new(), 0);
    for (entry, record) in book.entries.iter().zip(records) {
        if let Some(line) = find(entry) {
            if line.number != entry.number {
                let mut line = line.clone();
                line.number = entry.number;
                lines.push(line);
            }
            continue;
        }
        let section = &book.chapters[entry.chapter].id;
        let mut line = entry.line(section, record.clone());
        let is_earlier = entry.solves >= Some(book.entries.len());
        let unpublished = book.solved_with(entry).filter(|solved| is_earlier && find(solved).is_none());
        line.previous = unpublished.map(|solved| Box::new(solved.line(section, SlotRecord::default())));
        lines.push(line);
        added += 1;
    }
    (lines, added)
}
