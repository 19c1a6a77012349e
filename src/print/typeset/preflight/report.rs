//! What preflight measured, and how the terminal and the proof sheet show it.

use std::collections::BTreeMap;
use std::fmt;

use crate::print::design::{Design, Measure};
use crate::print::frame::Usage;

/// What preflight measured in book.pdf, in points.
#[derive(Debug, Clone)]
pub struct Report {
    pub pages: usize,
    pub(super) smallest_type: f32,
    pub(super) thinnest_line: f32,
    pub(super) lightest_tint: f32,
    /// The least distance from ink to the spine, and to any other edge.
    pub(super) inside: f32,
    pub(super) outside: f32,
    pub usage: Usage,
    /// For PDF/X, the standard's name and the most ink in the book and its cover, in percent. The exporter measures it.
    pub conformance: Option<(&'static str, f32)>,
}

impl Default for Report {
    fn default() -> Self {
        let far = f32::INFINITY;
        Self {
            pages: 0,
            smallest_type: far,
            thinnest_line: far,
            lightest_tint: 1.0,
            inside: far,
            outside: far,
            usage: Usage::default(),
            conformance: None,
        }
    }
}

impl Report {
    pub(super) fn merge(mut self, other: Self) -> Self {
        self.usage.merge(other.usage);
        Self {
            smallest_type: self.smallest_type.min(other.smallest_type),
            thinnest_line: self.thinnest_line.min(other.thinnest_line),
            lightest_tint: self.lightest_tint.min(other.lightest_tint),
            inside: self.inside.min(other.inside),
            outside: self.outside.min(other.outside),
            ..self
        }
    }

    /// Each rule, what was measured and what the printer asks.
    pub fn rows(&self, design: &Design) -> Vec<[String; 3]> {
        let (template, printer) = (&design.template, &design.template.printer);
        let points = |size: f32| format!("{size:.2} pt");
        let percent = |tint: f32| format!("{:.0}%", 100.0 * tint);
        let length = |length| Measure(length).to_string();
        let row = |rule: &str, show: &dyn Fn(f32) -> String, measured, least| {
            [rule.into(), show(measured), format!("at least {}", show(least))]
        };
        let glyphs: usize = self.usage.0.values().map(BTreeMap::len).sum();
        let mut rows = vec![
            ["Pages".into(), self.pages.to_string(), format!("{} to {}", printer.min_pages.0, design.max_pages())],
            row("Smallest type", &points, self.smallest_type, printer.min_type.0),
            row("Thinnest line", &points, self.thinnest_line, printer.min_line.0),
            row("Lightest grey", &percent, self.lightest_tint, printer.min_tint.0),
            row("Ink to the spine", &length, self.inside, template.least_inside(self.pages)),
            row("Ink to the other edges", &length, self.outside, printer.min_margin.0),
            ["Missing glyphs".into(), format!("none of {glyphs}"), "none".into()],
        ];
        if let Some((standard, ink)) = self.conformance {
            rows.push(["Standard".into(), "no rule broken".into(), standard.into()]);
            rows.push(["Most ink".into(), format!("{ink:.0}%"), format!("at most {}%", printer.max_ink.0)]);
        }
        rows
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pages, smallest_type, thinnest_line, .. } = self;
        let (inside, outside) = (self.inside / 72.0, self.outside / 72.0);
        write!(
            f,
            "{pages} pages, smallest type {smallest_type:.1} pt, thinnest line {thinnest_line:.2} pt, \
             ink {inside:.2} in from the spine and {outside:.2} in from the edge, no glyph missing"
        )?;
        self.conformance.map_or(Ok(()), |(standard, ink)| write!(f, ", {standard} with at most {ink:.0}% ink"))
    }
}
