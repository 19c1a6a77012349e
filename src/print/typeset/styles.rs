//! A template's type styles, and the rules and spaces that go with them.

use crate::print::design::Design;
use crate::print::frame::{Face, Ink, Pen, Style};

/// The lightest that type may be on white paper, out of 255.
const LIGHTEST_TYPE: u8 = 135;

impl Design {
    /// The ink of headings and captions. A pale accent is darkened until it can be read.
    pub(super) fn accent(&self) -> Ink {
        self.art.accent.map_or(Ink::BLACK, |ink| ink.at_lightness(ink.lightness().min(LIGHTEST_TYPE)))
    }

    /// A shading that is as dark as this share of black, in the accent's hue if there is one.
    pub(super) fn shade(&self, tint: f32) -> Ink {
        self.art.accent.map_or(Ink::Tint(tint), |ink| ink.at_lightness(Ink::Tint(tint).lightness()))
    }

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
        Style::new(self.display_face(Face::Bold), self.template.text.heading.0).inked(self.accent())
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
        Pen::new(self.template.lines.thin.0.max(1.0), self.accent())
    }

    pub(super) fn subheading(&self) -> Style {
        self.heading().sized(self.body().size * 0.65 + self.heading().size * 0.35)
    }

    /// For the rules under heads and the lines that are written on.
    pub(super) fn hairline(&self) -> Pen {
        Pen::new(self.template.lines.thin.0, self.template.tints.line.ink())
    }
}
