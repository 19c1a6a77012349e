//! Calcudoku and Killer as people type them: cages that are named in a grid, or whose cells are listed.

mod clue;
mod listed;
mod named;
mod typed;

pub use named::{LAYOUT_HINT, has_clues, is_lettered};

use super::comments::is_comment;
use super::cursor::Cursor;
use super::piece::{Flaw, Piece, Pieces};
use super::size_line::extent;
use super::split::words;
use crate::puzzles::Kind;
use typed::Typed;

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let mut under = cursor.clone();
    let heading = under.next().filter(|line| !is_comment(line))?;
    let square = extent(heading).filter(|&(rows, cols)| cols.is_none_or(|cols| cols == rows)).map(|(rows, _)| rows);
    let mut ahead = if square.is_some() { under } else { cursor.clone() };
    let table = match listed::follows(&ahead) && !square.is_some_and(|size| is_named(&ahead, size)) {
        true => None,
        false => Some(named::table(&ahead, square)?),
    };
    let size = square.or(table.as_ref().map(|table| table.width));
    let typed = match (size.map(|size| Kind::Calcudoku.about().check_extent(size, size)), table) {
        (Some(Err(cause)), _) => Err(Flaw::new(heading, cause)),
        (_, Some(table)) => named::read(&mut ahead, &table, Typed::new(heading, size?)),
        (_, None) => listed::read(&mut ahead, heading, size),
    };
    *cursor = ahead;
    Some(typed.and_then(|typed| {
        let puzzle = Piece::puzzle(heading, typed.reading(cursor)?);
        Ok(typed.titles.into_iter().chain([puzzle]).collect())
    }))
}

/// Whether a row of cage names comes next. Names such as `a1 a1 b2` look like a list of cells, but have no target.
fn is_named(cursor: &Cursor<'_>, size: usize) -> bool {
    cursor.peek().is_some_and(|row| words(row).count() == size && clue::listed(row).is_none())
}

/// Whether a line looks like a row of cage names.
pub fn resembles(line: &str) -> bool {
    words(line).count() >= 3 && words(line).all(|name| name.len() <= 2 && name.starts_with(char::is_alphabetic))
}
