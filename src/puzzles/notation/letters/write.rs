//! Writes cages as letters.

use crate::puzzles::digits::puzzle::{Cage, CageType, Puzzle};

/// `a` to `z`, then `aa`, `ab` and on, so that no two differ only by case.
pub fn cage_name(number: usize) -> String {
    let letter = |at: usize| char::from(b'a' + at as u8);
    (number / 26).checked_sub(1).map(letter).into_iter().chain([letter(number % 26)]).collect()
}

/// The rows of cage names, and each cage with its name. A cell in no cage has a full stop.
fn layout(puzzle: &Puzzle) -> (Vec<String>, Vec<(String, &Cage)>) {
    let cages: Vec<_> = (0..).map(cage_name).zip(&puzzle.cages).collect();
    let width = cages.last().map_or(1, |(name, _)| name.len());
    let name = |number: Option<usize>| format!("{:width$}", number.map_or(".", |number| &cages[number].0));
    let cells = Vec::from_iter(puzzle.cage_numbers().into_iter().map(name));
    (cells.chunks(puzzle.cols()).map(|row| row.join(" ").trim_end().to_owned()).collect(), cages)
}

/// A Killer has its name as a title, since its clues would do for a Calcudoku.
pub fn write(puzzle: &Puzzle) -> String {
    if puzzle.has(CageType::Sum) { format!("{}\n{}", puzzle.kind(), clues(puzzle)) } else { clues(puzzle) }
}

pub fn clues(puzzle: &Puzzle) -> String {
    let ((rows, cages), has_sums) = (layout(puzzle), puzzle.has(CageType::Sum));
    let mut lines = vec![puzzle.rows().to_string()];
    lines.extend(rows);
    lines.extend(cages.iter().map(|(name, cage)| match has_sums {
        true => format!("{name} {}", cage.target),
        false => format!("{name} {} {}", cage.target, cage.op.ascii()),
    }));
    let givens = puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0);
    lines.extend(givens.map(|cell| format!("{cell} = {}", puzzle.givens[cell])));
    lines.join("\n")
}
