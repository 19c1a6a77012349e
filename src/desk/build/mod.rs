//! Calls the phases in order. No other module does, and no phase calls the next.
//!
//! ```text
//! recipe ─ batch ─ compose ─ typeset ─ export ─ output
//! Plan     Book    Document  frames    bytes    folder
//! ```

mod assets;
mod cover;
mod files;
mod fit;
mod panels;
mod texts;
mod worst_case;

use std::path::Path;

pub use files::{Printed, printed_files};

use crate::common::{Diagnostic, Result};
use crate::desk::archive::{Archive, ArchiveChange, Provenance};
use crate::desk::batch::{self, Batch, Book, Checked};
use crate::desk::output::{self, Comparison, Destination, Manifest, Sink, Stage};
use crate::desk::recipe::{Overrides, Plan};
use crate::desk::report::tables;
use crate::desk::web;
use crate::print::typeset;

/// Loads a recipe, and refuses it if a section or a lesson cannot fit its template.
pub fn plan(recipe: &Path, overrides: &Overrides) -> Result<Plan> {
    let plan = Plan::load(recipe, overrides)?;
    fit::book(&plan)?;
    Ok(plan)
}

/// Makes every check that needs no new puzzle. Unlike a build, it also refuses a later day that will not fit its panel.
pub fn check<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<Checked<'a>> {
    let mut checked = batch::check(plan, archive)?;
    if let Some(later) = panels::check(plan, archive)? {
        return Err(later);
    }
    checked.diagnostics.extend(texts::check(plan)?);
    Ok(checked)
}

/// Makes the plan's puzzles, and calls `tick` for each. The caller opens the archive, since `publish` must lock it.
pub fn batch(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let checked = batch::check(plan, archive)?;
    let later = panels::check(plan, archive)?.map(|error| error.into_problem().about("a later build will fail"));
    let mut batch = batch::make(plan, archive, checked, tick)?;
    batch.diagnostics.extend(later.map(Diagnostic::note));
    // The recipe may no longer say how wide a published puzzle was.
    for entry in batch.book.entries.iter_mut().chain(&mut batch.book.earlier).filter(|entry| entry.date.is_some()) {
        entry.span = panels::legible_span(&plan.design, &entry.proved.puzzle, entry.span);
    }
    Ok(batch)
}

/// Makes the book's files beside their folder, which stays as it was until the stage is committed.
pub fn stage(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Result<(Stage, Printed)> {
    to.check(plan, &Default::default())?;
    output::heed_other_builds(plan, archive, batch, to)?;
    let mut stage = Stage::new(to.folder)?;
    let (_, printed) = all_files(plan, &batch.book, &mut |name, bytes| stage.write(name, bytes))?;
    Ok((stage, printed))
}

/// Makes the book's files again, writing none, and compares them with those in `out`.
pub fn compare(plan: &Plan, book: &Book, out: &Path) -> Result<Comparison> {
    let mut puzzles = String::new();
    let (fresh, _) = all_files(plan, book, &mut |name, bytes| {
        if name == output::PUZZLES {
            puzzles = String::from_utf8_lossy(bytes).into_owned();
        }
        Ok(())
    })?;
    Ok(output::compare(&fresh, &puzzles, out))
}

/// Compares only the puzzles, with their numbers and grades. Nothing is typeset.
pub fn compare_puzzles(plan: &Plan, book: &Book, out: &Path) -> Comparison {
    let folios = vec![typeset::Folios::default(); book.entries.len()];
    output::compare_puzzles(&Manifest::new(plan, book), &tables::puzzles(book, &folios), out)
}

/// Records the build in `out` unless it is stale. The archive must be locked, and the one that `book` came from.
pub fn publish(plan: &Plan, archive: Archive, book: &Book, out: &Path) -> Result<ArchiveChange> {
    if let Comparison::Different { summary, .. } = compare(plan, book, out)? {
        return Err(output::stale(plan, &archive, &summary, out));
    }
    let publication = book.publication(plan).expect("neither a draft nor a client's edition gets this far");
    archive.record(publication, &Provenance::of(plan))
}

/// Hands every file of the build to `sink`, with the manifest last.
fn all_files(plan: &Plan, book: &Book, sink: &mut Sink) -> Result<(Manifest, Printed)> {
    let mut manifest = Manifest::new(plan, book);
    let mut add = |name: &str, bytes: &[u8]| {
        manifest.outputs.insert(name.to_owned(), blake3::hash(bytes).to_string());
        sink(name, bytes)
    };
    let mut printed = printed_files(plan, book, &mut add)?;
    web::files(&plan.design, book, &mut add)?;
    printed.remarks.extend(web::remark(&plan.design, book));
    add(output::PUZZLES, tables::puzzles(book, &printed.folios).as_bytes())?;
    add("stats.csv", tables::stats(book, &printed.folios).as_bytes())?;
    if let Some(publication) = book.publication(plan) {
        add(output::PUBLICATION, publication.text().as_bytes())?;
    }
    sink(output::MANIFEST, manifest.text().as_bytes())?;
    Ok((manifest, printed))
}
