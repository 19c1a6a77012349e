//! Writes a build to a hidden folder inside the output folder. It replaces the previous build only once it is complete.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::manifest::Manifest;
use super::swap::Swap;
use crate::common::disk::{folder_of, lock_folder};
use crate::common::{Error, Result};
use crate::desk::recipe::Plan;

const PREFIX: &str = ".bookgen-staging-";

pub struct Stage {
    /// The output folder as the user named it, for messages.
    shown: PathBuf,
    folder: PathBuf,
    swap: Swap,
    files: BTreeSet<PathBuf>,
    /// Makes other builds of the output folder wait. A file system without locks still takes a build.
    _lock: Option<File>,
}

impl Stage {
    pub fn new(out: &Path) -> Result<Self> {
        Self::create(out).map_err(|cause| Error::file("write to", out, cause))
    }

    fn create(shown: &Path) -> io::Result<Self> {
        if shown.exists() && !shown.is_dir() {
            return Err(io::Error::other("it is not a folder"));
        } else if Manifest::is_foreign_in(shown) {
            return Err(io::Error::other("its manifest.json is not bookgen's; choose another folder"));
        }
        fs::create_dir_all(shown)?;
        let out = shown.canonicalize()?;
        // Without the lock, another stage might belong to a build that is still running, so none is removed.
        let lock = lock_folder(&out).ok().inspect(|_| clear_leftovers(&out));
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(&out)?.keep();
        let swap = Swap::new(&folder, &out);
        Ok(Self { shown: shown.to_owned(), folder, swap, files: BTreeSet::new(), _lock: lock })
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.swap.fresh.join(name);
        self.files.insert(name.into());
        fs::create_dir_all(folder_of(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| Error::file("write", &self.shown.join(name), cause))
    }

    /// Replaces the previous build in the output folder. On any failure, the previous build stays.
    pub fn commit(self, plan: &Plan, to: Destination<'_>) -> Result<()> {
        to.check(plan, &self.files)?;
        to.note_owner(plan)?;
        self.swap.run(&self.files, &mut |from, to| fs::rename(from, to)).map_err(|(name, cause)| {
            let folder = self.folder.display();
            Error::file("replace", &self.shown.join(name), cause).hint(match self.swap.undo() {
                Ok(()) => "nothing was changed; if another program has the file open, close it and build again".into(),
                Err(_) => format!("the previous build's files are in {folder}, and the next build puts them back"),
            })
        })
    }
}

/// After a commit this removes the previous build, and after a failure it removes the unfinished one.
impl Drop for Stage {
    fn drop(&mut self) {
        if !self.swap.is_half_done() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Removes the stages that killed builds left in `out`. If one had begun its swap, the previous build is put back
/// first.
fn clear_leftovers(out: &Path) {
    for entry in fs::read_dir(out).into_iter().flatten().flatten() {
        let is_folder = entry.file_type().is_ok_and(|sort| sort.is_dir());
        let is_stage = is_folder && entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_stage && Swap::new(&entry.path(), out).undo().is_ok() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
