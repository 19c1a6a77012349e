//! The outlines of sum cages, set in from the cell lines, with a gap for the sum.
//!
//! The inset is half the period of the dashes, and a cell is a whole number of periods. So every side of every
//! cage is a whole number of periods too, and one dash pattern puts the middle of a dash on each corner.

use super::Canvas;
use crate::print::frame::{Ink, Path, Pen, Point};
use crate::puzzles::digits::puzzle::{CageType, Cell};

/// The share of a period that is inked. More would pass for a solid line, and less would lose the cage's shape.
const DASH: f32 = 0.58;

/// Right, down, left and up, as (row, column). An outline keeps its cage on its right.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub(super) fn draw(canvas: &mut Canvas) {
    let (cell, dashed) = (canvas.metrics.cell, canvas.design.template.lines.dashed.0);
    let period = cell / (cell / 6.0).round().clamp(4.0, 7.0);
    let (inset, half_dash) = (period / 2.0, DASH * period / 2.0);
    let mut path = Path::default();
    for cage in canvas.puzzle.cages.iter().filter(|cage| cage.cage_type == CageType::Sum) {
        let clue = canvas.clue(&cage.label());
        let (margin, height) = (canvas.metrics.padding(), canvas.metrics.digit_height * clue.style.size);
        // The first whole period at which a dash is clear of a sum that reaches this far from the cell's corner.
        let clear = |reach: f32| ((reach + 0.02 * cell + half_dash - inset) / period).ceil() * period - half_dash;
        let (after, below) = (clear(margin + clue.width()), clear(margin + height));
        for (number, corners) in outlines(&cage.cells).into_iter().enumerate() {
            let mut points: Vec<Point> = corners
                .iter()
                .map(|&((row, col), [dx, dy])| {
                    let [x, y] = canvas.corner(row, col);
                    [x + dx * inset, y + dy * inset]
                })
                .collect();
            let [x, y] = points[0];
            if number == 0 {
                points[0] = [x + after, y];
                points.push([x, y + below]);
            } else {
                // The outline of a hole starts half a dash before its first corner, and ends there.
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
type Corner = ((usize, usize), Point);

/// The corners of a cage's outlines. The outer one comes first, and starts at the first cell's top left.
fn outlines(cells: &[Cell]) -> Vec<Vec<Corner>> {
    let inside = |(row, col): (isize, isize)| cells.iter().any(|cell| (cell.row.into(), cell.col.into()) == (row, col));
    let step =
        |(row, col): (isize, isize), heading: usize| (row + HEADINGS[heading % 4].0, col + HEADINGS[heading % 4].1);
    // A side is a cell and a heading, with the outside on its left.
    let sides = cells.iter().flat_map(|cell| (0..4).map(|heading| ((cell.row.into(), cell.col.into()), heading)));
    let mut walked = Vec::new();
    let mut outlines = Vec::new();
    for start in sides.filter(|&(cell, heading)| !inside(step(cell, heading + 3))) {
        let mut corners = Vec::new();
        let (mut cell, mut heading) = start;
        while !walked.contains(&(cell, heading)) {
            walked.push((cell, heading));
            let (ahead, from) = (step(cell, heading), heading);
            let (down, right) = [(0, 1), (1, 1), (1, 0), (0, 0)][heading];
            let end = ((cell.0 + down) as usize, (cell.1 + right) as usize);
            (cell, heading) = match (inside(ahead), inside(step(ahead, heading + 3))) {
                (false, _) => (cell, (heading + 1) % 4),
                (true, false) => (ahead, heading),
                (true, true) => (step(ahead, heading + 3), (heading + 3) % 4),
            };
            if heading != from {
                let (row, col) = step(step((0, 0), from + 1), heading + 1);
                corners.push((end, [col as f32, row as f32]));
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
    fn an_inner_corner_is_set_towards_the_cage() {
        let outline = &outlines(&[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)])[0];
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
        let ring: Vec<Cell> = (0..9).filter(|&at| at != 4).map(|at| Cell::at(at, 3)).collect();
        let outlines = outlines(&ring);
        assert_eq!(outlines.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
        assert!(outlines[1].contains(&((1, 1), [-1.0, -1.0])));
    }
}
