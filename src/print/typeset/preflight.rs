//! Measuring what was drawn against the printer's rules.

use std::collections::BTreeMap;
use std::fmt;

use rayon::prelude::*;

use super::layout::Layout;
use super::pages::Page;
use crate::common::{Error, Result};
use crate::print::design::{Design, Measure, Paper};
use crate::print::frame::{FontId, Frame, Ink, Item, Rect, Text};

/// Rounding in the layout's arithmetic, in points.
const SLACK: f32 = 0.002;
/// How far a tall accent or a long descender may reach past the template's margins, though never the printer's.
const OVERHANG: f32 = 3.0;

/// For each font, the glyphs that are drawn and the character that each reads as.
#[derive(Debug, Clone, Default)]
pub struct Usage(pub BTreeMap<FontId, BTreeMap<u16, char>>);

impl Usage {
    pub fn of(frame: &Frame) -> Self {
        let mut usage = Self::default();
        frame.texts().flat_map(|text| &text.glyphs).for_each(|glyph| usage.add(glyph.font, glyph.id, glyph.character));
        usage
    }

    /// A glyph that stands for several characters reads as the least, so that the order of pages does not matter.
    fn add(&mut self, font: FontId, id: u16, character: char) {
        let known = self.0.entry(font).or_default().entry(id).or_insert(character);
        *known = character.min(*known);
    }
}

/// What preflight measured in book.pdf, in points.
#[derive(Debug, Clone)]
pub struct Report {
    pub pages: usize,
    smallest_type: f32,
    thinnest_line: f32,
    lightest_tint: f32,
    /// The least distance from ink to the spine, and to any other edge.
    inside: f32,
    outside: f32,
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
    fn merge(mut self, other: Self) -> Self {
        for (font, glyphs) in other.usage.0 {
            glyphs.into_iter().for_each(|(id, character)| self.usage.add(font, id, character));
        }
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

/// A rule that is broken, and its remedy.
pub struct Fault(String, String);

impl Fault {
    pub fn new(rule: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self(rule.into(), remedy.into())
    }

    pub fn on(self, place: impl fmt::Display) -> Error {
        Error::refused(format!("preflight failed on {place}: {}", self.0)).hint(self.1)
    }
}

pub fn check_glyphs(design: &Design, text: &Text) -> std::result::Result<(), Fault> {
    if let Some(glyph) = text.glyphs.iter().find(|glyph| glyph.id == 0) {
        let (rule, remedy) = design.fonts.complaint(glyph.character, text.style.face);
        return Err(Fault(format!("{rule} in \"{}\"", text.characters()), remedy));
    }
    Ok(())
}

fn check_text(design: &Design, text: &Text) -> std::result::Result<(), Fault> {
    check_glyphs(design, text)?;
    let (printer, size) = (&design.template.printer, text.style.size);
    let white = text.style.ink == Ink::WHITE && printer.min_white_type.0 > printer.min_type.0;
    let (key, least) =
        if white { ("min_white_type", printer.min_white_type.0) } else { ("min_type", printer.min_type.0) };
    if size.is_nan() || size < least - SLACK {
        return Err(Fault(
            format!("\"{}\" is set in {size:.2} pt, under `printer.{key}` of {least} pt", text.characters()),
            "raise the sizes under [text], or give the grid more room with a larger page, a smaller size or a lower `max_target`".into(),
        ));
    }
    Ok(())
}

/// Checks a frame's glyphs, type, lines and tints.
pub fn check_frame(design: &Design, frame: &Frame) -> std::result::Result<Report, Fault> {
    let printer = &design.template.printer;
    let mut report = Report { usage: Usage::of(frame), ..Report::default() };
    for item in &frame.items {
        let ink = match item {
            Item::Fill(_, ink) => *ink,
            Item::Stroke(_, pen) => {
                report.thinnest_line = report.thinnest_line.min(pen.width);
                pen.ink
            }
            Item::Text(text) => {
                check_text(design, text)?;
                report.smallest_type = report.smallest_type.min(text.style.size);
                text.style.ink
            }
            Item::Picture(..) => continue,
        };
        match ink {
            Ink::Tint(tint) if tint > 0.0 => report.lightest_tint = report.lightest_tint.min(tint),
            _ => {}
        }
    }
    let (line, least) = (report.thinnest_line, printer.min_line.0);
    if line < least - SLACK {
        let rule = format!("a line is {line:.2} pt thick, under `printer.min_line` of {least} pt");
        return Err(Fault::new(rule, "raise the weights under [lines]"));
    }
    let (tint, least) = (100.0 * report.lightest_tint, 100.0 * printer.min_tint.0);
    if tint < least - SLACK {
        let rule = format!("a grey is {tint:.0}% black, under `printer.min_tint` of {least:.0}%");
        return Err(Fault::new(rule, "raise the shares under [tints]"));
    }
    Ok(report)
}

impl Layout<'_> {
    /// Measures every page. The error is that of the first page that breaks a rule.
    pub fn preflight(&self) -> Result<Report> {
        let (printer, pages) = (&self.design.template.printer, self.page_count());
        let (least, most) = (printer.min_pages.0, self.design.max_pages());
        let fault = if pages < least {
            Some((
                format!("under `printer.min_pages` of {least}, however loosely it is set"),
                "add puzzles, or put fewer on a page with `per_page`",
            ))
        } else {
            let remedy = "split it into volumes, or put more puzzles on a page with `per_page`";
            let paper = if most < printer.max_pages.on(Paper::White) { " on cream paper" } else { "" };
            (pages > most).then(|| (format!("over `printer.max_pages` of {most}{paper}"), remedy))
        };
        if let Some((rule, remedy)) = fault {
            return Err(Fault::new(format!("the book ends here, so its {pages} pages are {rule}"), remedy)
                .on(format_args!("page {pages}")));
        }
        self.check_blanks().map_err(|(at, fault)| fault.on(format_args!("page {}", at + 1)))?;
        let measured = self.all_pages().into_par_iter().map(|index| {
            let (folio, file) = (self.folio(index), if index < pages { "" } else { " of answers.pdf" });
            self.check_page(folio, &self.page(index)).map_err(|fault| fault.on(format_args!("page {folio}{file}")))
        });
        let report = measured.reduce(|| Ok(Report::default()), |earlier, later| Ok(earlier?.merge(later?)))?;
        Ok(Report { pages, ..report })
    }

    /// The error has the index of the first of too many blank pages in a row.
    fn check_blanks(&self) -> std::result::Result<(), (usize, Fault)> {
        let most = self.design.template.printer.max_blank_pages.0;
        let mut windows = self.pages.all[..self.page_count()].windows(most + 1);
        let Some(at) = windows.position(|pages| pages.iter().all(Page::is_blank)) else { return Ok(()) };
        let rule = format!("more pages in a row are blank than `printer.max_blank_pages` of {most}");
        Err((at, Fault::new(rule, "list `notes` in place of a `blank`")))
    }

    /// Checks every rule except those on the number of pages. Messages call the pages `name`.
    pub fn check_pages(&self, name: &str) -> Result<()> {
        self.check_blanks().map_err(|(_, fault)| fault.on(name))?;
        let faults =
            self.all_pages().into_par_iter().map(|index| self.check_page(self.folio(index), &self.page(index)));
        faults.find_map_first(std::result::Result::err).map_or(Ok(()), |fault| Err(fault.on(name)))
    }

    fn check_page(&self, folio: usize, frame: &Frame) -> std::result::Result<Report, Fault> {
        let (template, mut report) = (&self.design.template, check_frame(self.design, frame)?);
        let Some(ink) = frame.bounds() else { return Ok(report) };
        let clearances = |rect: Rect| {
            let (left, right) = (rect.left, frame.width - rect.right);
            let (inside, outside) = if self.zones.is_left_hand(folio) { (right, left) } else { (left, right) };
            [inside, outside, rect.top, frame.height - rect.bottom]
        };
        let (found, planned) = (clearances(ink), clearances(self.zones.area(folio)));
        for (at, side) in ["inside", "outside", "top", "bottom"].into_iter().enumerate() {
            if found[at].is_nan() || found[at] < planned[at] - OVERHANG {
                let rule = format!("ink runs {} into the {side} margin", Measure(planned[at] - found[at]));
                return Err(Fault::new(
                    rule,
                    "shorten the text or split the table, lower the sizes under [text], or use a larger page; `bookgen check` names a file of yours that does not fit",
                ));
            }
            let least = if at == 0 { template.least_inside(self.page_count()) } else { template.printer.min_margin.0 };
            if found[at] < least - SLACK {
                let rule = format!(
                    "ink is {} from the {side} edge, where the printer's margin is {}",
                    Measure(found[at]),
                    Measure(least)
                );
                return Err(Fault::new(rule, format!("raise `margins.{side}`")));
            }
        }
        (report.inside, report.outside) = (found[0], found[1].min(found[2]).min(found[3]));
        Ok(report)
    }
}
