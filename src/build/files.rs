//! Composes, typesets and exports a book's printed files and its proof sheet.

use rayon::prelude::*;

use super::assets;
use crate::batch::Book;
use crate::compose;
use crate::design::Design;
use crate::error::Result;
use crate::export::merge;
use crate::export::pdf::{self, Press};
use crate::export::proof::{Cards, proof};
use crate::output::Sink;
use crate::typeset::{self, Folios, Layout, Report, cover};

/// What typesetting found out.
pub struct Printed {
    /// For each entry of the book.
    pub folios: Vec<Folios>,
    pub pages: usize,
    /// In points, if there is a cover.
    pub spine: Option<f32>,
    pub preflight: Report,
}

/// Hands each file to `sink` as soon as it is made, always in the same order.
pub fn printed_files(design: &Design, book: &Book, sink: &mut Sink) -> Result<Printed> {
    let layout = Layout::new(design, book, &compose::guide(design, book));
    // Preflight also finds the glyphs to embed, whose numbers each page needs before it can be written.
    let preflight = layout.preflight()?;
    let (pages, binding) = (layout.page_count(), &design.template.binding);
    if binding.cover.0 {
        sink("cover.pdf", &pdf::single(design, &cover::cover(design, book, pages)?, binding.bleed.0)?)?;
    }
    book_and_answers(design, &layout, &preflight, sink)?;
    let cards = Cards {
        design,
        book,
        folios: &layout.folios,
        grids: &|entry| typeset::assets::proof_grids(design, entry),
        panel: &|day| typeset::assets::panel(design, book, day),
        path: &compose::solving_path,
    };
    sink("proof.html", proof(&cards, &preflight).as_bytes())?;
    if design.wants_assets || book.has_calendar() {
        assets::files(design, book, sink)?;
        let table = merge::Table::new(design, book);
        sink("merge.csv", table.csv().as_bytes())?;
        sink("merge.txt", &table.unicode_text())?;
    }
    let spine = binding.cover.0.then(|| cover::spine_width(design, pages));
    Ok(Printed { folios: layout.folios, pages, spine, preflight })
}

/// Each page is compressed as soon as it is drawn, so the book is never in memory as frames.
fn book_and_answers(design: &Design, layout: &Layout<'_>, preflight: &Report, sink: &mut Sink) -> Result<()> {
    let press = Press::new(design, &preflight.usage, design.template.page.bleed.0)?;
    let folios = (1..layout.page_count() + 1).into_par_iter();
    let leaves: Vec<_> = folios.map(|folio| press.print(&layout.page(folio))).collect();
    sink("book.pdf", &press.bind(&leaves, &layout.bookmarks(), true))?;
    let key = layout.key();
    sink("answers.pdf", &press.bind(&leaves[key.start - 1..key.end - 1], &[], false))
}
