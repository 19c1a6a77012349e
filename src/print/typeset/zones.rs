//! Where on a page the head, the body and the folio go.

use super::buttons;
use crate::print::design::Design;
use crate::print::document::Backing;
use crate::print::frame::Rect;

/// The space between a frame and what is printed within it, in points: for puzzles, and on a display page.
const CLEARANCE: [f32; 2] = [9.0, 22.0];
/// The least share of the type area's width and height that art must leave calm, for the page to be set there.
const LEAST_WINDOW: [f32; 2] = [0.6, 0.45];

/// In ems of small type: the height of a page's foot, and how much of that is clear space above its words.
const FOOT: f32 = 2.5;
const ABOVE_FOOT: f32 = 1.5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Head {
    /// No head and no folio.
    #[default]
    Bare,
    /// Its first strips are a heading.
    Own,
    Running,
}

/// The margins of a book, once its inside margin is known.
#[derive(Debug, Clone, Copy)]
pub struct Zones {
    /// The areas within the margins of a right-hand and of a left-hand page. They have the same size.
    areas: [Rect; 2],
    is_mirrored: bool,
    /// The room for buttons above the head. The folio stands there too, so such a page has no foot.
    bar: f32,
    head: f32,
    foot: f32,
}

impl Zones {
    pub fn new(design: &Design, inside: f32) -> Self {
        let (page, margins) = (&design.template.page, &design.template.margins);
        let (right, bottom) = (page.width.0 - margins.outside.0, page.height.0 - margins.bottom.0);
        let (recto, shift) = (Rect { left: inside, top: margins.top.0, right, bottom }, inside - margins.outside.0);
        let (bar, foot) = match design.has_buttons() {
            true => (buttons::SIDE + buttons::GAP, 0.0),
            false => (0.0, FOOT * design.small().size),
        };
        Self {
            areas: [recto, Rect { left: recto.left - shift, right: recto.right - shift, ..recto }],
            is_mirrored: margins.mirrored,
            head: design.head_height(),
            bar,
            foot,
        }
    }

    /// The zones of pages that have this backing. Where its art is a frame, the margins widen to keep clear of it.
    pub fn over(self, design: &Design, backing: Backing) -> Self {
        let Some(art) = design.art.behind(backing) else { return self };
        let clearance = CLEARANCE[usize::from(backing != Backing::Puzzles)];
        let [recto, verso] = [1, 2].map(|folio| {
            let (area, Rect { left, top, .. }) = (self.area(folio), art.place(trim(design), self.paper(design, folio)));
            art.backdrop
                .calmest(area.inset(-clearance).moved(-left, -top))
                .moved(left, top)
                .inset(clearance)
                .overlap(area)
        });
        let (width, Rect { top, bottom, .. }) = (recto.width().min(verso.width()), recto.overlap(verso));
        if width < LEAST_WINDOW[0] * self.areas[0].width() || bottom - top < LEAST_WINDOW[1] * self.areas[0].height() {
            return self;
        }
        Self {
            areas: [recto, verso].map(|it| Rect::new(it.center_x() - width / 2.0, top, width, bottom - top)),
            ..self
        }
    }

    /// Whether pages have a bar of buttons at the top, in place of a foot.
    pub fn has_bar(&self) -> bool {
        self.bar > 0.0
    }

    pub fn is_left_hand(&self, folio: usize) -> bool {
        self.is_mirrored && folio.is_multiple_of(2)
    }

    /// A page with its bleed.
    pub fn paper(&self, design: &Design, folio: usize) -> Rect {
        let trim = trim(design);
        match trim.inset(-design.template.page.bleed.0) {
            paper if design.template.printer.inside_bleed => paper,
            paper if self.is_left_hand(folio) => Rect { right: trim.right, ..paper },
            paper => Rect { left: trim.left, ..paper },
        }
    }

    /// The area within the margins of a page, counted from 1.
    pub fn area(&self, folio: usize) -> Rect {
        self.areas[usize::from(self.is_left_hand(folio))]
    }

    /// Where a page's head starts.
    pub fn head_top(&self, folio: usize) -> f32 {
        self.area(folio).top + self.bar
    }

    /// Where the strips of a page with this head go.
    pub fn region(&self, folio: usize, head: Head) -> Rect {
        let area = self.area(folio);
        let top = match head {
            Head::Bare => area.top,
            Head::Own => self.head_top(folio),
            Head::Running => self.head_top(folio) + self.head,
        };
        Rect { top, bottom: area.bottom - if head == Head::Bare { 0.0 } else { self.foot }, ..area }
    }

    /// The height of the strips of a page with this head.
    pub fn depth(&self, head: Head) -> f32 {
        self.region(1, head).height()
    }

    /// Whether strips of this height would reach the words at the foot of a page with this head.
    pub fn reaches_foot(&self, head: Head, height: f32) -> bool {
        let has_foot = head != Head::Bare && !self.has_bar();
        has_foot && height > self.depth(head) + self.foot * ABOVE_FOOT / FOOT
    }

    /// The width and height between a running head and the folio.
    pub fn room(&self) -> (f32, f32) {
        (self.areas[0].width(), self.depth(Head::Running))
    }
}

fn trim(design: &Design) -> Rect {
    Rect::new(0.0, 0.0, design.template.page.width.0, design.template.page.height.0)
}

/// The zones of a book's plain pages, and of those with each backing.
#[derive(Debug, Clone, Copy)]
pub struct BookZones {
    pub plain: Zones,
    backed: [Zones; 3],
}

impl BookZones {
    pub fn new(design: &Design, inside: f32) -> Self {
        let plain = Zones::new(design, inside);
        Self { plain, backed: [Backing::Puzzles, Backing::Opener, Backing::Title].map(|it| plain.over(design, it)) }
    }

    pub fn of(&self, backing: Option<Backing>) -> &Zones {
        backing.map_or(&self.plain, |backing| &self.backed[backing as usize])
    }
}
