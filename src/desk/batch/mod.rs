//! From a plan to a book's puzzles: generated in parallel, free of repeats, and in a fixed order.

mod arrange;
mod book;
mod copies;
mod fill;
mod identity;
mod include;
mod ordered;
mod paper;
mod pick;
mod reject;
mod series;
mod shortcomings;
mod slots;
mod weekday_scores;

use std::collections::HashSet;

pub use book::{Book, BookDay, Chapter, Entry};
pub use include::prove_included;
pub use ordered::in_order;
pub use paper::chapters;
pub use pick::{MAX_STREAMED, describe, stream};
pub use series::expect_archive;

use rayon::prelude::*;

use crate::common::{Diagnostic, Result, Severity, messages};
use crate::desk::archive::{Archive, Known, Line, Publication, SlotRecord};
use crate::desk::recipe::Plan;
use crate::desk::schedule::{self, Schedule};
use fill::Filler;
use shortcomings::shortcomings;
use slots::Filled;

/// A book, with what the archive would record of it and what the editor should know.
#[derive(Default)]
pub struct Batch {
    pub book: Book,
    /// One for each of the book's entries.
    records: Vec<SlotRecord>,
    /// The puzzles of other suppliers whose solutions it prints.
    previous: Vec<Line>,
    /// How many entries are published.
    pub published: usize,
    /// How many entries replace a rejected puzzle.
    pub replaced: usize,
    /// How many prefixes of `reject` match nothing in the build or the archive.
    pub unmatched_rejects: usize,
    pub diagnostics: Vec<Diagnostic>,
}

impl Batch {
    /// What publishing the book would record. A client's edition and a draft are never published.
    pub fn publication(&self, plan: &Plan) -> Option<Publication> {
        let Book { entries, chapters, .. } = &self.book;
        if plan.client.is_some() || plan.is_draft() {
            return None;
        }
        let own = entries.par_iter().zip(&self.records);
        let own = own.map(|(entry, record)| entry.line(&chapters[entry.chapter].id, record.clone()));
        Some(Publication::new(plan, self.previous.par_iter().cloned().chain(own).collect()))
    }

    /// The generated puzzles among the entries.
    pub fn generated(&self) -> impl Iterator<Item = &Entry> {
        let all = self.book.entries.iter().zip(&self.records);
        all.filter(|(_, record)| !record.id.is_included()).map(|(entry, _)| entry)
    }

    /// The paper's own puzzles from before the build's dates whose solutions it prints.
    pub fn solved_earlier(&self) -> impl Iterator<Item = &Entry> {
        self.book.earlier.iter().filter(|entry| self.previous.iter().all(|line| line.mark() != entry.mark()))
    }
}

/// What `clear` found out about a plan that agrees with the archive.
pub struct Cleared<'a> {
    /// `None` for a book without a calendar.
    pub schedule: Option<Schedule<'a>>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks a plan against the archive, before any puzzle is made.
pub fn clear<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<Cleared<'a>> {
    identity::check(plan, archive)?;
    series::check(plan, archive)?;
    let mut diagnostics = Vec::from_iter(identity::seedless(plan, archive));
    let schedule = Schedule::new(plan, archive)?;
    if let Some((schedule, window)) = schedule.as_ref().zip(plan.window()) {
        diagnostics.extend(schedule::remarks(schedule, archive, window));
    }
    reject::Rejects::new(plan, archive)?;
    Ok(Cleared { schedule, diagnostics })
}

/// `tick` is called as each slot is filled.
pub fn make(plan: &Plan, archive: &Archive, cleared: Cleared<'_>, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let mut filler = Filler::new(plan, archive)?;
    filler.diagnostics = cleared.diagnostics;
    match &cleared.schedule {
        Some(schedule) => make_dated(filler, schedule, tick),
        None => make_counted(filler, tick),
    }
}

fn make_counted(mut filler: Filler<'_>, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let (plan, archive, mut taken) = (filler.plan, filler.archive, Known::new());
    let (mut filled, mut open) = (filler.included(&mut taken)?, Vec::new());
    for slot in slots::counted(plan) {
        match archive.in_slot(&slot.id) {
            Some(line) => filled.push(Filled::published(archive, line, slot.chapter)?),
            None => open.push(slot),
        }
    }
    filler.generate(open, &mut filled, &mut taken, tick)?;
    filler.even_out(&mut filled, &mut taken);
    arrange::by_section(&mut filled);
    for copy in filled.chunk_by_mut(|a, b| a.entry.copy == b.entry.copy) {
        filler.replace_rejected(copy, &mut taken)?;
    }
    arrange::in_running_order(&mut filled, plan);
    filler.diagnostics.extend(dropped_or_renumbered(archive, &filled));
    let stray = |prefix| Diagnostic::warning(format!("`{prefix}` in `reject` matches no puzzle of this book"));
    for warning in Vec::from_iter(filler.rejects.unmatched().map(stray).chain(copies::unevenness(&filled))) {
        filler.lasting_warnings.push(warning.text());
        filler.diagnostics.push(warning);
    }
    Ok(finish(filler, filled, plan.sections.iter().map(Chapter::of).collect()))
}

/// Warnings for the published puzzles that a book without a calendar no longer prints as it did.
fn dropped_or_renumbered(archive: &Archive, filled: &[Filled<'_>]) -> Vec<Diagnostic> {
    let printed = || filled.iter().filter_map(|one| Some((one.published_line()?, one.entry.number)));
    let kept: HashSet<_> = printed().map(|(line, _)| line.fingerprint).collect();
    let dropped = Vec::from_iter(archive.lines.iter().filter(|line| !kept.contains(&line.fingerprint)));
    let dropped = dropped.first().map(|Line { number, .. }| {
        let count = dropped.len();
        format!("the recipe no longer has a place for {count} of this book's published puzzles, from number {number}")
    });
    let renumbered = printed().find(|(line, now)| line.number != *now).map(|(Line { number, .. }, now)| {
        format!("the recipe makes published puzzle {number} number {now}; its number changes")
    });
    dropped.into_iter().chain(renumbered).map(Diagnostic::warning).collect()
}

fn make_dated<'a>(mut filler: Filler<'a>, schedule: &Schedule<'a>, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let mut paper = paper::make(&mut filler, schedule, tick)?;
    set_symbols(filler.plan, &mut paper.earlier);
    let previous = paper.previous_lines(schedule);
    let mut batch = Batch { previous, ..finish(filler, paper.filled, paper::chapters(schedule)) };
    (batch.book.earlier, batch.book.days) = (paper.earlier.into_iter().map(|one| one.entry).collect(), paper.days);
    Ok(batch)
}

/// Turns the puzzles, which are in the book's order, into the batch.
fn finish<'a>(filler: Filler<'a>, mut filled: Vec<Filled<'a>>, chapters: Vec<Chapter>) -> Batch {
    let plan = filler.plan;
    filler.mark_shortcomings(&mut filled);
    set_symbols(plan, &mut filled);
    let all_shortcomings = shortcomings(plan, filled.iter());
    let mut warnings = messages(plan.diagnostics.iter().chain(&all_shortcomings), Severity::Warning);
    warnings.extend(filler.lasting_warnings);
    let mut diagnostics = filler.diagnostics;
    diagnostics.extend(shortcomings(plan, filled.iter().filter(|one| one.published_line().is_none())));

    let published = filled.iter().filter_map(Filled::published_line).filter(|line| line.standing.is_none()).count();
    let (entries, records): (_, Vec<SlotRecord>) = filled.into_iter().map(|one| (one.entry, one.record)).unzip();
    let rejected = records.iter().flat_map(|record| &record.replaces).copied().collect();
    Batch {
        book: Book { chapters, entries, rejected, warnings, ..Book::default() },
        replaced: records.iter().filter(|record| !record.replaces.is_empty()).count(),
        unmatched_rejects: filler.rejects.unmatched().count(),
        records,
        published,
        diagnostics,
        previous: Vec::new(),
    }
}

/// Gives each puzzle its section's symbols. A paper's published puzzle keeps those that readers saw, since a later day
/// prints its solution.
fn set_symbols(plan: &Plan, filled: &mut [Filled<'_>]) {
    let open = filled.iter_mut().filter(|one| one.entry.date.is_none() || one.published_line().is_none());
    for Filled { entry, .. } in open {
        entry.proved.puzzle.print_with(plan.sections[entry.chapter].symbols);
    }
}
