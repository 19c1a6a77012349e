//! From frames to bytes, with a file for each format.

mod assets;
mod merge;
mod pdf;
mod png;
mod proof;
mod svg;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use rayon::prelude::*;

use crate::batch::Book;
use crate::design::Design;
use crate::error::Result;
use crate::typeset::{Folios, Layout, Report, cover};
use pdf::Press;

/// Takes each file: its path within the output folder, and its bytes.
pub type Sink<'a> = dyn FnMut(&str, &[u8]) -> Result<()> + 'a;

/// What typesetting found out.
pub struct Printed {
    /// For each entry of the book.
    pub places: Vec<Folios>,
    pub pages: usize,
    /// In points, if there is a cover.
    pub spine: Option<f32>,
    pub preflight: Report,
}

/// Typesets a book and hands every printed file to `sink`, always in the same order.
pub fn export(book: &Book, design: &Design, sink: &mut Sink) -> Result<Printed> {
    let layout = Layout::new(design, book);
    // Preflight also finds the glyphs to embed, whose numbers each page needs before it can be written.
    let preflight = layout.preflight()?;
    let pages = layout.page_count();
    if design.template.binding.cover.0 {
        let cover = cover::cover(design, book, pages)?;
        sink("cover.pdf", &pdf::single(design, &cover, design.template.binding.bleed.0)?)?;
    }
    {
        let press = Press::new(design, &preflight.usage, design.template.page.bleed.0)?;
        let leaves: Vec<_> = (1..pages + 1).into_par_iter().map(|folio| press.print(&layout.page(folio))).collect();
        sink("book.pdf", &press.bind(&leaves, &layout.bookmarks(), true))?;
        let key = layout.key();
        sink("answers.pdf", &press.bind(&leaves[key.start - 1..key.end - 1], &[], false))?;
    }
    sink("proof.html", proof::proof(design, book, &layout.folios, &preflight).as_bytes())?;
    if design.wants_assets || book.has_calendar() {
        assets::export(design, book, sink)?;
        let table = merge::Table::new(design, book);
        sink("merge.csv", table.csv().as_bytes())?;
        sink("merge.txt", &table.unicode_text())?;
    }
    let spine = design.template.binding.cover.0.then(|| cover::spine_width(design, pages));
    Ok(Printed { places: layout.folios, pages, spine, preflight })
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    // Higher levels take twice the time to save a few percent.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written")
}
