//! Writes a build to a hidden folder, from which it replaces the previous one only once it is whole.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::manifest::Manifest;
use super::swap::Swap;
use crate::common::disk::{FolderLock, folder_of};
use crate::common::error::{Error, Result};
use crate::desk::recipe::Plan;

const PREFIX: &str = ".bookgen-staging-";
/// The file in a stage that its build keeps locked.
const IN_USE: &str = "in-use";

pub struct Stage {
    /// The output folder as the user named it, and with links resolved.
    shown: PathBuf,
    out: PathBuf,
    folder: PathBuf,
    files: BTreeSet<PathBuf>,
    /// Tells other builds that this is not a killed build's leftover.
    claims: Vec<File>,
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
        let _turn = wait_for_turn(&out);
        clear_leftovers(&out);
        let home = if out.exists() { &out } else { &parent };
        let mut folder = tempfile::Builder::new().prefix(&prefix_for(&out)).tempdir_in(home)?.keep();
        // It keeps out of the user's way if it can. If it can move beside the output folder, its files can move back.
        let beside = parent.join(folder.file_name().unwrap_or_default());
        if fs::rename(&folder, &beside).is_ok() {
            folder = beside;
        }
        // Windows cannot move a folder that holds an open file, so this comes after the move.
        let mut stage = Self { shown: shown.to_owned(), out, folder, files: BTreeSet::new(), claims: Vec::new() };
        stage.claims.push(File::create_new(stage.folder.join(IN_USE))?);
        // Release 1.0, which may be building beside this one, heeds only a lock on the folder.
        stage.claims.extend(File::open(&stage.folder));
        stage.claims.retain(|claim| claim.lock().is_ok());
        Ok(stage)
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = Swap::new(&self.folder, &self.out).fresh.join(name);
        self.files.insert(name.into());
        fs::create_dir_all(folder_of(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| Error::file("write", &self.shown.join(name), cause))
    }

    /// Replaces the plan's last build in the output folder, and leaves it as it was on any failure.
    pub fn commit(self, plan: &Plan, to: Destination<'_>) -> Result<()> {
        self.commit_if(|files| to.check(plan, files).and_then(|()| to.note_owner(plan)))
    }

    /// `claim` gets the new files once no other build can change the folder.
    fn commit_if(self, claim: impl FnOnce(&BTreeSet<PathBuf>) -> Result<()>) -> Result<()> {
        let _turn = wait_for_turn(&self.out);
        clear_leftovers(&self.out);
        claim(&self.files)?;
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
        // On Windows and on network drives, an open file can keep its folder from being removed.
        self.claims.clear();
        if !Swap::new(&self.folder, &self.out).is_half_done() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Locks the two folders that may hold a stage of `out`, the outer one first. One that cannot be locked stops no build.
fn wait_for_turn(out: &Path) -> Vec<FolderLock> {
    out.parent().into_iter().chain([out]).flat_map(FolderLock::wait).collect()
}

/// Whether a stage's build has ended. Where that cannot be told, the stage is left alone.
fn is_abandoned(stage: &Path) -> bool {
    match File::open(stage.join(IN_USE)) {
        Ok(claim) => claim.try_lock_shared().is_ok(),
        // Its build was killed at once, or is one of release 1.0.
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            !File::open(stage).is_ok_and(|folder| matches!(folder.try_lock(), Err(TryLockError::WouldBlock)))
        }
        Err(_) => false,
    }
}

/// Removes the stages that killed builds left in `out` and beside it. One that had begun to replace its build is undone first.
fn clear_leftovers(out: &Path) {
    for entry in [folder_of(out), out].into_iter().flat_map(fs::read_dir).flatten().flatten() {
        let (name, folder) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_stage = name.starts_with(PREFIX) && entry.file_type().is_ok_and(|sort| sort.is_dir());
        if is_stage && is_abandoned(&folder) {
            let swap = Swap::new(&folder, out);
            if !swap.is_half_done() || (name.starts_with(&prefix_for(out)) && swap.undo().is_ok()) {
                let _ = fs::remove_dir_all(&folder);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> BTreeSet<PathBuf> {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into()).collect()
    }

    #[test]
    fn a_stage_is_cleared_only_once_its_file_is_unlocked() {
        let home = tempfile::tempdir().unwrap();
        let [mut running, mut killed] = ["a", "b"].map(|name| Stage::new(&home.path().join(name)).unwrap());
        // As on Windows, where the folder itself has no lock.
        running.claims.truncate(1);
        killed.claims.clear();
        running.write("book.pdf", b"whole").unwrap();
        drop(Stage::new(&home.path().join("c")).unwrap());
        assert!(!killed.folder.exists());
        running.commit_if(|_| Ok(())).unwrap();
        assert_eq!(names(home.path()), ["a".into()].into());
        assert_eq!(names(&home.path().join("a")), ["book.pdf".into()].into());
    }

    #[cfg(unix)]
    #[test]
    fn it_and_a_build_of_release_1_0_spare_each_other() {
        let home = tempfile::tempdir().unwrap();
        let theirs = home.path().join(format!("{PREFIX}theirs"));
        let claim = fs::create_dir(&theirs).and_then(|()| File::open(&theirs)).unwrap();
        claim.lock().unwrap();
        let ours = Stage::new(&home.path().join("a")).unwrap();
        assert!(theirs.exists() && File::open(&ours.folder).unwrap().try_lock().is_err());
        drop(claim);
        drop(Stage::new(&home.path().join("b")).unwrap());
        assert!(!theirs.exists());
    }
}
