//! The lines that the user has placed, which no design arranges.

use super::art::{LOST_CONTRAST, hard_to_read};
use super::lettering::{Lettering, on, piece};
use super::wrap::Wrap;
use crate::print::design::{Label, Line, LineStyle, Side};
use crate::print::document::Align;
use crate::print::frame::Face::{Bold, Regular, Semibold};
use crate::print::frame::{Frame, FrameItem, Ink, Rect, Text};
use crate::print::typeset::preflight::{Checked, broken};

impl Wrap<'_> {
    pub(super) fn placed_lines(&mut self) -> Checked {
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
            // The user's `top` means the top of the ink and not of the line's box, which they cannot see.
            let above = block.lines.first().and_then(|(_, first)| first.bounds()).map_or(0.0, |ink| ink.top);
            let [left, top] = [left.unwrap_or(side.center_x() - width / 2.0), side.top + top.of(side.height()) - above];
            for (line, drawn) in &mut block.lines {
                let Some(area) = drawn.bounds().map(|ink| ink.moved(left, top)) else { continue };
                let (Some(ground), own) = (self.ground_under(drawn, area)?, self.own_style(*line)) else { continue };
                match own.ink {
                    None if ground != self.color => *drawn = std::mem::take(drawn).inked(on(ground)),
                    Some(ink)
                        if matches!(own.label, Label::None)
                            && ink.lightness().abs_diff(ground.lightness()) < LOST_CONTRAST =>
                    {
                        self.remarks.push(hard_to_read(drawn));
                    }
                    _ => {}
                }
            }
            self.letter(block, left, top);
        }
        Ok(())
    }

    /// The colour of the plain shape that a line stands on, unless it stands on art. It refuses a line that would lie
    /// on other words, on a grid or across the edge of a shape.
    fn ground_under(&self, line: &Frame, area: Rect) -> Checked<Option<Ink>> {
        let words = line.texts().next().map(Text::characters).unwrap_or_default();
        let refuse = |other: &str| {
            let remedy =
                "move it, or place or remove the other, under [cover.lines]; a design's grid and bands stay put";
            broken(format!("\"{words}\" runs into {other}"), remedy)
        };
        if self.frame.grids.iter().any(|grid| grid.meets(area)) {
            return refuse("the design's grid");
        }
        if let Some(other) = self.frame.texts().find(|text| text.bounds().is_some_and(|ink| ink.meets(area))) {
            return refuse(&format!("\"{}\"", other.characters()));
        }
        let mut shapes =
            self.frame.items.iter().filter(|item| matches!(item, FrameItem::Fill(..) | FrameItem::Picture(..)));
        match shapes.rfind(|item| item.bounds().is_some_and(|shape| shape.meets(area))) {
            Some(FrameItem::Fill(shape, _))
                if shape.bounds().is_some_and(|shape| !shape.holds(area.overlap(self.sheet.paper))) =>
            {
                refuse("the edge of a band or a label")
            }
            shape => Ok(shape.and_then(FrameItem::ink)),
        }
    }
}
