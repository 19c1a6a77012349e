//! Writes a build to a hidden folder, from which it replaces the previous one only once it is whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::swap::Swap;
use crate::disk::{folder_of, lock_folder};
use crate::error::{Error, Result};

const PREFIX: &str = ".bookgen-staging-";

pub struct Stage {
    /// The output folder as the user named it, and with links resolved.
    shown: PathBuf,
    out: PathBuf,
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
    /// Tells other builds that this is not a killed build's leftover.
    _in_use: Option<File>,
}

/// How the names of an output folder's stages start. Several output folders may keep theirs side by side.
fn prefix_for(out: &Path) -> String {
    let hash = blake3::hash(out.file_name().unwrap_or_default().as_encoded_bytes());
    format!("{PREFIX}{}-", &hash.to_hex()[..8])
}

impl Stage {
    pub fn new(out: &Path) -> Result<Self> {
        Self::create(out).map_err(|cause| Error::file("write to", out, cause))
    }

    fn create(shown: &Path) -> io::Result<Self> {
        let out = shown.canonicalize().or_else(|_| std::path::absolute(shown))?;
        let out: PathBuf = out.components().collect();
        if out.exists() && !out.is_dir() {
            return Err(io::Error::other("it is not a folder"));
        } else if Manifest::is_foreign_in(&out) {
            return Err(io::Error::other("its manifest.json is not bookgen's; choose another folder"));
        }
        let parent = folder_of(&out).to_owned();
        fs::create_dir_all(&parent)?;
        let _turn = lock_folder(&parent);
        clear_leftovers(&out);
        let home = if out.exists() { &out } else { &parent };
        let mut folder = tempfile::Builder::new().prefix(&prefix_for(&out)).tempdir_in(home)?.keep();
        // It keeps out of the user's way if it can. If it can move beside the output folder, its files can move back.
        let beside = parent.join(folder.file_name().unwrap_or_default());
        if fs::rename(&folder, &beside).is_ok() {
            folder = beside;
        }
        let _in_use = lock_folder(&folder).ok();
        Ok(Self { shown: shown.to_owned(), out, folder, files: BTreeSet::new(), _in_use })
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = Swap::new(&self.folder, &self.out).fresh.join(name);
        self.files.insert(name.into());
        fs::create_dir_all(folder_of(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| Error::file("write", &self.shown.join(name), cause))
    }

    /// Replaces the build in the output folder, and leaves it as it was on any failure.
    pub fn commit(self) -> Result<()> {
        let _turn = lock_folder(folder_of(&self.out));
        clear_leftovers(&self.out);
        let swap = Swap::new(&self.folder, &self.out);
        swap.run(&self.files, &mut |from, to| fs::rename(from, to)).map_err(|(name, cause)| {
            let error = Error::file("replace", &self.shown.join(name), cause);
            match swap.undo() {
                Ok(()) => {
                    error.hint("nothing was changed; if another program has the file open, close it and build again")
                }
                Err(_) => error.hint(format!(
                    "the previous build's files are in {}, and the next build puts them back",
                    self.folder.display()
                )),
            }
        })
    }
}

/// After a commit this removes the previous build, and after a failure the unfinished one.
impl Drop for Stage {
    fn drop(&mut self) {
        if !Swap::new(&self.folder, &self.out).is_half_done() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Removes the stages that killed builds left in `out` and beside it. One that had begun to replace its build is undone first.
fn clear_leftovers(out: &Path) {
    for entry in [folder_of(out), out].into_iter().flat_map(fs::read_dir).flatten().flatten() {
        let (name, folder) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_stage = name.starts_with(PREFIX) && entry.file_type().is_ok_and(|sort| sort.is_dir());
        if is_stage && File::open(&folder).is_ok_and(|handle| handle.try_lock().is_ok()) {
            let swap = Swap::new(&folder, out);
            if !swap.is_half_done() || (name.starts_with(&prefix_for(out)) && swap.undo().is_ok()) {
                let _ = fs::remove_dir_all(&folder);
            }
        }
    }
}
