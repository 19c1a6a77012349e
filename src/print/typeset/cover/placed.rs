//! The lines that the user has placed, which no design arranges.

use super::lettering::{Lettering, on, piece};
use super::wrap::Wrap;
use crate::print::design::{Line, LineStyle, Side};
use crate::print::document::Align;
use crate::print::frame::Face::{Bold, Regular, Semibold};

impl Wrap<'_> {
    pub(super) fn placed_lines(&mut self) {
        let (text, ink) = (self.text, on(self.color));
        let pieces = [
            piece(Line::Title, &text.title, Bold, ink, [6.0, 14.0, 0.0]),
            piece(Line::Series, &text.series, Semibold, ink, [1.9, 4.8, 0.4]),
            piece(Line::Subtitle, &text.subtitle, Regular, ink, [1.55, 4.4, 0.5]),
            piece(Line::Author, &text.author, Semibold, ink, [1.6, 4.0, 0.0]),
            piece(Line::Count, &text.count, Bold, ink, [1.9, 4.8, 0.0]),
            piece(Line::Levels, &text.levels, Bold, ink, [1.9, 4.8, 0.0]),
            piece(Line::Kinds, &text.kinds, Semibold, ink, [1.2, 4.0, 0.0]),
            piece(Line::Publisher, &text.publisher, Regular, ink, [1.05, 4.0, 0.0]),
        ];
        for (&line, &LineStyle { top, left, width, align, .. }) in &self.design.cover.styles {
            let Some(top) = top else { continue };
            let side = if line.side() == Side::Back { self.sheet.back_face } else { self.sheet.front_face };
            let (safe, across) = (self.safe(side), side.width());
            let left = left.map(|left| side.left + left.of(across));
            let width = width.map_or((safe.right - left.unwrap_or(safe.left)).max(self.unit), |width| width.of(across));
            // A line that starts at a given place is flush with it, and any other is centred.
            let align = align.unwrap_or(if left.is_some() { Align::Left } else { Align::Center });
            let mut block = Lettering::default();
            if matches!(line, Line::Heading | Line::Text | Line::Facts) {
                block.add(line, self.back_line(line, width, 1.0), 0.0);
            } else {
                let own =
                    pieces.iter().filter(|it| it.line == line || (line == Line::Title && self.follows_title(it.line)));
                block = self.stacked(own, width, align.share());
            }
            // `top` is that of the ink, which is all that the user can see.
            let above = block.lines.first().and_then(|(_, first)| first.bounds()).map_or(0.0, |ink| ink.top);
            self.letter(block, left.unwrap_or(side.center_x() - width / 2.0), side.top + top.of(side.height()) - above);
        }
    }
}
