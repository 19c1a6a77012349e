//! Signs, drawn in the gaps between cells with their points towards the smaller digit.

use super::Canvas;
use crate::print::frame::{Ink, Path, Pen};
use crate::puzzles::digits::puzzle::Cell;

/// From a sign's point to its open end, and across that end, as shares of the gap.
const DEPTH: f32 = 0.44;
const SPREAD: f32 = 0.8;

pub(super) fn draw(canvas: &mut Canvas) {
    let (pitch, stroke) = (canvas.metrics.pitch, canvas.metrics.sign_stroke());
    let gap = pitch - canvas.metrics.cell;
    let middle =
        |cell: Cell| canvas.corner(cell.row.into(), cell.col.into()).map(|edge| edge + canvas.metrics.cell / 2.0);
    // The point's mitre reaches further than the ends do, so the whole sign steps back to stay clear of both cells.
    let (depth, back) = (DEPTH * gap - stroke / 2.0, stroke / 6.0);
    let mut path = Path::default();
    for sign in &canvas.puzzle.signs {
        let (from, to) = (middle(sign.less), middle(sign.greater));
        let [x, y] = [0, 1].map(|at| (to[at] - from[at]) / pitch);
        let point = |along: f32, aside: f32| {
            let along = pitch / 2.0 + back + along * depth / 2.0;
            [from[0] + along * x + aside * y, from[1] + along * y + aside * x]
        };
        path.polyline([point(1.0, -SPREAD * gap / 2.0), point(-1.0, 0.0), point(1.0, SPREAD * gap / 2.0)]);
    }
    canvas.frame.stroke(path, Pen::new(stroke, Ink::BLACK));
}
