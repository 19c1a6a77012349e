//! ipuz, the open JSON format, whose Sudoku covers every kind that is one Latin square.

mod kind;
mod read;
mod write;

pub use read::read;
pub use write::write;

use crate::puzzles::kinds::Kind;

const VERSION: &str = "http://ipuz.org/v2";
const SUDOKU: &str = "http://ipuz.org/sudoku";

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

const DIGITS: &str = "123456789ABCDEFG";
