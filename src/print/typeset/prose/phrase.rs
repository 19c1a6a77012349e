//! The pieces that a line is made of, and their order and spacing.

use crate::print::design::Design;
use crate::print::frame::{Finish, Frame, Pen, Rect, Rise, Style, Text, bidi};

/// Words in one style at a place on a line. They are shaped only when their page is drawn, which saves memory.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: String,
    pub style: Style,
    pub x: f32,
    /// What is added to each of its spaces, or to its whole length if it is a blank.
    extra: f32,
    /// As in `Text`.
    pub(super) copies_as: Option<Box<str>>,
}

impl Phrase {
    pub fn new(text: impl Into<String>, style: Style, x: f32) -> Self {
        Self { text: text.into(), style, x, extra: 0.0, copies_as: None }
    }

    fn set(&self, design: &Design) -> Text {
        design.fonts.set(&self.text, self.style).spaced(if self.style.finish.is_blank { 0.0 } else { self.extra })
    }

    pub fn end(&self, design: &Design) -> f32 {
        self.x + self.set(design).width() + if self.style.finish.is_blank { self.extra } else { 0.0 }
    }

    /// Draws it in a line whose baseline starts at this point.
    pub fn draw(&self, design: &Design, [start, baseline]: [f32; 2], frame: &mut Frame) {
        let (style @ Style { size, finish, .. }, left) = (self.style, start + self.x);
        let baseline = match finish.rise {
            Rise::Level => baseline,
            Rise::Raised => baseline - 0.45 * size,
            Rise::Lowered => baseline + 0.2 * size,
        };
        if finish.is_blank {
            return frame.rule(left, start + self.end(design), baseline + 0.14 * size, design.hairline());
        }
        if finish != Finish::default() {
            let width = design.fonts.set(self.text.trim_end(), style).spaced(self.extra).width();
            let pen = Pen::new(design.template.lines.thin.0.max(0.05 * size), style.ink);
            if finish.is_highlighted {
                let place = Rect::new(left, baseline - 0.85 * size, width, 1.1 * size);
                frame.fill(place, design.shade(design.template.tints.shade.0.0));
            }
            for (_, ems) in [(finish.is_underlined, 0.14), (finish.is_struck, -0.27)].into_iter().filter(|it| it.0) {
                frame.rule(left, left + width, baseline + ems * size, pen);
            }
        }
        let copies_as = self.copies_as.as_deref().map(String::from);
        frame.write(Text { copies_as, ..self.set(design).starting(left, baseline) });
    }
}

pub fn line_width(design: &Design, line: &[Phrase]) -> f32 {
    line.last().map_or(0.0, |last| last.end(design))
}

/// Brings a line to this width. `shares` gives how many shares of the difference a phrase takes.
fn spread(design: &Design, line: &mut [Phrase], width: f32, shares: impl Fn(&Phrase) -> usize) {
    let shares = Vec::from_iter(line.iter().map(shares));
    let (each, mut added) = ((width - line_width(design, line)) / shares.iter().sum::<usize>().max(1) as f32, 0.0);
    for (phrase, count) in line.iter_mut().zip(shares) {
        phrase.x += added;
        phrase.extra = if count > 0 { each } else { 0.0 };
        added += each * count as f32;
    }
}

/// Widens or narrows its spaces.
pub(super) fn justify(design: &Design, line: &mut [Phrase], width: f32) {
    spread(design, line, width, |phrase| if phrase.style.finish.is_blank { 0 } else { phrase.set(design).spaces() });
}

/// Lengthens its blanks.
pub(super) fn draw_out(design: &Design, line: &mut [Phrase], width: f32) {
    spread(design, line, width, |phrase| phrase.style.finish.is_blank.into());
}

/// Puts each line's phrases in their order from the left. Returns whether the paragraph reads leftwards.
pub(super) fn reorder(design: &Design, lines: &mut [Vec<Phrase>]) -> bool {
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
                line.push(Phrase::new(bidi::forced(&whole[piece], is_leftward), style, x));
            }
        }
        start += text.len() + 1;
    }
    paragraph.is_leftward()
}
