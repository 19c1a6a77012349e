//! How the rest of the program reaches a Train Tracks.

use super::logic::{Yard, span};
use super::puzzle::{NAME, Tracks, piece_name};
use super::telling::Teller;
use crate::common::board::Board;
use crate::common::sketch::Sketch;
use crate::puzzles::marks::lines::drawing;
use crate::puzzles::marks::{Solving, at_width, grade, solve};
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

impl From<Tracks> for Puzzle {
    fn from(puzzle: Tracks) -> Self {
        Self::new(NAME, [puzzle.pieces.rows(), puzzle.pieces.cols()], puzzle)
    }
}

fn names(pieces: &Grid) -> Vec<Vec<String>> {
    pieces.lines().map(|row| row.iter().map(|&piece| piece_name(piece)).collect()).collect()
}

impl Tracks {
    pub fn span(&self) -> usize {
        span(self.pieces.rows(), self.pieces.cols())
    }

    /// The counts of the columns, and under them the rows, each with its count at the end.
    fn table(&self) -> String {
        let row = |cells: Vec<String>| Vec::from_iter(cells.iter().map(|cell| format!("{cell:>2}"))).join(" ");
        let rows = names(&self.pieces).into_iter().zip(&self.counts[0]).map(|(names, count)| {
            let names = names.into_iter().map(|name| if name.is_empty() { ".".into() } else { name });
            row(names.chain([count.to_string()]).collect())
        });
        let top = row(self.counts[1].iter().map(u8::to_string).collect());
        Vec::from_iter([NAME.into(), top].into_iter().chain(rows)).join("\n")
    }
}

impl Clues for Tracks {
    fn write(&self, fields: &mut Fields) {
        fields.put("row_counts", &self.counts[0]);
        fields.put("col_counts", &self.counts[1]);
        fields.put("pieces", names(&self.pieces));
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer.map(names));
    }

    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let picture = |answer: &Grid| Vec::from_iter(answer.lines().map(|row| drawing(row.iter().copied()))).join("\n");
        answer.map_or_else(|| self.table(), picture)
    }

    fn spell(&self) -> Vec<u8> {
        self.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        at_width!(self.span(), W in [4, 8, 48] => {
            let yard = Yard::<W>::of(self);
            solve(&yard.model, |edges| yard.pieces(edges, self.ends.map(|(_, side)| side)))
        })
    }

    fn flaw(&self) -> Option<String> {
        let [rows, cols] = [0, 1].map(|axis| self.counts[axis].iter().map(|&count| usize::from(count)).sum::<usize>());
        (rows != cols).then(|| format!("the counts of its rows add up to {rows}, and those of its columns to {cols}"))
    }

    fn rate(&self, _: &Grid) -> Rating {
        at_width!(self.span(), W in [4, 8, 48] => grade(&Yard::<W>::of(self)).rating)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        self.with_answer(answer)
    }

    fn board(&self, solution: &Grid) -> Board {
        self.spots(solution)
    }

    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(at_width!(self.span(), W in [8, 48] => {
            Box::new(|| Solving::new(Teller { puzzle: self, yard: Yard::<W>::of(self) }))
        }))
    }

    fn symbol_count(&self) -> usize {
        0
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        let length = self.counts[0].iter().map(|&count| usize::from(count)).sum();
        let figures =
            [("cells", self.pieces.digits().len()), ("givens", self.pieces.filled()), ("track_cells", length)];
        figures.map(|(column, figure)| (column, Some(figure.to_string()))).into()
    }
}
