//! The line above a puzzle, and the dots that show how hard it is.

use super::prose::{LEADING, line_width};
use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::{Caption, Grade};
use crate::print::frame::{Face, Frame, Path, Pen, Style, Text};

/// Between the things on a caption's line, in ems.
const GAP: f32 = 0.6;

pub fn dots(design: &Design, grade: &Grade, size: f32) -> Frame {
    let line = design.template.lines.thin.0;
    let (radius, pitch) = ((0.27 * size).max(line), (0.72 * size).max(2.5 * line));
    let mut frame = Frame::new(f32::from(Grade::DOTS - 1) * pitch + 2.0 * radius, 2.0 * radius);
    let (mut filled, mut open) = (Path::default(), Path::default());
    for dot in 0..Grade::DOTS {
        let centre = [radius + f32::from(dot) * pitch, radius];
        if dot < grade.dots {
            filled.circle(centre, radius);
        } else {
            open.circle(centre, radius - line / 2.0);
        }
    }
    frame.fill(filled, design.accent());
    frame.stroke(open, Pen::new(line, design.accent()));
    frame
}

fn number_style(design: &Design) -> Style {
    Style::new(Face::Bold, design.body().size * 1.2).inked(design.accent())
}

fn note_style(design: &Design) -> Style {
    design.body().sized((design.body().size + design.small().size) / 2.0)
}

/// The height of a caption of one line.
pub fn height(design: &Design) -> f32 {
    number_style(design).size.max(note_style(design).size) * 1.3
}

/// What a detail takes of the first line, with the space before it.
fn detail_width(design: &Design, detail: &str) -> f32 {
    let note = note_style(design);
    if detail.is_empty() { 0.0 } else { design.fonts.set(detail, note).width() + GAP * note.size }
}

impl Caption {
    /// The width that the number and the grade's word need.
    pub(super) fn least_width(&self, design: &Design) -> f32 {
        let number = design.fonts.set(&self.number, number_style(design));
        number.width() + note_style(design).size + self.level(design).width()
    }

    fn level(&self, design: &Design) -> Text {
        design.fonts.set(self.grade.as_ref().map_or("", |grade| &grade.word), note_style(design))
    }

    /// The least width at which it is one line.
    pub(super) fn unwrapped_width(&self, design: &Design) -> f32 {
        let shortest = self.details.last().filter(|shortest| !shortest.is_empty());
        shortest.map_or(0.0, |shortest| self.least_width(design) + detail_width(design, shortest))
    }

    /// The lines that the shortest detail takes below the number, if it has no room beside it.
    pub(super) fn wrapped(&self, design: &Design, width: f32) -> Vec<Strip> {
        match self.details.last() {
            Some(shortest) if self.unwrapped_width(design) > width => {
                strip::paragraph(design, shortest, design.small(), width, 0.0)
            }
            _ => Vec::new(),
        }
    }

    /// The least width of a panel's caption in one line, with its name in type of this size.
    pub(super) fn named_width(&self, design: &Design, size: f32) -> f32 {
        design.fonts.set(&self.number, number_style(design).sized(size)).width() + self.grading(design).width
    }

    /// The grade's word and its dots, after a gap.
    fn grading(&self, design: &Design) -> Frame {
        let (size, mut frame) = (note_style(design).size, Frame::new(0.0, height(design)));
        if let Some(grade) = &self.grade {
            let (word, dots, baseline) = (self.level(design), dots(design, grade, size), 0.7 * frame.height);
            let (left, top) = (word.width() + 2.0 * GAP * size, baseline - 0.32 * size - dots.height / 2.0);
            frame.width = left + dots.width;
            frame.write(word.starting(GAP * size, baseline));
            frame.place(dots, left, top);
        }
        frame
    }

    /// A panel's caption. If it `is_stacked`, the grade stands on a later line than the start of the name.
    pub(super) fn draw_named(&self, design: &Design, width: f32, size: f32, is_stacked: bool) -> Frame {
        let (style, grading) = (number_style(design).sized(size), self.grading(design));
        if is_stacked {
            let lines = strip::paragraph(design, &self.number, style, width, 0.0);
            let mut frame = strip::stack(design, &lines, width, 0.0);
            let end = lines.last().map_or(0.0, |last| last.indent + line_width(design, &last.phrases));
            let follows = lines.len() > 1 && end + grading.width <= width;
            if !follows && self.grade.is_some() {
                frame.height += LEADING * size;
            }
            let top = frame.height - (LEADING - 1.0) * size - 0.7 * grading.height;
            frame.place(grading, if follows { end } else { -GAP * note_style(design).size }, top);
            return frame;
        }
        let (mut frame, left) = (Frame::new(width, grading.height), width - grading.width);
        frame.write(design.fonts.set(&self.number, style).starting(0.0, 0.7 * frame.height));
        frame.place(grading, left, 0.0);
        frame
    }

    /// Prints the fullest detail that has room. The dots are left out if the shortest detail needs their room.
    pub(super) fn draw(&self, design: &Design, width: f32) -> Frame {
        let (note, wrapped) = (note_style(design), self.wrapped(design, width));
        let details = if wrapped.is_empty() { &self.details[..] } else { &[] };
        let mut frame = Frame::new(width, height(design));
        let (baseline, gap, free) = (0.7 * frame.height, GAP * note.size, width - self.least_width(design));
        let needed = gap + details.last().map_or(0.0, |shortest| detail_width(design, shortest));
        let dots = self.grade.as_ref().map(|grade| dots(design, grade, note.size));
        let mut right = width;
        if let Some(dots) = dots.filter(|dots| dots.width + needed <= free) {
            right -= dots.width + gap;
            let top = baseline - 0.32 * note.size - dots.height / 2.0;
            frame.place(dots, right + gap, top);
        }
        let number = design.fonts.set(&self.number, number_style(design));
        let left = number.width() + gap;
        frame.write(number.starting(0.0, baseline));
        let fullest = details.iter().find(|detail| detail_width(design, detail) <= free - (width - right));
        if let Some(detail) = fullest.or(details.last()) {
            frame.write(design.fonts.set(detail, note).starting(left, baseline));
        }
        frame.write(self.level(design).ending(right, baseline));
        frame.append(strip::stack(design, &wrapped, width, 0.0), 0.0);
        frame
    }
}
