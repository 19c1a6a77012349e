//! From a book's entries to the archive's lines, and back.

use super::book::Entry;
use crate::common::error::Result;
use crate::desk::archive::{Archive, Line, Mark, SlotRecord};

impl Entry {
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
