//! The files of the `assets` folder, each typeset, checked and exported on its own.

use rayon::prelude::*;

use super::panels::check_depth;
use crate::common::Result;
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::compose::{DayPanel, codes, labels};
use crate::desk::output::Sink;
use crate::desk::report::paths::{code_stem, panel_path, stems};
use crate::print::design::Design;
use crate::print::document::CodeSize;
use crate::print::export::pdf::{self, Job};
use crate::print::export::{png, svg};
use crate::print::frame::Frame;
use crate::print::typeset::{self, assets, panel};

/// How many puzzles' files are in memory at once. More keep many cores busy, and fewer save memory.
const AT_ONCE: usize = 64;

type Files = Vec<(String, Vec<u8>)>;

/// Hands each puzzle's files and each day's panel to `sink`. A dated PDF/X file carries its own day's date, so that it
/// is the same whichever days are built with it.
pub fn files(job: Job<'_>, book: &Book, is_client: bool, sink: &mut Sink) -> Result<()> {
    let design = job.design;
    let solved = book.earlier.iter().map(|entry| (entry, false));
    let entries: Vec<_> = book.entries.iter().map(|entry| (entry, true)).chain(solved).collect();
    let code = codes::size_in(design, book);
    deliver(&entries, sink, |&(entry, with_puzzle)| {
        grids(Job { first_date: entry.date, ..job }, book, entry, with_puzzle, code)
    })?;
    deliver(&book.days, sink, |day| {
        let (path, panel) = (panel_path(day.date), day_panel(design, book, day));
        check_depth(day.date, day.height, panel.height, is_client)?;
        assets::preflight(design, &panel, &path)?;
        let pdf = pdf::single(Job { file: &path, first_date: Some(day.date), ..job }, &panel)?;
        Ok(vec![(path, pdf.bytes)])
    })
}

pub fn day_panel(design: &Design, book: &Book, day: &BookDay) -> Frame {
    panel::panel(design, &DayPanel::of(design, book, day).panel(design, day.date, day.height))
}

/// Makes files on all cores and hands them over in order.
fn deliver<T: Sync>(jobs: &[T], sink: &mut Sink, make: impl Fn(&T) -> Result<Files> + Sync) -> Result<()> {
    for chunk in jobs.chunks(AT_ONCE) {
        for files in Vec::from_par_iter(chunk.par_iter().map(&make)) {
            files?.iter().try_for_each(|(path, bytes)| sink(path, bytes))?;
        }
    }
    Ok(())
}

/// The files of an entry's solution. If `with_puzzle` is set, those of its puzzle and of any QR code come too.
fn grids(job: Job<'_>, book: &Book, entry: &Entry, with_puzzle: bool, code: Option<CodeSize>) -> Result<Files> {
    let (design, dpi) = (job.design, job.design.template.assets.dpi.0);
    let title = format!("{}: {} {}", design.full_title(), labels::name(design, book, entry), entry.number);
    let titles = [title.clone(), format!("{title}, {}", design.words.get("solution"))];
    let mut files = Vec::new();
    let sketch = entry.proved.puzzle.sketch(Some(&entry.proved.solution));
    let pieces = assets::grids(design, &sketch, entry.span).into_iter().zip(stems(book, entry)).zip(titles);
    for ((frame, stem), title) in pieces.skip(usize::from(!with_puzzle)) {
        files.extend(formats(job, &frame, &stem, &title, dpi)?);
    }
    if let Some(code) = codes::code(design, book, entry, code).filter(|_| with_puzzle) {
        let (frame, dpi) = (typeset::codes::on_white(&code), typeset::codes::sharp_dpi(dpi));
        files.extend(formats(job, &frame, &code_stem(book, entry), &code.address, dpi)?);
    }
    Ok(files)
}

/// A frame as PDF, SVG and PNG.
fn formats(job: Job<'_>, frame: &Frame, stem: &str, title: &str, dpi: usize) -> Result<Files> {
    let (design, file) = (job.design, &format!("{stem}.pdf"));
    assets::preflight(design, frame, file)?;
    let png = if frame.has_color() && !job.is_grey { png::png::<{ png::RGB }> } else { png::png::<{ png::GREY }> };
    Ok(vec![
        (file.clone(), pdf::single(Job { file, ..job }, frame)?.bytes),
        (format!("{stem}.svg"), svg::file(frame, design, title).into_bytes()),
        (format!("{stem}.png"), png(frame, &design.fonts, dpi)?),
    ])
}
