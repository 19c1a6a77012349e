//! Puts a staged build in place of the previous one, in the same way on every system.
//!
//! Every old file is moved aside before any new one moves in, so the folder never mixes two builds. The manifest leaves
//! first and arrives last, so a folder that has a manifest is complete. Files are renamed and never copied, so a full
//! disk cannot truncate one. The staging folder shows how far a swap got, so the next build can undo one that was
//! killed. A file that neither build lists is left alone.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::manifest::{MANIFEST, Manifest};
use crate::common::disk::folder_of;

pub struct Swap {
    out: PathBuf,
    /// Where the new files wait.
    pub fresh: PathBuf,
    /// Where the old files go.
    aside: PathBuf,
}

/// The file that could not be moved, by its path within the build, and why.
type Failure = (PathBuf, io::Error);

fn exists(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

impl Swap {
    pub fn new(stage: &Path, out: &Path) -> Self {
        Self { out: out.to_owned(), fresh: stage.join("new"), aside: stage.join("old") }
    }

    /// `files` are the new build's. `rename` is the system's, or in tests one that fails.
    pub fn run(
        &self,
        files: &BTreeSet<PathBuf>,
        rename: &mut dyn FnMut(&Path, &Path) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let files = &self.whole_folders(files);
        let is_folder = |name: &Path| fs::symlink_metadata(self.out.join(name)).is_ok_and(|found| found.is_dir());
        if let Some(name) = files.iter().find(|name| !self.is_inside(name) || is_folder(name)) {
            return Err((name.clone(), io::Error::other("a link or folder is in the way")));
        }
        let ours = &self.listed_in(&self.out) | files;
        let mut leaving = Vec::from_iter(ours.iter().filter(|name| exists(&self.out.join(name)) && !is_folder(name)));
        let mut coming = Vec::from_iter(files);
        leaving.sort_by_key(|name| *name != Path::new(MANIFEST));
        coming.sort_by_key(|name| *name == Path::new(MANIFEST));

        fs::create_dir(&self.aside).map_err(|cause| (PathBuf::new(), cause))?;
        for (names, from, to) in [(&leaving, &self.out, &self.aside), (&coming, &self.fresh, &self.out)] {
            let mut folders = BTreeSet::new();
            for name in names {
                let made = if folders.insert(name.parent()) { make_room(to, name) } else { Ok(()) };
                match made.and_then(|()| rename(&from.join(name), &to.join(name))) {
                    // On a system that ignores case, the file may have been moved already under another spelling.
                    Err(cause) if *from == self.out && cause.kind() == io::ErrorKind::NotFound => {}
                    moved => moved.map_err(|cause| (name.to_path_buf(), cause))?,
                }
            }
        }
        self.remove_empty_folders(&ours);
        Ok(())
    }

    /// Where the output lacks a whole subfolder, lists that folder instead of its files, since one rename is faster
    /// than thousands.
    fn whole_folders(&self, files: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
        let mut missing = BTreeSet::from_iter(files.iter().map(|name| folder_of(name)));
        missing.retain(|folder| !exists(&self.out.join(folder)));
        let outermost = |name: &Path| name.ancestors().filter(|it| missing.contains(it)).last().map(Path::to_owned);
        files.iter().map(|name| outermost(name).unwrap_or_else(|| name.clone())).collect()
    }

    /// Whether the swap has begun but not ended. The stage may then hold the only copy of the previous build.
    pub fn is_half_done(&self) -> bool {
        exists(&self.aside) && exists(&self.fresh.join(MANIFEST))
    }

    /// Puts the previous build back. If this is cut short too, it can be run again.
    pub fn undo(&self) -> io::Result<()> {
        if !self.is_half_done() {
            return Ok(());
        }
        // If the folder has a manifest, its build is complete and must stay.
        if !exists(&self.out.join(MANIFEST)) {
            let names = self.listed_in(&self.fresh);
            for name in names.iter().filter(|name| !exists(&self.fresh.join(name)) && exists(&self.out.join(name))) {
                make_room(&self.fresh, name).and_then(|()| fs::rename(self.out.join(name), self.fresh.join(name)))?;
            }
            self.remove_empty_folders(&names);
            let mut old = files_below(&self.aside, Path::new(""))?;
            old.sort_by_key(|name| name == Path::new(MANIFEST));
            for name in old.iter().filter(|name| self.is_inside(name)) {
                make_room(&self.out, name).and_then(|()| fs::rename(self.aside.join(name), self.out.join(name)))?;
            }
        }
        fs::remove_dir_all(&self.aside)
    }

    /// The files that a folder's manifest lists, without any that would lie outside the output folder.
    fn listed_in(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let names = Manifest::of(folder).unwrap_or_default().outputs.into_keys().map(PathBuf::from);
        names.filter(|name| self.is_inside(name)).collect()
    }

    /// Whether a path from a manifest, which anyone may have edited, stays in the output folder.
    fn is_inside(&self, name: &Path) -> bool {
        name.components().all(|part| matches!(part, Component::Normal(_)))
            && !name.ancestors().skip(1).any(|folder| self.out.join(folder).is_symlink())
    }

    fn remove_empty_folders(&self, names: &BTreeSet<PathBuf>) {
        let mut folders = BTreeSet::from_iter(names.iter().flat_map(|name| name.ancestors().skip(1)));
        folders.remove(Path::new(""));
        // Inner folders go first. One that is not empty stays.
        for folder in folders.into_iter().rev() {
            let _ = fs::remove_dir(self.out.join(folder));
        }
    }
}

fn make_room(root: &Path, name: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(&root.join(name)))
}

fn files_below(root: &Path, below: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(below))? {
        let entry = entry?;
        let name = below.join(entry.file_name());
        if entry.file_type()?.is_dir() { found.extend(files_below(root, &name)?) } else { found.push(name) }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    type Contents = BTreeMap<PathBuf, String>;

    fn contents(folder: &Path) -> Contents {
        let names = files_below(folder, Path::new("")).unwrap().into_iter();
        names.map(|name| (name.clone(), fs::read_to_string(folder.join(name)).unwrap())).collect()
    }

    /// Writes files that each hold `word`, and a manifest that lists them.
    fn build(folder: &Path, word: &str, names: &[&str]) -> Contents {
        let outputs = names.iter().map(|&name| (name.to_owned(), word.to_owned())).collect();
        let manifest = Manifest { outputs, ..Manifest::default() }.text();
        for (name, text) in names.iter().map(|&name| (name, word)).chain([(MANIFEST, &*manifest)]) {
            make_room(folder, Path::new(name)).and_then(|()| fs::write(folder.join(name), text)).unwrap();
        }
        contents(folder)
    }

    #[test]
    fn stopped_at_any_step_it_mixes_nothing_and_is_undone() {
        const RENAMES: usize = 5 + 4;
        for allowed in 0..=RENAMES {
            let home = tempfile::tempdir().unwrap();
            let (stage, out) = (home.path().join("stage"), home.path().join("out"));
            let swap = Swap::new(&stage, &out);
            let old = build(&out, "old", &["answers.pdf", "book.pdf", "cover.pdf", "gone/day/1.pdf"]);
            let new = build(&swap.fresh, "new", &["answers.pdf", "assets/1.pdf", "assets/day/2.pdf", "book.pdf"]);
            let mut left = 0..allowed;
            let mut rename =
                |from: &Path, to: &Path| left.next().map_or(Err(io::Error::other("busy")), |_| fs::rename(from, to));
            let outcome = swap.run(&new.keys().cloned().collect(), &mut rename);

            let found = contents(&out);
            let is_part_of = |whole: &Contents| found.iter().all(|(name, text)| whole.get(name) == Some(text));
            assert!(is_part_of(&old) || is_part_of(&new), "{found:?}");
            assert_eq!(found.contains_key(Path::new(MANIFEST)), found == old || found == new);
            assert_eq!(outcome.is_ok(), allowed == RENAMES);
            // As the next build would, knowing nothing but the folders.
            Swap::new(&stage, &out).undo().unwrap();
            assert_eq!(contents(&out), if outcome.is_ok() { new } else { old });
            assert!(!swap.is_half_done() && out.join("assets").exists() != out.join("gone").exists());
        }
    }

    #[test]
    fn a_name_may_change_its_case_where_both_spellings_are_one_file() {
        let home = tempfile::tempdir().unwrap();
        let (stage, out) = (home.path().join("stage"), home.path().join("out"));
        let swap = Swap::new(&stage, &out);
        let spellings = ["assets/1-Mini.pdf", "assets/1-mini.pdf"];
        build(&out, "old", &spellings[..1]);
        // Both names are there until either moves, as on Windows and macOS.
        fs::write(out.join(spellings[1]), "old").unwrap();
        let new = build(&swap.fresh, "new", &spellings[1..]);
        let mut rename = |from: &Path, to: &Path| {
            fs::rename(from, to)?;
            if from == out.join(spellings[0]) {
                let _ = fs::remove_file(out.join(spellings[1]));
            }
            Ok(())
        };
        swap.run(&new.keys().cloned().collect(), &mut rename).unwrap();
        assert_eq!(contents(&out), new);
    }
}
