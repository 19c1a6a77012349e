//! Reads an answer that is drawn in text, as bookgen writes those of the kinds with lines.
//!
//! Each point or cell is one character, with one more between it and the next. A line ends at its last mark.

use super::cursor::Cursor;
use crate::puzzles::grid::Cell;
use crate::puzzles::kinds::bridges::{Bridges, STROKES};
use crate::puzzles::marks::lines::BOX_DRAWING;
use crate::puzzles::{Grid, Kind, Puzzle};

/// The ways in which a line leaves each of so many rows of so many points.
fn ways(lines: &[Vec<char>], cols: usize) -> Option<Grid> {
    let ways = |line: &Vec<char>, col: usize| Some(BOX_DRAWING.iter().find(|it| Some(&it.1) == line.get(2 * col))?.0);
    let all = lines.iter().flat_map(|line| (0..cols).map(move |col| ways(line, col)));
    Some(Grid::from_digits(cols, all.collect::<Option<_>>()?))
}

/// A cell is inside if an odd number of lines run down from the dots on its left.
fn inside(dots: &Grid) -> Grid {
    let is_inside =
        |Cell { row, col }| (0..=col).filter(|&col| dots[Cell { row, col }] & 0b0100 != 0).count() as u8 % 2;
    let cells = Cell::rectangle((0, 0), (dots.rows() - 1, dots.cols() - 1));
    Grid::from_digits(dots.cols() - 1, cells.map(is_inside).collect())
}

fn bridges(puzzle: &Bridges, lines: &[Vec<char>]) -> Grid {
    let (mut answer, tall) = (Grid::blank(puzzle.islands.rows(), puzzle.islands.cols()), puzzle.lines_per_row());
    for link in puzzle.links() {
        let (Cell { row, col }, down) = (link.0[0], usize::from(link.is_upright()));
        let stroke = lines[tall * usize::from(row) + down].get(2 * usize::from(col) + 1 - down);
        link.build((1..).zip(&STROKES[down]).find(|it| Some(it.1) == stroke).map_or(0, |it| it.0), &mut answer);
    }
    answer
}

/// Reads the puzzle's answer, right or wrong, if that is what comes next.
pub fn read(cursor: &mut Cursor<'_>, puzzle: &Puzzle) -> Option<Grid> {
    let (islands, dots) = (puzzle.clues_as::<Bridges>(), usize::from(puzzle.kind() == Kind::Slitherlink));
    let (mut ahead, cols) = (cursor.clone(), puzzle.cols() + dots);
    let rows = islands.map_or(1, Bridges::lines_per_row) * (puzzle.rows() + dots - 1) + 1;
    let lines = ahead.by_ref().take(rows).map(|line| Vec::from_iter(line.trim().chars().take(2 * cols + 1)));
    let lines = Vec::from_iter(lines.take_while(|line| (2 * cols - 1..=2 * cols).contains(&line.len())));
    if lines.len() < rows || !lines.iter().flatten().any(|mark| STROKES.as_flattened().contains(mark)) {
        return None;
    }
    let answer = match islands {
        Some(puzzle) => bridges(puzzle, &lines),
        None if dots == 1 => inside(&ways(&lines, cols)?),
        None => ways(&lines, cols)?,
    };
    *cursor = ahead;
    Some(answer)
}
