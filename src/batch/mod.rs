//! From a plan to a book's puzzles: generated in parallel, free of repeats, and in a fixed order.

mod archive;
mod arrange;
mod book;
mod copies;
mod fill;
mod include;
mod ordered;
mod paper;
mod pick;
mod record;
mod reject;
mod schedule;
mod shortcomings;
mod slots;
mod weekday_scores;

use std::collections::{BTreeSet, HashSet};

use jiff::civil::Date;

pub use archive::{Archive, Withdrawal};
pub use book::{Book, Chapter, Entry};
pub use include::{prove, prove_included};
pub use ordered::in_order;
pub use pick::{MAX_STREAMED, describe, stream};
pub use schedule::{Schedule, published};

use crate::diagnostic::{Diagnostic, Problem, Severity, messages};
use crate::error::Result;
use crate::puzzle::Fingerprint;
use crate::recipe::{Plan, Section};
use archive::{Known, Line, SlotRecord};
use fill::{Filled, FilledFrom, Filler};
use shortcomings::shortcomings;
use slots::Wanted;

/// A book, with what the archive would record of it and what the editor should know.
#[derive(Default)]
pub struct Batch {
    pub book: Book,
    /// One for each of the book's entries.
    records: Vec<SlotRecord>,
    /// Published puzzles whose panels get another solution.
    corrections: Vec<Line>,
    /// The dates whose panels differ from those that were published for them.
    pub resend: BTreeSet<Date>,
    /// The entries that come from the archive or a file, which another book may have too.
    pub given: HashSet<Fingerprint>,
    /// How many entries came from the archive.
    pub published: usize,
    /// Whether the book has published puzzles that are not among them.
    pub drops_published: bool,
    /// How many entries stand in place of a rejected puzzle.
    pub replaced: usize,
    /// How many prefixes of `reject` match nothing in the build or the archive.
    pub unmatched_rejects: usize,
    pub diagnostics: Vec<Diagnostic>,
    /// Names earlier days that the build counts on and that are not published. That is fine until it is published.
    pub unpublished: Option<Problem>,
}

impl Batch {
    /// Returns how many puzzles were new to the archive, which must be locked and the one that the batch came from.
    pub fn record(&self, plan: &Plan, archive: Archive) -> Result<usize> {
        let (lines, added) = record::changed_lines(&self.book, &self.records, &archive);
        archive.record(plan, self.corrections.iter().cloned().chain(lines).collect()).map(|()| added)
    }
}

/// `tick` is called as each slot is filled.
pub fn make(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let mut batch = match Schedule::new(plan, archive)? {
        Some(schedule) => make_dated(plan, archive, schedule, tick),
        None => make_counted(plan, archive, tick),
    }?;
    batch.diagnostics.splice(0..0, archive.mistaken_identity(plan));
    Ok(batch)
}

fn make_counted(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let (wanted, mut taken) = (Wanted::counted(plan, archive), Known::new());
    let mut filler = Filler::new(plan, archive)?;
    let mut filled = filler.included(&mut taken)?;
    filled.iter().for_each(|_| tick());
    filled.extend(filler.fill(&wanted, &mut taken, tick)?);
    filler.even_out(&mut filled, &mut taken);
    arrange::by_section(&mut filled);
    for copy in filled.chunk_by_mut(|a, b| a.entry.copy == b.entry.copy) {
        filler.replace_rejected(copy, &mut taken)?;
    }
    arrange::in_running_order(&mut filled, plan);
    let printed: Vec<_> = filled.iter().filter_map(|one| Some((one.published_line()?, one.entry.number))).collect();
    filler.diagnostics.extend(archive.dropped_or_renumbered(&printed));
    let stray = |prefix| Diagnostic::warning(format!("`{prefix}` in `reject` matches no puzzle of this book"));
    for warning in Vec::from_iter(filler.rejects.unmatched().map(stray).chain(copies::unevenness(&filled))) {
        filler.lasting_warnings.push(warning.text());
        filler.diagnostics.push(warning);
    }
    Ok(finish(plan, archive, filler, filled))
}

fn make_dated(plan: &Plan, archive: &Archive, schedule: Schedule<'_>, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let needs = paper::Needs::new(plan, &schedule);
    let mut filler = Filler::new(plan, archive)?;
    let [mut filled, mut earlier] = needs.fill(plan, &mut filler, tick)?;
    let index = paper::Index::new(filled.iter().chain(&earlier).map(|one| &one.entry));
    index.link(&schedule, &mut filled);
    let mut batch = finish(plan, archive, filler, filled);
    set_symbols(plan, &mut earlier);
    batch.book.earlier = earlier.into_iter().map(|one| one.entry).collect();
    batch.corrections = index.corrections(&schedule, archive);
    batch.resend = paper::changed_since_withdrawal(archive, &batch.book);
    batch.resend.extend(batch.corrections.iter().filter_map(|line| line.date));
    batch.diagnostics.extend(schedule.diagnostics);
    batch.unpublished = schedule.unpublished;
    Ok(batch)
}

/// `filled` is in book order.
fn finish<'a>(plan: &Plan, archive: &Archive, filler: Filler<'a>, mut filled: Vec<Filled<'a>>) -> Batch {
    filler.mark_shortcomings(&mut filled);
    set_symbols(plan, &mut filled);
    let all_shortcomings = shortcomings(plan, filled.iter());
    let mut warnings = messages(plan.diagnostics.iter().chain(&all_shortcomings), Severity::Warning);
    warnings.extend(filler.lasting_warnings);
    let mut diagnostics = filler.diagnostics;
    diagnostics.extend(shortcomings(plan, filled.iter().filter(|one| one.published_line().is_none())));

    let given = filled.iter().filter(|one| !matches!(one.from, FilledFrom::Generator(..)));
    let given = given.map(|one| one.entry.proved.fingerprint).collect();
    let published = filled.iter().filter_map(Filled::published_line).count();
    let (entries, records): (_, Vec<SlotRecord>) = filled.into_iter().map(|one| (one.entry, one.record)).unzip();
    let rejected = records.iter().flat_map(|record| &record.replaces).copied().collect();
    let chapter = |Section { id, title, text, per_page, span, .. }: &Section| Chapter {
        id: id.clone(),
        title: title.clone(),
        text: text.clone(),
        per_page: *per_page,
        span: *span,
    };
    let chapters = plan.sections.iter().map(chapter).collect();
    Batch {
        book: Book { chapters, entries, earlier: Vec::new(), rejected, warnings },
        replaced: records.iter().filter(|record| !record.replaces.is_empty()).count(),
        unmatched_rejects: filler.rejects.unmatched().count(),
        drops_published: published < archive.lines().len(),
        records,
        given,
        published,
        diagnostics,
        ..Batch::default()
    }
}

/// A paper's published puzzle keeps the symbols that readers saw, since a later day prints its solution.
fn set_symbols(plan: &Plan, filled: &mut [Filled<'_>]) {
    for Filled { entry, .. } in
        filled.iter_mut().filter(|one| one.entry.date.is_none() || one.published_line().is_none())
    {
        entry.proved.puzzle.print_with(plan.sections[entry.chapter].symbols());
    }
}
