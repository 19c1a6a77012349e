//! Pours a document's parts into pages.

use std::collections::BTreeMap;

use super::contents;
use super::deferred::Deferred;
use super::draw::Footprint;
use super::field::{Crowding, Field};
use super::fillers;
use super::flow::Flow;
use super::hints;
use super::setter::Setter;
use super::shelves::Shelves;
use super::spacing::Spacing;
use super::strip::{self, Strip};
use super::zones::{BookZones, Head};
use crate::print::design::Design;
use crate::print::document::{Backing, Block, Document, Exhibit, Level, Part, Start};

/// A part that is longer than a page starts on a shared one only if this share of the page is free.
const LEAST_SHARE: f32 = 0.3;

#[derive(Debug, Default)]
pub struct Page {
    pub head: Head,
    pub backing: Option<Backing>,
    /// Each part that is on the page, and the index of its first strip.
    pub parts: Vec<(usize, usize)>,
    pub strips: Vec<Strip>,
}

impl Page {
    /// `part` is `None` for a page that only makes up the printer's count.
    fn new(head: Head, part: Option<usize>, strips: Vec<Strip>) -> Self {
        Self { head, backing: None, parts: Vec::from_iter(part.map(|part| (part, 0))), strips }
    }

    pub fn is_blank(&self) -> bool {
        self.head == Head::Bare && self.strips.is_empty()
    }

    pub fn deferred(&self) -> impl Iterator<Item = &Deferred> {
        self.strips.iter().flat_map(Strip::deferred_art)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Exhibit> {
        let all =
            self.deferred().flat_map(|art| if let Deferred::Puzzles(page) = art { &page.puzzles[..] } else { &[] });
        all.map(|puzzle| &**puzzle)
    }
}

#[derive(Default)]
pub struct Pages {
    /// The pages of book.pdf, and then any that only answers.pdf has.
    pub all: Vec<Page>,
    pub in_book: usize,
    /// The sections that have fewer puzzles on a page than they allow, by their indexes.
    pub crowded: BTreeMap<usize, Crowding>,
}

pub struct Paginator<'a> {
    pub design: &'a Design,
    pub document: &'a Document,
    pub footprints: &'a [Footprint],
    pub zones: BookZones,
    pub spacing: Spacing,
}

impl Paginator<'_> {
    pub fn pages(&self) -> Pages {
        let (parts, printer) = (&self.document.parts, &self.design.template.printer);
        let in_book = parts.iter().take_while(|part| !part.is_apart).count();
        let mut pages = self.pour(&parts[..in_book], false);
        // A class's copies of more than one page may be printed on both sides, so each must start a new sheet.
        let copy_on = |page: &Page| parts[page.parts.first()?.0].copy;
        if pages.all.windows(2).any(|pair| copy_on(&pair[0]).is_some() && copy_on(&pair[0]) == copy_on(&pair[1])) {
            pages = self.pour(&parts[..in_book], true);
        }
        pages.all.retain(|page| self.design.template.layout.blank_pages || !page.is_blank());
        let (last, fewest) = (usize::from(printer.blank_last_page), printer.min_pages.0);
        let is_odd = |count: usize| printer.even_pages && count % 2 == 1;
        // If `parts` ends with a blank page, that serves as the blank last page which the printer asks for.
        pages.all.pop_if(|page| printer.blank_last_page && page.is_blank());
        let padded = (pages.all.len() + last + self.spacing.most_notes).min(fewest);
        while pages.all.len() + last < padded || is_odd(pages.all.len() + last) {
            self.add(&self.document.filler, None, &mut pages);
        }
        if printer.blank_last_page {
            pages.all.push(Page::default());
        }
        pages.in_book = pages.all.len();
        (in_book..parts.len()).for_each(|number| self.add(&parts[number], Some(number), &mut pages));
        pages
    }

    /// With `is_two_sided`, each of a class's copies has sheets of its own.
    fn pour(&self, parts: &[Part], is_two_sided: bool) -> Pages {
        let mut pages = Pages::default();
        for (number, part) in parts.iter().enumerate() {
            let changes_hands = number > 0 && parts[number - 1].copy != part.copy;
            if changes_hands && is_two_sided && pages.all.len() % 2 == 1 {
                pages.all.push(Page::default());
            }
            if changes_hands || !self.share(number, &mut pages) {
                self.add(part, Some(number), &mut pages);
            }
        }
        pages
    }

    fn add(&self, part: &Part, number: Option<usize>, pages: &mut Pages) {
        if part.start == Start::RightHandPage && pages.all.len() % 2 == 1 {
            pages.all.push(Page::default());
        }
        let later = if part.is_bare { Head::Bare } else { Head::Running };
        let first = if matches!(part.blocks[..], [Block::Heading(Level::Part, ..), ..]) { Head::Own } else { later };
        let zones = self.zones.of(part.backing);
        let regions = self.flow(part, Flow::new(vec![zones.depth(first)], zones.depth(later)), &mut pages.crowded);
        for (at, strips) in regions.into_iter().enumerate() {
            let page = Page::new(if at == 0 { first } else { later }, number, strips);
            pages.all.push(Page { backing: part.backing, ..page });
        }
    }

    /// Tries to start a part on the last page, and returns whether it did. A part that would fit on one page is never
    /// split for this.
    fn share(&self, number: usize, pages: &mut Pages) -> bool {
        let (parts, room) = (&self.document.parts, self.zones.plain.depth(Head::Running));
        let may_share =
            self.spacing.shares && number > 0 && parts[number - 1..=number].iter().all(|it| it.start == Start::Shared);
        if !may_share {
            return false;
        }
        let Some(last) = pages.all.last_mut() else { return false };
        let left = self.zones.plain.depth(last.head) - strip::height(&last.strips) - self.design.part_lead();
        let flow = |first| self.flow(&parts[number], Flow::new(vec![first], room), &mut BTreeMap::new());
        let mut regions = flow(left);
        let is_long = || left >= LEAST_SHARE * room && flow(self.zones.plain.depth(Head::Own)).len() > 1;
        if regions[0].is_empty() || !(regions.len() == 1 || is_long()) {
            return false;
        }
        last.parts.push((number, last.strips.len()));
        last.strips.append(&mut regions.remove(0));
        pages.all.extend(regions.into_iter().map(|strips| Page::new(Head::Running, Some(number), strips)));
        true
    }

    fn flow(&self, part: &Part, mut flow: Flow, crowded: &mut BTreeMap<usize, Crowding>) -> Vec<Vec<Strip>> {
        let (design, zones) = (self.design, self.zones.of(part.backing));
        let setter = Setter::new(design, (zones.room().0, flow.room));
        for (number, block) in part.blocks.iter().enumerate() {
            match block {
                Block::Contents => flow.extend(contents::strips(&setter, self.document)),
                Block::PageBreak => {
                    flow.settle();
                    flow.turn();
                }
                Block::Hints(all) => flow.extend(hints::strips(&setter, all)),
                Block::Lines => flow.push(fillers::lines(&setter, flow.left(0.0))),
                Block::Columns(ems, blocks) => fillers::columns(&setter, *ems, blocks, &mut flow),
                Block::Tracker(blocks) => fillers::tracker(&setter, blocks, &mut flow),
                Block::Assorted(blocks) => fillers::assorted(&setter, blocks, &mut flow),
                Block::Puzzles(puzzles) => {
                    let code = puzzles.first().and_then(|first| first.code.as_ref()).map(|code| code.size);
                    let field = Field::new(design, zones, &self.document.briefs, code);
                    field.pour(puzzles, self.footprints, self.spacing.puzzles, &mut flow, crowded);
                }
                Block::Solutions(answers) => {
                    Shelves::new(design, zones, self.spacing.answers).pour(answers, self.footprints, &mut flow);
                }
                _ => {
                    let mut strips = setter.strips(block);
                    if let Some(first) = strips.first_mut() {
                        first.opens = Some(number);
                    }
                    // A part's heading has its own space below it.
                    if number == 1 && matches!(part.blocks[0], Block::Heading(Level::Part, ..)) {
                        strip::set_lead(&mut strips, 0.0);
                    }
                    flow.extend(strips);
                }
            }
        }
        flow.finish()
    }
}
