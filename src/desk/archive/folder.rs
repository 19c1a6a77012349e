//! Reads, locks and saves the folder of published puzzles.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::book_id::BookId;
use super::file;
use super::ledger::Ledger;
use super::lift::lift;
use super::line::Line;
use super::slot::{SlotId, Standing};
use crate::common::disk::{clear_staged_files, folder_of, lock_folder, replace_file};
use crate::common::{Error, Result};
use crate::desk::recipe::{Plan, Window};
use crate::puzzles::{Fingerprint, Proved};

/// A set of puzzles, by `Fingerprint::short`. If a new puzzle happens to share that with a known one, it is passed
/// over, which does no harm.
pub type Known = HashSet<u64>;

/// The archive as one book sees it. A recipe that names no archive gets an empty one.
///
/// Every method that changes it takes it by value and saves it, so a borrowed archive always matches its files.
#[derive(Default)]
pub struct Archive {
    pub id: BookId,
    /// This book's file, which may not exist yet.
    pub path: PathBuf,
    /// This book's published puzzles, in the order of their dates or numbers.
    pub lines: Vec<Line>,
    /// This book's other puzzles, which each have a `Standing`.
    pub(super) aside: Vec<Line>,
    pub ledger: Ledger,
    /// The index in `lines` of each puzzle without a date.
    by_slot: HashMap<SlotId, usize>,
    pub others: Vec<OtherBook>,
    /// The puzzles of every book, even withdrawn ones. A generator must pass over these.
    pub known: Known,
    /// How many puzzles all its books have published.
    pub published: usize,
    /// Whether the recipe names a folder that does not exist.
    pub is_missing: bool,
    /// Held from before reading until after writing, so that two writers lose nothing. If it holds an error, the folder
    /// is read-only, and `save` reports that.
    lock: Option<io::Result<File>>,
}

/// What came of publishing, withdrawing or cancelling.
#[derive(Default)]
pub struct ArchiveChange {
    /// How many puzzles it applied to.
    pub puzzles: usize,
    /// The dates whose panels were sent out, and are now out of date.
    pub resend: BTreeSet<Date>,
}

pub struct OtherBook {
    pub id: BookId,
    pub path: PathBuf,
    pub ledger: Ledger,
    puzzles: Vec<u64>,
    /// The titles of the lists that it has used.
    pub lists: HashSet<String>,
}

impl Archive {
    pub fn open(plan: &Plan) -> Result<Self> {
        Self::load(plan, Self::read)
    }

    fn load(plan: &Plan, read: fn(BookId, &Path) -> Result<Self>) -> Result<Self> {
        let id = BookId::of(plan);
        let Some(folder) = &plan.archive else { return Ok(Self { id, ..Self::default() }) };
        match folder.try_exists().map_err(|cause| Error::file("read the archive", folder, cause))? {
            true => read(id, folder),
            false => Ok(Self { path: folder.join(id.file_name()), id, is_missing: true, ..Self::default() }),
        }
    }

    fn read(id: BookId, folder: &Path) -> Result<Self> {
        let mut archive = Self { path: folder.join(id.file_name()), id, ..Self::default() };
        let mut books = HashMap::new();
        for path in files(folder).map_err(|cause| Error::file("read the archive", folder, cause))? {
            let (mut puzzles, mut lists) = (Vec::new(), HashSet::new());
            let (id, ledger) = file::read(&path, |id, text| {
                let (fingerprint, is_published) = Line::skim(text).ok_or("it does not start with a fingerprint")?;
                puzzles.push(fingerprint.short());
                archive.published += usize::from(is_published);
                if *id == archive.id {
                    let line = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
                    if is_published { archive.lines.push(line) } else { archive.aside.push(line) }
                } else if is_published {
                    lists.extend(Line::skim_list(text));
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
                archive.lines.sort_by_key(|line| line.date);
                archive.ledger = lift(&mut archive.lines, ledger);
                archive.path = path;
            } else {
                archive.others.push(OtherBook { id, path, ledger: ledger.unwrap_or_default(), puzzles, lists });
            }
        }
        let undated = archive.lines.iter().enumerate().filter(|(_, line)| line.date.is_none());
        archive.by_slot = undated.map(|(at, line)| (line.slot_id(), at)).collect();
        Ok(archive)
    }

    /// The folder that a recipe must name if it is to publish or look anything up.
    pub fn folder(plan: &Plan) -> Result<&Path> {
        let hint = "add `archive = \"archive\"` at its top";
        plan.archive.as_deref().ok_or_else(|| Error::invalid("this recipe has no archive").hint(hint))
    }

    /// Opens the archive for a change, and waits for any other process that is changing it.
    ///
    /// A missing folder is left for `record` to create, since an empty one would pass for an archive ever after.
    pub fn lock(plan: &Plan) -> Result<Self> {
        Self::folder(plan)?;
        Self::load(plan, Self::read_locked)
    }

    /// Creates and locks a missing folder. It is read again, because another process may have published meanwhile.
    pub(super) fn create(self) -> Result<Self> {
        let folder = folder_of(&self.path);
        fs::create_dir_all(folder).map_err(|cause| Error::file("create the archive", folder, cause))?;
        Self::read_locked(self.id, folder)
    }

    fn read_locked(id: BookId, folder: &Path) -> Result<Self> {
        let lock = lock_folder(folder);
        match &lock {
            Ok(_) => clear_staged_files(folder),
            // A read-only archive can still show that a build is published already.
            Err(cause) if matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => {}
            Err(cause) => return Err(Error::file("lock the archive", folder, cause)),
        }
        Ok(Self { lock: Some(lock), ..Self::read(id, folder)? })
    }

    /// Writes this book's file, or removes it if it has no puzzle left.
    pub(super) fn save(&self) -> Result<()> {
        let mut lines = Vec::from_iter(self.lines.iter().chain(&self.aside));
        if let Some(Err(cause)) = &self.lock {
            return Err(Error::file("write", &self.path, cause));
        } else if lines.is_empty() {
            return fs::remove_file(&self.path).map_err(|cause| Error::file("remove", &self.path, cause));
        }
        lines.sort_by_key(|line| (line.date, line.copy, if line.date.is_some() { 0 } else { line.number }));
        replace_file(&self.path, file::text(&self.id, &self.ledger, &lines).as_bytes())
    }

    /// Finds one of these puzzles in another book. Returns its index and that book's file.
    pub fn published_elsewhere(&self, puzzles: &[Fingerprint]) -> Option<(usize, &Path)> {
        let places: HashMap<u64, usize> = puzzles.iter().map(|puzzle| puzzle.short()).zip(0..).collect();
        self.others
            .iter()
            .find_map(|other| Some((*other.puzzles.iter().find_map(|short| places.get(short))?, &*other.path)))
    }

    /// Whether any book has printed this puzzle. One that this book has withdrawn or cancelled does not count.
    pub fn has_printed(&self, puzzle: Fingerprint) -> bool {
        let mut own = self.lines.iter().chain(self.aside(Standing::Previous));
        self.known.contains(&puzzle.short())
            && (own.any(|line| line.fingerprint == puzzle) || self.published_elsewhere(&[puzzle]).is_some())
    }

    pub fn has_book(&self, id: &BookId) -> bool {
        self.others.iter().any(|other| other.id == *id)
    }

    /// Whether this book has published that puzzle on that date, under that number.
    pub fn has_puzzle(&self, date: Option<Date>, number: u32, fingerprint: Fingerprint) -> bool {
        self.lines.iter().any(|line| line.key() == (date, fingerprint) && line.number == number)
    }

    /// The first of these days that is not published.
    pub fn first_open(&self, days: Window) -> Option<Date> {
        days.dates().find(|&date| !self.ledger.is_closed(date))
    }

    /// The date of this book's last published puzzle.
    pub fn last_date(&self) -> Option<Date> {
        self.lines.last()?.date
    }

    pub fn aside(&self, standing: Standing) -> impl Iterator<Item = &Line> {
        self.aside.iter().filter(move |line| line.standing == Some(standing))
    }

    pub fn in_slot(&self, id: &SlotId) -> Option<&Line> {
        self.by_slot.get(id).map(|&at| &self.lines[at])
    }

    /// A line's puzzle, and the `id` that it came with if it was made elsewhere.
    pub fn puzzle(&self, line: &Line) -> Result<(Proved, Option<serde_json::Value>)> {
        line.puzzle().map_err(|cause| file::damaged(&self.path, format!("puzzle {}: {cause}", line.number)))
    }
}

/// The books' files, in a fixed order.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Hidden files are left by desktops and editors, such as the `._` files of macOS.
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| path.extension().is_some_and(|end| end == "jsonl") && !is_hidden(path));
    paths.sort();
    Ok(paths)
}
