//! The folder that a build goes to. A build may replace only the files of its own previous build there.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::manifest::{MANIFEST, Manifest};
use crate::common::disk::{folder_of, replace_file};
use crate::common::{Error, Result, in_words};
use crate::desk::archive::BookId;
use crate::desk::recipe::Plan;

#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub folder: &'a Path,
    /// Whether bookgen chose the folder. One that the user names may hold different editions of a book in turn.
    pub is_default: bool,
}

fn is_same(first: &Path, second: &Path) -> bool {
    first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

impl Destination<'_> {
    /// Refuses to put a build with these files in the folder. It can be called with no files, to refuse early.
    pub fn check(self, plan: &Plan, files: &BTreeSet<PathBuf>) -> Result<()> {
        let (shown, old) = (self.folder.display(), Manifest::of(self.folder));
        let is_archive =
            |archive: &PathBuf| is_same(archive, self.folder) || archive.components().eq(self.folder.components());
        if plan.archive.as_ref().is_some_and(is_archive) {
            return Err(Error::refused(format!("{shown} is the archive")).hint("choose another folder with --out"));
        } else if let Some(owner) = old.as_ref().and_then(|old| self.other_owner(plan, old)) {
            let hint = match self.is_default {
                true => "give this recipe a `name` or file name of its own, or move that folder away",
                false => "choose another folder with --out",
            };
            return Err(Error::refused(format!("{shown} holds the build of {owner}")).hint(hint));
        }
        let listed = BTreeSet::from_iter(old.iter().flat_map(|old| old.outputs.keys()).map(PathBuf::from));
        let lists = plan.sections.iter().flat_map(|section| &section.lists).flat_map(|lists| &lists.paths);
        let inputs = plan.files().map(|file| &file.path).chain(lists).chain(&plan.design.inputs.paths);
        let inputs: HashSet<_> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
        // A build replaces a link and not the link's target, so only the folder's own path is resolved.
        let home = self.folder.canonicalize().unwrap_or_default();
        if let Some(name) = listed.union(files).find(|name| inputs.contains(&home.join(name))) {
            let message =
                format!("the recipe reads {}, which this build would replace", self.folder.join(name).display());
            return Err(
                Error::refused(message).hint("give that file another name, or choose another folder with --out")
            );
        }
        // On a system that ignores case, a listed file is also found under a name that differs only in case.
        let own: HashSet<_> = listed.iter().map(|name| name.to_string_lossy().to_lowercase()).collect();
        let is_foreign = |name: &&PathBuf| {
            let is_own =
                own.contains(&name.to_string_lossy().to_lowercase()) || (old.is_some() && *name == Path::new(MANIFEST));
            !is_own && fs::symlink_metadata(self.folder.join(name)).is_ok_and(|found| !found.is_dir())
        };
        let foreign = Vec::from_iter(files.iter().filter(is_foreign).map(|name| name.display().to_string()));
        if foreign.is_empty() {
            return Ok(());
        }
        let more = (foreign.len() > 3).then(|| format!("{} more", foreign.len() - 3));
        let names = in_words(foreign.into_iter().take(3).chain(more), "and");
        let message =
            format!("this build would replace {names} in {shown}, which no manifest there lists as bookgen's");
        Err(Error::refused(message).hint("move or remove what is in the way, or choose another folder with --out"))
    }

    /// Names the recipe or book whose build is there, unless it is this one.
    fn other_owner(self, plan: &Plan, old: &Manifest) -> Option<String> {
        // A manifest of release 1.1 shows that it is a client's, but not which client's.
        let is_other_client =
            old.is_client() != plan.client.is_some() || (old.client.is_some() && old.client != plan.client);
        if is_other_client {
            let client = old.client.as_ref().map_or("a client".into(), |client| format!("the client `{client}`"));
            return Some(if old.is_client() { format!("{client} of {}", old.book()) } else { old.book().to_string() });
        } else if old.name != plan.name || (self.is_default && old.book() != BookId::of(plan)) {
            return Some(old.book().to_string());
        }
        let noted = fs::read_to_string(self.owner_note()).map(|path| PathBuf::from(path.trim_end()));
        let owner = noted.unwrap_or_else(|_| plan.path.file_name().unwrap_or_default().into());
        (self.is_default && owner.exists() && !is_same(folder_of(&owner), folder_of(&plan.path)))
            .then(|| owner.display().to_string())
    }

    /// Recipes with the same name in different folders share a default output folder. A manifest holds no paths, so
    /// this hidden file beside the folder says which recipe built it. A recipe in the working folder needs none.
    fn owner_note(self) -> PathBuf {
        self.beside("recipe")
    }

    /// A hidden path beside the folder, which no other folder shares.
    pub(super) fn beside(self, purpose: &str) -> PathBuf {
        let name = blake3::hash(self.folder.file_name().unwrap_or_default().as_encoded_bytes()).to_hex();
        self.folder.with_file_name(format!(".{purpose}-{}", &name[..8]))
    }

    pub(super) fn note_owner(self, plan: &Plan) -> Result<()> {
        if !self.is_default {
            Ok(())
        } else if is_same(folder_of(&plan.path), Path::new(".")) {
            // Usually there is no note to remove.
            let _ = fs::remove_file(self.owner_note());
            Ok(())
        } else {
            replace_file(&self.owner_note(), format!("{}\n", plan.path.display()).as_bytes())
        }
    }
}
