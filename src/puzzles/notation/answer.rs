//! Solved grids: reading one in the shape of its puzzle, and saying what is wrong with it.

use super::line::value;
use super::reader::{MAX_LINE_BYTES, Reader, extent, is_rule};
use super::table::{cuts, marks};
use crate::puzzles::digits::puzzle::{Cage, Cell, Grid, Puzzle};

/// A smaller grid's digits could as well be a size or a year.
const FEWEST_CELLS: usize = 9;

/// Reads a grid that has a digit just where `puzzle` takes one, as one line or as rows, if that is what comes next.
pub fn read(reader: &mut Reader<'_>, puzzle: &Puzzle) -> Option<Grid> {
    let (mut ahead, tops, cols) = (reader.clone(), puzzle.topology.tops().digits(), puzzle.cols());
    if tops.len() < FEWEST_CELLS {
        return None;
    }
    if extent(ahead.peek()?) == Some((puzzle.rows(), Some(cols))) {
        ahead.next();
    }
    let mut digits = Vec::new();
    while digits.len() < tops.len() {
        let line = if digits.is_empty() { ahead.next() } else { ahead.find(|line| !is_rule(line)) }?;
        let rest = &tops[digits.len()..];
        digits.extend(cells(line, &rest[..cols]).or_else(|| cells(line, rest))?);
    }
    *reader = ahead;
    Some(Grid::from_digits(cols, digits))
}

/// A line's cells, be they apart or run together, if it has a digit just where `tops` has. A block may have any text.
fn cells(line: &str, tops: &[u8]) -> Option<Vec<u8>> {
    let fitted = |mut cells: Vec<&str>| {
        cells.retain(|&cell| cell != "/" && (!cell.is_empty() || tops.contains(&0)));
        let fit = |(cell, &top): (&&str, &u8)| {
            let digit = value(cell).filter(|&digit| digit <= 9 || top > 9 || cell.len() > 1).unwrap_or(0);
            ((digit == 0) == (top == 0) && digit <= 16).then_some(digit)
        };
        (cells.len() == tops.len()).then(|| cells.iter().zip(tops).map(fit).collect())?
    };
    let line = Some(line).filter(|line| line.len() <= MAX_LINE_BYTES)?;
    cuts(line).find_map(fitted).or_else(|| fitted(marks(line)))
}

/// How many of the puzzle's givens and clues a grid of its size agrees with.
pub fn likeness(puzzle: &Puzzle, answer: &Grid) -> usize {
    let givens = puzzle.givens.digits().iter().zip(answer.digits()).filter(|&(given, own)| *given != 0 && given == own);
    givens.count() + puzzle.cages.iter().filter(|cage| meets(cage, answer)).count()
}

fn meets(cage: &Cage, answer: &Grid) -> bool {
    cage.op.reaches(cage.target, &Vec::from_iter(cage.cells.iter().map(|&cell| answer[cell])))
}

/// Why these digits do not solve the puzzle, unless they do. It completes "the answer …".
pub fn fault(puzzle: &Puzzle, digits: Vec<u8>) -> Option<String> {
    let (givens, tops) = (&puzzle.givens, puzzle.topology.tops());
    if digits.len() != givens.digits().len() {
        return Some(format!("has {} cells, not {}", digits.len(), givens.digits().len()));
    }
    let answer = Grid::from_digits(puzzle.cols(), digits);
    let is_out_of_range = |&cell: &Cell| answer[cell] > tops[cell] || answer[cell] == 0 && tops[cell] != 0;
    if let Some(cell) = answer.cells().find(is_out_of_range) {
        return Some(if answer[cell] == 0 {
            format!("has no digit at {cell}")
        } else {
            format!("has {} at {cell}", answer[cell])
        });
    } else if puzzle.is_solved_by(&answer) {
        return None;
    }
    let given = || {
        let cell = answer.cells().find(|&cell| ![0, answer[cell]].contains(&givens[cell]))?;
        Some(format!("has {} at {cell}, where {} is given", answer[cell], givens[cell]))
    };
    let repeat = |cells: &[Cell]| {
        let twin = |(at, &a): (usize, &Cell)| Some((*cells[..at].iter().find(|&&b| answer[a] == answer[b])?, a));
        cells.iter().enumerate().find_map(twin).map(|(a, b)| format!("has {} at both {a} and {b}", answer[a]))
    };
    let distinct = puzzle.cages.iter().filter(|cage| !cage.cage_type.allows_repeats()).map(|cage| &cage.cells[..]);
    let missed = puzzle.cages.iter().find(|cage| !meets(cage, &answer)).map(|cage| cage.cells[0]);
    let missed =
        missed.or(puzzle.signs.iter().find(|sign| answer[sign.less] > answer[sign.greater]).map(|sign| sign.less));
    given()
        .or_else(|| puzzle.topology.houses().iter().map(|house| &house.cells[..]).chain(distinct).find_map(repeat))
        .or_else(|| puzzle.topology.touching().find_map(|pair| repeat(&pair)))
        .or_else(|| missed.map(|cell| format!("misses the clue at {cell}")))
}
