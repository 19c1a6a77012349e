//! Replaces a file in one step, and locks a folder against other processes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use crate::common::{Error, Result};

const STAGED_PREFIX: &str = ".bookgen-";
/// The hidden folder in which `lock_folder` keeps its file.
pub const LOCK_FOLDER: &str = ".bookgen.lock";

/// The folder that holds `path`, which for a bare name is the working one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `bytes` to a hidden file beside `path`, which is removed unless it is given a name.
pub fn stage_file(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // `create_new` gives it the usual permissions, where a temporary file would be private to its owner.
    let mut staged = Builder::new().prefix(STAGED_PREFIX).make_in(folder_of(path), |path| File::create_new(path))?;
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// Removes what `stage_file` left in a folder when its process was killed. No other process may be writing there.
pub fn clear_staged_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(STAGED_PREFIX) {
            // This fails on a build's staging folder, which has the same prefix and must stay.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Writes a file so that a reader finds either the old contents or the new.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    // A device or a link is written through, because a rename would replace it with a plain file.
    let written = if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        fs::write(path, bytes)
    } else {
        // Unlike `persist`, this rename can replace a file that another build is reading on Windows.
        stage_file(path, bytes).and_then(|mut staged| fs::rename(&staged, path).map(|()| staged.disable_cleanup(true)))
    };
    written.map_err(|cause| Error::file("write", path, cause))
}

/// Creates `folder` if need be, and waits until no other process has locked it. The lock lasts until the returned file
/// is closed or the process ends.
///
/// The lock file is never removed, because a process that was waiting for it would then hold a lock that no other sees.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    let home = folder.join(LOCK_FOLDER);
    fs::create_dir_all(&home)?;
    // If git tracked the lock file, a pull would fail in every clone that had made its own.
    let _ = File::create_new(home.join(".gitignore")).and_then(|mut file| file.write_all(b"*\n"));
    let path = home.join("lock");
    let writable = File::options().write(true).create(true).truncate(false).open(&path);
    // In a shared folder the file may belong to another user. Most systems can lock it without the right to write.
    let file = writable.or_else(|cause| File::open(&path).map_err(|_| cause))?;
    file.lock()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use super::*;

    #[test]
    fn a_folder_is_never_locked_twice_at_once() {
        let (folder, is_taken) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
        let take_turns = || {
            for _ in 0..100 {
                let _lock = lock_folder(folder.path()).unwrap();
                assert!(!is_taken.swap(true, Ordering::SeqCst));
                clear_staged_files(folder.path());
                thread::sleep(std::time::Duration::from_micros(50));
                is_taken.store(false, Ordering::SeqCst);
            }
        };
        thread::scope(|scope| (0..6).for_each(|_| _ = scope.spawn(take_turns)));
    }
}
