//! The grids of the proof sheet, whose rows and columns are numbered as a solving path names them.

use super::deferred::Stance;
use super::draw::{self, Footprint};
use super::fit::fits_width;
use super::search::widened;
use super::spread::Spread;
use crate::common::sketch::{Cell, Mark, Sketch};
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink, Style};

/// The usual width of a grid, in points. The proof sheet scales each grid to its card, so a greater width makes lines
/// and clues look finer.
const PROOF_WIDTH: f32 = 280.0;
/// The type size of row and column numbers: as a share of the grid's width, and at most as a share of a cell.
const NUMBER_SIZE: (f32, f32) = (0.04, 0.64);
/// No clue has this colour, so the numbers are not taken for the counts beside a grid.
const NUMBER_INK: Ink = Ink::Rgb([0x9a, 0x45, 0x10]);
const UNDER: Stance = Stance::Under(0.0);

/// A puzzle for the proof sheet, as small as is legible and with its lines numbered, and the answer to lay over it.
pub fn grids(design: &Design, sketch: &Sketch) -> [Frame; 2] {
    let width = widened(PROOF_WIDTH, 40, |width| fits_width(design, sketch, width));
    let (mut puzzle, [left, top]) = line_numbers(design, sketch, width);
    let mut answer = Frame::new(puzzle.width, puzzle.height);
    puzzle.place(draw::puzzle(design, sketch, width), left, top);
    answer.place(draw::overlay(design, sketch, width), left, top);
    let spread = Spread::of(design, sketch, design.body().size);
    [spread.around(design, puzzle, UNDER), spread.overlay(design, answer, UNDER)]
}

/// The numbers that a solving path gives the rows and columns of a grid of this width, and where the grid's frame goes.
///
/// Overlapping grids each count from 1. Each is numbered along its freer sides, wherever no other grid is in the way.
fn line_numbers(design: &Design, sketch: &Sketch, width: f32) -> (Frame, [f32; 2]) {
    let (footprint, counts) = (Footprint::of(design, sketch), [sketch.cols as i16, sketch.rows as i16]);
    let metrics = footprint.at(design, width);
    let pitch = metrics.cell * footprint.cells_wide() / footprint.cols as f32;
    let size = (NUMBER_SIZE.0 * width).min(NUMBER_SIZE.1 * pitch);
    let (extent, cells, room) = ([width, metrics.height], [footprint.cols, footprint.rows], 1.4 * size);
    // The cells, with those of the margins, are evenly spaced about the middle of the grid's frame.
    let middle = |axis: usize, line: i16| {
        extent[axis] / 2.0 + (f32::from(line) + sketch.margins[axis] as f32 + 0.5 - cells[axis] as f32 / 2.0) * pitch
    };
    let parts = parts(sketch);
    let is_free = |cell: [i16; 2]| {
        !parts.iter().any(|[first, last]| (0..2).all(|axis| (first[axis]..=last[axis]).contains(&cell[axis])))
    };
    let far_room = if parts.len() > 1 { room } else { 0.0 };
    let mut frame = Frame::new(room + extent[0] + far_room, room + extent[1] + far_room);
    for (&[first, last], (along, across)) in parts.iter().flat_map(|part| [(part, (0, 1)), (part, (1, 0))]) {
        let free_lines = |side: i16| {
            let beside = move |line: i16| if along == 0 { [line, side] } else { [side, line] };
            (first[along]..=last[along]).filter(move |&line| is_free(beside(line)))
        };
        let (near, far) = (first[across] - 1, last[across] + 1);
        let side = if free_lines(far).count() > free_lines(near).count() { far } else { near };
        let mut point = [0.0; 2];
        point[across] = match side {
            -1 => -room / 2.0,
            _ if side == counts[across] => extent[across] + room / 2.0,
            _ => middle(across, side),
        };
        for line in free_lines(side) {
            point[along] = middle(along, line);
            let style = Style::new(Face::GridRegular, size).inked(NUMBER_INK);
            let number = design.fonts.set(&(line - first[along] + 1).to_string(), style);
            frame.write(number.centered(room + point[0], room + point[1] + 0.33 * size));
        }
    }
    (frame, [room; 2])
}

/// The first and the last cell, as a column and a row, of each grid within a sketch.
fn parts(sketch: &Sketch) -> Vec<[[i16; 2]; 2]> {
    let overlapping = sketch.marks.iter().find_map(|(_, mark)| match mark {
        Mark::Rectangles(all) => Some(all.iter().map(|ends| ends.map(|Cell { row, col }| [col, row])).collect()),
        _ => None,
    });
    overlapping.unwrap_or_else(|| vec![[[0, 0], [sketch.cols as i16 - 1, sketch.rows as i16 - 1]]])
}
