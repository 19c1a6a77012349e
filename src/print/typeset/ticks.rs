//! A table of numbers, each with a box to tick.

use super::setter::Setter;
use super::strip::Strip;
use crate::print::frame::{Frame, Ink, Path, Pen, Rect};

/// In ems: the side of a box, the space round it, and the height of a row.
const BOX: f32 = 1.3;
const PADDING: f32 = 0.5;
const ROW: f32 = BOX + 2.0 * PADDING;

impl Setter<'_> {
    /// Every cell has room for three digits or more, so that the tables of a page have the same columns.
    pub(super) fn ticks(&self, numbers: &[String]) -> Vec<Strip> {
        let (design, em) = (self.design, self.growth * self.em());
        let style = design.strong().sized(em);
        let widths = numbers.iter().map(String::as_str).chain(["000"]).map(|it| design.fonts.set(it, style).width());
        let least = widths.fold(0.0, f32::max) + (BOX + 3.0 * PADDING) * em;
        let (columns, hairline) = (((self.width / least) as usize).max(1), design.hairline());
        let pitch = (self.width - hairline.width) / columns as f32;
        let rows = numbers.chunks(columns).enumerate().map(|(at, row)| {
            let (mut frame, mut cells, mut boxes) =
                (Frame::new(self.width, ROW * em), Path::default(), Path::default());
            for (column, number) in row.iter().enumerate() {
                let cell = Rect::new(hairline.width / 2.0 + column as f32 * pitch, 0.0, pitch, ROW * em);
                let tick = Rect { left: cell.right - ROW * em, ..cell }.inset(PADDING * em);
                cells.rect(cell);
                boxes.rounded(tick, 0.2 * em);
                frame.write(design.fonts.set(number, style).ending(tick.left - PADDING * em, (ROW / 2.0 + 0.33) * em));
            }
            frame.stroke(cells, hairline);
            frame.stroke(boxes, Pen::new(design.heading_pen().width, Ink::BLACK));
            Strip::art(frame, if at == 0 { 0.4 * em } else { 0.0 })
        });
        rows.collect()
    }
}
