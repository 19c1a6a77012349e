//! Reads and locks the folder of published puzzles.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::file::{self, BookId};
use super::ledger::Ledger;
use super::line::Line;
use super::slot::SlotId;
use crate::cold::Sort;
use crate::disk::{FolderLock, clear_staged_files};
use crate::error::{Error, Result};
use crate::generator::Proved;
use crate::puzzle::Fingerprint;
use crate::recipe::Plan;

/// Puzzles, by `Fingerprint::short`. A clash would only pass over a new puzzle, never let a repeat in.
pub type Known = HashSet<u64>;

/// The archive as one book sees it. A recipe that names none has an empty one.
#[derive(Default)]
pub struct Archive {
    pub(super) id: BookId,
    /// This book's file, which may not exist yet, and what it holds.
    pub(super) path: PathBuf,
    pub(super) lines: Vec<Line>,
    pub(super) ledger: Ledger,
    /// The lines without a date.
    by_slot: HashMap<SlotId, usize>,
    pub(super) others: Vec<OtherBook>,
    known: Known,
    /// Held from before reading until after writing, so that two writers lose nothing.
    _lock: Option<FolderLock>,
    /// Why it could not be locked, and so must not be changed.
    pub(super) refusal: Option<io::Error>,
}

pub(super) struct OtherBook {
    pub(super) id: BookId,
    pub(super) path: PathBuf,
    pub(super) ledger: Ledger,
    puzzles: Vec<u64>,
}

impl Archive {
    pub fn open(plan: &Plan) -> Result<Self> {
        let Some(folder) = &plan.archive else { return Ok(Self::default()) };
        let id = BookId { name: plan.name.clone(), edition: plan.edition.clone(), volume: plan.volume };
        let mut archive = Self { path: folder.join(id.file_name()), id, ..Self::default() };
        let mut books = HashMap::new();
        for path in files(folder).map_err(|cause| Error::file("read the archive", folder, cause))? {
            let mut puzzles = Vec::new();
            let (id, ledger) = file::read(&path, |id, text| {
                puzzles.push(Line::skim(text).ok_or("it does not start with a fingerprint")?.short());
                if *id == archive.id {
                    archive.lines.push(serde_json::from_str(text).map_err(|cause| cause.to_string())?);
                }
                Ok(())
            })?;
            if let Some(first) = books.insert(id.clone(), path.clone()) {
                let (first, second) = (first.display(), path.display());
                return Err(Error::invalid(format!("the archive files {first} and {second} are for the same book"))
                    .hint("remove the copy"));
            }
            archive.known.extend(&puzzles);
            if id == archive.id {
                archive.ledger =
                    ledger.unwrap_or_else(|| Ledger::assumed(archive.lines.iter().filter_map(|line| line.date)));
                archive.path = path;
            } else {
                archive.others.push(OtherBook { id, path, ledger: ledger.unwrap_or_default(), puzzles });
            }
        }
        let undated = archive.lines.iter().enumerate().filter(|(_, line)| line.date.is_none());
        archive.by_slot = undated.map(|(at, line)| (line.slot_id(), at)).collect();
        Ok(archive)
    }

    /// The folder that a recipe must name if it is to publish or look anything up.
    pub fn folder(plan: &Plan) -> Result<&Path> {
        let hint = "add `archive = \"archive\"` at its top, and build again";
        plan.archive.as_deref().ok_or_else(|| Error::invalid("this recipe has no archive").hint(hint))
    }

    /// Opens it for `record` or `withdraw`, once no other process has it open for them.
    pub fn lock(plan: &Plan) -> Result<Self> {
        let folder = Self::folder(plan)?;
        let lock = match fs::create_dir_all(folder).and_then(|()| FolderLock::wait(folder)) {
            Ok(lock) => lock,
            // In a folder that is only for reading, a build may still be found to be published already.
            Err(cause) if matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => {
                return Ok(Self { refusal: Some(cause), ..Self::open(plan)? });
            }
            Err(cause) => return Err(Error::file("lock the archive", folder, cause)),
        };
        clear_staged_files(folder);
        Ok(Self { _lock: Some(lock), ..Self::open(plan)? })
    }

    /// The puzzles of every book.
    pub fn known(&self) -> &Known {
        &self.known
    }

    /// This book's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file of another book that has published one of these puzzles, with that puzzle's place among them.
    pub fn published_elsewhere(&self, puzzles: &[Fingerprint]) -> Option<(usize, &Path)> {
        let places: HashMap<u64, usize> = puzzles.iter().map(|puzzle| puzzle.short()).zip(0..).collect();
        self.others
            .iter()
            .find_map(|other| Some((*other.puzzles.iter().find_map(|short| places.get(short))?, &*other.path)))
    }

    pub(in crate::batch) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(in crate::batch) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(in crate::batch) fn in_slot(&self, id: &SlotId) -> Option<&Line> {
        self.by_slot.get(id).map(|&at| &self.lines[at])
    }

    /// A line's puzzle, and the `id` that it came with if it was made elsewhere.
    pub(in crate::batch) fn puzzle(&self, line: &Line) -> Result<(Proved, Option<serde_json::Value>)> {
        line.puzzle().map_err(|cause| file::damaged(&self.path, format!("puzzle {}: {cause}", line.number)))
    }
}

/// The books' files, in a fixed order. A folder that does not exist yet has none.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // A hidden file is a desktop's or an editor's, such as macOS's `._` companions.
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| path.extension().is_some_and(|end| end == "jsonl") && !is_hidden(path));
    paths.order();
    Ok(paths)
}
