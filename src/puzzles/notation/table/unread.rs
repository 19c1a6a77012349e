//! Finds a grid whose marks no notation knows, so that its rows do not pass for titles.

use std::collections::BTreeSet;

use super::cells::{cuts, marks};
use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::{Cursor, MAX_LINE_BYTES};
use crate::puzzles::notation::piece::Flaw;

/// The rows and columns of the smallest grid that is looked for, and the columns of the largest.
const FEWEST: usize = 4;
const MOST: usize = 100;

/// Each way to cut a line into cells. An emoji's variation selector is no cell.
fn readings(line: &str) -> impl Iterator<Item = Vec<&str>> {
    cuts(line).chain([marks(line).into_iter().filter(|&mark| mark != "\u{fe0f}").collect()])
}

/// Refuses the next lines if several have equally many cells, drawn from about as few marks as a row has cells. Titles
/// have more different letters or words than that, and a ruled line has only one.
pub fn check_no_grid<'a>(cursor: &Cursor<'a>) -> Result<(), Flaw<'a>> {
    let Some(first) = cursor.peek().filter(|line| !is_comment(line) && line.len() <= MAX_LINE_BYTES) else {
        return Ok(());
    };
    let is_grid = |width: usize| {
        let mut ahead = cursor.clone();
        ahead.seek(first);
        let lines = std::iter::from_fn(|| ahead.next_raw()).take(width).take_while(|line| line.len() <= MAX_LINE_BYTES);
        let rows = Vec::from_iter(lines.map_while(|line| readings(line).find(|cells| cells.len() == width)));
        let [top, rest @ ..] = &rows[..] else { return false };
        let used = BTreeSet::from_iter(rest.iter().flatten());
        // A title may be as long as the rows of the grid under it, by chance or with a spreadsheet's empty fields.
        let own = Vec::from_iter(top.iter().filter(|cell| !cell.is_empty()));
        let is_alike = 2 * own.iter().filter(|&cell| used.contains(cell)).count() > own.len();
        rows.len() >= FEWEST.max(width / 2) && (2..=width + 1).contains(&used.len()) && is_alike
    };
    if !readings(first).map(|cells| cells.len()).filter(|width| (FEWEST..=MOST).contains(width)).any(is_grid) {
        return Ok(());
    }
    Err(Flaw::new(first, "these lines look like a grid, but not in marks that bookgen reads")
        .hint("name each region with a letter or a number, and write a Binary with 0, 1 and .")
        .hint("put the name of a Slitherlink, a Bridges or a Train Tracks above it")
        .hint("if they are no puzzle, put # and a space before each"))
}
