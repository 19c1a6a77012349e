//! Measuring what was drawn against the printer's rules.

use std::collections::BTreeMap;
use std::fmt;

use rayon::prelude::*;

use super::layout::Layout;
use super::pages::Page;
use super::strip;
use crate::common::{Error, Problem, Result};
use crate::print::design::{Design, Measure, Paper};
use crate::print::frame::{FontId, Frame, FrameItem, Ink, Rect, Text};

/// Rounding in the layout's arithmetic, in points.
const SLACK: f32 = 0.002;
/// How far a tall accent or a long descender may reach past the template's margins, though never the printer's.
const OVERHANG: f32 = 3.0;
const MAKE_ROOM: &str = "shorten the text or split the table, lower the sizes under [text], or use a larger page; \
                         `bookgen check` names a file of yours that does not fit";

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

/// The result of a check. Its problem is the rule that is broken, with a remedy.
pub type Checked<T = ()> = std::result::Result<T, Problem>;

pub fn broken<T>(rule: impl Into<String>, remedy: impl Into<String>) -> Checked<T> {
    Err(Problem::new(rule).hint(remedy))
}

pub fn failed_on(place: &str, problem: Problem) -> Error {
    Error::refused(problem.about(format_args!("preflight failed on {place}")))
}

pub fn check_glyphs(design: &Design, text: &Text) -> Checked {
    let Some(missing) = text.glyphs.iter().find(|glyph| glyph.id == 0) else { return Ok(()) };
    let Problem { message, hints } = design.fonts.complaint(missing.character, text.style.face);
    Err(Problem { message: format!("{message} in \"{}\"", text.characters()), hints })
}

fn check_text(design: &Design, text: &Text) -> Checked {
    check_glyphs(design, text)?;
    let (printer, size) = (&design.template.printer, text.style.size);
    let white = text.style.ink == Ink::WHITE && printer.min_white_type.0 > printer.min_type.0;
    let (key, least) =
        if white { ("min_white_type", printer.min_white_type.0) } else { ("min_type", printer.min_type.0) };
    if size.is_nan() || size < least - SLACK {
        let rule = format!("\"{}\" is set in {size:.2} pt, under `printer.{key}` of {least} pt", text.characters());
        let remedy = "raise the sizes under [text], or give the grid more room with a larger page, \
                      a smaller size or a lower `max_target`";
        return broken(rule, remedy);
    }
    Ok(())
}

/// Checks that each code's quiet zone lies on the page, and that no ink but the code's own is in it.
fn check_codes(frame: &Frame) -> Checked {
    for (area, address) in &frame.codes {
        let zone = area.inset(0.05);
        let inks = frame.items.iter().filter(|item| item.bounds().is_some_and(|ink| ink.meets(zone)));
        if !frame.area().holds(zone) || inks.count() != 1 {
            let rule = format!("the QR code of {address} lacks the clear space that it needs on each side");
            return broken(rule, "use wider margins, smaller sizes under [text], or a shorter `url` under [web]");
        }
    }
    Ok(())
}

/// Checks a frame's glyphs, type, lines and tints.
pub fn check_frame(design: &Design, frame: &Frame) -> Checked<Report> {
    let printer = &design.template.printer;
    let mut report = Report { usage: Usage::of(frame), ..Report::default() };
    for item in &frame.items {
        let ink = match item {
            FrameItem::Fill(_, ink) => *ink,
            FrameItem::Stroke(_, pen) => {
                report.thinnest_line = report.thinnest_line.min(pen.width);
                pen.ink
            }
            FrameItem::Text(text) => {
                check_text(design, text)?;
                report.smallest_type = report.smallest_type.min(text.style.size);
                text.style.ink
            }
            FrameItem::Picture(..) => continue,
        };
        match ink {
            Ink::Tint(tint) if tint > 0.0 => report.lightest_tint = report.lightest_tint.min(tint),
            _ => {}
        }
    }
    let (line, least) = (report.thinnest_line, printer.min_line.0);
    if line < least - SLACK {
        let rule = format!("a line is {line:.2} pt thick, under `printer.min_line` of {least} pt");
        return broken(rule, "raise the weights under [lines]");
    }
    let (tint, least) = (100.0 * report.lightest_tint, 100.0 * printer.min_tint.0);
    if tint < least - SLACK {
        let rule = format!("a grey is {tint:.0}% black, under `printer.min_tint` of {least:.0}%");
        return broken(rule, "raise the shares under [tints]");
    }
    Ok(report)
}

impl Layout<'_> {
    /// Measures every page. The error is that of the first page that breaks a rule.
    pub fn preflight(&self) -> Result<Report> {
        let pages = self.page_count();
        self.check_length().map_err(|problem| failed_on(&format!("page {pages}"), problem))?;
        self.measure(|index| {
            let file = if index < pages { "" } else { " of answers.pdf" };
            format!("page {}{file}", self.folio(index))
        })
    }

    /// Checks every rule except those on the number of pages. Messages call the pages `name`.
    pub fn check_pages(&self, name: &str) -> Result<()> {
        self.measure(|_| name.to_owned()).map(drop)
    }

    fn check_length(&self) -> Checked {
        let (printer, pages) = (&self.design.template.printer, self.page_count());
        let (least, most) = (printer.min_pages.0, self.design.max_pages());
        let ending = format!("the book ends here, so its {pages} pages are");
        if pages < least {
            let rule = format!("{ending} under `printer.min_pages` of {least}, however loosely it is set");
            return broken(rule, "add puzzles, or put fewer on a page with `per_page`");
        }
        if pages > most {
            let paper = if most < printer.max_pages.on(Paper::White) { " on cream paper" } else { "" };
            let rule = format!("{ending} over `printer.max_pages` of {most}{paper}");
            return broken(rule, "split it into volumes, or put more puzzles on a page with `per_page`");
        }
        Ok(())
    }

    /// `name` gives what an error calls the page with some index.
    fn measure(&self, name: impl Fn(usize) -> String + Sync) -> Result<Report> {
        let (pages, most) = (self.page_count(), self.design.template.printer.max_blank_pages.0);
        if let Some(index) = self.pages.all[..pages].windows(most + 1).position(|row| row.iter().all(Page::is_blank)) {
            let rule = format!("more pages in a row are blank than `printer.max_blank_pages` of {most}");
            return Err(failed_on(&name(index), rule.into()).hint("list `notes` in place of a `blank`"));
        }
        let check = |index| self.check_page(index).map_err(|problem| failed_on(&name(index), problem));
        let measured = self.all_pages().into_par_iter().map(check);
        let report = measured.reduce(|| Ok(Report::default()), |earlier, later| Ok(earlier?.merge(later?)))?;
        Ok(Report { pages, ..report })
    }

    fn check_page(&self, index: usize) -> Checked<Report> {
        let (template, folio, frame) = (&self.design.template, self.folio(index), self.content(index));
        check_codes(&frame)?;
        // Art runs out to the bleed, so the margins hold only for what is on it.
        let (ink, frame, zones) = (frame.bounds(), self.finished(index, frame), &self.zones.plain);
        let mut report = check_frame(self.design, &frame)?;
        let Some(ink) = ink else { return Ok(report) };
        let clearances = |rect: Rect| {
            let (left, right) = (rect.left, frame.width - rect.right);
            let (inside, outside) = if zones.is_left_hand(folio) { (right, left) } else { (left, right) };
            [inside, outside, rect.top, frame.height - rect.bottom]
        };
        let (found, planned) = (clearances(ink), clearances(zones.area(folio)));
        for (at, side) in ["inside", "outside", "top", "bottom"].into_iter().enumerate() {
            if found[at].is_nan() || found[at] < planned[at] - OVERHANG {
                let rule = format!("ink runs {} into the {side} margin", Measure(planned[at] - found[at]));
                return broken(rule, MAKE_ROOM);
            }
            let least = if at == 0 { template.least_inside(self.page_count()) } else { template.printer.min_margin.0 };
            if found[at] < least - SLACK {
                let (found, least) = (Measure(found[at]), Measure(least));
                let rule = format!("ink is {found} from the {side} edge, where the printer's margin is {least}");
                return broken(rule, format!("raise `margins.{side}`"));
            }
        }
        // The foot lies within the margins, so a strip that is a little too tall passes the checks above.
        let page = &self.pages.all[index];
        if self.zones.of(page.backing).reaches_foot(page.head, strip::height(&page.strips)) {
            return broken("ink runs into the line that has the page number", MAKE_ROOM);
        }
        (report.inside, report.outside) = (found[0], found[1].min(found[2]).min(found[3]));
        Ok(report)
    }
}
