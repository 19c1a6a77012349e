//! The picture of a Train Tracks. The counts stand above the grid and on its right, and A and B at the track's ends.

use super::puzzle::{STEPS, Tracks, beyond, sides};
use crate::common::board::{Board, Line, Spot};
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Weight};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;

/// The pieces of some cells of a grid.
fn rails(pieces: &Grid, is_wanted: impl Fn(Cell) -> bool) -> Mark {
    let piece = |cell: Cell| {
        let mut sides = sides(pieces[cell]).map(|side| side as u8);
        Some((cell.into(), [sides.next()?, sides.next()?]))
    };
    Mark::Rails(pieces.cells().filter(|&cell| is_wanted(cell)).filter_map(piece).collect())
}

impl Tracks {
    /// The grid with its counts and pieces. `shade` adds whatever goes under its lines.
    pub fn drawn(&self, shade: impl FnOnce(&mut Sketch)) -> Sketch {
        let pieces = &self.pieces;
        // Every puzzle of a size has the same symbols, so that their counts are set equally large.
        let counts = (0..=pieces.rows().max(pieces.cols())).map(|count| count.to_string());
        let symbols = ["A", "B"].map(String::from).into_iter().chain(counts).collect();
        let [top, right, bottom, left] =
            [0, 1, 2, 3].map(|side| usize::from(self.ends.iter().any(|end| end.1 == side)));
        let (rows, cols, margins) = (pieces.rows(), pieces.cols(), [left, top + 1, right + 1, bottom]);
        let mut sketch = Sketch { rows, cols, margins, symbols, has_lines: true, ..Sketch::default() };
        shade(&mut sketch);
        sketch.rule(Weight::Thin, |_, _| true);
        sketch.add(Layer::Ground, Mark::Border);
        sketch.add(Layer::Givens, rails(pieces, |_| true));
        sketch.add(Layer::Clues, Mark::Symbols(self.labels([-1 - top as i16, (cols + right) as i16])));
        sketch
    }

    /// The counts, in this row and this column, and the letters.
    fn labels(&self, [top, right]: [i16; 2]) -> Vec<(sketch::Cell, usize)> {
        let at = |row, col| sketch::Cell { row, col };
        let rows = (0..).zip(&self.counts[0]).map(|(row, &count)| (at(row, right), usize::from(count) + 2));
        let cols = (0..).zip(&self.counts[1]).map(|(col, &count)| (at(top, col), usize::from(count) + 2));
        let letters = self.ends.iter().zip(0..).map(|(&(cell, side), letter)| {
            let (down, across) = STEPS[side];
            (at(i16::from(cell.row) + i16::from(down), i16::from(cell.col) + i16::from(across)), letter)
        });
        let mut labels = Vec::from_iter(rows.chain(cols).chain(letters));
        labels.sort();
        labels
    }

    /// The given pieces need no marks, and neither do the edges that lead to them.
    pub fn spots(&self, solution: &Grid) -> Board {
        let open = || self.pieces.cells().filter(|&cell| self.pieces[cell] == 0);
        let edge = |cell: Cell, side: usize| {
            let next = beyond(solution, cell, side).filter(|&next| self.pieces[next] == 0)?;
            Some((Spot::Edge(Line::Rail, [cell.into(), next.into()]), (solution[cell] >> side & 1).into()))
        };
        let notes = open().map(|cell| (Spot::Note(cell.into()), (solution[cell] != 0).into()));
        Board::of(open().flat_map(|cell| [1, 2].map(|side| edge(cell, side))).flatten().chain(notes))
    }

    pub fn with_answer(&self, answer: Option<&Grid>) -> Sketch {
        let given = self.pieces.cells().filter(|&cell| self.pieces[cell] != 0).map(Into::into).collect();
        let mut sketch = self.drawn(|sketch| sketch.add(Layer::Ornament, Mark::Fill(Shade::Light, given)));
        sketch.marks.extend(answer.map(|answer| (Layer::Answer, rails(answer, |cell| self.pieces[cell] == 0))));
        sketch
    }
}
