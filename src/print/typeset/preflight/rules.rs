//! The rules that hold for any frame, be it a page, a cover or a single grid.

use super::report::Report;
use crate::common::{Error, Problem};
use crate::print::design::Design;
use crate::print::frame::{Frame, FrameItem, Ink, Text, Usage};

/// Rounding in the layout's arithmetic, in points.
pub const SLACK: f32 = 0.002;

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
pub fn check_codes(frame: &Frame) -> Checked {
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
