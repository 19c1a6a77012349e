//! Records a proofed build in the archive, or takes it out again.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::Date;
use serde::Deserialize;

use super::manifest::PUZZLES;
use super::verify::{Comparison, built_window};
use crate::batch::{Archive, Batch, Withdrawal};
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::{Overrides, Plan, Window};

const BUILD_AGAIN: &str = "build again, proof the result, and publish that";

#[derive(Deserialize)]
struct Built {
    number: u32,
    date: Option<Date>,
    fingerprint: Fingerprint,
}

/// The puzzles of the build in `out`.
fn built(out: &Path) -> Result<Vec<Built>> {
    let path = out.join(PUZZLES);
    let file = File::open(&path).map_err(|cause| Error::file("read", &path, cause))?;
    let records = serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter();
    records.collect::<serde_json::Result<_>>().map_err(|cause| Error::file("read", &path, cause))
}

/// Refuses the build in `out` if another book has since published one of its generated puzzles.
pub fn expect_unpublished(archive: &Archive, batch: &Batch, out: &Path) -> Result<()> {
    // A file that cannot be read is left to the comparison, which reports it as a difference.
    let mut drawn = built(out).unwrap_or_default();
    drawn.retain(|built| !batch.given.contains(&built.fingerprint));
    if let Some((at, file)) = archive.published_elsewhere(&Vec::from_iter(drawn.iter().map(|built| built.fingerprint)))
    {
        let (number, file) = (drawn[at].number, file.display());
        return Err(Error::refused(format!(
            "puzzle {number} has been published elsewhere since this build, in {file}"
        ))
        .hint(BUILD_AGAIN));
    }
    Ok(())
}

/// Returns how many puzzles were new to the archive, which must be locked and the one that `batch` came from.
/// `comparison` is that of `batch` with the build in `out`.
pub fn publish(plan: &Plan, archive: Archive, batch: &Batch, comparison: Comparison, out: &Path) -> Result<usize> {
    match comparison {
        Comparison::Different { summary, .. } => {
            Err(Error::refused(format!("the build in {} is stale: {summary}", out.display()))
                .hint(format!("{BUILD_AGAIN}, giving both commands the same flags")))
        }
        // Their numbers would then stand for two puzzles each.
        _ if batch.drops_published && plan.calendar.is_none() => {
            Err(Error::refused("this book has published puzzles that the recipe no longer prints")
                .hint("give it a new `edition`, or build the recipe as it was and `bookgen publish --withdraw` that"))
        }
        _ => batch.record(plan, archive),
    }
}

/// Also returns the build's dates. A window that is `asked` for must be the build's, so that no other week goes by mistake.
pub fn withdraw(archive: Archive, out: &Path, asked: &Overrides) -> Result<(Withdrawal, Option<Window>)> {
    let window = built_window(out);
    if let Some(window) = window
        && (asked.start.is_some_and(|start| start != window.start)
            || asked.days.is_some_and(|days| days != window.days))
    {
        return Err(Error::refused(format!(
            "the build in {} is for {window}, not for the days asked for",
            out.display()
        ))
        .hint("build those days first, which prints them as they were published"));
    }
    let puzzles = built(out)?.iter().map(|built| (built.date, built.fingerprint)).collect();
    Ok((archive.withdraw(&puzzles, window)?, window))
}
