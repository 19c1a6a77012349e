//! The ornaments on title pages and opening pages.

use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Rect, Style};

/// Each of its rows, columns and diagonals adds up to 15.
const MAGIC_SQUARE: [[u8; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];

/// A magic square in a double border, unless its digits would be too small.
pub fn emblem(design: &Design, side: f32) -> Option<Frame> {
    let (lines, printer, mut frame) = (&design.template.lines, &design.template.printer, Frame::new(side, side));
    let (outer, thin) = (frame.area(), Pen::new(lines.thin.0, Ink::BLACK));
    let inner = outer.inset(lines.border.0 + 0.035 * side);
    let (cell, height) = (inner.width() / 3.0, design.fonts.digit_height(Face::Semibold));
    let style = Style::new(Face::Semibold, 0.62 * cell);
    if style.size < printer.min_type.0.max(printer.min_white_type.0) {
        return None;
    }
    frame.stroke(outer.inset(lines.border.0 / 2.0), Pen::new(lines.border.0, Ink::BLACK));
    frame.fill(inner.inset(cell), Ink::BLACK);
    for (row, digits) in MAGIC_SQUARE.iter().enumerate() {
        for (col, digit) in digits.iter().enumerate() {
            let square = Rect::new(inner.left + col as f32 * cell, inner.top + row as f32 * cell, cell, cell);
            let ink = if (row, col) == (1, 1) { Ink::WHITE } else { Ink::BLACK };
            frame.stroke(square, thin);
            let text = design.fonts.set(&digit.to_string(), style.inked(ink));
            frame.write(text.centered(square.center_x(), square.top + (cell + height * style.size) / 2.0));
        }
    }
    Some(frame)
}

/// Three diamonds between two rules.
pub fn flourish(design: &Design, width: f32) -> Frame {
    let (unit, mut diamonds) = (width / 30.0, Path::default());
    let mut frame = Frame::new(width, 2.0 * unit);
    for (along, size) in [(-2.2, 0.6), (0.0, 1.0), (2.2, 0.6)] {
        let corner = |[x, y]: [f32; 2]| [width / 2.0 + (along + x * size) * unit, (1.0 + y * size) * unit];
        diamonds.polygon([[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]].map(corner));
    }
    frame.fill(diamonds, Ink::BLACK);
    for (left, right) in [(0.0, 11.0), (19.0, 30.0)] {
        frame.rule(left * unit, right * unit, unit, Pen::new(design.template.lines.thin.0, Ink::BLACK));
    }
    frame
}
