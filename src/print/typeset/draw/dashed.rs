//! Dashed outlines just inside groups of cells, each with a gap for its clue.
//!
//! The inset is half the period of the dashes, and a cell is a whole number of periods. So every side of every
//! outline is a whole number of periods too, and one dash pattern puts the middle of a dash on each corner.

use super::canvas::Canvas;
use super::clues::in_corner;
use crate::common::sketch::Cell;
use crate::print::frame::{Ink, Path, Pen, Point};

/// The share of a period that is inked. More would pass for a solid line, and less would lose the shape.
const DASH: f32 = 0.58;

/// Right, down, left and up, as (row, column). An outline keeps its cells on its right.
const HEADINGS: [(i16, i16); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn draw(canvas: &mut Canvas, groups: &[(Vec<Cell>, String)]) {
    let (cell, dashed) = (canvas.metrics.cell, canvas.design.template.lines.dashed.0);
    let period = cell / (cell / 6.0).round().clamp(4.0, 7.0);
    let (inset, half_dash) = (period / 2.0, DASH * period / 2.0);
    let mut path = Path::default();
    for (cells, text) in groups {
        let clue = canvas.clue(text);
        let (margin, height) = (canvas.metrics.padding(), canvas.metrics.digit_height * clue.style.size);
        // The first whole period at which a dash is clear of a clue that reaches this far from the cell's corner.
        let clear = |reach: f32| ((reach + 0.02 * cell + half_dash - inset) / period).ceil() * period - half_dash;
        let (after, below) = (clear(margin + clue.width()), clear(margin + height));
        if !text.is_empty() {
            in_corner(canvas, cells[0], clue, [-0.01 * cell, margin]);
        }
        for (number, corners) in outlines(cells).into_iter().enumerate() {
            let mut points = Vec::from_iter(corners.iter().map(|&((row, col), [dx, dy])| {
                let [x, y] = canvas.point([col.into(), row.into()]);
                [x + dx * inset, y + dy * inset]
            }));
            let [x, y] = points[0];
            if number == 0 && !text.is_empty() {
                points[0] = [x + after, y];
                points.push([x, y + below]);
            } else {
                // An outline with no clue starts half a dash before its first corner, and ends there.
                let [last_x, last_y] = points[points.len() - 1];
                let share = half_dash / ((last_x - x).abs() + (last_y - y).abs());
                let start = [x + (last_x - x) * share, y + (last_y - y) * share];
                points.insert(0, start);
                points.push(start);
            }
            path.polyline(points);
        }
    }
    let dash = Some([DASH * period, (1.0 - DASH) * period]);
    canvas.frame.stroke(path, Pen { dash, ..Pen::new(dashed, Ink::BLACK) });
}

/// A crossing of grid lines, and the diagonal along which an outline's corner is set in from it.
type Corner = ((i16, i16), Point);

/// The corners of a group's outlines. The outer one comes first, and starts at the first cell's top left.
fn outlines(cells: &[Cell]) -> Vec<Vec<Corner>> {
    let inside = |(row, col)| cells.contains(&Cell { row, col });
    let step = |(row, col): (i16, i16), heading: usize| (row + HEADINGS[heading % 4].0, col + HEADINGS[heading % 4].1);
    // A side is a cell and a heading, with the outside on its left.
    let sides = cells.iter().flat_map(|cell| (0..4).map(|heading| ((cell.row, cell.col), heading)));
    let mut walked = Vec::new();
    let mut outlines = Vec::new();
    for start in sides.filter(|&(cell, heading)| !inside(step(cell, heading + 3))) {
        let mut corners = Vec::new();
        let (mut cell, mut heading) = start;
        while !walked.contains(&(cell, heading)) {
            walked.push((cell, heading));
            let (ahead, from) = (step(cell, heading), heading);
            let (down, right) = [(0, 1), (1, 1), (1, 0), (0, 0)][heading];
            let end = (cell.0 + down, cell.1 + right);
            (cell, heading) = match (inside(ahead), inside(step(ahead, heading + 3))) {
                (false, _) => (cell, (heading + 1) % 4),
                (true, false) => (ahead, heading),
                (true, true) => (step(ahead, heading + 3), (heading + 3) % 4),
            };
            if heading != from {
                let (row, col) = step(step((0, 0), from + 1), heading + 1);
                corners.push((end, [col.into(), row.into()]));
            }
        }
        if !corners.is_empty() {
            corners.rotate_right(1);
            outlines.push(corners);
        }
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_corner_is_set_towards_the_cells() {
        let outline = &outlines(&[(0, 0), (0, 1), (1, 0)].map(|(row, col)| Cell { row, col }))[0];
        let expected = [
            ((0, 0), [1.0, 1.0]),
            ((0, 2), [-1.0, 1.0]),
            ((1, 2), [-1.0, -1.0]),
            ((1, 1), [-1.0, -1.0]),
            ((2, 1), [-1.0, -1.0]),
            ((2, 0), [1.0, -1.0]),
        ];
        assert_eq!(outline[..], expected);
    }

    #[test]
    fn a_ring_has_an_outline_round_its_hole() {
        let ring: Vec<Cell> = (0..9).filter(|&at| at != 4).map(|at| Cell { row: at / 3, col: at % 3 }).collect();
        let outlines = outlines(&ring);
        assert_eq!(outlines.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
        assert!(outlines[1].contains(&((1, 1), [-1.0, -1.0])));
    }
}
