//! What ipuz calls its version, the kinds and the digits.

use crate::puzzles::Kind;

pub const VERSION: &str = "http://ipuz.org/v2";
pub const SUDOKU: &str = "http://ipuz.org/sudoku";

/// Each kind that it holds, with the name that follows `SUDOKU` and a slash.
pub const KINDS: [(Kind, &str); 7] = [
    (Kind::Sudoku, ""),
    (Kind::SudokuX, "diagonalsudoku"),
    (Kind::Windoku, "hypersudoku"),
    (Kind::Jigsaw, "jigsawsudoku"),
    (Kind::Killer, "killersudoku"),
    (Kind::Calcudoku, "calcudoku"),
    (Kind::Futoshiki, "latinsquare"),
];

pub const DIGITS: &str = "123456789ABCDEFG";
