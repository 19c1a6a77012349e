//! Puzzles and solutions for a person to read.

use super::{grid, letters, line};
use crate::puzzles::digits::puzzle::{CageType, Cell, Grid, Puzzle, Role, Sign};

/// `6`, or `12x10` for a grid that is not square.
pub fn size_name(rows: usize, cols: usize) -> String {
    if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
}

/// As in `6×6 calcudoku`.
pub fn describe(puzzle: &Puzzle) -> String {
    format!("{}×{} {}", puzzle.rows(), puzzle.cols(), puzzle.kind())
}

/// Rows of digits in columns one space apart, with `.` for none and without a last line end.
pub fn digit_rows(grid: &Grid) -> String {
    table(grid, |digit| digit.to_string()).join("\n")
}

fn table(grid: &Grid, spell: impl Fn(u8) -> String) -> Vec<String> {
    // Each digit is spelled once, since formatting every cell takes as long as solving an easy puzzle.
    let highest = grid.digits().iter().copied().max().unwrap_or(0);
    let names = Vec::from_iter(std::iter::once(".".into()).chain((1..=highest).map(spell)));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(1);
    let padded = Vec::from_iter(names.iter().map(|name| format!("{name:>width$}")));
    let row = |digits: &[u8]| Vec::from_iter(digits.iter().map(|&digit| &*padded[usize::from(digit)])).join(" ");
    grid.lines().map(row).collect()
}

/// The rows of givens, each beside a name for each cell's region if there are regions.
fn givens_text(puzzle: &Puzzle) -> String {
    let mut rows = table(&puzzle.givens, |digit| puzzle.spell(digit));
    if let Some(regions) = puzzle.topology.numbers_of(Role::Region) {
        let name = |number: u8| letters::cage_name(number.into());
        let width = regions.digits().iter().max().map_or(1, |&last| name(last).len());
        for (row, numbers) in rows.iter_mut().zip(regions.lines()) {
            let names = Vec::from_iter(numbers.iter().map(|&number| format!("{:width$}", name(number))));
            *row = format!("{row}    {}", names.join(" ").trim_end());
        }
    }
    rows.join("\n")
}

/// The givens with room between them, where `<`, `>`, `^` and `v` point at the smaller cell.
fn signs_text(puzzle: &Puzzle) -> String {
    let mut lines = vec![vec![' '; 4 * puzzle.cols()]; 2 * puzzle.rows() - 1];
    // The middle between two cells, which for a cell and itself is that cell.
    let mut put = |a: Cell, b: Cell, mark| lines[usize::from(a.row + b.row)][2 * usize::from(a.col + b.col)] = mark;
    for (cell, mark) in puzzle.givens.cells().zip(line::write(&puzzle.givens).chars()) {
        put(cell, cell, mark);
    }
    for &Sign { less, greater } in &puzzle.signs {
        let marks = if less.row == greater.row { ['<', '>'] } else { ['^', 'v'] };
        put(less, greater, marks[usize::from(less > greater)]);
    }
    Vec::from_iter(lines.iter().map(|line| String::from_iter(line).trim_end().to_owned())).join("\n")
}

pub fn differences(first: &Grid, second: &Grid) -> Vec<Cell> {
    first.cells().filter(|&cell| first[cell] != second[cell]).collect()
}

/// The clues, without a last line end.
pub fn clues_text(puzzle: &Puzzle) -> String {
    match puzzle.kind().definition().cages {
        None if puzzle.topology.takes_signs() => signs_text(puzzle),
        None => givens_text(puzzle),
        Some(CageType::Run) => grid::write(puzzle, &puzzle.givens),
        Some(CageType::Arithmetic | CageType::Sum) => letters::clues(puzzle),
    }
}
