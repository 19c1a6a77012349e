//! `bookgen build`

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::json;

use super::book::{Args, missing_archive, reports_idle};
use super::terminal::{Outcome, Terminal};
use crate::common::{counted, listed};
use crate::desk::archive::Archive;
use crate::desk::batch::Book;
use crate::desk::recipe::Chapter;
use crate::desk::{build, output};
use crate::print::design::{inches, pixels};
use crate::print::typeset::Crowding;
use crate::print::typeset::cover::Sheet;

pub const EXAMPLES: &str = "\
Examples:
  bookgen build book.toml
  bookgen build book.toml --edition 2 --template a4
  bookgen build daily.toml --start 2027-01-04 --days 14
  bookgen build daily.toml --start 2027-12-20 --draft";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let began = Instant::now();
    let plan = args.plan(terminal)?;
    let (archive, out) = (Archive::open(&plan)?, args.out(&plan));
    if reports_idle(&plan, &archive, terminal)? {
        return Ok(());
    }
    let to = args.destination(&out);
    let recall = || output::recall_displaced(&plan, &archive, to).into_iter().for_each(|it| terminal.instruct(it));
    // A build is often refused because an earlier one is unpublished, so the reminder is shown then too.
    let batch = args.batch(&plan, &archive, terminal).inspect_err(|_| recall())?;
    let spinner = terminal.busy("typesetting");
    let (stage, printed) = build::stage(&plan, &archive, &batch, to)?;
    drop(spinner);
    terminal.diagnose(&printed.remarks, args.strict)?;
    output::keep_displaced(&plan, &archive, to)?;
    stage.commit(&plan, to)?;
    let (puzzles, pages) = (counted(batch.book.entries.len(), "puzzle"), counted(printed.pages, "page"));
    let seconds = began.elapsed().as_secs_f32();
    terminal.fact("puzzles", batch.book.entries.len());
    terminal.fact("pages", printed.pages);
    let publication = plan.calendar.as_ref().and_then(|_| batch.book.publication(&plan));
    if let Some(resend) = publication.map(|it| archive.resend(&it)).filter(|resend| !resend.is_empty()) {
        terminal.note(format!("once this build is published, these panels must be sent again: {}", listed(resend)));
    }
    terminal.summary(format_args!("Built {puzzles} on {pages} in {seconds:.1} s: {}", out.join("book.pdf").display()));
    terminal.summary(tally(&batch.book));
    report_crowding(&batch.book, &printed.crowded, terminal);
    if !plan.reject.is_empty() {
        let replaced = batch.book.entries.iter().filter(|entry| !entry.record.replaces.is_empty()).count();
        let (replaced, unmatched) = (counted(replaced, "puzzle"), batch.unmatched_rejects);
        terminal.summary(format_args!("Rejects: {replaced} replaced, {unmatched} unmatched"));
    }
    if let Some(folder) = &plan.archive {
        let state =
            missing_archive(folder).unwrap_or_else(|| format!("{} published", counted(archive.published, "puzzle")));
        let own = if archive.published == 0 { String::new() } else { format!(", {} of them here", batch.published) };
        terminal.summary(format_args!("Archive: {state}{own}"));
    }
    terminal.summary(format_args!("Preflight: {}", printed.preflight));
    if let Some(sheet) = &printed.cover.sheet {
        report_cover(sheet, terminal);
    }
    if let Some(request) = printed.cover.request {
        terminal.instruct(request);
    }
    recall();
    Ok(())
}

/// Reports the sizes that a cover artist needs.
fn report_cover(sheet: &Sheet, terminal: &Terminal) {
    let sizes = [sheet.spine.width(), sheet.paper.width(), sheet.paper.height()];
    let [spine, width, height] = sizes.map(inches);
    let [spine_pixels, across, down] = sizes.map(pixels);
    terminal.fact("spine_inches", spine);
    terminal.fact("spine_pixels", spine_pixels);
    terminal.fact("sheet_inches", vec![width, height]);
    terminal.fact("sheet_pixels", vec![across, down]);
    terminal.summary(format_args!("Cover: {sheet}"));
}

/// Names each section that has fewer puzzles on a page than the user asked for.
fn report_crowding(book: &Book, crowded: &BTreeMap<usize, Crowding>, terminal: &Terminal) {
    let sections = || crowded.iter().map(|(&chapter, crowding)| (&book.chapters[chapter], crowding));
    if !crowded.is_empty() {
        terminal.summary("Fewer to a page than asked, since cells would be too small:");
    }
    for (Chapter { label, .. }, Crowding { fewest, asked }) in sections() {
        terminal.summary(format_args!("  {label}: {fewest} per page, not {asked}"));
    }
    let fact =
        |(section, it): (&Chapter, &Crowding)| json!({ "section": section.id, "fewest": it.fewest, "asked": it.asked });
    terminal.fact("fewer_per_page", Vec::from_iter(sections().map(fact)));
}

/// One line for each kind, with its count in each band.
fn tally(book: &Book) -> String {
    let mut kinds: BTreeMap<_, BTreeMap<_, usize>> = BTreeMap::new();
    for entry in &book.entries {
        *kinds.entry(entry.proved.puzzle.kind()).or_default().entry(entry.proved.rating.band).or_default() += 1;
    }
    let width = kinds.keys().map(|kind| kind.name().len()).fold(10, usize::max);
    let lines = kinds.into_iter().map(|(kind, bands)| {
        let counts = listed(bands.into_iter().map(|(band, count)| format!("{count} {band}")));
        format!("  {kind:width$} {counts}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
