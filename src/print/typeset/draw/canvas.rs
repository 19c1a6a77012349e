//! A grid being drawn, and the strokes that every layer is made of.

use std::collections::BTreeMap;

use super::{Footprint, Metrics};
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Point, Rect, Style, Text};
use crate::puzzles::digits::puzzle::{Cell, Puzzle};

pub struct Canvas<'a> {
    pub design: &'a Design,
    pub puzzle: &'a Puzzle,
    pub metrics: Metrics,
    /// The sums across and down in each block that has any.
    pub run_sums: BTreeMap<Cell, [Option<u64>; 2]>,
    /// The ground of blocks, and that of extra houses.
    pub block: Ink,
    pub extra: Ink,
    pub has_clues: bool,
    pub frame: Frame,
}

impl<'a> Canvas<'a> {
    pub fn new(design: &'a Design, puzzle: &'a Puzzle, width: f32) -> Self {
        let metrics = Metrics::new(design, Footprint::of(design, puzzle), width);
        let (tints, frame) = (&design.template.tints, Frame::new(width, metrics.height));
        let (block, extra) = (tints.block.ink(), tints.shade.0.ink());
        Self { design, puzzle, metrics, run_sums: puzzle.run_sums(), block, extra, has_clues: true, frame }
    }

    /// The top left corner of the cell in this row and column.
    pub fn corner(&self, row: usize, col: usize) -> Point {
        [col, row].map(|count| self.metrics.rim + count as f32 * self.metrics.pitch)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let [left, top] = self.corner(cell.row.into(), cell.col.into());
        Rect::new(left, top, self.metrics.cell, self.metrics.cell)
    }

    /// Fills cells, given in reading order.
    pub fn shade(&mut self, cells: Vec<Cell>, ink: Ink) {
        let mut path = Path::default();
        let are_joined = !self.puzzle.topology.takes_signs();
        for run in cells.chunk_by(|a, b| are_joined && a.row == b.row && a.col + 1 == b.col) {
            path.rect(self.square(run[0]).union(self.square(run[run.len() - 1])));
        }
        self.frame.fill(path, ink);
    }

    /// Strokes the side between each two neighbours that `parts` picks, in lines as long as they can be.
    pub fn lines(&mut self, pen: Pen, parts: impl Fn(Cell, Cell) -> bool) {
        let (rows, cols) = (self.puzzle.rows(), self.puzzle.cols());
        let mut path = Path::default();
        for (upright, lines, length) in [(false, rows, cols), (true, cols, rows)] {
            let place = |line, along| if upright { (along, line) } else { (line, along) };
            let cell = |(row, col)| Cell::new(row, col);
            let corner = |(row, col)| self.corner(row, col);
            for line in 1..lines {
                let mut start = None;
                for along in 0..=length {
                    if along < length && parts(cell(place(line - 1, along)), cell(place(line, along))) {
                        start.get_or_insert(along);
                    } else if let Some(start) = start.take() {
                        path.line(corner(place(line, start)), corner(place(line, along)));
                    }
                }
            }
        }
        self.frame.stroke(path, pen);
    }

    /// A clue at the grid's clue size, or smaller if it is too wide for its cell.
    pub fn clue(&self, text: &str) -> Text {
        let mut clue = self.design.fonts.set(text, Style::new(Face::Semibold, 1.0));
        clue.style.size = self.metrics.clue_size(clue.width());
        clue
    }
}
