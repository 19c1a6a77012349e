//! SudokuPad's compact form of a 9×9. Each character is a cell and up to five blanks after it, and a last `x` or `w`
//! adds the diagonals or the windows.

use super::json::{Result, excerpt, unaccounted};
use super::linked::Linked;
use crate::puzzles::digits::puzzle::Role;
use crate::puzzles::{Grid, Kind};

/// A character's place here is its digit, plus ten for each blank.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

const SIZE: usize = 9;

pub fn read(code: &str) -> Result<Linked> {
    let (mut symbols, mut digits) = (code.chars(), Vec::new());
    while digits.len() < SIZE * SIZE
        && let Some(symbol) = symbols.next()
    {
        let place =
            ALPHABET.find(symbol).ok_or_else(|| format!("`{}` is no cell in this link", symbol.escape_debug()))?;
        digits.push((place % 10) as u8);
        digits.resize(digits.len() + place / 10, 0);
    }
    if digits.len() != SIZE * SIZE {
        return Err(format!("this link has {} cells, not {}", digits.len(), SIZE * SIZE).into());
    }
    let mut linked = Linked::new(Grid::from_digits(SIZE, digits));
    linked.regions = Kind::Sudoku.houses(SIZE, &[Role::Box]);
    match symbols.as_str() {
        "" => {}
        "x" => linked.houses = Kind::SudokuX.houses(SIZE, &[Role::Extra]),
        "w" => linked.houses = Kind::Windoku.houses(SIZE, &[Role::Extra]),
        other => return Err(unaccounted(format_args!("the rules `{}` after its cells", excerpt(other)))),
    }
    Ok(linked)
}
