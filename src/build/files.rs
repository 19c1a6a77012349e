//! Composes, typesets and exports a book's printed files and its proof sheet.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::assets;
use crate::batch::Book;
use crate::compose::{self, Day};
use crate::design::Design;
use crate::diagnostic::Diagnostic;
use crate::error::Result;
use crate::export::merge;
use crate::export::pdf::{self, Press};
use crate::export::proof::{Cards, proof};
use crate::output::Sink;
use crate::recipe::{Plan, Standard};
use crate::typeset::{self, Crowding, Folios, Layout, Report, cover};

/// What typesetting found out.
pub struct Printed {
    /// For each entry of the book.
    pub folios: Vec<Folios>,
    pub pages: usize,
    /// In points, if there is a cover.
    pub spine: Option<f32>,
    pub preflight: Report,
    /// The sections that have fewer puzzles on a page than was asked, by their places in the recipe.
    pub crowded: BTreeMap<usize, Crowding>,
    pub notes: Vec<Diagnostic>,
}

/// Hands each file to `sink` as soon as it is made, always in the same order.
pub fn printed_files(plan: &Plan, book: &Book, sink: &mut Sink) -> Result<Printed> {
    let design = &plan.design;
    let document = compose::document(plan, book, &|grid| typeset::shows_pencil_marks(design, grid))?;
    let layout = Layout::new(design, book, &document);
    // Preflight also finds the glyphs to embed, whose numbers each page needs before it can be written.
    let preflight = layout.preflight()?;
    let (pages, binding) = (layout.page_count(), &design.template.binding);
    if binding.cover.0 {
        let cover = cover::cover(design, book, pages, Standard::Solutions.is_in(&plan.parts))?;
        sink("cover.pdf", &pdf::single(design, &cover, binding.bleed.0)?)?;
    }
    book_and_answers(design, &layout, &preflight, sink)?;
    let cards = Cards {
        design,
        book,
        folios: &layout.folios,
        grids: &|entry| typeset::assets::proof_grids(design, entry),
        panel: &|day| typeset::panel::panel(design, &Day::of(design, book, day)),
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
    let (crowded, notes) = (layout.crowded().clone(), Vec::from_iter(layout.loosening().map(Diagnostic::note)));
    Ok(Printed { folios: layout.folios, pages, spine, preflight, crowded, notes })
}

/// Each page is compressed as soon as it is drawn, so the book is never in memory as frames.
fn book_and_answers(design: &Design, layout: &Layout<'_>, preflight: &Report, sink: &mut Sink) -> Result<()> {
    let press = Press::new(design, &preflight.usage, design.template.page.bleed.0)?;
    let leaves: Vec<_> = layout.all_pages().into_par_iter().map(|index| press.print(&layout.page(index))).collect();
    sink("book.pdf", &press.bind(&leaves[..layout.page_count()], &layout.bookmarks(), true))?;
    sink("answers.pdf", &press.bind(&leaves[layout.key()], &[], false))
}
