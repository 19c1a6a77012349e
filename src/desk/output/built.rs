//! Reads back which puzzles a folder's build holds.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::{Error, Result};
use crate::puzzles::Fingerprint;

/// The file of records, which `verify` and `publish` read back.
pub const PUZZLES: &str = "puzzles.jsonl";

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
