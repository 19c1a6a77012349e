//! Refuses a build that contradicts an earlier one which the archive does not record, but which readers may have seen.

use std::collections::HashSet;
use std::fs::{self, DirEntry};

use super::built::{Built, records};
use super::destination::Destination;
use super::manifest::Manifest;
use crate::common::disk::folder_of;
use crate::common::{Error, Result};
use crate::desk::archive::Archive;
use crate::desk::batch::Batch;
use crate::desk::recipe::{Plan, Window, shell_quoted};
use crate::desk::schedule::Schedule;

pub fn heed_other_builds(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Result<()> {
    let fault = match (&plan.client, &plan.calendar) {
        _ if plan.is_draft() => None,
        (Some(_), _) => break_for_client(plan, archive, to),
        (None, None) if plan.archive.is_some() && to.is_default && batch.published == 0 => {
            unpublished_sibling(plan, archive, batch, to)
        }
        (None, _) => None,
    };
    fault.map_or(Ok(()), Err)
}

/// A client's edition is never published, so its last build is the only record of what its readers got. From that
/// build's first day up to this one's, the record must match what the recipe and the archive give now.
fn break_for_client(plan: &Plan, archive: &Archive, to: Destination<'_>) -> Option<Error> {
    let old = Manifest::of(to.folder).filter(|old| !old.draft)?;
    let (last, window) = (old.window()?, plan.window()?);
    if window.start <= last.start {
        return None;
    }
    let since = Window::between(last.start, window.start.yesterday().ok()?);
    let had = records::<Built>(to.folder).ok()?.into_iter();
    let had = HashSet::from_iter(had.filter(|built| built.date.is_some_and(|date| since.contains(date))));
    let schedule = Schedule::ahead(plan, archive, since).ok()?;
    let ids = schedule.days.iter().flat_map(|day| &day.puzzles);
    let lines = ids.filter_map(|&id| schedule.appearance(id).recorded());
    let due: HashSet<Built> =
        lines.map(|line| Built { date: line.date, number: line.number, fingerprint: line.fingerprint }).collect();
    let replaced = old.solves.iter().filter(|it| !archive.has_puzzle(it.date, it.number, it.fingerprint));
    let date = had.symmetric_difference(&due).chain(replaced).filter_map(|built| built.date).min()?;

    let (folder, start) = (to.folder.display(), window.start);
    let out = if to.is_default { String::new() } else { format!(" --out {}", shell_quoted(to.folder)) };
    let build = plan.command_for(&plan.path, "build", Window::between(date, window.last()).flags() + &out);
    let again = format!("run {build}, and send the panels that are still to print");
    if date > last.last() {
        let message = format!("the client's last build, in {folder}, ends before its puzzle of {date}");
        let skip = "if the client had no paper, add the days to `skip` under [take]";
        return Some(Error::refused(message).hint(again).hint(skip));
    }
    let message =
        format!("the client's last build, in {folder}, is out of date: its puzzles or numbers of {date} have changed");
    let error = Error::refused(message)
        .hint(format!("if a day was swapped, cancelled or skipped, {again}"))
        .hint(format!(
            "if you have changed `sections` or `weekdays`, put them back, and give the new ones under \
             [take.from.{start}]"
        ))
        .hint(format!(
            "if it ran with puzzles that were never published, place their `-solution` files from that folder \
             yourself, move it away, and set `start = {start}` under [take]"
        ));
    Some(error)
}

/// Finds an unpublished edition or volume in a neighbouring folder that shares a puzzle with this build.
fn unpublished_sibling(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Option<Error> {
    let generated = batch.book.entries.iter().filter(|entry| !entry.record.id.is_included());
    let own: HashSet<_> = generated.map(|entry| entry.proved.fingerprint).collect();
    let mut neighbours = Vec::from_iter(fs::read_dir(folder_of(to.folder)).ok()?.flatten());
    neighbours.retain(|entry| entry.file_name().to_string_lossy().starts_with(&plan.name));
    neighbours.sort_by_key(DirEntry::file_name);
    neighbours.iter().map(DirEntry::path).find_map(|folder| {
        let book = Manifest::of(&folder).filter(|old| old.has_archive && !old.is_client() && !old.draft)?.book();
        if book.name != plan.name || book == archive.id || archive.has_book(&book) {
            return None;
        }
        if !records::<Built>(&folder).ok()?.iter().any(|built| own.contains(&built.fingerprint)) {
            return None;
        }
        let message =
            format!("this build repeats a puzzle of {book}, which is built in {} and not published", folder.display());
        let publish =
            format!("`bookgen publish {} --as-built --out {}`", shell_quoted(&plan.path), shell_quoted(&folder));
        let error = Error::refused(message).hint(format!("if that was printed, run {publish}"));
        Some(error.hint("if it was not, move that folder away"))
    })
}
