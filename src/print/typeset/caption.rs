//! The line above a puzzle, and the dots that show its band.

use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::Grade;
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Style, Text};
use crate::puzzles::ladder::Band;

/// Between the things on a caption's line, in ems.
const GAP: f32 = 0.6;

/// Five dots, of which more are filled for a harder band.
pub fn marks(design: &Design, band: Band, size: f32) -> Frame {
    let line = design.template.lines.thin.0;
    let (radius, pitch) = ((0.27 * size).max(line), (0.72 * size).max(2.5 * line));
    let mut frame = Frame::new(4.0 * pitch + 2.0 * radius, 2.0 * radius);
    let (mut filled, mut open) = (Path::default(), Path::default());
    for (dot, level) in Band::ALL.into_iter().enumerate() {
        let centre = [radius + dot as f32 * pitch, radius];
        if level <= band {
            filled.circle(centre, radius);
        } else {
            open.circle(centre, radius - line / 2.0);
        }
    }
    frame.fill(filled, Ink::BLACK);
    frame.stroke(open, Pen::new(line, Ink::BLACK));
    frame
}

/// The line above a puzzle: its number, what it is, and how hard.
pub struct Caption<'a>(pub &'a Design);

impl Caption<'_> {
    fn number(&self) -> Style {
        Style::new(Face::Bold, self.0.body().size * 1.2)
    }

    fn note(&self) -> Style {
        self.0.body().sized((self.0.body().size + self.0.small().size) / 2.0)
    }

    pub fn height(&self) -> f32 {
        self.number().size.max(self.note().size) * 1.3
    }

    /// What a caption needs for the number and the band alone.
    pub fn least_width(&self, number: &str, grade: Option<&Grade>) -> f32 {
        self.0.fonts.set(number, self.number()).width() + self.note().size + self.level(grade).width()
    }

    fn level(&self, grade: Option<&Grade>) -> Text {
        self.0.fonts.set(grade.map_or("", |grade| &grade.word), self.note())
    }

    /// The lines that the shortest of `details` takes below the number, if it has no room beside it.
    fn wrapped(&self, number: &str, details: &[String], grade: Option<&Grade>, width: f32) -> Vec<Strip> {
        let shortest = details.last().filter(|_| self.unwrapped_width(number, details, grade) > width);
        shortest.map_or_else(Vec::new, |shortest| strip::paragraph(self.0, shortest, self.0.small(), width, 0.0))
    }

    /// The least width at which it is one line.
    pub fn unwrapped_width(&self, number: &str, details: &[String], grade: Option<&Grade>) -> f32 {
        let shortest = details.last().filter(|shortest| !shortest.is_empty());
        shortest.map_or(0.0, |shortest| self.least_width(number, grade) + self.span(shortest))
    }

    /// What a detail takes of the first line, with the space before it.
    fn span(&self, detail: &str) -> f32 {
        if detail.is_empty() { 0.0 } else { self.0.fonts.set(detail, self.note()).width() + GAP * self.note().size }
    }

    /// How much deeper than one line it is.
    pub fn overflow(&self, number: &str, details: &[String], grade: Option<&Grade>, width: f32) -> f32 {
        strip::height(&self.wrapped(number, details, grade, width))
    }

    /// The first of `details` that has room is printed. The marks give way before the last of them does, and if that has
    /// no room either, it gets lines of its own.
    pub fn draw(&self, number: &str, details: &[String], grade: Option<&Grade>, width: f32) -> Frame {
        let (design, note, wrapped) = (self.0, self.note(), self.wrapped(number, details, grade, width));
        let details = if wrapped.is_empty() { details } else { &[] };
        let mut frame = Frame::new(width, self.height());
        let (baseline, gap) = (0.7 * self.height(), GAP * note.size);
        let (marks, free) =
            (grade.map(|grade| marks(design, grade.band, note.size)), width - self.least_width(number, grade));
        let needed = gap + details.last().map_or(0.0, |shortest| self.span(shortest));
        let mut right = width;
        if let Some(marks) = marks.filter(|marks| marks.width + needed <= free) {
            right -= marks.width + gap;
            let top = baseline - 0.32 * note.size - marks.height / 2.0;
            frame.place(marks, right + gap, top);
        }
        let number = design.fonts.set(number, self.number());
        let left = number.width() + gap;
        frame.write(number.starting(0.0, baseline));
        if let Some(detail) =
            details.iter().find(|detail| self.span(detail) <= free - (width - right)).or(details.last())
        {
            frame.write(design.fonts.set(detail, note).starting(left, baseline));
        }
        frame.write(self.level(grade).ending(right, baseline));
        frame.append(strip::stack(design, &wrapped, width, 0.0), 0.0);
        frame
    }
}
