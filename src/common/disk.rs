//! Changes to files that are whole or not at all, and taking turns at a folder.

use std::fs::{self, File};
use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use crate::common::error::{Error, Result};

const STAGED_PREFIX: &str = ".bookgen-";
/// It must not start as a staged file does, since those are cleared while a lock is held.
const LOCK_PREFIX: &str = ".bookgen.lock-";

/// The folder that holds `path`, which for a bare name is the working one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new file that is removed when dropped. Unlike a temporary one, it has the permissions of any other.
fn hidden_file(folder: &Path, prefix: &str) -> io::Result<NamedTempFile> {
    Builder::new().prefix(prefix).make_in(folder, |path| File::create_new(path))
}

/// Writes `bytes` to a hidden file beside `path`, which is removed unless it is given a name.
pub fn stage_file(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut staged = hidden_file(folder_of(path), STAGED_PREFIX)?;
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
        // Unlike `persist`, this rename can replace a file that another build is reading on Windows.
        stage_file(path, bytes).and_then(|mut staged| fs::rename(&staged, path).map(|()| staged.disable_cleanup(true)))
    };
    written.map_err(|cause| Error::file("write", path, cause))
}

/// One process's turn at a folder, which lasts until this is dropped or the process ends.
///
/// Windows cannot lock a folder. A lock file of one name would have to stay for good, since a process that waits for it
/// would not see it removed. So each process locks a file of its own, and goes ahead once it has outlasted the others.
pub struct FolderLock {
    _own: NamedTempFile,
}

impl FolderLock {
    /// Waits for the turn, and removes the files of processes that were killed in theirs.
    pub fn wait(folder: &Path) -> io::Result<Self> {
        'attempt: loop {
            let own = hidden_file(folder, LOCK_PREFIX)?;
            own.as_file().lock()?;
            // Until it was locked, another process could take it for a leftover.
            if !own.path().try_exists()? {
                continue;
            }
            let own_name = own.path().file_name().unwrap_or_default().to_owned();
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let name = entry.file_name();
                let is_lock = name.as_encoded_bytes().starts_with(LOCK_PREFIX.as_bytes())
                    && entry.file_type().is_ok_and(|sort| sort.is_file());
                if !is_lock || name == own_name {
                    continue;
                }
                let other = match File::open(entry.path()) {
                    // Windows refuses to open a file that is being removed.
                    Err(cause) if cause.kind() == NotFound || cfg!(windows) && cause.kind() == PermissionDenied => {
                        continue;
                    }
                    other => other?,
                };
                if other.try_lock_shared().is_err() {
                    // Two that wait for each other would wait for ever, so the later name gives way.
                    if own_name > name {
                        drop(own);
                        other.lock_shared()?;
                        continue 'attempt;
                    }
                    other.lock_shared()?;
                }
                let _ = fs::remove_file(entry.path());
            }
            return Ok(Self { _own: own });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use super::*;

    #[test]
    fn turns_never_overlap_and_leave_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for killed in ["0", "zzzzzzz"] {
            fs::write(folder.path().join(format!("{LOCK_PREFIX}{killed}")), "").unwrap();
        }
        let is_taken = AtomicBool::new(false);
        let take_turns = || {
            for _ in 0..100 {
                let _turn = FolderLock::wait(folder.path()).unwrap();
                assert!(!is_taken.swap(true, Ordering::SeqCst));
                clear_staged_files(folder.path());
                thread::sleep(std::time::Duration::from_micros(50));
                is_taken.store(false, Ordering::SeqCst);
            }
        };
        thread::scope(|scope| (0..6).for_each(|_| _ = scope.spawn(take_turns)));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
