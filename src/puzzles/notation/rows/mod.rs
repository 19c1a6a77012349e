//! Puzzles without cages, as tables: givens alone, or with regions or signs.

mod givens;
mod regions;
mod signs;

pub use givens::read;

use super::piece::Pieces;
use super::reader::Reader;

/// Reads a table that has regions or signs.
pub fn read_with_clues<'a>(reader: &mut Reader<'a>) -> Option<Pieces<'a>> {
    givens::may_be_row(reader).then(|| signs::read(reader).or_else(|| regions::read(reader)))?
}
