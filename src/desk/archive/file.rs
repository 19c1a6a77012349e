//! A book's file in the archive: a header with a checksum of the whole, and then a line for each puzzle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::book_id::BookId;
use super::ledger::{Coverage, Ledger};
use super::line::{Line, Stub};
use crate::common::{Error, MEGABYTE, Result};

const FORMAT: u64 = 3;
/// The header is the longest line. This leaves room for a thousand years of separate dates.
const MAX_LINE_BYTES: u64 = 16 * MEGABYTE;

/// Format 1 has no `volume`, `publications` or `withdrawn`, and format 2 no `cancelled`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: u64,
    name: String,
    edition: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    volume: Option<usize>,
    puzzles: usize,
    #[serde(default)]
    publications: Vec<Coverage>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    withdrawn: BTreeMap<Date, Vec<Stub>>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    cancelled: BTreeSet<Date>,
    /// The blake3 hash of the fields above and of the lines. Line ends are left out, since git may rewrite them.
    checksum: String,
}

impl Header {
    /// A hasher that has had the header's fields. An older format hashed only those that it had. If such a file has
    /// gained a newer field, all are hashed, so that its checksum fails.
    fn hasher(&self) -> blake3::Hasher {
        let Self { name, edition, volume, publications, withdrawn, cancelled, .. } = self;
        let hashed = match self.format {
            1 if volume.is_none() && publications.is_empty() && withdrawn.is_empty() && cancelled.is_empty() => {
                json(&(name, edition))
            }
            2 if cancelled.is_empty() => json(&(self.format, name, edition, volume, publications, withdrawn)),
            _ => json(&(self.format, name, edition, volume, publications, withdrawn, cancelled)),
        };
        let mut hasher = blake3::Hasher::new();
        hasher.update(hashed.as_bytes());
        hasher
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the archive has only text for keys")
}

pub fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the archive file {} is damaged: {cause}", path.display()))
        .hint("restore it from version control")
}

/// Hands each line after the header to `visit`, and then checks that they were all there and unchanged.
/// A file of format 1 has no ledger.
pub fn read(
    path: &Path,
    mut visit: impl FnMut(&BookId, &str) -> std::result::Result<(), String>,
) -> Result<(BookId, Option<Ledger>)> {
    let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let mut next = |line: &mut String| {
        line.clear();
        let bytes = reader.by_ref().take(MAX_LINE_BYTES).read_line(line);
        bytes.map(|bytes| bytes > 0).map_err(|cause| damaged(path, cause))
    };
    let mut line = String::new();
    next(&mut line)?;
    let header = header(line.trim_start_matches('\u{feff}'), path)?;
    let (mut hasher, mut count, mut number) = (header.hasher(), 0, 1);
    let id = BookId { name: header.name, edition: header.edition, volume: header.volume.unwrap_or(1) };
    while next(&mut line)? {
        number += 1;
        if !line.trim().is_empty() {
            hasher.update(line.trim().as_bytes());
            count += 1;
            visit(&id, line.trim()).map_err(|cause| damaged(path, format!("line {number}: {cause}")))?;
        }
    }
    if count != header.puzzles {
        return Err(damaged(path, format!("it holds {count} puzzles of {}", header.puzzles)));
    } else if hasher.finalize().to_string() != header.checksum {
        return Err(damaged(path, "its checksum does not match, so it has been changed"));
    }
    let Header { format, publications, withdrawn, cancelled, .. } = header;
    Ok((id, (format > 1).then_some(Ledger { publications, withdrawn, cancelled })))
}

fn header(line: &str, path: &Path) -> Result<Header> {
    let no_header = || damaged(path, "its first line is not an archive's header");
    let fields: serde_json::Value = serde_json::from_str(line).map_err(|_| no_header())?;
    match fields["format"].as_u64() {
        Some(1..=FORMAT) => serde_json::from_value(fields).map_err(|_| no_header()),
        Some(format) if format > FORMAT => Err(Error::invalid(format!(
            "the archive file {} has format {format}, which is newer than this release reads",
            path.display()
        ))
        .hint("upgrade bookgen")),
        _ => Err(no_header()),
    }
}

pub fn text(id: &BookId, ledger: &Ledger, lines: &[&Line]) -> String {
    let BookId { name, edition, volume } = id.clone();
    let Ledger { publications, withdrawn, cancelled } = ledger.clone();
    let (volume, puzzles, checksum) = (Some(volume).filter(|&volume| volume > 1), lines.len(), String::new());
    let header =
        Header { format: FORMAT, name, edition, volume, puzzles, publications, withdrawn, cancelled, checksum };
    let (mut hasher, mut body) = (header.hasher(), String::new());
    for line in Vec::from_par_iter(lines.par_iter().map(|&line| json(line))) {
        hasher.update(line.as_bytes());
        body.extend([&line, "\n"]);
    }
    json(&Header { checksum: hasher.finalize().to_string(), ..header }) + "\n" + &body
}
