//! Railway track: two rails on sleepers, or one line where a cell is too small for those.

use super::canvas::Canvas;
use crate::common::sketch::{Cell, Point};
use crate::print::frame::{Ink, Path, PathCommand, Pen, REACH};

/// As shares of a cell: how far each rail and each end of a sleeper lies from the middle of the track, and the widths
/// of both.
const GAUGE: f32 = 0.16;
const SLEEPER: f32 = 0.29;
const RAIL_WIDTH: f32 = 0.05;
const SLEEPER_WIDTH: f32 = 0.085;

/// Rails and sleepers would run together in a cell that is narrower than this many points or this many thin lines.
const LEAST_CELL: f32 = 13.0;
/// The width of the one line that then stands for them, as a share of a cell.
const LINE_WIDTH: f32 = 0.2;

/// Where the sleepers lie along a straight piece, and the cosine and sine of each one's angle in a bend.
const STRAIGHT: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
const BENT: [Point; 3] = [[0.966, 0.259], [0.707, 0.707], [0.259, 0.966]];

pub fn draw(canvas: &mut Canvas, pieces: &[(Cell, [u8; 2])]) {
    let (cell, thin) = (canvas.metrics.cell, canvas.metrics.thin);
    let (has_room, mut rails, mut sleepers) = (cell >= LEAST_CELL * thin.max(1.0), Path::default(), Path::default());
    let offsets: &[f32] = if has_room { &[0.5 - GAUGE, 0.5 + GAUGE] } else { &[0.5] };
    for &(own, [first, second]) in pieces {
        // Each piece is drawn as one that leaves the top side for the bottom or the left, and is then turned.
        let (is_straight, square) = (first.abs_diff(second) == 2, canvas.square(own));
        let turns = if (first + 1) % 4 == second { second } else { first };
        let point = |point: Point| {
            let [x, y] = (0..turns).fold(point, |[x, y], _| [1.0 - y, x]);
            [square.left + x * cell, square.top + y * cell]
        };
        for &offset in offsets {
            rails.steps.push(PathCommand::Move(point([offset, 0.0])));
            rails.steps.push(match is_straight {
                true => PathCommand::Line(point([offset, 1.0])),
                false => {
                    PathCommand::Curve([[offset, REACH * offset], [REACH * offset, offset], [0.0, offset]].map(point))
                }
            });
        }
        if !has_room {
            continue;
        }
        let reaches = [0.5 - SLEEPER, 0.5 + SLEEPER];
        let mut lay = |[from, to]: [Point; 2]| sleepers.line(point(from), point(to));
        if is_straight {
            STRAIGHT.iter().for_each(|&along| lay(reaches.map(|reach| [reach, along])));
        } else {
            BENT.iter().for_each(|way| lay(reaches.map(|reach| way.map(|part| part * reach))));
        }
    }
    let width = (if has_room { RAIL_WIDTH } else { LINE_WIDTH } * cell).max(thin);
    canvas.frame.stroke(sleepers, Pen { width: SLEEPER_WIDTH * cell, ..canvas.design.hairline() });
    canvas.frame.stroke(rails, Pen::new(width, Ink::BLACK));
}
