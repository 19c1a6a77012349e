//! Puzzles without cages, as tables: givens alone or with regions or signs, a Star Battle, or a Binary.

pub mod binary;
mod digits;
mod givens;
pub mod lines;
mod rectangle;
mod regions;
mod signs;
mod square;
pub mod stars;

pub use givens::read;

use super::cursor::Cursor;
use super::piece::Pieces;

/// Reads a table that has regions or signs.
pub fn read_with_clues<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    if !digits::may_be_row(cursor) {
        return None;
    }
    signs::read(cursor).or_else(|| regions::read(cursor))
}
