//! Finds and reads the files that a user names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::common::{Error, Problem};

pub const MEGABYTE: u64 = 1 << 20;
pub const BACKSLASH_HINT: &str = "write a path with / or in 'single quotes'";

/// The path that a file in `folder` means by `name`, with either slash. A control character is refused, because it
/// nearly always comes from a backslash in double quotes, as in "shared\books".
pub fn resolve(folder: &Path, name: &str) -> Result<PathBuf, Problem> {
    if let Some(control) = name.trim_end().chars().find(|c| c.is_control()) {
        let problem = Problem::new(format!("this path holds a control character (U+{:04X})", u32::from(control)));
        return Err(problem.hint("in double quotes, a backslash and a letter make one").hint(BACKSLASH_HINT));
    }
    Ok(folder.join(name.trim().replace('\\', "/")))
}

/// Reads a file, refusing one of more than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
    read_limited(file, path, limit)
}

/// Reads a file and hands its bytes to `parse`, whose error says what is wrong with them.
pub fn parse_file<T>(path: &Path, limit: u64, parse: impl FnOnce(Vec<u8>) -> Result<T, String>) -> Result<T, Problem> {
    let bytes = read_file(path, limit).map_err(Error::into_problem)?;
    parse(bytes).map_err(|cause| format!("cannot use {}: {cause}", path.display()).into())
}

pub fn read_limited(reader: impl Read, name: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|cause| Error::file("read", name, cause))?;
    if bytes.len() as u64 > limit {
        return Err(Error::file("read", name, format_args!("it is over the limit of {} MB", limit / MEGABYTE)));
    }
    Ok(bytes)
}
