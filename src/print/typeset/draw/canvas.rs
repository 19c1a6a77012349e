//! A sketch that is being drawn, and where its cells lie.

use super::metrics::{Footprint, Metrics, is_dark};
use crate::common::sketch::{Cell, Sketch};
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink, Point, Rect, Style, Text};

pub struct Canvas<'a> {
    pub design: &'a Design,
    pub sketch: &'a Sketch,
    pub metrics: Metrics,
    /// The inks of blocks and of lightly shaded cells.
    pub block: Ink,
    pub light: Ink,
    pub givens: Face,
    pub has_clues: bool,
    /// The cells that have been shaded so far.
    pub shaded: Vec<Cell>,
    pub frame: Frame,
}

impl<'a> Canvas<'a> {
    pub fn new(design: &'a Design, sketch: &'a Sketch, width: f32) -> Self {
        let (metrics, tints) = (Footprint::of(design, sketch).at(design, width), &design.template.tints);
        let ([block, light], mut frame) =
            ([tints.block, tints.shade.0].map(|it| design.shade(it.0)), Frame::new(width, metrics.height));
        frame.grids.push(frame.area());
        Self {
            design,
            sketch,
            metrics,
            block,
            light,
            givens: Face::GridSemibold,
            has_clues: true,
            shaded: Vec::new(),
            frame,
        }
    }

    /// Where a point of the sketch lies in the frame.
    pub fn point(&self, cells: Point) -> Point {
        let Metrics { rim, pitch, cell, .. } = self.metrics;
        [0, 1].map(|at| {
            let whole = cells[at].floor();
            rim + (whole + self.sketch.margins[at] as f32) * pitch + (cells[at] - whole) * cell
        })
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let [left, top] = self.point(cell.corner());
        Rect::new(left, top, self.metrics.cell, self.metrics.cell)
    }

    /// The ink that shows on a block.
    pub fn on_block(&self) -> Ink {
        if is_dark(self.block) { Ink::WHITE } else { Ink::BLACK }
    }

    /// A small clue at the grid's clue size, or smaller if it is too wide for its cell.
    pub fn clue(&self, text: &str) -> Text {
        let mut clue = self.design.fonts.set(text, Style::new(Face::GridSemibold, 1.0));
        clue.style.size = self.metrics.clue_size(clue.width());
        clue
    }
}
