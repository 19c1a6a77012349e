//! The lines that the user has placed, which no design arranges.

use super::lettering::{Lettering, on, piece};
use super::wrap::Wrap;
use crate::print::design::{Line, LineStyle, Side};
use crate::print::frame::Face::{Bold, Regular, Semibold};

impl Wrap<'_> {
    pub(super) fn placed_lines(&mut self) {
        let (text, ink) = (self.text, on(self.color));
        for (&line, &LineStyle { top, left, width, .. }) in &self.design.cover.styles {
            let Some(top) = top else { continue };
            let side = if line.side() == Side::Back { self.sheet.back_face } else { self.sheet.front_face };
            let (safe, across) = (self.safe(side), side.width());
            let left = left.map(|left| side.left + left.of(across));
            let width = width.map_or((safe.right - left.unwrap_or(safe.left)).max(self.unit), |width| width.of(across));
            // A line that starts at a given place is flush with it, and any other is centred.
            let align = if left.is_some() { 0.0 } else { 0.5 };
            let plain = |words, face, sizes| self.set(&piece(line, words, face, ink, sizes), width, align);
            let drawn = match line {
                Line::Title => plain(&text.title, Bold, [6.0, 14.0, 0.0]),
                Line::Series => plain(&text.series, Semibold, [1.9, 4.8, 0.0]),
                Line::Subtitle => plain(&text.subtitle, Regular, [1.55, 4.4, 0.0]),
                Line::Author => plain(&text.author, Semibold, [1.6, 4.0, 0.0]),
                Line::Count => plain(&text.count, Bold, [1.9, 4.8, 0.0]),
                Line::Levels => plain(&text.levels, Bold, [1.9, 4.8, 0.0]),
                Line::Kinds => plain(&text.kinds, Semibold, [1.2, 4.0, 0.0]),
                Line::Publisher => plain(&text.publisher, Regular, [1.05, 4.0, 0.0]),
                Line::Heading | Line::Text | Line::Facts => self.back_line(line, width, 1.0),
                Line::Spine => continue,
            };
            // `top` is that of the ink, which is all that the user can see.
            let (mut block, above) = (Lettering::default(), drawn.bounds().map_or(0.0, |ink| ink.top));
            block.add(line, drawn, 0.0);
            self.letter(block, left.unwrap_or(side.center_x() - width / 2.0), side.top + top.of(side.height()) - above);
        }
    }
}
