//! A template's type styles and the zones of its pages.

use super::pages::Head;
use crate::design::Design;
use crate::frame::{Face, Ink, Pen, Rect, Style};

impl Design {
    pub(super) fn body(&self) -> Style {
        Style::new(Face::Regular, self.template.text.body.0)
    }

    pub(super) fn strong(&self) -> Style {
        Style { face: Face::Semibold, ..self.body() }
    }

    pub(super) fn small(&self) -> Style {
        self.body().sized(self.template.text.small.0)
    }

    pub(super) fn quiet(&self) -> Style {
        self.small().inked(self.template.tints.quiet.ink())
    }

    pub(super) fn heading(&self) -> Style {
        Style::new(Face::Bold, self.template.text.heading.0)
    }

    /// A part's heading, a little smaller if that keeps it to one line.
    pub(super) fn heading_within(&self, text: &str, width: f32) -> Style {
        let size = self.heading().size;
        let fitting = 0.98 * size * width / self.fonts.set(text, self.heading()).width();
        self.heading().sized(size.min(fitting.max(self.subheading().size)))
    }

    /// From the top of a head to the rule under it, and to what follows.
    pub(super) fn head_rule(&self) -> f32 {
        1.3 * self.heading().size.max(self.small().size)
    }

    pub(super) fn head_height(&self) -> f32 {
        self.head_rule() + 0.9 * self.body().size
    }

    /// Where a heading stands, over a rule at this height.
    pub(super) fn heading_baseline(&self, rule: f32) -> f32 {
        rule - 0.38 * self.heading().size
    }

    /// The space above a part that starts on another's page.
    pub(super) fn part_lead(&self) -> f32 {
        2.4 * self.body().size
    }

    pub(super) fn heading_pen(&self) -> Pen {
        Pen::new(self.template.lines.thin.0.max(1.0), Ink::BLACK)
    }

    pub(super) fn subheading(&self) -> Style {
        self.heading().sized(self.body().size * 0.65 + self.heading().size * 0.35)
    }

    /// For the rules under heads and the lines that are written on.
    pub(super) fn hairline(&self) -> Pen {
        Pen::new(self.template.lines.thin.0, self.template.tints.line.ink())
    }
}

/// The margins of a book, once its inside margin is known.
#[derive(Debug, Clone, Copy)]
pub struct Zones {
    /// Within the margins of a right-hand page.
    recto: Rect,
    /// How far left that lies on a left-hand page.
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
            shift: if margins.mirrored.0 { inside - margins.outside.0 } else { 0.0 },
            head: design.head_height(),
            foot: 2.5 * design.small().size,
        }
    }

    /// Within the margins of a page, counted from 1.
    pub fn area(&self, folio: usize) -> Rect {
        let shift = if folio.is_multiple_of(2) { self.shift } else { 0.0 };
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
