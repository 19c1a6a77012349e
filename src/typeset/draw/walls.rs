//! The lines between cells: thin ones, thick walls round boxes, regions and arithmetic cages, and the border.

use super::Canvas;
use crate::frame::{Ink, Pen, Rect};
use crate::puzzle::{CageType, Cell, Role};

pub(super) fn draw(canvas: &mut Canvas) {
    let (puzzle, thin) = (canvas.puzzle, canvas.metrics.thin);
    let topology = &puzzle.topology;
    // Against a block, a line is the edge of a run, so it is solid.
    if topology.has_blocks() {
        let pen = Pen { square: true, ..Pen::new(thin, Ink::BLACK) };
        return canvas.lines(pen, |a, b| topology.is_white(a) || topology.is_white(b));
    }
    canvas.lines(Pen::new(thin, canvas.design.template.tints.line.ink()), |_, _| true);
    let (houses, cages) = ([Role::Box, Role::Region].map(|role| topology.numbers_of(role)), puzzle.cage_numbers());
    let walled_cage =
        |cell: Cell| cages[puzzle.givens.index(cell)].filter(|&at| puzzle.cages[at].cage_type == CageType::Arithmetic);
    canvas.lines(Pen { square: true, ..Pen::new(canvas.metrics.thick, Ink::BLACK) }, |a, b| {
        walled_cage(a) != walled_cage(b) || houses.iter().flatten().any(|numbers| numbers[a] != numbers[b])
    });
}

pub(super) fn border(canvas: &mut Canvas) {
    let border = canvas.metrics.border;
    let outline = Rect::new(0.0, 0.0, canvas.frame.width, canvas.frame.height).inset(border / 2.0);
    canvas.frame.stroke(outline, Pen::new(border, Ink::BLACK));
}
