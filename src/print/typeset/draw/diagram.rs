//! A lesson's diagram: a position with its highlights, numbered along two sides.

use super::canvas::Canvas;
use super::metrics::Footprint;
use super::paint::paint;
use super::pencil;
use crate::common::sketch::Layer::{Answer, Clues, Givens, Ground, Highlight};
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink};
use crate::print::typeset::search::{FINE, utmost};

/// The least distance from one pencil mark to the next, in their own ems.
const LEAST_PITCH: f32 = 0.8;
/// The usual limits on a cell and on the whole grid, in ems of the body type. They give way to legible marks.
const MOST_CELL: f32 = 4.4;
const MOST_CELL_FOR_LINES: f32 = 2.6;
const MOST_GRID: f32 = 29.5;
/// The share of a page's height that leaves room for the lesson's words.
const MOST_HEIGHT: f32 = 0.58;

/// The room for the numbers of rows and columns.
fn margin(design: &Design) -> f32 {
    1.3 * design.small().size
}

/// The width of the grid in a diagram within `width` by `height`, and whether pencil marks can be read in it.
pub fn measure(design: &Design, sketch: &Sketch, (width, height): (f32, f32)) -> (f32, bool) {
    let (footprint, em) = (Footprint::of(design, sketch), design.body().size);
    let within = |height: f32| footprint.width_within(design, width - margin(design), height - margin(design));
    let is_legible = |width| {
        let metrics = footprint.at(design, width);
        let marks = pencil::pitch(sketch, &metrics) / LEAST_PITCH;
        metrics.is_legible() && (footprint.has_lines || marks >= design.template.printer.min_type.0)
    };
    let most_cell = if footprint.has_lines { MOST_CELL_FOR_LINES } else { MOST_CELL };
    let usual = within(MOST_HEIGHT * height).min(em * (most_cell * footprint.cells_wide()).min(MOST_GRID));
    let width = utmost(within(height - em), usual, FINE, is_legible);
    (width, is_legible(width))
}

pub fn draw(design: &Design, sketch: &Sketch, room: (f32, f32)) -> Frame {
    // Blocks are dark, so that no reader takes them for highlighted cells.
    let block = Ink::Tint(design.template.tints.block.0.max(0.7));
    let canvas =
        Canvas { block, givens: Face::GridBold, ..Canvas::new(design, sketch, measure(design, sketch, room).0) };
    let (margin, style, half) = (margin(design), design.quiet(), canvas.metrics.cell / 2.0);
    let mut frame = Frame::new(margin + canvas.frame.width, margin + canvas.frame.height);
    for line in 0..sketch.rows.max(sketch.cols) {
        let (number, [x, y]) = (design.fonts.set(&(line + 1).to_string(), style), canvas.point([line as f32; 2]));
        if line < sketch.cols {
            frame.write(number.clone().centered(margin + x + half, 0.85 * style.size));
        }
        if line < sketch.rows {
            frame.write(number.centered(0.4 * margin, margin + y + half + 0.33 * style.size));
        }
    }
    frame.place(paint(canvas, &[Ground, Highlight, Clues, Givens, Answer]), margin, margin);
    frame
}
