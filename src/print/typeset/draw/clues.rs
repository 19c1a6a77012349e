//! Targets: in the corner of a cage's first cell, or in the block before a run.

use super::metrics::CLEARANCES;
use super::{Canvas, blocks};
use crate::print::frame::Text;
use crate::puzzles::digits::puzzle::{CageType, Cell};

pub(super) fn draw(canvas: &mut Canvas) {
    let padding = canvas.metrics.padding();
    for cage in &canvas.puzzle.cages {
        // A wall needs a little more air than the gap in a dashed outline does.
        let [left, top] = match cage.cage_type {
            CageType::Arithmetic => [0.0, 1.2 * padding],
            CageType::Sum => [-0.01 * canvas.metrics.cell, padding],
            CageType::Run => continue,
        };
        let (clue, cell) = (canvas.clue(&cage.label()), canvas.square(cage.cells[0]));
        let baseline = cell.top + top + canvas.metrics.digit_height * clue.style.size;
        canvas.frame.write(clue.starting(cell.left + padding + left, baseline));
    }
    for (&block, sums) in &canvas.run_sums {
        for (sum, side) in sums.iter().zip([1.0, -1.0]).filter_map(|(&sum, side)| Some((sum?, side))) {
            canvas.frame.write(run_sum(canvas, block, sum, side));
        }
    }
}

/// `side` is 1 above the block's diagonal and -1 below it.
fn run_sum(canvas: &Canvas, block: Cell, sum: u64, side: f32) -> Text {
    let (mut clue, square) = (canvas.clue(&sum.to_string()), canvas.square(block));
    clue.style.ink = blocks::ink_on(canvas.block);
    // Sums of one digit and of two share a centre, so that a row of clues lines up.
    let (width, height) = (clue.style.size, clue.style.size * canvas.metrics.digit_height);
    let reach = square.width() / 2.0 - (square.width() - width - height) / CLEARANCES;
    let middle = (square.top + square.bottom) / 2.0 - side * (reach - height / 2.0);
    clue.centered(square.center_x() + side * (reach - width / 2.0), middle + height / 2.0)
}
