//! Grids as frames. A grid is drawn in layers, each of which reads the topology or the clues and may draw nothing.

mod blocks;
mod canvas;
mod clues;
mod dashed;
pub mod diagram;
mod digits;
mod metrics;
mod signs;
mod walls;

use std::collections::BTreeSet;

pub use metrics::{Footprint, Metrics};

use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink};
use crate::puzzles::digits::puzzle::{Cell, Grid, Puzzle, Role};
use canvas::Canvas;

/// The puzzle to be solved. Its ink is exactly `width` wide.
pub fn puzzle(design: &Design, puzzle: &Puzzle, width: f32) -> Frame {
    let mut canvas = Canvas::new(design, puzzle, width);
    layers(&mut canvas);
    digits::draw(&mut canvas, &puzzle.givens, Face::Semibold, |_| true);
    canvas.frame
}

/// The solved grid, with its clues if they can be read at this size.
pub fn solution(design: &Design, puzzle: &Puzzle, solution: &Grid, width: f32) -> Frame {
    let mut canvas = Canvas::new(design, puzzle, width);
    canvas.has_clues = canvas.metrics.key_has_clues();
    layers(&mut canvas);
    digits::draw(&mut canvas, &puzzle.givens, Face::GridBold, |_| true);
    digits::draw(&mut canvas, solution, Face::Regular, |cell| puzzle.givens[cell] == 0);
    canvas.frame
}

/// The digits that complete `puzzle`, as a layer to put over it.
pub fn overlay(design: &Design, puzzle: &Puzzle, solution: &Grid, width: f32) -> Frame {
    let mut canvas = Canvas::new(design, puzzle, width);
    digits::draw(&mut canvas, solution, Face::Regular, |cell| puzzle.givens[cell] == 0);
    canvas.frame
}

/// A cover's picture: the puzzle with some cells in `shade`, and with its clues if `clues`.
pub fn motif(design: &Design, puzzle: &Puzzle, width: f32, shade: Ink, clues: bool) -> Frame {
    let mut canvas = Canvas { block: shade, extra: shade, has_clues: clues, ..Canvas::new(design, puzzle, width) };
    canvas.shade(ornament_cells(puzzle), shade);
    layers(&mut canvas);
    if clues {
        digits::draw(&mut canvas, &puzzle.givens, Face::Semibold, |_| true);
    }
    canvas.frame
}

/// All but the digits, from the bottom up.
fn layers(canvas: &mut Canvas) {
    blocks::draw(canvas);
    canvas.shade(extra_cells(canvas.puzzle), canvas.extra);
    lines_and_clues(canvas);
}

fn lines_and_clues(canvas: &mut Canvas) {
    walls::draw(canvas);
    if canvas.has_clues {
        signs::draw(canvas);
        clues::draw(canvas);
        dashed::draw(canvas);
    }
    walls::border(canvas);
}

/// The cells that are shaded, in reading order: those of extra houses, and those that two squares share.
fn extra_cells(puzzle: &Puzzle) -> Vec<Cell> {
    let cells = puzzle.topology.houses_that_are(Role::Extra).flat_map(|house| house.cells.iter().copied());
    let squares = puzzle.topology.squares();
    let earlier =
        |at: usize| squares[at].cells().filter(move |&cell| squares[..at].iter().any(|other| other.holds(&[cell])));
    BTreeSet::from_iter(cells.chain((1..squares.len()).flat_map(earlier))).into_iter().collect()
}

/// The cells to colour in a grid that has no tint of its own: cages or regions of which no two touch, or else the
/// givens.
fn ornament_cells(puzzle: &Puzzle) -> Vec<Cell> {
    let regions = puzzle.topology.houses_that_are(Role::Region).map(|region| &region.cells[..]);
    let groups: Vec<&[Cell]> = puzzle.cages.iter().map(|cage| &cage.cells[..]).chain(regions).collect();
    if puzzle.topology.has_blocks() || !extra_cells(puzzle).is_empty() {
        return Vec::new();
    } else if groups.is_empty() {
        return puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0).collect();
    }
    let mut cells: Vec<Cell> = Vec::new();
    for group in groups {
        if !group.iter().any(|&own| cells.iter().any(|&other| own.touches(other))) {
            cells.extend(group);
        }
    }
    cells.sort();
    cells
}
