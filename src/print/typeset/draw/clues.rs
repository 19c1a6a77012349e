//! Small clues: in the corners of cells, in the halves of blocks, and signs between cells.

use super::canvas::Canvas;
use super::metrics::CLEARANCES;
use crate::common::sketch::Cell;
use crate::print::frame::{Ink, Path, Pen, Text};

/// From a sign's point to its open end, and across that end, as shares of the gap between two cells.
const DEPTH: f32 = 0.44;
const SPREAD: f32 = 0.8;

pub fn corners(canvas: &mut Canvas, clues: &[(Cell, String)]) {
    for (cell, text) in clues {
        // A clue needs a little more space under a wall than in the gap of a dashed outline.
        in_corner(canvas, *cell, canvas.clue(text), [0.0, 1.2 * canvas.metrics.padding()]);
    }
}

/// Writes a clue `left` beyond a cell's padding, and `top` below its upper side.
pub fn in_corner(canvas: &mut Canvas, cell: Cell, clue: Text, [left, top]: [f32; 2]) {
    let square = canvas.square(cell);
    let baseline = square.top + top + canvas.metrics.digit_height * clue.style.size;
    canvas.frame.write(clue.starting(square.left + canvas.metrics.padding() + left, baseline));
}

pub fn diagonals(canvas: &mut Canvas, blocks: &[Cell]) {
    let mut path = Path::default();
    for square in blocks.iter().map(|&block| canvas.square(block)) {
        path.line([square.left, square.top], [square.right, square.bottom]);
    }
    canvas.frame.stroke(path, Pen::new(canvas.metrics.thin, canvas.on_block()));
}

pub fn halves(canvas: &mut Canvas, blocks: &[(Cell, [String; 2])]) {
    for (block, texts) in blocks {
        // `side` is 1 above the block's diagonal and -1 below it.
        for (text, side) in texts.iter().zip([1.0, -1.0]).filter(|(text, _)| !text.is_empty()) {
            let (mut clue, square) = (canvas.clue(text), canvas.square(*block));
            clue.style.ink = canvas.on_block();
            // Clues of one digit and of two share a centre, so that a row of them lines up.
            let (width, height) = (clue.style.size, clue.style.size * canvas.metrics.digit_height);
            let reach = square.width() / 2.0 - (square.width() - width - height) / CLEARANCES;
            let middle = (square.top + square.bottom) / 2.0 - side * (reach - height / 2.0);
            canvas.frame.write(clue.centered(square.center_x() + side * (reach - width / 2.0), middle + height / 2.0));
        }
    }
}

pub fn signs(canvas: &mut Canvas, signs: &[[Cell; 2]]) {
    let (pitch, stroke) = (canvas.metrics.pitch, canvas.metrics.sign_stroke());
    let gap = pitch - canvas.metrics.cell;
    // The point's mitre reaches further than the ends do, so the whole sign steps back to stay clear of both cells.
    let (depth, back) = (DEPTH * gap - stroke / 2.0, stroke / 6.0);
    let mut path = Path::default();
    for cells in signs {
        let [from, to] = cells.map(|cell| canvas.point(cell.middle()));
        let [x, y] = [0, 1].map(|at| (to[at] - from[at]) / pitch);
        let point = |along: f32, aside: f32| {
            let along = pitch / 2.0 + back + along * depth / 2.0;
            [from[0] + along * x + aside * y, from[1] + along * y + aside * x]
        };
        path.polyline([point(1.0, -SPREAD * gap / 2.0), point(-1.0, 0.0), point(1.0, SPREAD * gap / 2.0)]);
    }
    canvas.frame.stroke(path, Pen::new(stroke, Ink::BLACK));
}
