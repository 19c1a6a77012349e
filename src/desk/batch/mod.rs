//! From a plan to a book's puzzles: generated in parallel, free of repeats, and in a fixed order.

mod arrange;
mod book;
mod copies;
mod fill;
mod identity;
mod include;
mod lists;
mod ordered;
mod paper;
mod pick;
mod reject;
mod series;
mod shortcomings;
mod slots;
mod stream;
mod weekday_scores;

use std::collections::HashSet;

pub use book::{Book, BookDay, Entry};
pub use identity::expect_same_sort;
pub use include::prove_included;
pub use ordered::{in_order, search_in_order};
pub use pick::describe;
pub use series::expect_archive;
pub use stream::{MAX_STREAMED, stream};

use crate::common::{Diagnostic, Result, Severity, messages};
use crate::desk::archive::{Archive, Known, Line};
use crate::desk::recipe::Plan;
use crate::desk::schedule::{self, Schedule};
use fill::Filler;
use reject::Rejects;
use shortcomings::shortcomings;
use slots::Filled;

/// A book, with what the editor should know of it.
pub struct Batch {
    pub book: Book,
    /// How many entries are published.
    pub published: usize,
    /// How many prefixes of `reject` match nothing in the build or the archive.
    pub unmatched_rejects: usize,
    pub diagnostics: Vec<Diagnostic>,
}

/// What `check` found out about a plan that agrees with the archive.
pub struct Checked<'a> {
    /// `None` for a book without a calendar.
    pub schedule: Option<Schedule<'a>>,
    pub diagnostics: Vec<Diagnostic>,
    rejects: Rejects<'a>,
}

/// Checks a plan against the archive, before any puzzle is made.
pub fn check<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<Checked<'a>> {
    identity::check(plan, archive)?;
    series::check(plan, archive)?;
    lists::check(plan, archive)?;
    let schedule = Schedule::new(plan, archive)?;
    let mut diagnostics = Vec::from_iter(identity::seedless(plan, archive));
    diagnostics.extend(lists::repeats(plan, archive));
    diagnostics.extend(schedule.iter().flat_map(schedule::remarks));
    Ok(Checked { schedule, diagnostics, rejects: Rejects::new(plan, archive)? })
}

/// `tick` is called as each slot is filled.
pub fn make(plan: &Plan, archive: &Archive, checked: Checked<'_>, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let mut filler = Filler::new(plan, archive, checked.rejects, checked.diagnostics);
    let (mut filled, mut book) = match &checked.schedule {
        Some(schedule) => paper::make(&mut filler, schedule, tick)?,
        None => make_counted(&mut filler, tick)?,
    };
    filler.mark_shortcomings(&mut filled);
    book.warnings = messages(plan.diagnostics.iter().chain(&shortcomings(plan, filled.iter())), Severity::Warning);
    book.warnings.extend(filler.lasting_warnings);
    let mut diagnostics = filler.diagnostics;
    diagnostics.extend(shortcomings(plan, filled.iter().filter(|one| one.published_line().is_none())));

    let published = filled.iter().filter_map(Filled::published_line).filter(|line| line.standing.is_none()).count();
    book.entries = filled.into_iter().map(|one| one.entry).collect();
    Ok(Batch { book, published, unmatched_rejects: filler.rejects.unmatched().count(), diagnostics })
}

/// Makes the puzzles of a book without a calendar. Returns them, and the book in which they are to be the entries.
fn make_counted<'a>(filler: &mut Filler<'a>, tick: &(dyn Fn() + Sync)) -> Result<(Vec<Filled<'a>>, Book)> {
    let (plan, archive, mut taken) = (filler.plan, filler.archive, Known::new());
    let (mut filled, mut open) = (filler.included(&mut taken)?, Vec::new());
    for slot in slots::counted(plan) {
        match archive.in_slot(&slot.id) {
            Some(line) => filled.push(Filled { list: slot.list(), ..Filled::published(archive, line, slot.chapter)? }),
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
    for warning in Vec::from_iter(filler.rejects.unmatched().map(stray).chain(copies::unevenness(plan, &filled))) {
        filler.lasting_warnings.push(warning.text());
        filler.diagnostics.push(warning);
    }
    for Filled { entry, .. } in &mut filled {
        entry.proved.puzzle.print_with(plan.sections[entry.chapter].symbols);
    }
    let chapters = plan.sections.iter().map(|section| section.chapter.clone()).collect();
    let pupils = plan.pupils.iter().map(|pupil| pupil.name.clone()).collect();
    Ok((filled, Book { chapters, pupils, active_chapters: (0..plan.sections.len()).collect(), ..Book::default() }))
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
