//! Changes to files that are whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use crate::error::{Error, Result};

const STAGED_PREFIX: &str = ".bookgen-";

/// The folder that holds `path`, which for a bare name is the working one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `bytes` to a hidden file beside `path`, which is removed unless it is given a name.
pub fn stage_file(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let mut staged = Builder::new().prefix(STAGED_PREFIX).make_in(folder_of(path), create)?;
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// Removes what `stage_file` left in a folder when its process was killed. No other process may be writing there.
pub fn clear_staged_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(STAGED_PREFIX) {
            // It fails on a build's staging folder, which is not ours to clear.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Writes a file so that a reader finds either the old contents or the new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    // A rename would put a file in the place of a device or a link.
    let written = if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        fs::write(path, bytes)
    } else {
        stage_file(path, bytes).and_then(|staged| Ok(staged.persist(path).map(drop)?))
    };
    written.map_err(|cause| Error::file("write", path, cause))
}

/// Waits for other processes to let go of a folder, and holds it until the result is dropped.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    File::open(folder).and_then(|handle| handle.lock().map(|()| handle))
}
