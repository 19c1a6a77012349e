//! A line for each cage, which lists its cells.

use super::clue::{listed, resembles_list};
use super::typed::Typed;
use crate::puzzles::digits::puzzle::Cell;
use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece};

const LIST_HINT: &str = "write a target, an operation and the cells, as in `8 + C2 C3 D3` or `8 + r2c3 r3c3 r3c4`";

/// This is twice the largest grid, so that a cell which is listed twice still gets its own error.
const MOST_CELLS: usize = 2 * 81;

/// Whether lists come next. One line alone may be a title, such as `A4 2027`.
pub fn follows(cursor: &Cursor<'_>) -> bool {
    let lines = cursor.clone().take(8).filter(|line| !is_comment(line));
    let is_list = |line: &str| line.len() < 1000 && (listed(line).is_some() || resembles_list(line));
    lines.take(4).take_while(|line| is_list(line)).filter_map(listed).count() > 1
}

/// `heading` is the line that gives the size, or else the first list. Without a size, the cells tell it.
pub fn read<'a>(cursor: &mut Cursor<'a>, heading: &'a str, size: Option<usize>) -> Result<Typed<'a>, Flaw<'a>> {
    let (mut typed, mut taken) = (Typed::new(heading, size.unwrap_or(1)), Vec::<Cell>::new());
    loop {
        let comments = Vec::from_iter(cursor.clone().take_while(|line| is_comment(line)));
        let mut ahead = cursor.clone();
        let line = ahead.nth(comments.len()).unwrap_or_default();
        let refusal = |message: &str| Err(Flaw::new(line, message).hint(LIST_HINT));
        let Some((cells, clue)) = listed(line) else {
            return if resembles_list(line) { refusal("this is not a clue") } else { Ok(typed) };
        };
        // The next puzzle may start with no size line. It is known by a break and a cell that is already taken.
        let is_apart = !comments.is_empty() || cursor.is_after_blank(line) || taken.len() == typed.size.pow(2);
        if is_apart && cells.iter().any(|cell| taken.contains(cell)) {
            return Ok(typed);
        } else if taken.len() + cells.len() > MOST_CELLS {
            return refusal("these cages have more cells than a grid");
        }
        let reach = cells.iter().map(|cell| usize::from(cell.row.max(cell.col)) + 1).max().unwrap_or(0);
        if size.is_some_and(|size| reach > size) {
            return refusal(&format!("a cell of this cage lies outside the {0}×{0} grid", typed.size));
        }
        typed.size = typed.size.max(reach);
        taken.extend(&cells);
        typed.cages.push((cells, clue));
        typed.titles.extend(comments.into_iter().map(Piece::Title));
        *cursor = ahead;
    }
}
