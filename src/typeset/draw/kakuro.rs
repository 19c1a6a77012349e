//! Kakuro: tinted blocks, with a diagonal in those that hold clues.

use std::collections::BTreeMap;

use super::Board;
use crate::frame::{Ink, Path, Pen};
use crate::notation::match_runs;
use crate::puzzle::{Cell, Puzzle};

/// A clue that stands the same distance from two sides and the diagonal needs this many times that distance,
/// besides its own width and height: 2 + √2.
pub(super) const CLEARANCES: f32 = 2.0 + std::f32::consts::SQRT_2;

pub(super) fn is_dark(ground: Ink) -> bool {
    ground.lightness() <= Ink::Tint(0.55).lightness()
}

pub(super) fn draw(board: &mut Board) {
    let (puzzle, thin) = (board.puzzle, board.metrics.thin);
    let white = puzzle.white_cells();
    let is_white = |cell| white[puzzle.givens.index(cell)];
    let ink = if is_dark(board.block) { Ink::WHITE } else { Ink::BLACK };
    board.shade(puzzle.givens.cells().filter(|&cell| !is_white(cell)).collect(), board.block);
    let soft = if is_dark(board.block) { ink } else { board.design.template.tints.line.ink() };
    board.walls(Pen::new(thin, soft), |a, b| !is_white(a) && !is_white(b));

    let mut diagonals = Path::default();
    let mut clues = Vec::new();
    for (cell, sums) in sums(puzzle).into_iter().filter(|_| board.has_clues) {
        let square = board.square(cell);
        diagonals.line([square.left, square.top], [square.right, square.bottom]);
        for (sum, side) in sums.into_iter().zip([1.0, -1.0]).filter_map(|(sum, side)| Some((sum?, side))) {
            let mut clue = board.clue(&sum.to_string());
            clue.style.ink = ink;
            // Sums of one digit and of two share a centre, so that a row of clues lines up.
            let (width, height) = (clue.style.size, clue.style.size * board.metrics.digit_height);
            let reach = square.width() / 2.0 - (square.width() - width - height) / CLEARANCES;
            let middle = (square.top + square.bottom) / 2.0 - side * (reach - height / 2.0);
            clues.push(clue.centered(square.center_x() + side * (reach - width / 2.0), middle + height / 2.0));
        }
    }
    board.frame.stroke(diagonals, Pen::new(thin, ink));
    board.walls(Pen { square: true, ..Pen::new(thin, Ink::BLACK) }, |a, b| is_white(a) || is_white(b));
    clues.into_iter().for_each(|clue| board.frame.write(clue));
}

/// The across and down sums of each clue cell.
fn sums(puzzle: &Puzzle) -> BTreeMap<Cell, [Option<u64>; 2]> {
    let mut sums: BTreeMap<Cell, [Option<u64>; 2]> = BTreeMap::new();
    for (stretch, run) in match_runs(puzzle) {
        if let (Some(cell), Some(run)) = (stretch.clue_cell(), run) {
            sums.entry(cell).or_default()[usize::from(!stretch.across)] = Some(puzzle.cages[run].target);
        }
    }
    sums
}
