//! The picture of a Slitherlink.

use super::puzzle::{Slitherlink, is_inside};
use crate::common::sketch::{self, Layer, Mark, Nib, Point, Shade, Sketch, Spot};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;

impl Slitherlink {
    /// The dots and the numbers, over whatever `under` adds.
    pub fn drawn(&self, under: impl FnOnce(&mut Sketch)) -> Sketch {
        let (rows, cols) = (self.numbers.rows(), self.numbers.cols());
        let numbers = self.numbers.cells().filter_map(|cell| Some((cell.into(), self.number(cell)?.into())));
        let numbers = Vec::from_iter(numbers);
        let spots = edges(rows, cols).map(|(_, ends)| Spot::Edge(ends)).collect();
        let mut sketch =
            Sketch { rows, cols, symbols: ["0", "1", "2", "3"].map(String::from).into(), spots, ..Sketch::default() };
        sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, numbers.iter().map(|&(cell, _)| cell).collect()));
        under(&mut sketch);
        sketch.add(Layer::Ground, Mark::Dots(dots(rows, cols).map(sketch::Cell::corner).collect()));
        sketch.add(Layer::Clues, Mark::Symbols(numbers));
        sketch
    }

    pub fn with_answer(&self, answer: Option<&Grid>) -> Sketch {
        self.drawn(|sketch| {
            let Some(answer) = answer else { return };
            let is_line =
                |[a, b]: [sketch::Cell; 2]| is_inside(answer, a.row, a.col) != is_inside(answer, b.row, b.col);
            let lines = edges(sketch.rows, sketch.cols).filter(|&(cells, _)| is_line(cells)).map(|(_, ends)| ends);
            sketch.add(Layer::Answer, Mark::Strokes(Nib::Bold, lines.collect()));
        })
    }
}

/// Each dot, as the cell whose top left corner it is.
fn dots(rows: usize, cols: usize) -> impl Iterator<Item = sketch::Cell> {
    Cell::rectangle((0, 0), (rows + 1, cols + 1)).map(Into::into)
}

/// Each edge: the cells on either side of it, and its ends.
fn edges(rows: usize, cols: usize) -> impl Iterator<Item = ([sketch::Cell; 2], [Point; 2])> {
    dots(rows, cols).flat_map(move |dot| {
        let moved = |down, right| sketch::Cell { row: dot.row + down, col: dot.col + right };
        let edge = |down: i16, right: i16| ([moved(-right, -down), dot], [dot.corner(), moved(down, right).corner()]);
        [((dot.col as usize) < cols).then(|| edge(0, 1)), ((dot.row as usize) < rows).then(|| edge(1, 0))]
            .into_iter()
            .flatten()
    })
}
