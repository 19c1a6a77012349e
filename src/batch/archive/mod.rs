//! The folder of published puzzles: what this book must print again, and what no book may repeat.

mod file;
mod line;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

pub use line::{Line, Ticket};

use super::draw::Known;
use super::slots::Place;
use super::{Batch, Entry};
use crate::disk::{lock_folder, replace_file};
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::Plan;
use file::Title;

/// The archive as one book sees it. A recipe that names none has an empty one.
#[derive(Default)]
pub struct Archive {
    title: Title,
    /// This book's file, which may not exist yet, and its lines.
    path: PathBuf,
    lines: Vec<Line>,
    by_slot: HashMap<(String, usize, Option<Date>), usize>,
    /// The other books' files, each with its puzzles.
    others: Vec<(PathBuf, Vec<u64>)>,
    known: Known,
    /// Held from before reading until after writing, so that two writers lose nothing.
    _lock: Option<File>,
}

impl Archive {
    pub fn open(plan: &Plan) -> Result<Self> {
        let Some(folder) = &plan.archive else { return Ok(Self::default()) };
        let title = Title { name: plan.name.clone(), edition: plan.edition.clone() };
        let mut archive = Self { path: folder.join(title.file_name()), title, ..Self::default() };
        let mut books = HashMap::new();
        for path in files(folder).map_err(|cause| Error::file("read the archive", folder, cause))? {
            let mut puzzles = Vec::new();
            let title = file::read(&path, |title, text| {
                puzzles.push(Line::skim(text).ok_or("it does not start with a fingerprint")?.short());
                if *title == archive.title {
                    archive.lines.push(serde_json::from_str(text).map_err(|cause| cause.to_string())?);
                }
                Ok(())
            })?;
            if let Some(first) = books.insert(title.clone(), path.clone()) {
                let (first, second) = (first.display(), path.display());
                return Err(Error::invalid(format!(
                    "the archive files {first} and {second} are for the same book\nhelp: remove the copy"
                )));
            }
            archive.known.extend(&puzzles);
            if title == archive.title {
                archive.path = path;
            } else {
                archive.others.push((path, puzzles));
            }
        }
        let slot = |(at, line): (usize, &Line)| ((line.slot.clone(), line.index, line.date), at);
        archive.by_slot = archive.lines.iter().enumerate().map(slot).collect();
        Ok(archive)
    }

    /// Opens it for `record` or `withdraw`, once no other process has it open for them.
    pub fn lock(plan: &Plan) -> Result<Self> {
        let folder = plan.archive.as_ref().ok_or_else(|| {
            Error::invalid("this recipe has no archive\nhelp: add `archive = \"archive\"` at its top, and build again")
        })?;
        // Windows and network drives cannot lock a folder, so there a file stands in for it.
        let lock_file = |_| File::create(folder.join(".lock")).and_then(|file| file.lock().map(|()| file));
        let lock = fs::create_dir_all(folder).and_then(|()| lock_folder(folder).or_else(lock_file));
        let lock = lock.map_err(|cause| Error::file("lock the archive", folder, cause))?;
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
            .find_map(|(path, theirs)| Some((*theirs.iter().find_map(|short| places.get(short))?, path.as_path())))
    }

    pub(super) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(super) fn in_slot(&self, ticket: &Ticket, date: Option<Date>) -> Option<&Line> {
        self.by_slot.get(&(ticket.slot.clone(), ticket.index, date)).map(|&at| &self.lines[at])
    }

    /// The published line of each place. A date stays printed whether its section is renamed, moved (which can
    /// change a default id) or given another week, so the slot and the section's id each serve where the other fails.
    pub(super) fn find(&self, plan: &Plan, places: &[Place<'_>]) -> Vec<Option<&Line>> {
        let dated = self.lines.iter().filter(|line| line.date.is_some());
        let by_section: HashMap<_, _> = dated.map(|line| ((&line.section, line.date), line)).collect();
        let matches = |place: &Place<'_>| {
            let named = by_section.get(&(&plan.sections[place.chapter].id, place.date)).copied();
            let in_slot = self.in_slot(&place.ticket, place.date);
            [named.filter(|line| line.slot == place.ticket.slot), in_slot, named]
        };
        let matches: Vec<_> = places.iter().map(matches).collect();
        let (mut found, mut claimed) = (vec![None; places.len()], HashSet::new());
        for rank in 0..3 {
            for (found, matches) in found.iter_mut().zip(&matches).filter(|(found, _)| found.is_none()) {
                *found = matches[rank].filter(|line| claimed.insert(line.fingerprint));
            }
        }
        found
    }

    pub(super) fn entry(&self, line: &Line, chapter: usize) -> Result<Entry> {
        line.entry(chapter).map_err(|cause| file::damaged(&self.path, format!("puzzle {}: {cause}", line.number)))
    }

    /// Adds the batch's new puzzles to this book's file, and returns how many they are.
    pub fn record(mut self, batch: &Batch) -> Result<usize> {
        let places: HashMap<_, _> = self.lines.iter().map(|line| line.fingerprint).zip(0..).collect();
        let mut previous: Vec<&Entry> = batch.book.previous.iter().collect();
        let (before, mut renumbered) = (self.lines.len(), false);
        for (entry, ticket) in batch.book.entries.iter().zip(&batch.tickets) {
            let section = &batch.book.chapters[entry.chapter].id;
            let shown = previous.extract_if(.., |shown| shown.chapter == entry.chapter).next();
            if let Some(&at) = places.get(&entry.proved.fingerprint) {
                let line: &mut Line = &mut self.lines[at];
                renumbered |= std::mem::replace(&mut line.number, entry.number) != entry.number;
                continue;
            }
            let mut line = Line::new(entry, section, ticket.clone());
            let shown = shown.filter(|shown| !places.contains_key(&shown.proved.fingerprint));
            line.previous = shown.map(|shown| Box::new(Line::new(shown, section, Ticket::default())));
            self.lines.push(line);
        }
        let added = self.lines.len() - before;
        if added > 0 || renumbered {
            self.lines.sort_by_key(|line| (line.date, if line.date.is_some() { 0 } else { line.number }));
            self.save()?;
        }
        Ok(added)
    }

    /// Takes these puzzles out of this book's file, and returns how many were in it.
    pub fn withdraw(mut self, puzzles: &[Fingerprint]) -> Result<usize> {
        let puzzles: HashSet<_> = puzzles.iter().collect();
        let removed = self.lines.extract_if(.., |line| puzzles.contains(&line.fingerprint)).count();
        if removed > 0 {
            self.save()?;
        }
        Ok(removed)
    }

    fn save(&self) -> Result<()> {
        if self.lines.is_empty() {
            return fs::remove_file(&self.path).map_err(|cause| Error::file("remove", &self.path, cause));
        }
        replace_file(&self.path, file::text(&self.title, &self.lines).as_bytes())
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
