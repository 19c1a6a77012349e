//! Breaking text into lines, and fitting a line to its room.

use crate::design::Design;
use crate::frame::{Frame, Style, Text};

/// From baseline to baseline, as a multiple of the type size.
pub const LEADING: f32 = 1.36;
const TITLE_LEADING: f32 = 1.14;

/// The paragraphs of a text in which a blank line parts them.
pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).collect()
}

/// Breaks at spaces, and inside a word only where it is wider than a whole line.
pub fn wrap(design: &Design, text: &str, style: Style, width: f32) -> Vec<String> {
    let measure = |text: &str| design.fonts.set(text, style).width();
    let space = measure(" ");
    let mut lines: Vec<String> = Vec::new();
    let mut used = f32::INFINITY;
    let mut add = |piece: &str, wide: f32, gap: &str| {
        let more = if gap.is_empty() { wide } else { space + wide };
        match lines.last_mut() {
            Some(line) if used + more <= width => {
                line.extend([gap, piece]);
                used += more;
            }
            _ => {
                lines.push(piece.to_owned());
                used = wide;
            }
        }
    };
    for word in text.split_ascii_whitespace() {
        match measure(word) {
            wide if wide <= width => add(word, wide, " "),
            _ => {
                for (at, letter) in word.split_inclusive(|_| true).enumerate() {
                    add(letter, measure(letter), if at == 0 { " " } else { "" });
                }
            }
        }
    }
    lines
}

/// One line, cut short with an ellipsis if it is wider than `width`.
pub fn shortened(design: &Design, text: &str, style: Style, width: f32) -> Text {
    shortened_before(design, text, "", style, width)
}

/// The book's title in one line. The volume is kept where the title is cut, since it tells the books apart.
pub fn title_line(design: &Design, style: Style, width: f32) -> Text {
    let full = design.full_title();
    shortened_before(design, &design.title, &full[design.title.len()..], style, width)
}

fn shortened_before(design: &Design, text: &str, tail: &str, style: Style, width: f32) -> Text {
    let whole = design.fonts.set(&[text, tail].concat(), style);
    if whole.width() <= width {
        return whole;
    }
    let ellipsis = if design.fonts.missing("…", style.weight).is_none() { "…" } else { "..." };
    let end = [ellipsis, tail].concat();
    let room = width - design.fonts.set(&end, style).width();
    let start = wrap(design, text, style, room).into_iter().next().unwrap_or_default();
    design.fonts.set(&(start + &end), style)
}

/// Centred lines of even length, set smaller as needed to fit `width` by `height` with no word broken.
/// A line break in the text is kept.
pub fn display(design: &Design, text: &str, mut style: Style, (width, height): (f32, f32)) -> Frame {
    let least = design.template.printer.min_type.0.min(style.size);
    let lines = |style, width| text.lines().flat_map(|line| wrap(design, line, style, width)).collect::<Vec<_>>();
    let words = text.split_ascii_whitespace().map(|word| design.fonts.set(word, style.sized(1.0)).width());
    let longest = words.fold(0.0, f32::max);
    style.size = style.size.min((0.999 * width / longest).max(style.size / 2.0)).max(least);
    while style.size > least && lines(style, width).len() as f32 * style.size * TITLE_LEADING > height {
        style.size = (style.size * 0.94).max(least);
    }
    let count = lines(style, width).len();
    let narrower = (0..16).map(|step| width * (1.0 - 0.03 * step as f32));
    let even = narrower.take_while(|&width| width > longest * style.size && lines(style, width).len() == count).last();
    let step = style.size * if style.size > 20.0 { TITLE_LEADING } else { 1.25 };
    let mut frame = Frame::new(width, count as f32 * step);
    for (number, line) in lines(style, even.unwrap_or(width)).iter().enumerate() {
        frame.write(design.fonts.set(line, style).centered(width / 2.0, number as f32 * step + 0.9 * style.size));
    }
    frame
}
