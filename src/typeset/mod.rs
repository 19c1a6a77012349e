//! From a book and its design to pages of frames.
//!
//! A `Layout` holds only what goes on which page. Each page is drawn when it is asked for, so a book of any
//! length is never in memory as frames.

mod answers;
pub mod assets;
mod caption;
pub mod cover;
pub mod draw;
mod fit;
mod flow;
mod front;
mod hints;
mod plan;
mod preflight;
mod prose;
mod puzzles;
mod rules;
mod styles;

use std::ops::Range;

pub use fit::{Demand, check_fit};
pub use preflight::{Report, Usage};

use crate::batch::Book;
use crate::compose::Guide;
use crate::design::Design;
use crate::frame::{Frame, Ink, Page, Pen, Rect, Style, Weight};
use draw::Footprint;
use plan::{BookPart, PageContent, Planner};
use prose::{shortened, title_line};
use styles::Zones;

/// Where a puzzle and its solution are in the book, counted from 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Folios {
    pub page: usize,
    pub answer_page: usize,
}

pub struct Layout<'a> {
    design: &'a Design,
    book: &'a Book,
    footprints: Vec<Footprint>,
    zones: Zones,
    parts: Vec<BookPart>,
    /// For each entry of the book.
    pub folios: Vec<Folios>,
}

impl<'a> Layout<'a> {
    pub fn new(design: &'a Design, book: &'a Book, guide: &Guide) -> Self {
        let footprints: Vec<_> = book.entries.iter().map(|entry| Footprint::of(design, &entry.proved.puzzle)).collect();
        let planner = Planner { design, book, guide, footprints: &footprints };
        // A wider margin can add pages, which can widen it again. It only grows, so this ends.
        let mut inside = design.template.inside(1);
        let (zones, parts) = loop {
            let zones = Zones::new(design, inside);
            let parts = planner.parts(&zones);
            let needed = design.template.inside(plan::page_count(&parts));
            if needed <= inside {
                break (zones, parts);
            }
            inside = needed;
        };
        let mut folios = vec![Folios::default(); book.entries.len()];
        for (content, folio) in parts.iter().flat_map(|part| part.pages.iter().zip(part.folio..)) {
            match content {
                PageContent::Puzzles(page) => page.entries.clone().for_each(|index| folios[index].page = folio),
                PageContent::Answers(rows) => {
                    rows.iter().flat_map(|row| row.entries.clone()).for_each(|index| folios[index].answer_page = folio);
                }
                _ => {}
            }
        }
        Self { design, book, footprints, zones, parts, folios }
    }

    pub fn page_count(&self) -> usize {
        plan::page_count(&self.parts)
    }

    /// The numbers of the key's pages.
    pub fn key(&self) -> Range<usize> {
        let key = self.parts.iter().find(|part| matches!(part.pages[0], PageContent::Answers(_)));
        key.map_or(0..0, |part| part.folio..part.folio + part.pages.len())
    }

    /// Each part's title and first page, if the template has bookmarks.
    pub fn bookmarks(&self) -> Vec<(&str, usize)> {
        let titled = self.parts.iter().filter(|part| self.design.template.layout.links.0 && !part.title.is_empty());
        titled.map(|part| (part.title.as_str(), part.folio)).collect()
    }

    /// Draws the page with this number.
    pub fn page(&self, folio: usize) -> Page<'a> {
        let (design, template) = (self.design, &self.design.template);
        let part = &self.parts[self.parts.partition_point(|part| part.folio <= folio) - 1];
        let (area, body) = (self.zones.area(folio), self.zones.body(folio));
        let mut page = Page::from(Frame::new(template.page.width.0, template.page.height.0));
        let content = &part.pages[folio - part.folio];
        let framed = !matches!(
            content,
            PageContent::Blank | PageContent::Title | PageContent::Imprint(_) | PageContent::Opener(_)
        );
        if framed {
            self.draw_head(part, folio, &mut page.frame);
        }
        match content {
            PageContent::Blank => {}
            PageContent::Title => self.draw_title(area, &mut page),
            PageContent::Imprint(strips) => {
                flow::draw(design, strips, Rect { top: body.bottom - flow::height(strips), ..body }, &mut page);
            }
            PageContent::Columns(columns, count) => {
                let width = plan::column_width(design, body.width(), *count);
                let pitch = (body.width() - width) / (count - 1).max(1) as f32;
                for (number, strips) in columns.iter().enumerate() {
                    let column = Rect::new(body.left + number as f32 * pitch, body.top, width, body.height());
                    flow::draw(design, strips, column, &mut page);
                }
            }
            PageContent::Opener(entries) => self.draw_opener(&part.title, entries.clone(), area, &mut page),
            PageContent::Puzzles(puzzles) => self.draw_puzzles(puzzles, body, &mut page),
            PageContent::Answers(rows) => self.draw_answers(rows, body, &mut page),
            PageContent::Notes => self.draw_notes(body, &mut page),
        }
        if framed {
            self.draw_foot(folio, &mut page.frame);
        }
        if !template.layout.links.0 {
            page.links.clear();
        }
        page
    }

    fn is_left_hand(&self, folio: usize) -> bool {
        self.design.template.margins.mirrored.0 && folio.is_multiple_of(2)
    }

    /// A booklet heads every page with its part's title. A book does so once, and then has running heads.
    fn draw_head(&self, part: &BookPart, folio: usize, frame: &mut Frame) {
        let (design, area) = (self.design, self.zones.area(folio));
        let mut heading = design.heading();
        let line = area.top + 1.3 * heading.size.max(design.small().size);
        if design.template.layout.openers.0 && folio != part.folio {
            let left_hand = self.is_left_hand(folio);
            let style = Style { weight: Weight::Semibold, ..design.quiet() };
            let baseline = line - 0.6 * style.size;
            frame.write(match left_hand {
                true => title_line(design, style, area.width()).starting(area.left, baseline),
                false => shortened(design, &part.title, style, area.width()).ending(area.right, baseline),
            });
            frame.rule(area.left, area.right, line, design.hairline());
        } else {
            let baseline = line - 0.38 * heading.size;
            let fitting = 0.999 * heading.size * area.width() / design.fonts.set(&part.title, heading).width();
            heading.size = heading.size.min(fitting.max(design.body().size));
            frame.write(shortened(design, &part.title, heading, area.width()).starting(area.left, baseline));
            frame.rule(area.left, area.right, line, Pen::new(design.template.lines.thin.0.max(1.0), Ink::BLACK));
        }
    }

    fn draw_foot(&self, folio: usize, frame: &mut Frame) {
        let (design, area, small) = (self.design, self.zones.area(folio), self.design.small());
        let baseline = area.bottom - 0.3 * small.size;
        let (outer, inner, side) =
            if self.is_left_hand(folio) { (area.left, area.right, 0.0) } else { (area.right, area.left, 1.0) };
        if !design.template.layout.openers.0 {
            let title = title_line(design, design.quiet(), area.width() - 5.0 * small.size);
            frame.write(title.aligned(1.0 - side, inner, baseline));
        }
        let number = design.fonts.set(&folio.to_string(), Style { weight: Weight::Semibold, ..small });
        frame.write(number.aligned(side, outer, baseline));
    }
}
