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

use std::path::Path;

pub use files::{Printed, printed_files};

use crate::batch::{self, Archive, Batch, Book};
use crate::error::Result;
use crate::export::tables;
use crate::output::{self, Comparison, Manifest, Sink, Stage};
use crate::recipe::{Overrides, Plan};

/// Loads a recipe, and refuses it if a section, a lesson or a panel cannot fit its template.
pub fn plan(recipe: &Path, overrides: &Overrides) -> Result<Plan> {
    let plan = Plan::load(recipe, overrides)?;
    fit::check(&plan)?;
    Ok(plan)
}

/// Makes the plan's puzzles, and calls `tick` for each. The caller opens the archive, since `publish` must lock it.
pub fn batch(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    batch::make(plan, archive, tick)
}

/// Makes the book's files beside `out`, which stays as it was until the stage is committed.
pub fn stage(plan: &Plan, book: &Book, out: &Path) -> Result<(Stage, Printed)> {
    let mut stage = Stage::new(out)?;
    let (_, printed) = all_files(plan, book, out, &mut |name, bytes| stage.write(name, bytes))?;
    Ok((stage, printed))
}

/// Makes the book's files again, writing none, and compares them with those in `out`.
pub fn compare(plan: &Plan, book: &Book, out: &Path) -> Result<Comparison> {
    let mut puzzles = String::new();
    let (fresh, _) = all_files(plan, book, out, &mut |name, bytes| {
        if name == output::PUZZLES {
            puzzles = String::from_utf8_lossy(bytes).into_owned();
        }
        Ok(())
    })?;
    Ok(output::compare(plan, &fresh, &puzzles, out))
}

/// Records the build in `out` unless it is stale, and returns how many puzzles were new.
/// The archive must be locked, and the one that `batch` came from.
pub fn publish(plan: &Plan, archive: Archive, batch: &Batch, out: &Path) -> Result<usize> {
    output::expect_unpublished(&archive, batch, out)?;
    output::publish(plan, archive, batch, compare(plan, &batch.book, out)?, out)
}

/// Hands every file of the build to `sink`, with the manifest last.
fn all_files(plan: &Plan, book: &Book, out: &Path, sink: &mut Sink) -> Result<(Manifest, Printed)> {
    // People give their own art this name.
    let keeps_png = Manifest::disowns(out, cover::PNG);
    Manifest::record(plan, sink, |sink| {
        let printed = printed_files(plan, book, keeps_png, sink)?;
        sink(output::PUZZLES, tables::puzzles(book, &printed.folios).as_bytes())?;
        sink("stats.csv", tables::stats(book, &printed.folios).as_bytes())?;
        Ok(printed)
    })
}
