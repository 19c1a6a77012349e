//! Takes puzzles out of what is published.

use std::collections::HashSet;

use super::folder::{Archive, ArchiveChange};
use super::line::{Line, dated};
use super::slot::{Printing, Standing};
use crate::common::Result;
use crate::desk::recipe::Window;
use crate::puzzles::Fingerprint;

impl Archive {
    /// Removes these puzzles of a book without a calendar.
    pub fn withdraw_puzzles(mut self, puzzles: &HashSet<Fingerprint>) -> Result<ArchiveChange> {
        let removed = self.lines.extract_if(.., |line| puzzles.contains(&line.fingerprint)).count();
        if removed > 0 {
            self.save()?;
        }
        Ok(ArchiveChange { puzzles: removed, ..ArchiveChange::default() })
    }

    /// Makes these days unpublished, and keeps their puzzles for the next build. This also undoes a cancellation.
    pub fn withdraw_days(mut self, window: Window) -> Result<ArchiveChange> {
        if !window.dates().any(|date| self.ledger.is_closed(date)) {
            return Ok(ArchiveChange::default());
        }
        let is_within = |line: &Line| line.date.is_some_and(|date| window.contains(date));
        let removed = Vec::from_iter(self.lines.extract_if(.., |line| is_within(line)));
        let printings: HashSet<Printing> = removed.iter().map(Line::printing).collect();
        let solving = self.lines.iter().filter(|line| line.solutions().any(|printing| printings.contains(&printing)));
        let resend = solving.chain(&removed).filter_map(|line| line.date).collect();
        for (date, line) in dated(&removed) {
            self.ledger.withdrawn.entry(date).or_default().push(line.stub());
        }
        self.ledger.reopen(window);
        self.aside.extend(removed);
        let mut puzzles = 0;
        for line in &mut self.aside {
            if is_within(line) && matches!(line.standing, None | Some(Standing::Cancelled)) {
                line.standing = Some(Standing::Withdrawn);
                puzzles += 1;
            }
        }
        self.save().map(|()| ArchiveChange { puzzles, resend })
    }
}
