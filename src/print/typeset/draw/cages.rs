//! The cages of a key that is too small for dashed outlines, which would crowd its digits.

use std::collections::BTreeMap;

use super::canvas::Canvas;
use crate::common::sketch::Cell;
use crate::print::frame::{Frame, Ink, Path, Pen};

/// How many shades there are with white, and the step from each to the next. Digits must still read on the darkest.
const SHADES: usize = 4;
const STEP: f32 = 0.1;

/// Shades the cages like the countries of a map, and draws a black line between them. That line parts the few
/// neighbours that get the same shade.
pub fn draw(canvas: &mut Canvas, cages: &[(Vec<Cell>, String)]) {
    let (design, mut shades) = (canvas.design, BTreeMap::<Cell, usize>::new());
    let (mut fills, mut lines) = (vec![Path::default(); SHADES], Path::default());
    for (cells, _) in cages {
        let mut sides = vec![0; fills.len()];
        for &Cell { row, col } in cells {
            for (down, right) in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
                let Some(&shade) = shades.get(&Cell { row: row + down, col: col + right }) else { continue };
                let from = Cell { row: row + down.max(0), col: col + right.max(0) };
                let to = Cell { row: from.row + right.abs(), col: from.col + down.abs() };
                lines.line(canvas.point(from.corner()), canvas.point(to.corner()));
                sides[shade] += 1;
            }
        }
        let shade = (0..sides.len()).min_by_key(|&shade| sides[shade]).unwrap_or(0);
        shades.extend(cells.iter().map(|&cell| (cell, shade)));
        cells.iter().for_each(|&cell| fills[shade].rect(canvas.square(cell)));
    }
    let (lightest, mut ground) = (STEP.max(design.template.printer.min_tint.0), Frame::default());
    for (steps, path) in fills.into_iter().skip(1).enumerate() {
        ground.fill(path, design.shade(lightest + steps as f32 * STEP));
    }
    canvas.frame.items.splice(..0, ground.items);
    canvas.frame.stroke(lines, Pen { square: true, ..Pen::new(canvas.metrics.thin, Ink::BLACK) });
}
