//! The pieces that a line is made of, and their order and spacing.

use super::choice::LETTER_STRETCH;
use crate::print::design::Design;
use crate::print::frame::{Finish, Frame, Pen, Rect, Rise, Style, Text, bidi};

/// Words in one style at a place on a line. They are shaped only when their page is drawn, which saves memory.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: String,
    pub style: Style,
    pub x: f32,
    /// What is added to each of its spaces, and before each of its letters.
    spacing: [f32; 2],
    /// What is added to its whole length, if it is a line to write on.
    lengthening: f32,
    /// What a reader gets who copies it, where that differs from its text.
    pub(super) copies_as: Option<Box<str>>,
}

impl Phrase {
    pub fn new(text: impl Into<String>, style: Style, x: f32) -> Self {
        Self { text: text.into(), style, x, spacing: [0.0; 2], lengthening: 0.0, copies_as: None }
    }

    fn set(&self, design: &Design) -> Text {
        design.fonts.set(&self.text, self.style).spaced(self.spacing)
    }

    pub fn end(&self, design: &Design) -> f32 {
        self.x + self.set(design).width() + self.lengthening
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
            let width = design.fonts.set(self.text.trim_end(), style).spaced(self.spacing).width();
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

/// Brings a line to this width by its spaces and, too little to be seen, by the gaps between its letters.
pub(super) fn justify(design: &Design, line: &mut [Phrase], width: f32) {
    let gaps = |phrase: &Phrase| if phrase.style.finish.is_blank { [0; 2] } else { phrase.set(design).gaps() };
    let gaps = Vec::from_iter(line.iter().map(gaps));
    let [spaces, letters] = [0, 1].map(|sort| gaps.iter().map(|own| own[sort]).sum::<usize>() as f32);
    if spaces == 0.0 {
        return;
    }
    let style = line[0].style;
    let (slack, most) = (width - line_width(design, line), LETTER_STRETCH * style.size);
    let share = slack / (spaces * design.fonts.set(" ", style).width() + letters * most);
    // Spaces can shrink only a little, so in a tight line the gaps between letters give up twice their share.
    let letter = most * share.min(2.0 * share).clamp(-1.0, 1.25);
    let (spacing, mut added) = ([(slack - letters * letter) / spaces, letter], 0.0);
    for (phrase, [spaces, letters]) in line.iter_mut().zip(gaps) {
        phrase.x += added;
        phrase.spacing = if spaces + letters > 0 { spacing } else { [0.0; 2] };
        added += spaces as f32 * spacing[0] + letters as f32 * spacing[1];
    }
}

/// Brings a line to this width by lengthening its lines to write on.
pub(super) fn draw_out(design: &Design, line: &mut [Phrase], width: f32) {
    let blanks = line.iter().filter(|phrase| phrase.style.finish.is_blank).count();
    let (each, mut added) = ((width - line_width(design, line)) / blanks.max(1) as f32, 0.0);
    for phrase in line {
        phrase.x += added;
        phrase.lengthening = if phrase.style.finish.is_blank { each } else { 0.0 };
        added += phrase.lengthening;
    }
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
