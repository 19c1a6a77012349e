//! From a document and a design to pages and panels of frames.
//!
//! Blocks become strips, and strips are poured into regions. A `Layout` holds only the strips. Each page is drawn when
//! it is asked for, so a book of any length is never in memory as frames.

mod answers;
pub mod assets;
mod caption;
mod contents;
pub mod cover;
pub mod draft;
pub mod draw;
mod field;
mod figures;
mod fit;
mod flow;
mod heads;
mod ornaments;
mod packing;
mod pages;
pub mod panel;
mod preflight;
mod prose;
mod puzzles;
mod setter;
mod spacing;
mod strip;
mod styles;
mod table;
mod zones;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

pub use field::Crowding;
pub use fit::{WorstCase, check_depth, check_fit, legible_span, shows_pencil_marks};
pub use preflight::{Report, Usage};

use crate::desk::batch::Book;
use crate::desk::compose::Captions;
use crate::print::design::Design;
use crate::print::document::{Document, Target};
use crate::print::frame::{Frame, Rect};
use draw::Footprint;
use pages::{Head, Page, Pages, Paginator};
use spacing::Spacing;
use strip::{Deferred, Strip};
use zones::Zones;

/// Where a puzzle and its solution are, counted from 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Folios {
    pub page: usize,
    /// In answers.pdf, if the book has no solutions.
    pub answer_page: usize,
}

pub struct Layout<'a> {
    design: &'a Design,
    book: &'a Book,
    document: &'a Document,
    footprints: Vec<Footprint>,
    captions: Captions<'a>,
    zones: Zones,
    spacing: Spacing,
    pages: Pages,
    /// The page of each part and each of its blocks.
    starts: HashMap<Target, usize>,
    /// For each entry of the book.
    pub folios: Vec<Folios>,
}

impl Page {
    fn deferred(&self) -> impl Iterator<Item = &Deferred> {
        self.strips.iter().flat_map(Strip::deferred_art)
    }

    fn puzzles(&self) -> impl Iterator<Item = usize> {
        self.deferred().flat_map(|art| if let Deferred::Puzzles(page) = art { &page.entries[..] } else { &[] }).copied()
    }
}

impl<'a> Layout<'a> {
    pub fn new(design: &'a Design, book: &'a Book, document: &'a Document) -> Self {
        let footprints: Vec<_> = book.entries.iter().map(|entry| Footprint::of(design, &entry.proved.puzzle)).collect();
        let (template, usual, captions) = (&design.template, Spacing::usual(design), Captions::new(design, book));
        let (mut inside, mut spacing) = (template.inside(1), usual);
        // A wider margin can add pages, which can widen it again. It only grows and the spacing only loosens, so this ends.
        let (zones, pages) = loop {
            let zones = Zones::new(design, inside);
            let pages = Paginator { design, book, document, footprints: &footprints, captions, zones, spacing }.pages();
            match spacing.looser(usual).filter(|_| pages.in_book < template.printer.min_pages.0) {
                Some(looser) => spacing = looser,
                None if template.inside(pages.in_book) > inside => inside = template.inside(pages.in_book),
                None => break (zones, pages),
            }
        };
        let mut layout = Self {
            captions,
            starts: HashMap::new(),
            folios: vec![Folios::default(); book.entries.len()],
            design,
            book,
            document,
            footprints,
            zones,
            spacing,
            pages,
        };
        (0..layout.pages.all.len()).for_each(|index| layout.note_places(index));
        layout
    }

    /// Notes what is on a page, for those that refer to it.
    fn note_places(&mut self, index: usize) {
        let (page, folio) = (&self.pages.all[index], self.folio(index));
        page.puzzles().for_each(|entry| self.folios[entry].page = folio);
        for art in page.deferred() {
            if let Deferred::Answers(row) = art {
                row.entries.iter().for_each(|&entry| self.folios[entry].answer_page = folio);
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

    /// The places of all pages, those that only answers.pdf has included.
    pub fn all_pages(&self) -> Range<usize> {
        0..self.pages.all.len()
    }

    /// The places of the key's pages.
    pub fn key(&self) -> Range<usize> {
        let is_key = |page: &Page| page.parts.iter().any(|&(part, _)| self.document.parts[part].is_key);
        let start = self.pages.all.iter().position(is_key).unwrap_or(0);
        start..start + self.pages.all[start..].iter().take_while(|page| is_key(page)).count()
    }

    fn has_key(&self) -> bool {
        self.pages.in_book == self.pages.all.len()
    }

    fn folio(&self, index: usize) -> usize {
        1 + index.checked_sub(self.pages.in_book).unwrap_or(index)
    }

    fn folio_of(&self, target: Target) -> usize {
        if let Target::Puzzle(entry) = target { self.folios[entry].page } else { self.starts[&target] }
    }

    /// Each part's title and first page, if the template has bookmarks.
    pub fn bookmarks(&self) -> Vec<(&str, usize)> {
        let major = self.document.outline.iter().filter(|it| self.design.template.layout.links.0 && !it.is_minor);
        major.map(|signpost| (signpost.title.as_str(), self.folio_of(signpost.target))).collect()
    }

    /// The sections that have fewer puzzles on a page than they or the template allow, by chapter.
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

    /// Draws the page at this place, counted from 0.
    pub fn page(&self, index: usize) -> Frame {
        let (design, template, page, folio) =
            (self.design, &self.design.template, &self.pages.all[index], self.folio(index));
        let mut frame = Frame::new(template.page.width.0, template.page.height.0);
        frame.paper = Some(self.paper(folio));
        if page.head == Head::Running {
            self.draw_head(page, folio, &mut frame);
        }
        strip::draw(design, &page.strips, self.zones.region(folio, page.head), &mut frame, &|art, area| match *art {
            Deferred::Puzzles(ref puzzles) => self.draw_puzzles(puzzles, area),
            Deferred::Answers(ref row) => self.draw_answers(row),
            Deferred::Leader { from, signpost, style } => {
                contents::leader(design, (from, style), self.folio_of(self.document.outline[signpost].target), area)
            }
        });
        if page.head != Head::Bare {
            self.draw_foot(folio, &mut frame);
        }
        draft::stamp(design, &mut frame, self.zones.area(folio));
        if !template.layout.links.0 {
            frame.links.clear();
        }
        frame
    }

    /// A page with its bleed.
    fn paper(&self, folio: usize) -> Rect {
        let (page, printer) = (&self.design.template.page, &self.design.template.printer);
        let trim = Rect::new(0.0, 0.0, page.width.0, page.height.0);
        match trim.inset(-page.bleed.0) {
            paper if printer.inside_bleed.0 => paper,
            paper if self.is_left_hand(folio) => Rect { right: trim.right, ..paper },
            paper => Rect { left: trim.left, ..paper },
        }
    }

    fn is_left_hand(&self, folio: usize) -> bool {
        self.design.template.margins.mirrored.0 && folio.is_multiple_of(2)
    }
}
