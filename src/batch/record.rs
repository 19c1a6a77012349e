//! What the archive is to keep of a batch.

use std::collections::HashMap;

use super::Batch;
use super::archive::{Archive, Counted, Line, Mark, Panel, Ticket};
use super::book::Entry;
use crate::error::Result;
use crate::recipe::Plan;

impl Batch {
    /// Returns how many puzzles were new to the archive, which must be locked and the one that the batch came from.
    pub fn record(&self, plan: &Plan, archive: Archive) -> Result<usize> {
        let stored: HashMap<_, _> = archive.lines().iter().map(|line| (line.key(), line)).collect();
        let find = |entry: &Entry| stored.get(&(entry.date, entry.proved.fingerprint)).copied();
        let (mut lines, mut added) = (self.corrections.clone(), 0);
        for (at, (entry, ticket)) in self.book.entries.iter().zip(&self.tickets).enumerate() {
            if let Some(line) = find(entry) {
                if line.number != entry.number {
                    let mut line = line.clone();
                    line.number = entry.number;
                    lines.push(line);
                }
                continue;
            }
            let section = &plan.sections[entry.chapter];
            let mut line = Line::new(entry, &section.id, ticket.clone());
            if let Some(pattern) = section.content.pattern() {
                let solved = self.book.solved_with(entry);
                line.thread = Some(self.threads[entry.chapter].clone()).filter(|thread| *thread != section.id);
                line.counted = Some(Counted { start: pattern.start, first_number: pattern.first_number });
                line.panel = Some(Panel { solution_after: self.delays[at], shows: solved.map(Mark::of) });
                let is_earlier = entry.solves >= Some(self.book.entries.len());
                let unpublished = solved.filter(|solved| is_earlier && find(solved).is_none());
                line.previous = unpublished.map(|solved| Box::new(Line::new(solved, &section.id, Ticket::default())));
            }
            lines.push(line);
            added += 1;
        }
        archive.record(plan, lines).map(|()| added)
    }
}
