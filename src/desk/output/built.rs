//! Reads back the files of a build.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::disk::LOCK_FOLDER;
use crate::common::{Error, Result};
use crate::puzzles::Fingerprint;

/// The file of records, which `verify` and `publish` read back.
pub const PUZZLES: &str = "puzzles.jsonl";

/// The fields of a record that say which puzzle a build printed, and where.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Built {
    pub date: Option<Date>,
    pub number: u32,
    pub fingerprint: Fingerprint,
}

/// Reads the puzzle records of the build in `folder`.
pub fn records<T: DeserializeOwned>(folder: &Path) -> Result<Vec<T>> {
    let path = folder.join(PUZZLES);
    let file = File::open(&path).map_err(|cause| Error::file("read", &path, cause))?;
    let records = serde_json::Deserializer::from_reader(BufReader::new(file)).into_iter();
    records.collect::<serde_json::Result<_>>().map_err(|cause| Error::file("read", &path, cause))
}

/// A file's hash as a manifest has it, if the file can be read.
pub fn file_hash(path: &Path) -> Option<String> {
    let file = File::open(path).ok()?;
    Some(blake3::Hasher::new().update_reader(file).ok()?.finalize().to_string())
}

/// Refuses a folder that was never built, before any puzzle is made for the comparison.
pub fn expect_folder(out: &Path) -> Result<()> {
    let cause = match out.read_dir().map(|entries| entries.flatten().any(|entry| entry.file_name() != LOCK_FOLDER)) {
        Ok(true) => return Ok(()),
        Ok(false) => "the folder is empty".to_owned(),
        Err(cause) => cause.to_string(),
    };
    Err(Error::file("read the build in", out, cause).hint("run `bookgen build` first, with the same flags"))
}
