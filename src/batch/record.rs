//! What the archive is to keep of a batch.

use std::collections::HashMap;

use super::Batch;
use super::archive::{Archive, Line, Ticket};
use super::book::Entry;
use crate::error::Result;
use crate::recipe::Plan;

impl Batch {
    /// Returns how many puzzles were new to the archive, which must be locked and the one that the batch came from.
    pub fn record(&self, plan: &Plan, archive: Archive) -> Result<usize> {
        let stored: HashMap<_, _> = archive.lines().iter().map(|line| (line.key(), line)).collect();
        let find = |entry: &Entry| stored.get(&(entry.date, entry.proved.fingerprint)).copied();
        let (mut lines, mut added) = (self.corrections.clone(), 0);
        for (entry, ticket) in self.book.entries.iter().zip(&self.tickets) {
            if let Some(line) = find(entry) {
                if line.number != entry.number {
                    let mut line = line.clone();
                    line.number = entry.number;
                    lines.push(line);
                }
                continue;
            }
            let section = &self.book.chapters[entry.chapter].id;
            let mut line = Line::new(entry, section, ticket.clone());
            let is_earlier = entry.solves >= Some(self.book.entries.len());
            let unpublished = self.book.solved_with(entry).filter(|solved| is_earlier && find(solved).is_none());
            line.previous = unpublished.map(|solved| Box::new(Line::new(solved, section, Ticket::default())));
            lines.push(line);
            added += 1;
        }
        archive.record(plan, lines).map(|()| added)
    }
}
