//! Keeps the record of an unpublished build when a build of other days takes its folder.
//!
//! The old build may have been sent out, and `publish --as-built` needs the record to store what readers saw.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::built::PUZZLES;
use super::destination::Destination;
use super::manifest::{MANIFEST, Manifest, PUBLICATION};
use super::publish::{as_built, as_built_command};
use crate::common::disk::replace_file;
use crate::common::{Error, Problem, Result};
use crate::desk::archive::Archive;
use crate::desk::recipe::{Plan, Window};

const RECORD: [&str; 3] = [PUZZLES, PUBLICATION, MANIFEST];

/// A paper's build that has unpublished days, and that the archive would still accept.
pub struct Unpublished {
    pub days: Window,
    first_open: Date,
}

impl Unpublished {
    fn find(folder: &Path, archive: &Archive) -> Option<Self> {
        let days = Manifest::of(folder)?.window()?;
        let first_open = archive.first_open(days)?;
        archive.admit(&as_built(folder).ok()?).ok()?;
        Some(Self { days, first_open })
    }
}

fn kept_beside(to: Destination<'_>) -> PathBuf {
    to.beside("unpublished")
}

/// The unpublished build in the folder, and the one whose record is kept beside it.
pub fn unpublished_builds(archive: &Archive, to: Destination<'_>) -> [Option<Unpublished>; 2] {
    [to.folder, &kept_beside(to)].map(|folder| Unpublished::find(folder, archive))
}

/// Call this just before the plan's build takes the folder. Nothing is kept if the new build has the same days, since
/// it is then a correction. Nor is anything put beside a folder that the user chose.
pub fn keep_displaced(plan: &Plan, archive: &Archive, to: Destination<'_>) -> Result<()> {
    let Some(window) = plan.window().filter(|_| to.is_default && plan.archive.is_some()) else { return Ok(()) };
    let place = kept_beside(to);
    let is_displaced = |build: &Unpublished| !window.contains(build.first_open);
    match unpublished_builds(archive, to).map(|build| build.filter(is_displaced)) {
        [_, Some(_)] => Ok(()),
        [Some(_), None] => {
            fs::create_dir_all(&place).map_err(|cause| Error::file("create", &place, cause))?;
            RECORD.into_iter().try_for_each(|name| {
                let path = to.folder.join(name);
                replace_file(&place.join(name), &fs::read(&path).map_err(|cause| Error::file("read", &path, cause))?)
            })
        }
        [None, None] => {
            // Usually there is nothing to remove.
            for name in RECORD {
                let _ = fs::remove_file(place.join(name));
            }
            let _ = fs::remove_dir(&place);
            Ok(())
        }
    }
}

/// A reminder of the kept record, if there is one.
pub fn recall_displaced(plan: &Plan, archive: &Archive, to: Destination<'_>) -> Option<Problem> {
    let place = kept_beside(to);
    let Unpublished { days, .. } = Unpublished::find(&place, archive)?;
    let hint = format!("if it has been sent out, record it with {}", as_built_command(plan, &place));
    Some(Problem::new(format!("an earlier build, of {days}, is not published")).hint(hint))
}
