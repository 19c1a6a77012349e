//! The word across a draft, which keeps it from being taken for the real thing.

use crate::design::Design;
use crate::frame::{Face, Frame, Ink, Rect, Style};

/// It is the same in every language, so that a production desk knows it.
const WORD: &str = "DRAFT";
/// Dark enough to survive any press, and light enough to tell from the digits that it crosses.
const TINT: f32 = 0.45;

/// Writes it across the middle of `area`, over whatever is there, if the build is a draft.
pub fn stamp(design: &Design, frame: &mut Frame, area: Rect) {
    if design.is_draft {
        let style = Style::new(Face::Regular, 1.0).inked(Ink::Tint(TINT.max(design.template.printer.min_tint.0)));
        let size = (0.9 * area.width() / design.fonts.set(WORD, style).width()).min(area.height());
        let baseline = area.top + 0.5 * area.height() + 0.33 * size;
        frame.write(design.fonts.set(WORD, style.sized(size)).centered(area.center_x(), baseline));
    }
}

/// The same across a whole frame.
pub fn stamped(design: &Design, mut frame: Frame) -> Frame {
    let area = Rect::new(0.0, 0.0, frame.width, frame.height);
    stamp(design, &mut frame, area);
    frame
}
