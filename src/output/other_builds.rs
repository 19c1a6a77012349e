//! Builds that the archive does not record still show what readers may have had. A build must not contradict them.

use std::collections::HashSet;
use std::fs;

use super::built::{Built, records};
use super::destination::Destination;
use super::manifest::Manifest;
use crate::batch::{Archive, Batch};
use crate::cold::Sort;
use crate::disk::folder_of;
use crate::error::{Error, Result};
use crate::recipe::{Plan, Window, quoted};

pub fn heed_other_builds(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Result<()> {
    let fault = match (&plan.client, &plan.calendar) {
        _ if plan.is_draft() => None,
        (Some(_), _) => unseen_puzzle(plan, batch, to),
        (None, None) if plan.archive.is_some() && to.is_default && batch.published == 0 => {
            unpublished_sibling(plan, archive, batch, to)
        }
        (None, _) => None,
    };
    fault.map_or(Ok(()), Err)
}

/// A client is not published, so its last build is all that says which puzzles its readers had.
fn unseen_puzzle(plan: &Plan, batch: &Batch, to: Destination<'_>) -> Option<Error> {
    let days = Manifest::of(to.folder).filter(|old| !old.draft)?.window()?;
    let had: HashSet<Built> = records(to.folder).ok()?.into_iter().collect();
    let solved =
        batch.solved_earlier().filter_map(|entry| Some((entry.date.filter(|&date| days.contains(date))?, entry)));
    let unseen = solved.filter(|(_, it)| !had.contains(&Built { date: it.date, fingerprint: it.proved.fingerprint }));
    let (start, entry) = unseen.min_by_key(|&(date, _)| date)?;
    let (label, folder) = (&batch.book.chapters[entry.chapter].label, to.folder.display());
    let message = format!(
        "{label}: this build solves number {} of {start}, and the client's last build, in {folder}, has no such puzzle",
        entry.number
    );
    let flags = Window::between(start, days.last()).flags();
    Some(
        Error::refused(message)
            .hint(format!(
                "if that day is still to print, build {} with {flags} and send it again",
                plan.path.display()
            ))
            .hint(format!("if not, add {start} to `skip` under [take], so that its solutions are left out")),
    )
}

/// Another edition or volume beside this one that shares a puzzle with it, because it was never published.
fn unpublished_sibling(plan: &Plan, archive: &Archive, batch: &Batch, to: Destination<'_>) -> Option<Error> {
    let own: HashSet<_> = batch.generated().map(|entry| entry.proved.fingerprint).collect();
    let entries = fs::read_dir(folder_of(to.folder)).ok()?.flatten();
    let mut folders = Vec::from_iter(
        entries.filter(|it| it.file_name().to_string_lossy().starts_with(&plan.name)).map(|it| it.path()),
    );
    folders.order();
    folders.iter().find_map(|folder| {
        let old = Manifest::of(folder).filter(|old| old.has_archive && !old.is_client() && !old.draft)?;
        let book = Some(old.book())
            .filter(|book| book.name == plan.name && book != archive.id() && !archive.has_book(book))?;
        records::<Built>(folder).ok()?.iter().find(|built| own.contains(&built.fingerprint))?;
        let (recipe, out) = (quoted(&plan.path.to_string_lossy()), quoted(&folder.to_string_lossy()));
        let folder = folder.display();
        Some(
            Error::refused(format!(
                "this build repeats a puzzle of {book}, which is built in {folder} and not published"
            ))
            .hint(format!("if that was printed, run `bookgen publish {recipe} --as-built --out {out}`"))
            .hint("if it was not, remove that folder"),
        )
    })
}
