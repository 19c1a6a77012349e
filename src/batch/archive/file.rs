//! A book's file in the archive: a header that vouches for the rest, then a line a puzzle.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::line::Line;
use crate::error::{Error, Result};
use crate::source::MEGABYTE;

const FORMAT: u64 = 1;
const MAX_LINE_BYTES: u64 = 4 * MEGABYTE;

/// A book is its name and edition.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Title {
    pub name: String,
    pub edition: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: u64,
    name: String,
    edition: String,
    puzzles: usize,
    /// blake3 of name, edition and lines, without their line ends, which version control may rewrite.
    checksum: String,
}

impl Title {
    fn hasher(&self) -> blake3::Hasher {
        let mut hasher = blake3::Hasher::new();
        hasher.update(serde_json::json!([self.name, self.edition]).to_string().as_bytes());
        hasher
    }

    /// Readable and safe everywhere. The hash parts titles that differ only in what is dropped.
    pub fn file_name(&self) -> String {
        let words = format!("{} {}", self.name, self.edition).to_ascii_lowercase();
        let words = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let slug: String = words.flat_map(|word| word.chars().chain(['-'])).take(80).collect();
        format!("{slug}{}.jsonl", &self.hasher().finalize().to_hex()[..8])
    }
}

pub fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!(
        "the archive file {} is damaged: {cause}\nhelp: restore it from version control",
        path.display()
    ))
}

/// Hands each line after the header to `visit`, and then checks that they were all there and unchanged.
pub fn read(path: &Path, mut visit: impl FnMut(&Title, &str) -> std::result::Result<(), String>) -> Result<Title> {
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
    let title = Title { name: header.name, edition: header.edition };
    let (mut hasher, mut count, mut number) = (title.hasher(), 0, 1);
    while next(&mut line)? {
        number += 1;
        if !line.trim().is_empty() {
            hasher.update(line.trim().as_bytes());
            count += 1;
            visit(&title, line.trim()).map_err(|cause| damaged(path, format!("line {number}: {cause}")))?;
        }
    }
    if count != header.puzzles {
        return Err(damaged(path, format!("it holds {count} puzzles of {}", header.puzzles)));
    } else if hasher.finalize().to_string() != header.checksum {
        return Err(damaged(path, "its checksum does not match, so it has been changed"));
    }
    Ok(title)
}

fn header(line: &str, path: &Path) -> Result<Header> {
    let no_header = || damaged(path, "its first line is not an archive's header");
    let fields: serde_json::Value = serde_json::from_str(line).map_err(|_| no_header())?;
    match fields["format"].as_u64() {
        Some(FORMAT) => serde_json::from_value(fields).map_err(|_| no_header()),
        Some(format @ FORMAT..) => Err(Error::invalid(format!(
            "the archive file {} has format {format}, which is newer than this release reads\nhelp: upgrade bookgen",
            path.display()
        ))),
        _ => Err(no_header()),
    }
}

pub fn text(title: &Title, lines: &[Line]) -> String {
    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("the archive has only text for keys")
    }
    let (mut hasher, mut body) = (title.hasher(), String::new());
    for line in lines.iter().map(json) {
        hasher.update(line.as_bytes());
        body.extend([&line, "\n"]);
    }
    let (Title { name, edition }, checksum) = (title.clone(), hasher.finalize().to_string());
    json(&Header { format: FORMAT, name, edition, puzzles: lines.len(), checksum }) + "\n" + &body
}
