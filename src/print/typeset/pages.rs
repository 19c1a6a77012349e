//! Pours a document's parts into pages.

use std::collections::BTreeMap;

use super::answers::Shelves;
use super::contents;
use super::deferred::Deferred;
use super::draw::Footprint;
use super::field::{Crowding, Field};
use super::flow::{Flow, pour};
use super::packing::utmost;
use super::setter::Setter;
use super::spacing::Spacing;
use super::strip::{self, Art, Strip};
use super::zones::{Head, Zones};
use crate::print::design::Design;
use crate::print::document::{Block, Document, Exhibit, Level, Part, Start};
use crate::print::frame::Frame;

/// A part that is longer than a page starts on a shared one only if this share of the page is free.
const LEAST_SHARE: f32 = 0.3;
const MOST_COLUMNS: usize = 4;

#[derive(Debug, Default)]
pub struct Page {
    pub head: Head,
    /// Each part that is on the page, and the index of its first strip.
    pub parts: Vec<(usize, usize)>,
    pub strips: Vec<Strip>,
}

impl Page {
    /// `part` is `None` for a page that only makes up the printer's count.
    fn new(head: Head, part: Option<usize>, strips: Vec<Strip>) -> Self {
        Self { head, parts: Vec::from_iter(part.map(|part| (part, 0))), strips }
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
    /// By section.
    pub crowded: BTreeMap<usize, Crowding>,
}

pub struct Paginator<'a> {
    pub design: &'a Design,
    pub document: &'a Document,
    pub footprints: &'a [Footprint],
    pub zones: Zones,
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
        let (last, fewest) = (usize::from(printer.blank_last_page), printer.min_pages.0);
        let is_odd = |count: usize| printer.even_pages && count % 2 == 1;
        // If `parts` ends with a blank page, that serves as the blank last page which the printer asks for.
        pages.all.pop_if(|page| last == 1 && page.is_blank());
        let padded = (pages.all.len() + last + self.spacing.most_notes).min(fewest);
        while pages.all.len() + last < padded || is_odd(pages.all.len() + last) {
            self.add(&self.document.filler, None, &mut pages);
        }
        pages.all.extend((last == 1).then(Page::default));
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

    /// The height of a page's strips.
    fn room(&self, head: Head) -> f32 {
        self.zones.region(1, head).height()
    }

    fn add(&self, part: &Part, number: Option<usize>, pages: &mut Pages) {
        if part.start == Start::RightHandPage && pages.all.len() % 2 == 1 {
            pages.all.push(Page::default());
        }
        let later = if part.is_bare { Head::Bare } else { Head::Running };
        let first = if matches!(part.blocks[..], [Block::Heading(Level::Part, _), ..]) { Head::Own } else { later };
        let regions = self.flow(part, Flow::new(vec![self.room(first)], self.room(later)), &mut pages.crowded);
        for (at, strips) in regions.into_iter().enumerate() {
            pages.all.push(Page::new(if at == 0 { first } else { later }, number, strips));
        }
    }

    /// Tries to start a part on the last page. A part that would fit on one page is never split for this.
    fn share(&self, number: usize, pages: &mut Pages) -> bool {
        let (parts, room) = (&self.document.parts, self.room(Head::Running));
        let may_share =
            self.spacing.shares && number > 0 && parts[number - 1..=number].iter().all(|it| it.start == Start::Shared);
        let Some(last) = pages.all.last_mut().filter(|_| may_share) else { return false };
        let left = self.room(last.head) - strip::height(&last.strips) - self.design.part_lead();
        let flow = |first| self.flow(&parts[number], Flow::new(vec![first], room), &mut BTreeMap::new());
        let mut regions = flow(left);
        let is_long = || left >= LEAST_SHARE * room && flow(self.room(Head::Own)).len() > 1;
        if regions[0].is_empty() || !(regions.len() == 1 || is_long()) {
            return false;
        }
        last.parts.push((number, last.strips.len()));
        last.strips.append(&mut regions.remove(0));
        pages.all.extend(regions.into_iter().map(|strips| Page::new(Head::Running, Some(number), strips)));
        true
    }

    fn flow(&self, part: &Part, mut flow: Flow, crowded: &mut BTreeMap<usize, Crowding>) -> Vec<Vec<Strip>> {
        let (design, width) = (self.design, self.zones.room().0);
        let setter = Setter::new(design, (width, flow.room));
        for (number, block) in part.blocks.iter().enumerate() {
            match block {
                Block::Contents => flow.extend(contents::strips(&setter, self.document)),
                Block::PageBreak => {
                    flow.settle();
                    flow.turn();
                }
                Block::Lines => flow.push(lines(&setter, flow.left(0.0))),
                Block::Columns(ems, blocks) => columns(&setter, *ems, blocks, &mut flow),
                Block::Puzzles(puzzles) => {
                    let field = Field::new(design, &self.zones, &self.document.briefs);
                    field.pour(puzzles, self.footprints, self.spacing.puzzles, &mut flow, crowded);
                }
                Block::Solutions(answers) => {
                    Shelves::new(design, &self.zones, self.spacing.answers).pour(answers, self.footprints, &mut flow);
                }
                _ => {
                    let mut strips = setter.strips(block);
                    strips.iter_mut().take(1).for_each(|first| first.opens = Some(number));
                    // A part's heading has its own space below it.
                    if number == 1 && matches!(part.blocks[0], Block::Heading(Level::Part, _)) {
                        strips.iter_mut().take(1).for_each(|first| first.lead = 0.0);
                    }
                    flow.extend(strips);
                }
            }
        }
        flow.finish()
    }
}

fn lines(setter: &Setter<'_>, height: f32) -> Strip {
    let (pitch, mut frame) = (2.3 * setter.em(), Frame::new(setter.width, height.max(0.0)));
    for line in 1..=(height / pitch) as usize {
        frame.rule(0.0, setter.width, line as f32 * pitch - 2.0, setter.design.hairline());
    }
    Strip::art(frame, 0.0)
}

/// Adds one strip of columns for each page. On the last page they are of even depth, so that more can follow.
fn columns(setter: &Setter<'_>, ems: f32, blocks: &[Block], flow: &mut Flow) {
    let (gap, lead) = (1.6 * setter.em(), 0.8 * setter.em());
    let count = ((setter.width / (ems * setter.design.small().size)) as usize).clamp(1, MOST_COLUMNS);
    let pitch = (setter.width + gap) / count as f32;
    let mut columns = pour(setter.within(pitch - gap).all(blocks), vec![flow.left(lead); count], flow.room);
    let last = columns.split_off((columns.len() - 1) / count * count);
    let deepest = |columns: &[Vec<Strip>]| columns.iter().map(|column| strip::height(column)).fold(0.0, f32::max);
    let evened = |depth| pour(last.concat(), vec![depth; count], flow.room);
    let depth = utmost(deepest(&last), 0.0, 10, |depth| evened(depth).len() <= count);
    let last = Some(evened(depth)).filter(|even| even.len() <= count).unwrap_or(last);

    let mut columns = columns.into_iter().chain(last).peekable();
    while columns.peek().is_some() {
        let page = Vec::from_iter(columns.by_ref().take(count));
        flow.push(Strip { lead, height: deepest(&page), art: vec![Art::Columns(page, pitch)], ..Strip::default() });
        if columns.peek().is_some() {
            flow.turn();
        }
    }
}
