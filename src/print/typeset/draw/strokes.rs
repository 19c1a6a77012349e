//! The lines and crosses that a solver draws.

use super::canvas::Canvas;
use crate::common::sketch::{Nib, Point};
use crate::print::frame::{Ink, Path, Pen};

/// As shares of a cell: the widths of the nibs, and how far a cross's arms reach.
const BOLD: f32 = 0.11;
const FINE: f32 = 0.055;
const MARKER: f32 = 0.5;
const CROSS: f32 = 0.09;

/// A stroke without length is a dot, whose radius is this many widths of its nib.
const DOT: f32 = 1.1;

/// The width of a bold line, which stands out from a thin one however small the grid.
fn bold(canvas: &Canvas) -> f32 {
    (BOLD * canvas.metrics.cell).max(1.5 * canvas.metrics.thin)
}

fn fine(canvas: &Canvas) -> f32 {
    (FINE * canvas.metrics.cell).max(canvas.metrics.thin)
}

pub fn lines(canvas: &mut Canvas, nib: Nib, strokes: &[[Point; 2]], marker: Ink) {
    let (cell, mut lines, mut shapes) = (canvas.metrics.cell, Path::default(), Path::default());
    let pen = match nib {
        Nib::Bold => Pen { square: true, ..Pen::new(bold(canvas), Ink::BLACK) },
        Nib::Fine => Pen::new(fine(canvas), Ink::BLACK),
        Nib::Pencil => Pen { dash: Some([0.15 * cell, 0.1 * cell]), ..Pen::new(fine(canvas), Ink::BLACK) },
        Nib::Marker => Pen::new(MARKER * cell, marker),
    };
    for ends @ [from, to] in strokes.iter().map(|ends| ends.map(|end| canvas.point(end))) {
        match (nib, from == to) {
            (Nib::Marker, true) => shapes.circle(from, pen.width / 2.0),
            (Nib::Marker, false) => shapes.capsule(ends, pen.width / 2.0),
            (_, true) => shapes.circle(from, DOT * pen.width),
            (_, false) => lines.line(from, to),
        }
    }
    canvas.frame.fill(shapes, pen.ink);
    canvas.frame.stroke(lines, pen);
}

pub fn crosses(canvas: &mut Canvas, nib: Nib, points: &[Point]) {
    let (reach, mut path) = (CROSS * canvas.metrics.cell, Path::default());
    for [x, y] in points.iter().map(|&point| canvas.point(point)) {
        [reach, -reach].into_iter().for_each(|rise| path.line([x - reach, y - rise], [x + reach, y + rise]));
    }
    let firm = Pen::new((0.7 * fine(canvas)).max(canvas.metrics.thin), Ink::BLACK);
    canvas.frame.stroke(path, if nib == Nib::Pencil { canvas.design.hairline() } else { firm });
}
