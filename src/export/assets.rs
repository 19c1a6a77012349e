//! The files of the `assets` folder.

use jiff::civil::Date;
use rayon::prelude::*;

use super::{Sink, pdf, png, svg};
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::error::Result;
use crate::frame::Page;
use crate::typeset::{assets, labels};

/// So many puzzles' files are in memory at once.
const BATCH: usize = 64;

type Files = Vec<(String, Vec<u8>)>;

/// The path of an entry's puzzle or solution, without the extension.
pub fn stems(book: &Book, entry: &Entry) -> [String; 2] {
    let when = entry.date.map_or_else(|| format!("{:03}", entry.number), |date| date.to_string());
    ["", "-solution"].map(|suffix| format!("assets/{when}-{}{suffix}", book.chapters[entry.chapter].id))
}

pub fn panel_path(date: Date) -> String {
    format!("assets/{date}-panel.pdf")
}

pub fn export(design: &Design, book: &Book, sink: &mut Sink) -> Result<()> {
    deliver(&book.entries, sink, |entry| grids(design, book, entry))?;
    let mut latest = vec![None; book.chapters.len()];
    book.previous.iter().for_each(|entry| latest[entry.chapter] = Some(entry));
    let dated = book.entries.chunk_by(|a, b| a.date == b.date).filter_map(|day| {
        let features: Vec<_> = day.iter().map(|entry| (entry, latest[entry.chapter].replace(entry))).collect();
        Some((panel_path(day[0].date?), features))
    });
    deliver(&dated.collect::<Vec<_>>(), sink, |(path, features)| {
        let panel = assets::panel(design, book, features);
        assets::preflight(design, &panel, path)?;
        Ok(vec![(path.clone(), pdf::single(design, &panel.into(), 0.0)?)])
    })
}

/// Makes files on all cores and hands them over in order.
fn deliver<T: Sync>(jobs: &[T], sink: &mut Sink, make: impl Fn(&T) -> Result<Files> + Sync) -> Result<()> {
    for batch in jobs.chunks(BATCH) {
        for files in batch.par_iter().map(&make).collect::<Vec<_>>() {
            files?.iter().try_for_each(|(path, bytes)| sink(path, bytes))?;
        }
    }
    Ok(())
}

fn grids(design: &Design, book: &Book, entry: &Entry) -> Result<Files> {
    let title = format!("{}: {} {}", design.title, labels::name(design, book, entry), entry.number);
    let titles = [title.clone(), format!("{title}, {}", design.words.get("solution"))];
    let mut files = Vec::new();
    for ((frame, stem), title) in assets::grids(design, entry).into_iter().zip(stems(book, entry)).zip(titles) {
        assets::preflight(design, &frame, &format!("{stem}.pdf"))?;
        let page = Page::from(frame);
        files.extend([
            (format!("{stem}.pdf"), pdf::single(design, &page, 0.0)?),
            (format!("{stem}.svg"), svg::file(&page.frame, &design.fonts, &title).into_bytes()),
            (format!("{stem}.png"), png::png(&page.frame, &design.fonts, design.template.assets.dpi.0)?),
        ]);
    }
    Ok(files)
}
