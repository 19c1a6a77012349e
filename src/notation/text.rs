//! Puzzles and solutions for a person to read.

use super::{grid, letters};
use crate::puzzle::{Cage, CageType, Cell, Grid, Puzzle, Role};

/// `6`, or `12x10` for a grid that is not square.
pub fn size_name(rows: usize, cols: usize) -> String {
    if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
}

/// As in `6×6 calcudoku`.
pub fn describe(puzzle: &Puzzle) -> String {
    format!("{}×{} {}", puzzle.rows(), puzzle.cols(), puzzle.kind())
}

/// Rows of digits with one space between and `.` for none, without a last line end.
pub fn digit_rows(grid: &Grid) -> String {
    let cell = |&digit: &u8| if digit == 0 { ".".to_owned() } else { digit.to_string() };
    let row = |line: &[u8]| line.iter().map(cell).collect::<Vec<_>>().join(" ");
    grid.lines().map(row).collect::<Vec<_>>().join("\n")
}

pub fn differences(first: &Grid, second: &Grid) -> Vec<Cell> {
    first.cells().filter(|&cell| first[cell] != second[cell]).collect()
}

/// The clues, without a last line end.
pub fn clues_text(puzzle: &Puzzle) -> String {
    match puzzle.kind().definition().cages {
        None => match puzzle.topology.numbers_of(Role::Region) {
            // Beside each row of givens, a letter for each cell's region.
            Some(regions) => {
                let letters =
                    |line: &[u8]| String::from_iter(line.iter().flat_map(|number| [' ', char::from(b'a' + number)]));
                let row = |(givens, line): (&str, _)| format!("{givens}   {}", letters(line));
                digit_rows(&puzzle.givens).lines().zip(regions.lines()).map(row).collect::<Vec<_>>().join("\n")
            }
            None => digit_rows(&puzzle.givens),
        },
        Some(CageType::Run) => grid::write(puzzle, &puzzle.givens),
        Some(CageType::Arithmetic) => letters::write(puzzle),
        Some(CageType::Sum) => {
            let (mut lines, cages) = letters::layout(puzzle);
            let clue = |(name, cage): &(String, &Cage)| format!("{name}={}", cage.target);
            lines.extend(cages.chunks(9).map(|some| some.iter().map(clue).collect::<Vec<_>>().join(" ")));
            lines.extend((puzzle.givens.filled() > 0).then(|| digit_rows(&puzzle.givens)));
            lines.join("\n")
        }
    }
}
