//! Records a proofed build in the archive, or takes it out again.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::Deserialize;

use super::{tables, verify};
use crate::batch::{Archive, Batch};
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::Plan;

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
        None => archive.record(batch),
    }
}

/// Returns how many puzzles were taken out.
pub fn withdraw(archive: Archive, out: &Path) -> Result<usize> {
    archive.withdraw(&built(out)?.1)
}
