//! Composes, typesets and exports a book's printed files and its proof sheet.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::assets;
use super::cover::{self, CoverOutcome};
use crate::common::{Diagnostic, Result};
use crate::desk::batch::Book;
use crate::desk::compose;
use crate::desk::output::Sink;
use crate::desk::recipe::Plan;
use crate::desk::report::merge;
use crate::desk::report::proof::{Cards, proof};
use crate::print::document::Backing;
use crate::print::export::pdf::{self, Job, Press};
use crate::print::typeset::{self, Crowding, Folios, Layout, Report};

/// What typesetting found out.
pub struct Printed {
    /// For each entry of the book.
    pub folios: Vec<Folios>,
    pub pages: usize,
    pub cover: CoverOutcome,
    pub preflight: Report,
    /// The sections that have fewer puzzles on a page than the user asked for, by their places in the recipe.
    pub crowded: BTreeMap<usize, Crowding>,
    /// Notes and warnings.
    pub remarks: Vec<Diagnostic>,
}

/// Hands each file to `sink` as soon as it is made, always in the same order.
pub fn printed_files(plan: &Plan, book: &Book, sink: &mut Sink) -> Result<Printed> {
    let design = &plan.design;
    let document = compose::document(plan, book, &|sketch| typeset::fit::shows_pencil_marks(design, sketch))?;
    let layout = Layout::new(design, &document);
    // Preflight also finds the glyphs to embed, whose numbers each page needs before it can be written.
    let (mut preflight, pages) = (layout.preflight()?, layout.page_count());
    let (first_date, is_grey) = (plan.window().map(|window| window.start), design.template.printer.greyscale);
    let job = Job { design, file: "book.pdf", name: &plan.name, first_date, is_grey };
    let mut cover = cover::files(job, plan, book, pages, sink)?;
    let most_ink = book_and_answers(job, &layout, &preflight, sink)?.max(cover.most_ink);
    preflight.conformance = design.is_pdf_x().then_some((pdf::STANDARD, most_ink));
    let cards = Cards {
        design,
        book,
        folios: &layout.folios,
        grids: &|entry| typeset::proof::grids(design, &entry.proved.puzzle.sketch(Some(&entry.proved.solution))),
        panel: &|day| assets::day_panel(design, book, day),
        path: &|entry| compose::solving_path(design, entry),
    };
    sink("proof.html", proof(&cards, &preflight).as_bytes())?;
    if design.wants_assets || book.has_calendar() {
        assets::files(job, book, plan.client.is_some(), sink)?;
        let table = merge::Table::new(design, book);
        sink("merge.csv", table.csv().as_bytes())?;
        sink("merge.txt", &table.unicode_text())?;
    }
    let mut remarks = Vec::from_iter(layout.loosening().map(Diagnostic::note));
    remarks.append(&mut cover.remarks);
    for (backing, key) in [(Backing::Opener, "openers"), (Backing::Title, "title_page")] {
        if design.art.behind(backing).is_some() && document.parts.iter().all(|part| part.backing != Some(backing)) {
            remarks.push(Diagnostic::note(format!("`art.{key}` is not printed, since the book has no such page")));
        }
    }
    let mut asked =
        book.chapters.iter().filter_map(|it| it.per_page).chain([design.template.layout.puzzles_per_page.0]);
    if design.has_buttons() && asked.any(|per_page| per_page > 1) {
        remarks.push(Diagnostic::note("each puzzle has a page to itself, since `layout.buttons` is on"));
    }
    let mut crowded = layout.crowded().clone();
    crowded.retain(|&chapter, _| design.has_own_per_page || book.chapters[chapter].per_page.is_some());
    Ok(Printed { crowded, folios: layout.folios, pages, cover, preflight, remarks })
}

/// Each page is compressed as soon as it is drawn, so the book is never in memory as frames. Returns the most ink.
fn book_and_answers(job: Job<'_>, layout: &Layout<'_>, preflight: &Report, sink: &mut Sink) -> Result<f32> {
    let press = Press::new(job.design, &preflight.usage)?;
    let leaves = Vec::from_par_iter(layout.all_pages().into_par_iter().map(|index| press.print(&layout.page(index))));
    let mut bind = |file, leaves: &[_], bookmarks: &[_], links| {
        let pdf = press.bind(Job { file, ..job }, leaves, bookmarks, links)?;
        sink(file, &pdf.bytes).map(|()| pdf.most_ink)
    };
    let most_ink = bind("book.pdf", &leaves[..layout.page_count()], &layout.bookmarks(), true)?;
    let apart =
        Vec::from_par_iter(layout.key().into_par_iter().filter_map(|at| Some(press.print(&layout.page_apart(at)?))));
    let key = if apart.is_empty() { &leaves[layout.key()] } else { &apart };
    Ok(most_ink.max(bind("answers.pdf", key, &[], false)?))
}
