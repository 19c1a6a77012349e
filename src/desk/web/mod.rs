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
use crate::print::design::Design;
use crate::print::export::png;
use shell::{Page, Site, picture_file};

/// How many pages are in memory at once.
const BATCH: usize = 64;
/// The longest side of a picture symbol, in pixels. That is sharp in a large cell of a fine screen.
const PICTURE_PIXELS: usize = 192;

/// A page that is yet to be made.
enum Job<'a> {
    /// The puzzles that share a folder, and which of them this is.
    Puzzle(&'a [Entry], usize),
    Day(usize),
    Index,
}

/// A static file cannot wait for its day, so whoever uploads must know which folders to hold back.
pub fn remark(design: &Design, book: &Book) -> Option<Diagnostic> {
    let gives_away = |day: &&BookDay| book.solved_on(day).any(|entry| book.chapters[entry.chapter].is_prize);
    let folders = BTreeSet::from_iter(book.days.iter().filter(gives_away).map(|day| format!("web/{}", day.date)));
    (design.web.is_some() && !design.is_draft && !folders.is_empty()).then(|| {
        Diagnostic::note(format!("a prize puzzle's solution is in {}", few_or_range(&folders, "folder")))
            .hint("upload such a folder only on its day, since anyone can guess its address")
    })
}

/// Hands each file to `sink`, always in the same order. A draft has none.
pub fn files(design: &Design, book: &Book, sink: &mut dyn FnMut(&str, &[u8]) -> Result<()>) -> Result<()> {
    let Some(web) = design.web.as_ref().filter(|_| !design.is_draft) else { return Ok(()) };
    let (site, mut jobs) = (Site::new(design, book), vec![Job::Index]);
    for entries in book.entries.chunk_by(|a, b| (a.date, a.copy) == (b.date, b.copy)) {
        jobs.extend((0..entries.len()).map(|at| Job::Puzzle(entries, at)));
    }
    jobs.extend((0..book.days.len()).map(Job::Day));
    let make = |job: &Job<'_>| match *job {
        Job::Puzzle(entries, at) => (book.web_path(&entries[at]), play::page(&site, entries, at)),
        Job::Day(at) => (format!("{}/index.html", book.days[at].date), indexes::day(&site, &book.days[at])),
        Job::Index if book.has_calendar() => ("index.html".into(), indexes::paper(&site)),
        Job::Index => ("index.html".into(), indexes::book(&site)),
    };
    // Each folder has its own copy of what its pages load, so it works alone, and whatever is uploaded after it.
    let mut folders = BTreeMap::<String, BTreeMap<_, _>>::new();
    for batch in jobs.chunks(BATCH) {
        for (path, Page { html, pictures }) in Vec::from_par_iter(batch.par_iter().map(make)) {
            let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
            folders.entry(folder.into()).or_default().extend(pictures.into_iter().map(|it| (picture_file(&it), it)));
            sink(&format!("web/{path}"), html.as_bytes())?;
        }
    }
    let mut encoded = BTreeMap::new();
    for (folder, pictures) in folders {
        site.shared.iter().try_for_each(|file| sink(&format!("web/{folder}{}", file.name), file.text.as_bytes()))?;
        for (name, picture) in pictures {
            let bytes = encoded.entry(name.clone()).or_insert_with(|| png::cutout(&picture, PICTURE_PIXELS, false));
            sink(&format!("web/{folder}{name}"), bytes)?;
        }
    }
    sink("web/feed.json", feed::feed(&site, web).as_bytes())
}
