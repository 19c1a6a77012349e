//! The lines between cells: thin ones, thick walls round boxes, regions and arithmetic cages, and the border.

use super::Canvas;
use crate::print::frame::{Ink, Path, Pen, Rect};
use crate::puzzles::digits::puzzle::{CageType, Cell, Role};

pub(super) fn draw(canvas: &mut Canvas) {
    let (puzzle, thin) = (canvas.puzzle, canvas.metrics.thin);
    let topology = &puzzle.topology;
    // Against a block, a line is the edge of a run, so it is solid.
    if topology.has_blocks() {
        let pen = Pen { square: true, ..Pen::new(thin, Ink::BLACK) };
        return canvas.lines(pen, |a, b| topology.is_white(a) || topology.is_white(b));
    }
    if topology.takes_signs() {
        return;
    }
    let are_white = |a, b| topology.is_white(a) && topology.is_white(b);
    canvas.lines(Pen::new(thin, canvas.design.template.tints.line.ink()), are_white);
    let (houses, cages) = ([Role::Box, Role::Region].map(|role| topology.numbers_of(role)), puzzle.cage_numbers());
    let walled_cage =
        |cell: Cell| cages[puzzle.givens.index(cell)].filter(|&at| puzzle.cages[at].cage_type == CageType::Arithmetic);
    canvas.lines(Pen { square: true, ..Pen::new(canvas.metrics.thick, Ink::BLACK) }, |a, b| {
        let in_two_houses = houses.iter().flatten().any(|numbers| numbers[a] != numbers[b]);
        are_white(a, b) && (walled_cage(a) != walled_cage(b) || in_two_houses)
    });
}

/// Round each square where there are several, and otherwise round the whole. Cells that stand apart each get one too,
/// and without the outer one they would run into those of the next grid.
pub(super) fn border(canvas: &mut Canvas) {
    let (puzzle, border, mut path) = (canvas.puzzle, canvas.metrics.border, Path::default());
    match puzzle.topology.squares() {
        squares @ [_, _, ..] => {
            let outlines =
                squares.iter().filter_map(|square| square.cells().map(|cell| canvas.square(cell)).reduce(Rect::union));
            outlines.for_each(|outline| path.rect(outline));
        }
        _ => path.rect(Rect::new(0.0, 0.0, canvas.frame.width, canvas.frame.height).inset(border / 2.0)),
    }
    if puzzle.topology.takes_signs() {
        puzzle.givens.cells().for_each(|cell| path.rect(canvas.square(cell)));
    }
    canvas.frame.stroke(path, Pen::new(border, Ink::BLACK));
}
