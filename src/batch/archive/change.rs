//! The two changes to a book's file: a publication and a withdrawal.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;

use jiff::civil::Date;

use super::file;
use super::folder::Archive;
use super::ledger::{Coverage, Provenance};
use super::line::{Line, LineKey};
use crate::cold::Sort;
use crate::disk::replace_file;
use crate::error::{Error, Result};
use crate::recipe::{Plan, Window};

pub struct Withdrawal {
    pub puzzles: usize,
    /// The dates whose panels hold one of those puzzles, or the solution of one.
    pub panels: BTreeSet<Date>,
}

impl Archive {
    /// Adds the lines to this book's file, each in place of the one for the same puzzle and date if there is one.
    pub fn record(mut self, plan: &Plan, lines: Vec<Line>) -> Result<()> {
        let dates: BTreeSet<Date> = plan.window().into_iter().flat_map(Window::dates).collect();
        let waiting = self.ledger.withdrawn.len();
        self.ledger.withdrawn.retain(|date, _| Some(date) > dates.last());
        let covers_more = dates.iter().any(|&date| self.ledger.coverage(date) == Coverage::Open);
        if lines.is_empty() && !covers_more && waiting == self.ledger.withdrawn.len() {
            return Ok(());
        }
        let start = plan.calendar.as_ref().map(|calendar| calendar.origin);
        self.ledger.cover(Provenance { seed: plan.seed.clone(), title: plan.title.clone(), start }, dates);
        let places: HashMap<LineKey, usize> = self.lines.iter().map(Line::key).zip(0..).collect();
        for line in lines {
            match places.get(&line.key()) {
                Some(&at) => self.lines[at] = line,
                None => self.lines.push(line),
            }
        }
        self.lines.order_by_key(|line| (line.date, line.copy, if line.date.is_some() { 0 } else { line.number }));
        self.save()
    }

    /// Takes these puzzles out of this book's file, and makes the dates of their build pending again.
    pub fn withdraw(mut self, puzzles: &HashSet<LineKey>, window: Option<Window>) -> Result<Withdrawal> {
        let mut panels = self.panels_solving(puzzles);
        let removed: Vec<Line> = self.lines.extract_if(.., |line| puzzles.contains(&line.key())).collect();
        if removed.is_empty() {
            return Ok(Withdrawal { puzzles: 0, panels });
        }
        let days: BTreeSet<Date> = removed.iter().filter_map(|line| line.date).collect();
        let standing: BTreeSet<Date> = self.lines.iter().filter_map(|line| line.date).collect();
        let empty = window.into_iter().flat_map(Window::dates).filter(|date| !standing.contains(date));
        self.ledger.uncover(&empty.chain(days.iter().copied()).collect());
        for (date, line) in removed.iter().filter_map(|line| Some((line.date?, line))) {
            self.ledger.withdrawn.entry(date).or_default().push(line.stub());
        }
        // A day after the last published one leaves no gap, so nothing of it needs to be kept.
        self.ledger.withdrawn.retain(|date, _| Some(date) < standing.last());
        panels.extend(days);
        self.save().map(|()| Withdrawal { puzzles: removed.len(), panels })
    }

    fn panels_solving(&self, puzzles: &HashSet<LineKey>) -> BTreeSet<Date> {
        let marks: HashSet<_> =
            self.lines.iter().filter(|line| puzzles.contains(&line.key())).map(Line::mark).collect();
        let mut latest = HashMap::new();
        let solving = self.lines.iter().filter(|line| {
            // In format 1, a panel always showed the solution of the section's puzzle before.
            let before = latest.insert(line.thread(), line.mark());
            line.panel.map_or(before, |panel| panel.shows).is_some_and(|shown| marks.contains(&shown))
        });
        solving.filter_map(|line| line.date).collect()
    }

    fn save(&self) -> Result<()> {
        if let Some(cause) = &self.refusal {
            return Err(Error::file("write", &self.path, cause));
        } else if self.lines.is_empty() {
            return fs::remove_file(&self.path).map_err(|cause| Error::file("remove", &self.path, cause));
        }
        replace_file(&self.path, file::text(&self.id, &self.ledger, &self.lines).as_bytes())
    }
}
