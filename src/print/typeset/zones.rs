//! Where on a page the head, the body and the folio go.

use crate::print::design::Design;
use crate::print::frame::Rect;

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
    /// The area within the margins of a right-hand page.
    recto: Rect,
    is_mirrored: bool,
    /// How much further left the type area lies on a left-hand page.
    shift: f32,
    head: f32,
    foot: f32,
}

impl Zones {
    pub fn new(design: &Design, inside: f32) -> Self {
        let (page, margins) = (&design.template.page, &design.template.margins);
        let (right, bottom) = (page.width.0 - margins.outside.0, page.height.0 - margins.bottom.0);
        Self {
            recto: Rect { left: inside, top: margins.top.0, right, bottom },
            is_mirrored: margins.mirrored,
            shift: inside - margins.outside.0,
            head: design.head_height(),
            foot: 2.5 * design.small().size,
        }
    }

    pub fn is_left_hand(&self, folio: usize) -> bool {
        self.is_mirrored && folio.is_multiple_of(2)
    }

    /// The area within the margins of a page, counted from 1.
    pub fn area(&self, folio: usize) -> Rect {
        let shift = if self.is_left_hand(folio) { self.shift } else { 0.0 };
        Rect { left: self.recto.left - shift, right: self.recto.right - shift, ..self.recto }
    }

    /// Where the strips of a page with this head go.
    pub fn region(&self, folio: usize, head: Head) -> Rect {
        let area = self.area(folio);
        let top = area.top + if head == Head::Running { self.head } else { 0.0 };
        Rect { top, bottom: area.bottom - if head == Head::Bare { 0.0 } else { self.foot }, ..area }
    }

    /// The width and height between a running head and the folio.
    pub fn room(&self) -> (f32, f32) {
        (self.recto.width(), self.region(1, Head::Running).height())
    }
}
