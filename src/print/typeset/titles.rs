//! Texts that must fit a room of a given size: titles, and lines that are cut short.

use super::prose::{self, Manner, Shape, line_width};
use crate::print::design::Design;
use crate::print::frame::{Frame, Style, Text};

const TITLE_LEADING: f32 = 1.14;

/// One line, cut short with an ellipsis if it is wider than `width`.
pub fn shortened(design: &Design, text: &str, style: Style, width: f32) -> Text {
    shortened_before(design, text, "", style, width)
}

/// Like `shortened`, but `tail` follows the text and is never cut.
pub fn shortened_before(design: &Design, text: &str, tail: &str, style: Style, width: f32) -> Text {
    let whole = design.fonts.set(&[text, tail].concat(), style);
    if whole.width() <= width {
        return whole;
    }
    let end = ["…", tail].concat();
    let room = width - design.fonts.set(&end, style).width();
    design.fonts.set(&(prose::first_words(design, text, style, room) + &end), style)
}

/// The width of a text's longest word.
pub fn longest_word(design: &Design, text: &str, style: Style) -> f32 {
    prose::widths(design, &[(text, style)])[0]
}

/// A title in lines of even length, set smaller as needed to fit `width` by `height` with no word broken. `align` is 0
/// for flush left and 0.5 for centred.
pub fn display(design: &Design, text: &str, mut style: Style, (width, height): (f32, f32), align: f32) -> Frame {
    let least = design.template.printer.min_type.0.min(style.size);
    let lines = |style| prose::lines(design, &[(text, style)], Manner::plain(width, Shape::Balanced));
    let longest = longest_word(design, text, style.sized(1.0));
    style.size = style.size.min((0.999 * width / longest).max(style.size / 2.0)).max(least);
    while style.size > least && lines(style).0.len() as f32 * style.size * TITLE_LEADING > height {
        style.size = (style.size * 0.94).max(least);
    }
    let ((lines, is_leftward), step) =
        (lines(style), style.size * if style.size > 20.0 { TITLE_LEADING } else { 1.25 });
    let (mut frame, align) = (Frame::new(width, 0.0), if is_leftward { 1.0 - align } else { align });
    for line in lines {
        let (left, mut drawn) = (align * (width - line_width(design, &line.phrases)), Frame::new(width, step));
        line.phrases.iter().for_each(|phrase| phrase.draw(design, [left, 0.9 * style.size], &mut drawn));
        // The flourishes of a display font may reach far beyond its lines, and must not run into what is next to them.
        let ink = drawn.bounds().unwrap_or_default();
        drawn.height = step.max(ink.bottom - 0.1 * style.size);
        frame.append(drawn, (-ink.top).max(0.0));
    }
    frame
}
