//! The word across a draft, which keeps it from being taken for the real thing.

use crate::print::design::Design;
use crate::print::frame::{Face, Frame, FrameItem, Ink, Rect, Style};

/// It is the same in every language, so that a production desk knows it.
const WORD: &str = "DRAFT";
/// Darker than any shading, and light enough for the digits on it to be read.
const TINT: f32 = 0.35;

/// If the build is a draft, writes the word across the middle of `area`. It lies under the text and the QR codes, so
/// that they can still be read, and over everything else.
pub fn stamp(design: &Design, frame: &mut Frame, area: Rect) {
    if !design.is_draft {
        return;
    }
    let style = Style::new(Face::Regular, 1.0).inked(Ink::Tint(TINT.max(design.template.printer.min_tint.0)));
    let size = (0.9 * area.width() / design.fonts.set(WORD, style).width()).min(area.height());
    let baseline = area.top + 0.5 * area.height() + 0.33 * size;
    let codes = Vec::from_iter(frame.codes.iter().map(|(area, _)| *area));
    let is_code = |item: &FrameItem| codes.iter().any(|code| item.bounds().is_some_and(|ink| code.holds(ink)));
    let above = Vec::from_iter(frame.items.extract_if(.., |item| item.text().is_some() || is_code(item)));
    frame.write(design.fonts.set(WORD, style.sized(size)).centered(area.center_x(), baseline));
    codes.into_iter().for_each(|code| frame.fill(code, Ink::WHITE));
    frame.items.extend(above);
}

/// The frame with the word across the whole of it, if the build is a draft.
pub fn stamped(design: &Design, mut frame: Frame) -> Frame {
    let area = frame.area();
    stamp(design, &mut frame, area);
    frame
}
