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
mod worst_case;

use std::path::Path;

pub use files::{Printed, printed_files};
pub use fit::check_texts;

use crate::common::{Diagnostic, Error, Result};
use crate::desk::archive::{Archive, Provenance, Recorded};
use crate::desk::batch::{self, Batch, Cleared};
use crate::desk::output::{self, Comparison, Destination, Manifest, Sink, Stage};
use crate::desk::recipe::{Overrides, Plan};
use crate::desk::report::tables;
use crate::print::typeset;

/// Loads a recipe, and refuses it if a section or a lesson cannot fit its template.
pub fn plan(recipe: &Path, overrides: &Overrides) -> Result<Plan> {
    let plan = Plan::load(recipe, overrides)?;
    fit::check(&plan)?;
    Ok(plan)
}

/// Checks a plan against the archive, and that its days fit their panels. If a later day will not fit, it also returns
/// why. The caller opens the archive, since `publish` must lock it.
pub fn clear<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<(Cleared<'a>, Option<Error>)> {
    Ok((batch::clear(plan, archive)?, fit::panels(plan, archive)?))
}

/// Makes the plan's puzzles, and calls `tick` for each.
pub fn batch(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let (cleared, later) = clear(plan, archive)?;
    let mut batch = batch::make(plan, archive, cleared, tick)?;
    batch
        .diagnostics
        .extend(later.map(|error| Diagnostic::note(error.into_problem().about("a later build will fail"))));
    // The recipe may no longer say how wide a published puzzle was.
    for entry in batch.book.entries.iter_mut().chain(&mut batch.book.earlier).filter(|entry| entry.date.is_some()) {
        entry.span = fit::legible_span(&plan.design, &entry.proved.puzzle, entry.span);
    }
    Ok(batch)
}

/// Makes the book's files beside their folder, which stays as it was until the stage is committed.
pub fn stage(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Result<(Stage, Printed)> {
    to.check(plan, &Default::default())?;
    output::heed_other_builds(plan, archive, batch, to)?;
    let mut stage = Stage::new(to.folder)?;
    let (_, printed) = all_files(plan, batch, &mut |name, bytes| stage.write(name, bytes))?;
    Ok((stage, printed))
}

/// Makes the book's files again, writing none, and compares them with those in `out`.
pub fn compare(plan: &Plan, batch: &Batch, out: &Path) -> Result<Comparison> {
    let mut puzzles = String::new();
    let (fresh, _) = all_files(plan, batch, &mut |name, bytes| {
        if name == output::PUZZLES {
            puzzles = String::from_utf8_lossy(bytes).into_owned();
        }
        Ok(())
    })?;
    Ok(output::compare(plan, &fresh, &puzzles, out))
}

/// Compares only the puzzles, with their numbers and grades. Nothing is typeset.
pub fn compare_puzzles(plan: &Plan, batch: &Batch, out: &Path) -> Comparison {
    let folios = vec![typeset::Folios::default(); batch.book.entries.len()];
    output::compare_puzzles(plan, &tables::puzzles(&batch.book, &folios), out)
}

/// Records the build in `out` unless it is stale. The archive must be locked, and the one that `batch` came from.
pub fn publish(plan: &Plan, archive: Archive, batch: &Batch, out: &Path) -> Result<Recorded> {
    if let Comparison::Different { summary, .. } = compare(plan, batch, out)? {
        return Err(output::stale(plan, &archive, &summary, out));
    }
    let publication = batch.publication(plan).expect("neither a draft nor a client's edition gets this far");
    archive.record(publication, &Provenance::of(plan))
}

/// Hands every file of the build to `sink`, with the manifest last.
fn all_files(plan: &Plan, batch: &Batch, sink: &mut Sink) -> Result<(Manifest, Printed)> {
    let book = &batch.book;
    Manifest::record(plan, batch, sink, |sink| {
        let printed = printed_files(plan, book, sink)?;
        sink(output::PUZZLES, tables::puzzles(book, &printed.folios).as_bytes())?;
        sink("stats.csv", tables::stats(book, &printed.folios).as_bytes())?;
        if let Some(publication) = batch.publication(plan) {
            sink(output::PUBLICATION, publication.text().as_bytes())?;
        }
        Ok(printed)
    })
}
