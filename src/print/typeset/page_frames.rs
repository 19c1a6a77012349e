//! Draws a layout's pages, one at a time.

use super::deferred::{Deferred, Folios};
use super::layout::Layout;
use super::zones::Head;
use super::{answers, contents, draft, grounds, heads, hints, puzzles, strip};
use crate::print::frame::Frame;

impl Layout<'_> {
    /// Draws the page with this index, counted from 0.
    pub fn page(&self, index: usize) -> Frame {
        self.finished(index, self.content(index))
    }

    /// The same page as answers.pdf has it, if that differs. Buttons would lead nowhere there, so it has none.
    pub fn page_apart(&self, index: usize) -> Option<Frame> {
        let differs = self.zones.plain.has_bar() && index < self.page_count();
        differs.then(|| self.finished(index, self.drawn(index, false)))
    }

    /// A page's content over its art, and stamped if it is a draft.
    pub(super) fn finished(&self, index: usize, mut frame: Frame) -> Frame {
        let (design, backing) = (self.design, self.pages.all[index].backing);
        if let Some(art) = backing.and_then(|backing| design.art.behind(backing)) {
            frame = grounds::over_art(design, art, frame);
        }
        draft::stamp(design, &mut frame, self.zones.of(backing).area(self.folio(index)));
        frame
    }

    /// All of a page that lies within its margins.
    pub(super) fn content(&self, index: usize) -> Frame {
        self.drawn(index, index < self.page_count())
    }

    /// The pages of the hint and the solution to a page's puzzle, and of the contents, where the book has them.
    fn targets(&self, index: usize, key: Option<&[Folios]>) -> [Option<usize>; 3] {
        let puzzle = self.pages.all[index].puzzles().next().map(|puzzle| puzzle.index);
        [
            puzzle.and_then(|at| self.folios[at].hint_page),
            puzzle.zip(key).map(|(at, key)| key[at].answer_page),
            self.contents.map(|part| self.folio_of(part)).filter(|&first| first != self.folio(index)),
        ]
    }

    fn drawn(&self, index: usize, is_in_book: bool) -> Frame {
        let (design, template) = (self.design, &self.design.template);
        let (page, folio) = (&self.pages.all[index], self.folio(index));
        let (zones, mut frame) =
            (self.zones.of(page.backing), Frame::new(template.page.width.0, template.page.height.0));
        frame.paper = Some(zones.paper(design, folio));
        if page.head == Head::Running {
            heads::head(design, zones, page, &self.document.parts[page.parts[0].0].title, folio, &mut frame);
        }
        // A puzzle points to its solution only if that is in the same file.
        let key = (self.pages.in_book == self.pages.all.len()).then_some(&self.folios[..]);
        // A bar of buttons takes the place of the link under each grid, which the hand that writes would set off.
        let key_under_grids = if zones.has_bar() { None } else { key };
        strip::draw(design, &page.strips, zones.region(folio, page.head), &mut frame, &|art, area| match *art {
            Deferred::Puzzles(ref page) => puzzles::draw(design, page, area, key_under_grids),
            Deferred::Answers(ref row) => answers::draw(design, row, &self.folios, is_in_book),
            Deferred::Hint(ref puzzle) => hints::button(design, puzzle, self.folios[puzzle.index].page),
            Deferred::Buttons(ref row, pitch) => contents::index_row(design, row, pitch, &self.folios),
            Deferred::Leader(ref leader) => {
                contents::leader(design, leader, self.folio_of(self.document.outline[leader.signpost].target), area)
            }
        });
        match page.head {
            Head::Bare => {}
            _ if zones.has_bar() => {
                let targets = if is_in_book { self.targets(index, key) } else { [None; 3] };
                heads::bar(design, zones, folio, targets, &mut frame);
            }
            _ => heads::foot(design, zones, folio, &mut frame),
        }
        if !template.layout.links {
            frame.links.clear();
        }
        frame
    }
}
