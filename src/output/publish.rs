//! Records a proofed build in the archive, or takes it out again.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use super::manifest::Manifest;
use super::{tables, verify};
use crate::batch::{Archive, Batch};
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::{Overrides, Plan};

#[derive(Deserialize)]
struct Built {
    number: u32,
    fingerprint: Fingerprint,
}

/// The numbers and fingerprints of the build in `out`.
fn built(out: &Path) -> Result<(Vec<u32>, Vec<Fingerprint>)> {
    let path = out.join(tables::PUZZLES);
    let file = File::open(&path).map_err(|cause| Error::file("read", &path, cause))?;
    let records = serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter();
    let pairs = records.map(|record| record.map(|built: Built| (built.number, built.fingerprint)));
    pairs.collect::<serde_json::Result<_>>().map_err(|cause| Error::file("read", &path, cause))
}

/// Returns how many puzzles were new to the archive, which must be locked and the one that `batch` came from.
pub fn publish(plan: &Plan, archive: Archive, batch: &Batch, out: &Path) -> Result<usize> {
    let help = "help: build again, proof the result, and publish that";
    // A file that cannot be read shows below as a difference.
    let (numbers, fingerprints) = built(out).unwrap_or_default();
    if let Some((at, file)) = archive.published_elsewhere(&fingerprints) {
        let (number, file) = (numbers[at], file.display());
        return Err(Error::refused(format!(
            "puzzle {number} has been published elsewhere since this build, in {file}\n{help}"
        )));
    }
    match verify::difference(plan, &batch.book, out)? {
        Some(difference) => Err(Error::refused(format!(
            "the build in {} is stale: {difference}\n{help}, giving both commands the same flags",
            out.display()
        ))),
        // Their numbers would then stand for two puzzles each.
        None if batch.drops_published && plan.calendar.is_none() => Err(Error::refused(
            "this book has published puzzles that the recipe no longer prints\n\
             help: give it a new `edition`, or build the recipe as it was and `bookgen publish --withdraw` that",
        )),
        None => archive.record(batch),
    }
}

/// Returns how many puzzles were taken out, and the build's first and last date if it has a calendar.
/// A window that is `asked` for must be the build's, so that no other week goes by mistake.
pub fn withdraw(archive: Archive, out: &Path, asked: &Overrides) -> Result<(usize, Option<[Date; 2]>)> {
    let Manifest { start, days, .. } = Manifest::of(out).unwrap_or_default();
    let dates = start.zip(days).and_then(|(start, days)| Some([start, start.series(1.day()).take(days).last()?]));
    let differs = asked.start.is_some() && asked.start != start || asked.days.is_some() && asked.days != days;
    if let Some([first, last]) = dates.filter(|_| differs) {
        return Err(Error::refused(format!(
            "the build in {} is for {first} to {last}, not for the days asked for\n\
             help: build those days first, which prints them as they were published",
            out.display()
        )));
    }
    Ok((archive.withdraw(&built(out)?.1)?, dates))
}
