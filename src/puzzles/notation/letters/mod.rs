//! Calcudoku and Killer as people type them: cages that are named in a grid, or whose cells are listed.

mod clue;
mod draft;
mod listed;
mod named;

pub use named::{LAYOUT_HINT, has_clues, is_lettered};

use super::piece::{Flaw, Piece, Pieces};
use super::reader::{Reader, extent, words};
use super::titles::is_comment;
use crate::puzzles::Kind;
use draft::Draft;

pub fn read<'a>(reader: &mut Reader<'a>) -> Option<Pieces<'a>> {
    let mut under = reader.clone();
    let heading = under.next().filter(|line| !is_comment(line))?;
    let square = extent(heading).filter(|&(rows, cols)| cols.is_none_or(|cols| cols == rows)).map(|(rows, _)| rows);
    let mut ahead = if square.is_some() { under } else { reader.clone() };
    let table = match listed::follows(&ahead) && !square.is_some_and(|size| is_named(&ahead, size)) {
        true => None,
        false => Some(named::table(&ahead, square)?),
    };
    let size = square.or(table.as_ref().map(|table| table.width));
    let draft = match (size.map(|size| Kind::Calcudoku.about().check_extent(size, size)), table) {
        (Some(Err(cause)), _) => Err(Flaw::new(heading, cause)),
        (_, Some(table)) => named::read(&mut ahead, &table, Draft::new(heading, size?)),
        (_, None) => listed::read(&mut ahead, heading, size),
    };
    *reader = ahead;
    Some(draft.and_then(|draft| {
        let puzzle = Piece::puzzle(heading, draft.reading(reader)?);
        Ok(draft.titles.into_iter().chain([puzzle]).collect())
    }))
}

/// A row of names such as `a1 a1 b2` has no target, which a list of cells has.
fn is_named(reader: &Reader<'_>, size: usize) -> bool {
    reader.peek().is_some_and(|row| words(row).count() == size && clue::listed(row).is_none())
}

/// Whether a line looks like a row of cage names.
pub fn resembles(line: &str) -> bool {
    words(line).count() >= 3 && words(line).all(|name| name.len() <= 2 && name.starts_with(char::is_alphabetic))
}
