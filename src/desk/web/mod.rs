//! The web edition: static pages in which a book's or a paper's puzzles are played.

mod bundle;
mod controls;
mod feed;
mod grids;
mod indexes;
mod key;
mod labels;
mod play;
mod setup;
mod shell;
mod text;

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use crate::common::{Diagnostic, Result, few_or_range};
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::output::Sink;
use crate::desk::recipe::Chapter;
use crate::print::design::{Design, Web};
use crate::print::export::png;
use shell::{Page, Site, picture_file};

/// How many pages are in memory at once.
const AT_ONCE: usize = 64;
/// The longest side of a picture symbol, in pixels. That is sharp in a large cell of a fine screen.
const PICTURE_PIXELS: usize = 192;

/// A page that is yet to be made.
enum Job<'a> {
    /// The puzzles that share a folder, and which of them this is.
    Puzzle(&'a [Entry], usize),
    /// An address that a puzzle had under an earlier id of its section.
    Forward(&'a Entry, &'a str),
    Day(&'a BookDay),
    /// The same page with the solutions of prize puzzles too.
    HeldDay(&'a BookDay),
    Index,
}

/// The web edition's settings, if one is to be made. A draft gets none, although it still prints its QR codes.
fn edition(design: &Design) -> Option<&Web> {
    design.web.as_ref().filter(|_| !design.is_draft)
}

/// The days that print a prize's solution. A week is uploaded in advance, and anyone can read a file from then on. So
/// the pages with those solutions go in `web-held`, and not in `web`.
fn held_days(book: &Book) -> impl Iterator<Item = &BookDay> {
    book.days.iter().filter(|day| book.solved_on(day).any(|entry| book.chapters[entry.chapter].may_be_prize()))
}

/// Tells the editor where the held solutions are.
pub fn remark(design: &Design, book: &Book) -> Option<Diagnostic> {
    let folders = BTreeSet::from_iter(held_days(book).map(|day| format!("web-held/{}", day.date)));
    (edition(design).is_some() && !folders.is_empty()).then(|| {
        Diagnostic::note(format!(
            "a prize's or a dropped section's solution is not in web/, but in {}",
            few_or_range(&folders, "folder")
        ))
        .hint("to show it online, copy that folder over the day's own once the day has come")
    })
}

/// Hands each file to `sink`, always in the same order.
pub fn files(design: &Design, book: &Book, sink: &mut Sink) -> Result<()> {
    let Some(web) = edition(design) else { return Ok(()) };
    let (site, mut jobs) = (Site::new(design, book), vec![Job::Index]);
    for entries in book.entries.chunk_by(|a, b| (a.date, a.copy) == (b.date, b.copy)) {
        jobs.extend((0..entries.len()).map(|at| Job::Puzzle(entries, at)));
    }
    for entry in &book.entries {
        jobs.extend(book.chapters[entry.chapter].former_ids.iter().map(|id| Job::Forward(entry, id)));
    }
    jobs.extend(book.days.iter().map(Job::Day).chain(held_days(book).map(Job::HeldDay)));
    let make = |job: &Job<'_>| match *job {
        Job::Puzzle(entries, at) => (format!("web/{}", book.web_path(&entries[at])), play::page(&site, entries, at)),
        Job::Forward(entry, id) => {
            let date = entry.date.expect("only a paper's sections have former ids");
            (format!("web/{}", Chapter::web_path(id, date)), indexes::forward(&site, entry))
        }
        Job::Day(day) => (format!("web/{}/index.html", day.date), indexes::day(&site, day, false)),
        Job::HeldDay(day) => (format!("web-held/{}/index.html", day.date), indexes::day(&site, day, true)),
        Job::Index if book.has_calendar() => ("web/index.html".into(), indexes::paper(&site)),
        Job::Index => ("web/index.html".into(), indexes::book(&site)),
    };
    // Each folder has its own copy of what its pages load. So it works alone, and no later upload can break it.
    let mut folders = BTreeMap::<String, BTreeMap<_, _>>::new();
    for chunk in jobs.chunks(AT_ONCE) {
        for (path, Page { html, pictures }) in Vec::from_par_iter(chunk.par_iter().map(make)) {
            let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
            folders.entry(folder.into()).or_default().extend(pictures.into_iter().map(|it| (picture_file(&it), it)));
            sink(&path, html.as_bytes())?;
        }
    }
    let mut encoded = BTreeMap::new();
    for (folder, pictures) in folders {
        site.shared.iter().try_for_each(|file| sink(&format!("{folder}{}", file.name), file.text.as_bytes()))?;
        for (name, picture) in pictures {
            let bytes = encoded.entry(name.clone()).or_insert_with(|| png::cutout(&picture, PICTURE_PIXELS, false));
            sink(&format!("{folder}{name}"), bytes)?;
        }
    }
    sink("web/feed.json", feed::feed(&site, web).as_bytes())
}
