//! The picture of a Slitherlink.

use super::puzzle::{Slitherlink, is_inside};
use crate::common::board::{Board, Line, Spot};
use crate::common::sketch::{self, Layer, Mark, Nib, Shade, Sketch};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;

impl Slitherlink {
    /// The dots and the numbers, over whatever `under` adds.
    pub fn drawn(&self, under: impl FnOnce(&mut Sketch)) -> Sketch {
        let (rows, cols) = (self.numbers.rows(), self.numbers.cols());
        let numbers = self.numbers.cells().filter_map(|cell| Some((cell.into(), self.number(cell)?.into())));
        let numbers = Vec::from_iter(numbers);
        let mut sketch = Sketch {
            rows,
            cols,
            symbols: ["0", "1", "2", "3"].map(String::from).into(),
            has_lines: true,
            ..Sketch::default()
        };
        sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, numbers.iter().map(|&(cell, _)| cell).collect()));
        under(&mut sketch);
        sketch.add(Layer::Ground, Mark::Dots(dots(rows, cols).map(sketch::Cell::corner).collect()));
        sketch.add(Layer::Clues, Mark::Symbols(numbers));
        sketch
    }

    pub fn spots(&self, solution: &Grid) -> Board {
        Board::of(edges(solution).map(|(ends, is_line)| (Spot::Edge(Line::Side, ends), is_line.into())))
    }

    pub fn with_answer(&self, answer: Option<&Grid>) -> Sketch {
        self.drawn(|sketch| {
            let Some(answer) = answer else { return };
            let lines = edges(answer).filter(|&(_, is_line)| is_line).map(|(ends, _)| ends.map(sketch::Cell::corner));
            sketch.add(Layer::Answer, Mark::Strokes(Nib::Bold, lines.collect()));
        })
    }
}

/// Each dot, as the cell whose top left corner it is.
fn dots(rows: usize, cols: usize) -> impl Iterator<Item = sketch::Cell> {
    Cell::rectangle((0, 0), (rows + 1, cols + 1)).map(Into::into)
}

/// Each edge: the dots at its ends, and whether the answer has a line there.
fn edges(answer: &Grid) -> impl Iterator<Item = ([sketch::Cell; 2], bool)> {
    let (rows, cols) = (answer.rows(), answer.cols());
    dots(rows, cols).flat_map(move |dot| {
        let edge = |down: i16, right: i16| {
            let is_line = is_inside(answer, dot.row - right, dot.col - down) != is_inside(answer, dot.row, dot.col);
            ([dot, sketch::Cell { row: dot.row + down, col: dot.col + right }], is_line)
        };
        [((dot.col as usize) < cols).then(|| edge(0, 1)), ((dot.row as usize) < rows).then(|| edge(1, 0))]
            .into_iter()
            .flatten()
    })
}
