//! A template's type styles and the zones of its pages.

use crate::design::Design;
use crate::frame::{Ink, Pen, Rect, Style, Weight};

impl Design {
    pub(super) fn body(&self) -> Style {
        Style::new(Weight::Regular, self.template.text.body.0)
    }

    pub(super) fn strong(&self) -> Style {
        Style { weight: Weight::Semibold, ..self.body() }
    }

    pub(super) fn small(&self) -> Style {
        self.body().sized(self.template.text.small.0)
    }

    pub(super) fn quiet(&self) -> Style {
        self.small().inked(self.template.tints.quiet.ink())
    }

    pub(super) fn heading(&self) -> Style {
        Style::new(Weight::Bold, self.template.text.heading.0)
    }

    pub(super) fn subheading(&self) -> Style {
        self.heading().sized(self.body().size * 0.65 + self.heading().size * 0.35)
    }

    /// For the rules under heads and the lines that are written on.
    pub(super) fn hairline(&self) -> Pen {
        Pen::new(self.template.lines.thin.0, self.template.tints.line.ink())
    }

    /// The grey of ornaments.
    pub(super) fn shade(&self) -> Ink {
        Ink::Tint(self.template.printer.min_tint.0.max(0.18))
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
            head: 1.3 * design.heading().size.max(design.small().size) + 0.9 * design.body().size,
            foot: 2.5 * design.small().size,
        }
    }

    /// Within the margins of a page, counted from 1.
    pub fn area(&self, folio: usize) -> Rect {
        let shift = if folio.is_multiple_of(2) { self.shift } else { 0.0 };
        Rect { left: self.recto.left - shift, right: self.recto.right - shift, ..self.recto }
    }

    /// Between the head and the folio.
    pub fn body(&self, folio: usize) -> Rect {
        let area = self.area(folio);
        Rect { top: area.top + self.head, bottom: area.bottom - self.foot, ..area }
    }

    /// The width and height of every page's body.
    pub fn room(&self) -> (f32, f32) {
        (self.body(1).width(), self.body(1).height())
    }
}
