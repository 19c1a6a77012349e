//! Pencil marks, which stand in rows of three within their cell.

use super::canvas::Canvas;
use super::metrics::Metrics;
use crate::common::sketch::{Cell, Sketch, Stress};
use crate::print::frame::{Face, Ink, Path, Pen, Rect, Style};

const SHAPE_SCALE: f32 = 1.4;

/// The part of a cell that its marks may take, and how many rows they need.
fn room(sketch: &Sketch, metrics: &Metrics) -> (Rect, f32) {
    // A clue takes the top of the cell, and a dashed outline its edges.
    let ((top, side), cell) = (if metrics.clues_share_cells() { (0.3, 0.11) } else { (0.07, 0.07) }, metrics.cell);
    let area = Rect { left: side * cell, top: top * cell, right: (1.0 - side) * cell, bottom: (1.0 - side) * cell };
    (area, sketch.symbols.len().min(9).div_ceil(3) as f32)
}

/// The distance from one mark to the next.
pub fn pitch(sketch: &Sketch, metrics: &Metrics) -> f32 {
    let (area, rows) = room(sketch, metrics);
    (area.height() / rows).min(area.width() / 3.0)
}

pub fn draw(canvas: &mut Canvas, marks: &[(Cell, usize, Stress)]) {
    let (design, sketch, mut strokes) = (canvas.design, canvas.sketch, Path::default());
    let (area, rows) = room(sketch, &canvas.metrics);
    let size = pitch(sketch, &canvas.metrics).min(design.body().size).max(design.template.printer.min_type.0);
    for &(cell, symbol, stress) in marks {
        let (square, [col, row]) = (canvas.square(cell), [symbol % 3, symbol / 3].map(|at| at as f32 + 0.5));
        let x = square.left + (area.left + col * area.width() / 3.0);
        let y = square.top + (area.top + row * area.height() / rows);
        // A font's shapes are much smaller than its digits.
        let size = match &sketch.symbols[symbol] {
            text if design.fonts.picture(text).is_some() => (0.85 * size).max(design.template.printer.min_type.0),
            text if text.starts_with(char::is_alphanumeric) => size,
            _ => SHAPE_SCALE * size,
        };
        let style = match stress {
            Stress::Faint => Style { face: Face::GridRegular, ..design.quiet().sized(size) },
            Stress::Plain | Stress::Struck => Style::new(Face::GridRegular, size),
            Stress::Bold | Stress::Ringed => Style::new(Face::GridBold, size),
        };
        let baseline = y + design.fonts.digit_height(style.face) * size / 2.0;
        canvas.frame.write(design.fonts.set(&sketch.symbols[symbol], style).centered(x, baseline));
        match stress {
            Stress::Struck => strokes.line([x - 0.52 * size, y + 0.42 * size], [x + 0.52 * size, y - 0.42 * size]),
            Stress::Ringed => strokes.circle([x, y], 0.55 * size),
            Stress::Faint | Stress::Plain | Stress::Bold => {}
        }
    }
    canvas.frame.stroke(strokes, Pen::new(canvas.metrics.thin.max(0.07 * size), Ink::BLACK));
}
