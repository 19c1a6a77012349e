//! Stars, dots and circles, which are drawn and not set in type.

use super::canvas::Canvas;
use crate::common::sketch::{CIRCLE, Cell, Point};
use crate::print::frame::{Ink, Path, Pen};

/// Radii and the width of a circle's line, as shares of a cell.
const STAR: f32 = 0.37;
const DOT: f32 = 0.06;
const LINE: f32 = 0.04;

/// The right half of a five-pointed star of radius 1, from its top point down to the notch between its feet.
const HALF_STAR: [Point; 6] =
    [[0.0, -1.0], [0.259, -0.356], [0.951, -0.309], [0.418, 0.136], [0.588, 0.809], [0.0, 0.44]];

pub fn stars(canvas: &mut Canvas, cells: &[Cell]) {
    let (radius, mut path) = (STAR * canvas.metrics.cell, Path::default());
    let left = HALF_STAR[1..5].iter().rev().map(|&[x, y]| [-x, y]);
    for [x, y] in cells.iter().map(|&cell| canvas.point(cell.middle())) {
        // Its feet reach less far than its top point, so it is set a little low.
        path.polygon(
            HALF_STAR.into_iter().chain(left.clone()).map(|[dx, dy]| [x + dx * radius, y + (dy + 0.08) * radius]),
        );
    }
    canvas.frame.fill(path, Ink::BLACK);
}

pub fn dots(canvas: &mut Canvas, points: &[Point]) {
    let (radius, mut path) = ((DOT * canvas.metrics.cell).max(canvas.metrics.thin), Path::default());
    points.iter().for_each(|&point| path.circle(canvas.point(point), radius));
    canvas.frame.fill(path, Ink::BLACK);
}

/// Shaded discs, each of which fits just inside the circle round a symbol.
pub fn discs(canvas: &mut Canvas, points: &[Point], ink: Ink) {
    let (radius, mut path) = (CIRCLE * canvas.metrics.cell - line(canvas) / 2.0, Path::default());
    points.iter().for_each(|&point| path.circle(canvas.point(point), radius));
    canvas.frame.fill(path, ink);
}

fn line(canvas: &Canvas) -> f32 {
    (LINE * canvas.metrics.cell).max(canvas.metrics.thin)
}

/// Circles round symbols. Each is white inside, so that it stands out on a shaded cell too.
pub fn circles(canvas: &mut Canvas, cells: &[Cell]) {
    let (cell, mut path) = (canvas.metrics.cell, Path::default());
    cells.iter().for_each(|&own| path.circle(canvas.point(own.middle()), CIRCLE * cell));
    canvas.frame.fill(path.clone(), Ink::WHITE);
    canvas.frame.stroke(path, Pen::new(line(canvas), Ink::BLACK));
}
