//! A Train Tracks' counts and pieces, and what makes an answer right.
//!
//! A piece has a bit for each of the two sides that it joins: 1 for north, 2 for east, 4 for south and 8 for west. An
//! empty cell has none. An answer has a piece in every cell of the track.

use crate::common::{Problem, counted};
use crate::puzzles::grid::Cell;
use crate::puzzles::{Grid, Sides, Sizes};

pub const NAME: &str = "tracks";

pub const SIZES: Sizes =
    Sizes { made: Sides::Between(6, 12), read: Sides::Between(2, 30), usual: 8, example: 6, are_square: false };

pub const SOUTH: usize = 2;
pub const WEST: usize = 3;

/// How far down and across the cell beyond each side lies.
pub const STEPS: [(i8, i8); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

const LETTERS: &str = "NESW";

#[derive(Debug, Clone, PartialEq)]
pub struct Tracks {
    /// Those of the rows, and those of the columns.
    pub counts: [Vec<u8>; 2],
    pub pieces: Grid,
    /// A and B, each with the side by which the track leaves the grid there.
    pub ends: [(Cell, usize); 2],
}

/// The sides that a piece joins, clockwise from 0 for north.
pub fn sides(piece: u8) -> impl Iterator<Item = usize> {
    (0..4).filter(move |side| piece >> side & 1 != 0)
}

pub fn piece_name(piece: u8) -> String {
    sides(piece).map(|side| &LETTERS[side..=side]).collect()
}

/// The piece that is named by two letters in either order and either case, or by none.
pub fn piece_named(name: &str) -> Option<u8> {
    let piece = name.chars().try_fold(0, |bits, letter| Some(bits | 1 << LETTERS.find(letter.to_ascii_uppercase())?));
    piece.filter(|piece: &u8| name.is_empty() || name.len() == 2 && piece.count_ones() == 2)
}

/// The cell beyond a side, unless the grid ends there.
pub fn beyond(grid: &Grid, cell: Cell, side: usize) -> Option<Cell> {
    let next = cell.stepped(STEPS[side], grid.rows().max(grid.cols()))?;
    (usize::from(next.row) < grid.rows() && usize::from(next.col) < grid.cols()).then_some(next)
}

impl Tracks {
    pub fn new(counts: [Vec<u8>; 2], pieces: Grid) -> Result<Self, Problem> {
        let lines = [("row", pieces.rows(), pieces.cols()), ("column", pieces.cols(), pieces.rows())];
        for (counts, (noun, lines, length)) in counts.iter().zip(lines) {
            if counts.len() != lines {
                return Err(format!("there are {} for {}", counted(counts.len(), "count"), counted(lines, noun)).into());
            } else if let Some(at) = counts.iter().position(|&count| usize::from(count) > length) {
                return Err(format!("{noun} {} has the count {}, but only {length} cells", at + 1, counts[at]).into());
            }
        }
        let all = pieces.cells().flat_map(|cell| sides(pieces[cell]).map(move |side| (cell, side)));
        let mut ends = Vec::from_iter(all.filter(|&(cell, side)| beyond(&pieces, cell, side).is_none()));
        // A is on the left, where one of the ends is.
        ends.sort_by_key(|&(_, side)| (side + 1) % 4);
        match ends[..] {
            [a, b] if a.0 != b.0 => Ok(Self { counts, pieces, ends: [a, b] }),
            [(cell, _), _] => Err(format!("both ends of the track are at {cell}").into()),
            _ => {
                Err(Problem::new(format!("the pieces lead off the grid at {}, not at 2", counted(ends.len(), "place")))
                    .hint("give the piece at each end of the track, with one side that points off the grid"))
            }
        }
    }

    /// A drawing in which cells and their sides take turns, so that it can be turned as a grid. It has a 1 at each side
    /// that a piece joins, and the count of each line beyond both its ends.
    pub fn least_spelling(&self) -> Vec<u8> {
        let mut drawing = Grid::blank(2 * self.pieces.rows() + 3, 2 * self.pieces.cols() + 3);
        let (bottom, right) = (drawing.rows() - 1, drawing.cols() - 1);
        for cell in self.pieces.cells() {
            let (row, col) = (2 * usize::from(cell.row) + 2, 2 * usize::from(cell.col) + 2);
            let (across, down) = (self.counts[0][usize::from(cell.row)], self.counts[1][usize::from(cell.col)]);
            let joined = sides(self.pieces[cell])
                .map(|it| ([(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][it], 1));
            let counts = [((row, 0), across), ((row, right), across), ((0, col), down), ((bottom, col), down)];
            joined.chain(counts).for_each(|((row, col), number)| drawing[Cell::new(row, col)] = number);
        }
        drawing.least_spelling()
    }

    /// The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        let is_wrong = |&cell: &Cell| self.pieces[cell] != 0 && self.pieces[cell] != answer[cell];
        if let Some(cell) = answer.cells().find(|&it| answer[it] > 15 || ![0, 2].contains(&answer[it].count_ones())) {
            return Some(format!("has no proper piece at {cell}"));
        } else if let Some(cell) = answer.cells().find(is_wrong) {
            return Some(format!("lacks the piece that is given at {cell}"));
        }
        let ((mut cell, mut entry), mut length) = (self.ends[0], 1);
        loop {
            let exit = sides(answer[cell]).find(|&side| side != entry).expect("a piece joins two sides");
            entry = (exit + 2) % 4;
            match beyond(answer, cell, exit) {
                Some(next) if answer[next] >> entry & 1 != 0 => (cell, length) = (next, length + 1),
                None if (cell, exit) == self.ends[1] => break,
                _ => return Some(format!("breaks off at {cell}")),
            }
        }
        let miscount = |axis: usize| {
            let has = |line| {
                answer.cells().filter(|&it| usize::from([it.row, it.col][axis]) == line && answer[it] != 0).count()
            };
            let line = (0..self.counts[axis].len()).find(|&line| has(line) != usize::from(self.counts[axis][line]))?;
            let (noun, count) = (["row", "column"][axis], self.counts[axis][line]);
            Some(format!("has {} in {noun} {}, not {count}", counted(has(line), "piece"), line + 1))
        };
        (length != answer.filled())
            .then(|| "has track that is not on the way from A to B".into())
            .or_else(|| (0..2).find_map(miscount))
    }
}
