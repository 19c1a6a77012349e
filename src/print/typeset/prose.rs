//! Breaking text into lines, and fitting a line to its room.

use super::words::{Gap, for_each_word};
use crate::print::design::Design;
use crate::print::frame::{Finish, Frame, Pen, Rect, Rise, Style, Text, bidi};

/// From baseline to baseline, as a multiple of the type size.
pub const LEADING: f32 = 1.36;
const TITLE_LEADING: f32 = 1.14;

/// Words in one style at a place on a line. They are shaped only when their page is drawn, which saves memory.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: String,
    pub style: Style,
    pub x: f32,
}

impl Phrase {
    pub fn end(&self, design: &Design) -> f32 {
        self.x + design.fonts.set(&self.text, self.style).width()
    }

    /// Draws it in a line whose baseline starts at this point.
    pub fn draw(&self, design: &Design, [left, baseline]: [f32; 2], frame: &mut Frame) {
        let (style @ Style { size, finish, .. }, left) = (self.style, left + self.x);
        let baseline = match finish.rise {
            Rise::Level => baseline,
            Rise::Raised => baseline - 0.45 * size,
            Rise::Lowered => baseline + 0.2 * size,
        };
        if finish != Finish::default() {
            let width = design.fonts.set(self.text.trim_end(), style).width();
            let pen = Pen::new(design.template.lines.thin.0.max(0.05 * size), style.ink);
            if finish.is_highlighted {
                let place = Rect::new(left, baseline - 0.85 * size, width, 1.1 * size);
                frame.fill(place, design.template.tints.shade.0.ink());
            }
            for (_, ems) in [(finish.is_underlined, 0.14), (finish.is_struck, -0.27)].into_iter().filter(|it| it.0) {
                frame.rule(left, left + width, baseline + ems * size, pen);
            }
        }
        frame.write(design.fonts.set(&self.text, style).starting(left, baseline));
    }
}

fn width_of(design: &Design, pieces: &[(&str, Style)]) -> f32 {
    pieces.iter().map(|&(text, style)| design.fonts.set(text, style).width()).sum()
}

/// Lines that are being filled.
struct Lines<'a> {
    design: &'a Design,
    width: f32,
    lines: Vec<Vec<Phrase>>,
    /// The width of the last line. It is infinite once that line has ended.
    used: f32,
}

impl Lines<'_> {
    /// Adds pieces that stay together, after a space if `is_spaced`.
    fn add(&mut self, pieces: &[(&str, Style)], mut is_spaced: bool) {
        let wide = width_of(self.design, pieces);
        if wide > self.width && pieces.iter().flat_map(|(text, _)| text.chars()).nth(1).is_some() {
            for &(text, style) in pieces {
                for letter in text.split_inclusive(|_| true) {
                    self.add(&[(letter, style)], is_spaced);
                    is_spaced = false;
                }
            }
            return;
        }
        let last = self.lines.last().and_then(|line| line.last()).filter(|_| is_spaced);
        // The space after a raised or lowered word takes the style of the next word, or it would be too narrow.
        let spaced = last.map(|last| if last.style.finish.rise == Rise::Level { last.style } else { pieces[0].1 });
        let space = spaced.map_or(0.0, |style| width_of(self.design, &[(" ", style)]));
        let starts_line = self.used + space + wide > self.width;
        let gap = spaced.filter(|_| !starts_line).map(|style| (" ", style));
        if starts_line {
            self.lines.push(Vec::new());
            self.used = -space;
        }
        self.used += space + wide;
        let line = self.lines.last_mut().expect("a line has been opened");
        for &(text, style) in gap.iter().chain(pieces) {
            match line.last_mut() {
                Some(last) if last.style == style => last.text.push_str(text),
                last => {
                    let x = last.map_or(0.0, |last| last.end(self.design));
                    line.push(Phrase { text: text.to_owned(), style, x });
                }
            }
        }
    }
}

/// Breaks between words, and inside a word only where it is wider than a whole line.
pub fn break_lines(design: &Design, texts: &[(&str, Style)], width: f32) -> Vec<Vec<Phrase>> {
    let mut lines = Lines { design, width, lines: Vec::new(), used: f32::INFINITY };
    for_each_word(texts, |gap, pieces| {
        if gap == Gap::LineFeed {
            lines.used = f32::INFINITY;
        }
        lines.add(pieces, gap == Gap::Space);
    });
    lines.lines
}

/// Puts each line's phrases in their order from the left. Returns whether the paragraph reads leftwards.
pub fn reorder(design: &Design, lines: &mut [Vec<Phrase>]) -> bool {
    if !lines.iter().flatten().any(|phrase| bidi::has_leftward(&phrase.text)) {
        return false;
    }
    let texts =
        Vec::from_iter(lines.iter().map(|line| String::from_iter(line.iter().map(|phrase| phrase.text.as_str()))));
    let (whole, mut start) = (texts.join(" "), 0);
    let paragraph = bidi::Paragraph::new(&whole);
    for (line, text) in lines.iter_mut().zip(&texts) {
        let ends = line.iter().scan(start, |end, phrase| {
            *end += phrase.text.len();
            Some((*end - phrase.text.len()..*end, phrase.style))
        });
        let styles = Vec::from_iter(ends);
        line.clear();
        for (stretch, is_leftward) in paragraph.stretches(start..start + text.len()) {
            let pieces =
                styles.iter().map(|(own, style)| (own.start.max(stretch.start)..own.end.min(stretch.end), *style));
            let mut pieces = Vec::from_iter(pieces.filter(|(piece, _)| piece.start < piece.end));
            if is_leftward {
                pieces.reverse();
            }
            for (piece, style) in pieces {
                let x = line.last().map_or(0.0, |last| last.end(design));
                line.push(Phrase { text: bidi::forced(&whole[piece], is_leftward), style, x });
            }
        }
        start += text.len() + 1;
    }
    paragraph.is_leftward()
}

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
    let first = break_lines(design, &[(&text.replace('\n', " "), style)], room).into_iter().flatten().next();
    let start = first.map(|phrase| phrase.text).unwrap_or_default();
    design.fonts.set(&(start + &end), style)
}

/// The width of a text's longest word.
pub fn longest_word(design: &Design, text: &str, style: Style) -> f32 {
    let mut longest = 0f32;
    for_each_word(&[(text, style)], |_, pieces| longest = longest.max(width_of(design, pieces)));
    longest
}

/// A title in lines of even length, set smaller as needed to fit `width` by `height` with no word broken. `align` is 0
/// for flush left and 0.5 for centred.
pub fn display(design: &Design, text: &str, mut style: Style, (width, height): (f32, f32), align: f32) -> Frame {
    let least = design.template.printer.min_type.0.min(style.size);
    let lines = |style, width| break_lines(design, &[(text, style)], width);
    let longest = longest_word(design, text, style.sized(1.0));
    style.size = style.size.min((0.999 * width / longest).max(style.size / 2.0)).max(least);
    while style.size > least && lines(style, width).len() as f32 * style.size * TITLE_LEADING > height {
        style.size = (style.size * 0.94).max(least);
    }
    let count = lines(style, width).len();
    let narrower = (0..16).map(|step| width * (1.0 - 0.03 * step as f32));
    let even = narrower.take_while(|&width| width > longest * style.size && lines(style, width).len() == count).last();
    let step = style.size * if style.size > 20.0 { TITLE_LEADING } else { 1.25 };
    let mut frame = Frame::new(width, count as f32 * step);
    let mut lines = lines(style, even.unwrap_or(width));
    let align = if reorder(design, &mut lines) { 1.0 - align } else { align };
    for (number, line) in lines.iter().enumerate() {
        let left = align * (width - line.last().map_or(0.0, |last| last.end(design)));
        line.iter().for_each(|phrase| phrase.draw(design, [left, number as f32 * step + 0.9 * style.size], &mut frame));
    }
    frame
}
