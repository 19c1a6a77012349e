//! Rounded outlines round words.

use super::canvas::Canvas;
use crate::common::sketch::Cell;
use crate::print::frame::{Ink, Path, Pen};

/// Half a ring's width, in cells. Two diagonals lie closer together than two rows do, so their rings are narrower.
const RADIUS: f32 = 0.43;
const DIAGONAL_RADIUS: f32 = 0.37;
/// The width of its line, as a share of a cell.
const LINE: f32 = 0.045;

/// Every outline lies over every shading, so each ring stays whole where they cross.
pub fn draw(canvas: &mut Canvas, rings: &[[Cell; 2]], shade: Option<Ink>) {
    let (cell, mut path) = (canvas.metrics.cell, Path::default());
    for ends @ [first, last] in rings {
        let radius = if first.row == last.row || first.col == last.col { RADIUS } else { DIAGONAL_RADIUS };
        path.capsule(ends.map(|end| canvas.point(end.middle())), radius * cell);
    }
    if let Some(ink) = shade {
        canvas.frame.fill(path.clone(), ink);
    }
    let line = (LINE * cell).min(canvas.metrics.thick).max(canvas.metrics.thin);
    // The line is grey, so that a letter can still be read where a small key's rings touch it.
    canvas.frame.stroke(path, Pen { width: line, ..canvas.design.hairline() });
}
