//! Unequal's IDs. Each cell is its given or 0, a letter for each neighbour that it exceeds, and a comma.

use std::fmt::Write;

use super::spelling::{Result, leading_words, number};
use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{DigitPuzzle, Grid, Sign};

/// Up, right, down and left, with their steps down and across.
const DIRECTIONS: [(char, (i8, i8)); 4] = [('U', (-1, 0)), ('R', (0, 1)), ('D', (1, 0)), ('L', (0, -1))];

/// Whether an ID is meant as Unequal's. Solo's has an `x` or a `j` before the colon, and Keen's has no digit right
/// after it.
pub fn resembles(params: &str, description: &str) -> bool {
    !params.contains(['x', 'j']) && description.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether this is a size and a number for each cell, which is an ID even with no letter in it.
pub fn is_whole(params: &str, description: &str) -> bool {
    params.parse::<u8>().is_ok_and(|size| size > 2 && description.split(',').count() == usize::from(size).pow(2))
}

/// The length of the cells that start `text`, whatever separates them. `None` if they have no sign, since they might
/// then be a numbered Sudoku.
pub fn split_length(params: &str, text: &str) -> Option<usize> {
    let is_cell = |word: &str| word.trim_end_matches(DIRECTIONS.map(|(letter, _)| letter)).parse::<u8>().is_ok();
    let size = usize::from(params.parse::<u8>().ok().filter(|&size| size > 2)?);
    leading_words(text, size * size, is_cell).filter(|&length| text[..length].contains(char::is_alphabetic))
}

/// Both parts are in lower case.
pub fn parse(mut params: &str, description: &str) -> Result<DigitPuzzle> {
    let size = number(&mut params).and_then(|size| u8::try_from(size).ok()).ok_or("the size is too large")?.into();
    if params.starts_with('a') {
        let message = "this is Adjacent (the `a` before the colon), a game whose clues are no signs";
        return Err(Problem::new(message).hint("of Unequal's two games, only the one with < and > is read"));
    }
    Kind::Futoshiki.about().check_extent(size, size)?;
    let (mut givens, mut signs) = (Grid::blank(size, size), Vec::new());
    let cells = description.split(',').count();
    if cells != size * size {
        return Err(format!("this ID has {cells} cells, not {}", size * size).into());
    }
    for (cell, mut text) in givens.cells().zip(description.split(',')) {
        givens[cell] = number(&mut text).ok_or_else(|| format!("{cell} has no digit, nor 0 for none"))?.min(99) as u8;
        for letter in text.chars().map(|letter| letter.to_ascii_uppercase()) {
            let direction = DIRECTIONS.iter().find(|(known, _)| *known == letter);
            let &(_, step) = direction.ok_or_else(|| format!("the `{letter}` at {cell} is not U, R, D or L"))?;
            let less =
                cell.stepped(step, size).ok_or_else(|| format!("the `{letter}` at {cell} points off the grid"))?;
            signs.push(Sign { less, greater: cell });
        }
    }
    Ok(Kind::Futoshiki.assemble(Parts { signs, ..Parts::default() }, givens)?)
}

pub fn write(puzzle: &DigitPuzzle) -> String {
    let mut id = format!("{}:", puzzle.rows());
    for greater in puzzle.givens.cells() {
        let exceeds = |&(_, step): &(char, _)| {
            greater.stepped(step, puzzle.rows()).is_some_and(|less| puzzle.signs.contains(&Sign { less, greater }))
        };
        let letters = String::from_iter(DIRECTIONS.into_iter().filter(exceeds).map(|(letter, _)| letter));
        let _ = write!(id, "{}{letters},", puzzle.givens[greater]);
    }
    id
}
