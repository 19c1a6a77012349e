//! Puts a build in its folder so that a failure or a kill leaves the previous one whole.
//!
//! Files are written to a hidden folder, which then changes places with the output folder in one step.
//! The user's own files come along as hard links. Where the output folder holds the user's folders, or the
//! system has no such step, the files are renamed in one by one with the manifest last. That needs no space
//! on the disk and takes a moment.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::manifest::{self, Manifest};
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
        clear_leftovers(&parent);
        clear_leftovers(&out);
        let home = if out.exists() { &out } else { &parent };
        let mut folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(home)?.keep();
        // If it can move beside the output folder, it can also change places with it.
        let beside = parent.join(folder.file_name().unwrap_or_default());
        if fs::rename(&folder, &beside).is_ok() {
            folder = beside;
        }
        let _in_use = lock_folder(&folder).ok();
        Ok(Self { shown: shown.to_owned(), out, folder, files: BTreeSet::new(), _in_use })
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        self.files.insert(name.into());
        fs::create_dir_all(folder_of(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| Error::file("write", &self.shown.join(name), cause))
    }

    pub fn commit(self) -> Result<()> {
        let _turn = lock_folder(folder_of(&self.out));
        self.swap().map_err(|cause| Error::file("write to", &self.shown, cause))
    }

    fn swap(&self) -> io::Result<()> {
        if fs::symlink_metadata(&self.out).is_err() {
            return fs::rename(&self.folder, &self.out);
        }
        let listed = Manifest::of(&self.out).unwrap_or_default().outputs.into_keys().map(PathBuf::from);
        let mut ours: BTreeSet<PathBuf> = listed.filter(|name| self.is_inside(name)).collect();
        ours.extend(self.files.iter().cloned());
        // A shell that stands in the folder would be left in the old one.
        let is_occupied = std::env::current_dir().is_ok_and(|here| here.starts_with(&self.out));
        if is_occupied || self.exchange_folders(&ours).is_err() {
            return self.rename_in(&ours);
        }
        // The user may have saved a file in the last instant, and the old folder is about to go.
        for name in others(&self.folder, Path::new(""), &ours).unwrap_or_default() {
            let _ = fs::rename(self.folder.join(&name), self.out.join(&name));
        }
        Ok(())
    }

    fn exchange_folders(&self, ours: &BTreeSet<PathBuf>) -> io::Result<()> {
        for name in others(&self.out, Path::new(""), ours)? {
            fs::create_dir_all(folder_of(&self.folder.join(&name)))?;
            fs::hard_link(self.out.join(&name), self.folder.join(&name))?;
        }
        fs::set_permissions(&self.folder, fs::metadata(&self.out)?.permissions())?;
        exchange(&self.folder, &self.out)
    }

    /// Whether a path from a manifest, which anyone may have edited, stays in the output folder.
    fn is_inside(&self, name: &Path) -> bool {
        name.components().all(|part| matches!(part, Component::Normal(_)))
            && !name.ancestors().skip(1).any(|folder| self.out.join(folder).is_symlink())
    }

    fn rename_in(&self, ours: &BTreeSet<PathBuf>) -> io::Result<()> {
        // Whatever can be foreseen to fail must fail before the first file moves.
        for name in &self.files {
            let target = self.out.join(name);
            if !self.is_inside(name) || (target.is_dir() && !target.is_symlink()) {
                return Err(io::Error::other(format!("a link or folder is in the way of {}", name.display())));
            }
        }
        let folders: BTreeSet<_> = self.files.iter().filter_map(|name| name.parent()).collect();
        for folder in folders {
            fs::create_dir_all(self.out.join(folder))?;
            tempfile::tempfile_in(self.out.join(folder))?;
        }
        let rename = |name: &Path| fs::rename(self.folder.join(name), self.out.join(name));
        let manifest = Path::new(manifest::NAME);
        self.files.iter().filter(|name| *name != manifest).try_for_each(|name| rename(name))?;
        for stale in ours.difference(&self.files) {
            // One that is gone already needs no word, and a folder only goes once it is empty.
            if fs::remove_file(self.out.join(stale)).is_ok() && stale.components().count() > 1 {
                let _ = fs::remove_dir(self.out.join(folder_of(stale)));
            }
        }
        rename(manifest)
    }
}

/// After an exchange this removes the previous build, and after a failure the unfinished one.
impl Drop for Stage {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// The user's files below a folder. It fails on a folder or link of theirs, which cannot be carried over.
fn others(root: &Path, below: &Path, ours: &BTreeSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(below))? {
        let entry = entry?;
        let (name, sort) = (below.join(entry.file_name()), entry.file_type()?);
        if sort.is_file() {
            found.extend(Some(name).filter(|name| !ours.contains(name)));
        } else if sort.is_dir() && ours.iter().any(|file| file.parent() == Some(&name)) {
            found.extend(others(root, &name, ours)?);
        } else {
            return Err(io::ErrorKind::Unsupported.into());
        }
    }
    Ok(found)
}

fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_stage = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|sort| sort.is_dir());
        if is_stage && File::open(entry.path()).is_ok_and(|handle| handle.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(first: &Path, second: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, first, CWD, second, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
