//! The folder of published puzzles: what this book must print again, and what no book may repeat.

mod change;
mod file;
mod ledger;
mod line;
mod warnings;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use change::Withdrawal;
pub use ledger::{Coverage, Ledger};
pub use line::{Counted, Line, Mark, Panel, Shortcoming, Stub, Ticket};
pub use warnings::dropped_warning;

use super::book::Entry;
use super::draw::Known;
use crate::disk::{clear_staged_files, lock_folder};
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::Plan;
use file::BookId;

/// The archive as one book sees it. A recipe that names none has an empty one.
#[derive(Default)]
pub struct Archive {
    id: BookId,
    /// This book's file, which may not exist yet, and what it holds.
    path: PathBuf,
    lines: Vec<Line>,
    ledger: Ledger,
    /// The lines without a date.
    by_slot: HashMap<(String, usize), usize>,
    others: Vec<OtherBook>,
    known: Known,
    /// Held from before reading until after writing, so that two writers lose nothing.
    _lock: Option<File>,
}

struct OtherBook {
    id: BookId,
    path: PathBuf,
    ledger: Ledger,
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
        archive.by_slot = undated.map(|(at, line)| ((line.slot.clone(), line.index), at)).collect();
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
        // Windows and network drives cannot lock a folder, so there a file stands in for it.
        let lock_file = |_| File::create(folder.join(".lock")).and_then(|file| file.lock().map(|()| file));
        let lock = fs::create_dir_all(folder).and_then(|()| lock_folder(folder).or_else(lock_file));
        let lock = lock.map_err(|cause| Error::file("lock the archive", folder, cause))?;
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

    pub(super) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(super) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(super) fn in_slot(&self, ticket: &Ticket) -> Option<&Line> {
        self.by_slot.get(&(ticket.slot.clone(), ticket.index)).map(|&at| &self.lines[at])
    }

    pub fn entry(&self, line: &Line, chapter: usize) -> Result<Entry> {
        line.entry(chapter).map_err(|cause| file::damaged(&self.path, format!("puzzle {}: {cause}", line.number)))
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
    paths.sort();
    Ok(paths)
}
