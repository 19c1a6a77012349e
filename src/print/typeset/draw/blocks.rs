//! Tinted blocks, with a diagonal in those that carry the sums of runs.

use super::Canvas;
use crate::print::frame::{Ink, Path, Pen};

pub(super) fn is_dark(ground: Ink) -> bool {
    ground.lightness() <= Ink::Tint(0.55).lightness()
}

/// The ink that shows on a block.
pub(super) fn ink_on(ground: Ink) -> Ink {
    if is_dark(ground) { Ink::WHITE } else { Ink::BLACK }
}

pub(super) fn draw(canvas: &mut Canvas) {
    let (puzzle, thin, ground) = (canvas.puzzle, canvas.metrics.thin, canvas.block);
    if !puzzle.topology.has_blocks() {
        return;
    }
    let is_block = |cell| !puzzle.topology.is_white(cell);
    canvas.shade(puzzle.givens.cells().filter(|&cell| is_block(cell)).collect(), ground);
    let soft = if is_dark(ground) { Ink::WHITE } else { canvas.design.template.tints.line.ink() };
    canvas.lines(Pen::new(thin, soft), |a, b| is_block(a) && is_block(b));
    let mut diagonals = Path::default();
    for square in canvas.run_sums.keys().filter(|_| canvas.has_clues).map(|&block| canvas.square(block)) {
        diagonals.line([square.left, square.top], [square.right, square.bottom]);
    }
    canvas.frame.stroke(diagonals, Pen::new(thin, ink_on(ground)));
}
