//! Digit puzzles and their answers as text that a person can read and type.

use super::puzzle::{CageType, Cell, DigitPuzzle, Grid, Role, Sign};
use crate::puzzles::Symbols;
use crate::puzzles::grid::regions::letter_name;

/// The character of each digit from 1.
pub const DIGITS: &str = "123456789ABCDEFG";

/// The clues, without a last line end.
pub fn clues(puzzle: &DigitPuzzle, symbols: Option<Symbols>) -> String {
    match puzzle.cages.first().map(|cage| cage.cage_type) {
        None if puzzle.topology.takes_signs() => with_signs(puzzle),
        None => with_regions(puzzle, symbols),
        Some(CageType::Run) => with_runs(puzzle, &puzzle.givens),
        Some(CageType::Arithmetic | CageType::Sum) => with_cages(puzzle),
    }
}

/// Rows of digits in columns one space apart, with `.` for none.
pub fn rows(grid: &Grid, symbols: Option<Symbols>) -> Vec<String> {
    let spell =
        |digit: u8| if digit == 0 { ".".into() } else { symbols.map_or(digit.to_string(), |it| it.of(digit).into()) };
    grid.text(spell).lines().map(String::from).collect()
}

/// One character for each cell.
pub fn line(grid: &Grid) -> String {
    let character = |&digit: &u8| if digit == 0 { '.' } else { DIGITS.as_bytes()[usize::from(digit) - 1].into() };
    grid.digits().iter().map(character).collect()
}

/// The rows of givens, each beside a name for each cell's region if there are regions.
fn with_regions(puzzle: &DigitPuzzle, symbols: Option<Symbols>) -> String {
    let mut rows = rows(&puzzle.givens, symbols);
    if let Some(regions) = puzzle.topology.numbers_of(Role::Region) {
        let name = |number: u8| letter_name(number.into());
        let width = regions.digits().iter().max().map_or(1, |&last| name(last).len());
        for (row, numbers) in rows.iter_mut().zip(regions.lines()) {
            let names = Vec::from_iter(numbers.iter().map(|&number| format!("{:width$}", name(number))));
            *row = format!("{row}    {}", names.join(" ").trim_end());
        }
    }
    rows.join("\n")
}

/// The givens with room between them, where `<`, `>`, `^` and `v` point at the smaller cell.
fn with_signs(puzzle: &DigitPuzzle) -> String {
    let mut lines = vec![vec![' '; 4 * puzzle.cols()]; 2 * puzzle.rows() - 1];
    // A mark goes halfway between two cells. A digit is put between its cell and itself.
    let mut put = |a: Cell, b: Cell, mark| lines[usize::from(a.row + b.row)][2 * usize::from(a.col + b.col)] = mark;
    for (cell, mark) in puzzle.givens.cells().zip(line(&puzzle.givens).chars()) {
        put(cell, cell, mark);
    }
    for &Sign { less, greater } in &puzzle.signs {
        let marks = if less.row == greater.row { ['<', '>'] } else { ['^', 'v'] };
        put(less, greater, marks[usize::from(less > greater)]);
    }
    Vec::from_iter(lines.iter().map(|line| String::from_iter(line).trim_end().to_owned())).join("\n")
}

/// A Kakuro as a table, with `digits` in its white cells.
pub fn with_runs(puzzle: &DigitPuzzle, digits: &Grid) -> String {
    let sums = puzzle.run_sums();
    let spell = |sum: &Option<u64>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    let text = |cell| match sums.get(&cell) {
        _ if puzzle.topology.is_white(cell) => digits[cell].to_string(),
        Some([across, down]) => format!("{},{}", spell(down), spell(across)),
        None => "-".to_owned(),
    };
    let cells: Vec<String> = digits.cells().map(text).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let rows = cells.chunks(puzzle.cols()).map(|row| {
        let padded: String = row.iter().map(|cell| format!("{cell:width$} ")).collect();
        format!("\n{}", padded.trim_end())
    });
    format!("{} {}{}", puzzle.rows(), puzzle.cols(), rows.collect::<String>())
}

/// The size, rows of cage names, and a line for each clue and given. A cell in no cage has a full stop.
pub fn with_cages(puzzle: &DigitPuzzle) -> String {
    let names = Vec::from_iter((0..puzzle.cages.len()).map(letter_name));
    let width = names.last().map_or(1, String::len);
    let name = |number: Option<usize>| format!("{:width$}", number.map_or(".", |number| &names[number]));
    let cells = Vec::from_iter(puzzle.cage_numbers().into_iter().map(name));
    let mut lines = vec![puzzle.rows().to_string()];
    lines.extend(cells.chunks(puzzle.cols()).map(|row| row.join(" ").trim_end().to_owned()));
    lines.extend(names.iter().zip(&puzzle.cages).map(|(name, cage)| match cage.cage_type {
        CageType::Arithmetic => format!("{name} {} {}", cage.target, cage.op.ascii()),
        _ => format!("{name} {}", cage.target),
    }));
    let givens = puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0);
    lines.extend(givens.map(|cell| format!("{cell} = {}", puzzle.givens[cell])));
    lines.join("\n")
}
