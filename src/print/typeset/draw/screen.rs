//! A grid for a screen, where a solver's marks are laid over it.

use super::canvas::Canvas;
use super::metrics::Footprint;
use super::paint::paint;
use super::uses;
use crate::common::sketch::Layer::Answer;
use crate::common::sketch::{Mark, Sketch};
use crate::print::design::Design;
use crate::print::frame::{Frame, Point};
use crate::print::typeset::search::widened;

/// The side of a cell, in points. A screen scales the grid, so this only decides how heavy its lines and clues look.
const CELL: f32 = 26.0;

pub struct Screen {
    pub puzzle: Frame,
    /// Where the sketch's point 0, 0 would lie if the cells did not stand apart, and the distance from cell to cell.
    pub origin: Point,
    pub pitch: f32,
    /// The side of a cell, as a share of that distance.
    pub cell: f32,
    /// The size of a symbol, as a share of a stamp's, and how many pitches it stands below the middle of its cell.
    pub symbol: [f32; 2],
    /// Whether small clues take the tops of cells.
    pub has_corner_clues: bool,
    /// Drawings of the marks that a solver can make, each with its middle at 0, 0.
    pub stamps: Vec<Frame>,
}

/// The narrowest of a few widths at which the template's least type fits.
fn width(design: &Design, sketch: &Sketch) -> f32 {
    let footprint = Footprint::of(design, sketch);
    widened(CELL * footprint.cells_wide(), 24, |width| footprint.at(design, width).is_legible())
}

/// Draws a puzzle and its stamps. Each of `stamps` must be a mark in the grid's first cell.
pub fn screen(design: &Design, sketch: &Sketch, stamps: Vec<Mark>) -> Screen {
    let width = width(design, sketch);
    let canvas = Canvas::new(design, sketch, width);
    let (metrics, middle) = (canvas.metrics, canvas.point([0.5; 2]));
    let mut blank = Sketch { marks: Vec::new(), listing: None, ..sketch.clone() };
    let stamp = |mark| {
        blank.marks = vec![(Answer, mark)];
        let (mut stamp, frame) = (Frame::new(0.0, 0.0), Frame::new(width, metrics.height));
        let own = Canvas { sketch: &blank, has_clues: false, frame, shaded: Vec::new(), ..canvas };
        stamp.place(paint(own, &[Answer]), -middle[0], -middle[1]);
        stamp
    };
    let [(size, depth), (plain_size, plain_depth)] = [true, false].map(|with_clues| metrics.symbol_size(with_clues));
    Screen {
        stamps: stamps.into_iter().map(stamp).collect(),
        puzzle: uses::puzzle(design, sketch, width),
        origin: middle.map(|at| at - metrics.pitch / 2.0),
        pitch: metrics.pitch,
        cell: metrics.cell / metrics.pitch,
        symbol: [size / plain_size, (depth - plain_depth) / metrics.pitch],
        has_corner_clues: metrics.clues_share_cells(),
    }
}

pub fn puzzle(design: &Design, sketch: &Sketch) -> Frame {
    uses::puzzle(design, sketch, width(design, sketch))
}

pub fn solution(design: &Design, sketch: &Sketch) -> Frame {
    uses::solution(design, sketch, width(design, sketch))
}
