//! A document that has been poured into pages.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use rayon::prelude::*;

use super::deferred::{Deferred, Folios};
use super::draw::Footprint;
use super::field::Crowding;
use super::pages::{Pages, Paginator};
use super::spacing::Spacing;
use super::zones::BookZones;
use crate::print::design::Design;
use crate::print::document::{Block, Document, Part, Target};

pub struct Layout<'a> {
    pub(super) design: &'a Design,
    pub(super) document: &'a Document,
    pub(super) zones: BookZones,
    spacing: Spacing,
    pub(super) pages: Pages,
    /// The first page of each part and of each of its blocks.
    starts: HashMap<Target, usize>,
    /// The part that has the table of contents.
    pub(super) contents: Option<Target>,
    /// By the index of the puzzle.
    pub folios: Vec<Folios>,
}

/// The footprint of each of a document's puzzles, by its index.
fn footprints(design: &Design, document: &Document) -> Vec<Footprint> {
    let blocks = document.parts.iter().flat_map(|part| &part.blocks);
    let mut puzzles = Vec::from_iter(blocks.flat_map(|it| if let Block::Puzzles(all) = it { &all[..] } else { &[] }));
    puzzles.sort_by_key(|puzzle| puzzle.index);
    puzzles.par_iter().map(|puzzle| Footprint::of(design, &puzzle.sketch.sketch())).collect()
}

impl<'a> Layout<'a> {
    pub fn new(design: &'a Design, document: &'a Document) -> Self {
        let (template, usual, footprints) = (&design.template, Spacing::usual(design), &footprints(design, document));
        let (mut inside, mut spacing) = (template.inside(1), usual);
        // A wider inside margin can add pages, and more pages can need a wider margin. The loop ends because the
        // margin only grows and the spacing only loosens.
        let (zones, pages) = loop {
            let zones = BookZones::new(design, inside);
            let pages = Paginator { design, document, footprints, zones, spacing }.pages();
            match spacing.looser(usual) {
                Some(looser) if pages.in_book < template.printer.min_pages.0 => spacing = looser,
                _ if template.inside(pages.in_book) > inside => inside = template.inside(pages.in_book),
                _ => break (zones, pages),
            }
        };
        let folios = vec![Folios::default(); footprints.len()];
        let contents = document.parts.iter().position(Part::has_contents).map(Target::Part);
        let mut layout = Self { design, document, zones, spacing, pages, starts: HashMap::new(), contents, folios };
        layout.all_pages().for_each(|index| layout.note_places(index));
        layout
    }

    /// Records what is on a page, so that other pages can refer to it.
    fn note_places(&mut self, index: usize) {
        let (page, folio) = (&self.pages.all[index], self.folio(index));
        page.puzzles().for_each(|puzzle| self.folios[puzzle.index].page = folio);
        for art in page.deferred() {
            match art {
                Deferred::Answers(row) => row.iter().for_each(|it| self.folios[it.answer.index].answer_page = folio),
                Deferred::Hint(puzzle) => self.folios[puzzle.index].hint_page = Some(folio),
                _ => {}
            }
        }
        for (at, &(part, start)) in page.parts.iter().enumerate() {
            let strips = &page.strips[start..page.parts.get(at + 1).map_or(page.strips.len(), |next| next.1)];
            let blocks = strips.iter().filter_map(|strip| Some(Target::Heading(part, strip.opens?)));
            for target in blocks.chain([Target::Part(part)]) {
                self.starts.entry(target).or_insert(folio);
            }
        }
    }

    /// The pages of book.pdf.
    pub fn page_count(&self) -> usize {
        self.pages.in_book
    }

    /// The indexes of all pages, including those that only answers.pdf has.
    pub fn all_pages(&self) -> Range<usize> {
        0..self.pages.all.len()
    }

    /// The indexes of the key's pages.
    pub fn key(&self) -> Range<usize> {
        let is_key = |&at: &usize| self.pages.all[at].parts.iter().any(|&(part, _)| self.document.parts[part].is_key);
        let start = self.all_pages().find(is_key).unwrap_or(0);
        start..start + self.all_pages().skip(start).take_while(is_key).count()
    }

    /// The number that is printed on the page with this index. Pages that only answers.pdf has count from 1 again.
    pub(super) fn folio(&self, index: usize) -> usize {
        1 + index.checked_sub(self.pages.in_book).unwrap_or(index)
    }

    pub(super) fn folio_of(&self, target: Target) -> usize {
        if let Target::Puzzle(index) = target { self.folios[index].page } else { self.starts[&target] }
    }

    /// Each part's title and first page, if the template has bookmarks.
    pub fn bookmarks(&self) -> Vec<(&str, usize)> {
        let major = self.document.outline.iter().filter(|it| self.design.template.layout.links && !it.is_minor);
        major.map(|signpost| (signpost.title.as_str(), self.folio_of(signpost.target))).collect()
    }

    /// The sections that have fewer puzzles on a page than they or the template allow.
    pub fn crowded(&self) -> &BTreeMap<usize, Crowding> {
        &self.pages.crowded
    }

    /// Says how the book was set more loosely to reach the printer's fewest pages, if it was.
    pub fn loosening(&self) -> Option<String> {
        let (usual, least) = (Spacing::usual(self.design), self.design.template.printer.min_pages.0);
        (self.spacing != usual).then(|| {
            format!("to reach the printer's {least} pages, the book is set with {}", self.spacing.changes(usual))
        })
    }
}
