//! A name for each cell's cage, then a clue for each name.

use super::clue::{self, Clue, may_be_title, split_name};
use super::typed::Typed;
use crate::puzzles::digits::puzzle::{Cell, Op};
use crate::puzzles::grid::regions::group;
use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece};
use crate::puzzles::notation::size_line::extent;
use crate::puzzles::notation::split::is_gap;
use crate::puzzles::notation::table::{Syntax, Table};
use crate::puzzles::notation::titles::is_title;

pub const LAYOUT_HINT: &str =
    "a grid of cage names has as many rows as columns, and under it a line for each cage's clue";

const CLUE_HINT: &str = "a clue is a name, a target and an operation, as in `a 12 *`";

/// Stands for a cell in no cage.
const BARE: &str = ".";

const NAMES: Syntax = Syntax {
    noun: "cage's",
    is_cell: |cell| cell == BARE || cell.chars().all(char::is_alphanumeric),
    fewest: 2,
    may_join: true,
    may_count_up: true,
    needs_header: false,
};

/// A cage as the grid names it.
struct Named<'a> {
    name: &'a str,
    cells: Vec<Cell>,
    clue: Option<Clue<'a>>,
    /// Among letters, a name that is a digit and gets no clue is a given.
    given: Option<u8>,
}

/// Whether a line is a heading such as `Grid:`, or a comment.
fn is_heading(line: &str) -> bool {
    line.trim_end_matches(is_gap).ends_with(':') || is_comment(line)
}

/// Whether a name has a letter. X does not count, since among digits it is a Sudoku's blank.
pub fn is_lettered(name: &str) -> bool {
    name.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
}

/// Whether clues for these names come next, perhaps under a heading. It takes two, since one line that looks like a
/// clue may be the size of the next grid.
pub fn has_clues(cursor: &Cursor<'_>, names: &[&str]) -> bool {
    let has_letters = names.iter().any(|name| is_lettered(name));
    let is_known =
        |name: &str| is_lettered(name) == has_letters && names.iter().any(|known| known.eq_ignore_ascii_case(name));
    cursor.clone().take(5).filter_map(clue::named).filter(|(name, _)| is_known(name)).count() >= names.len().min(2)
}

/// The table of names that comes next. A number above it may be its size, or only a title.
pub fn table<'a>(cursor: &Cursor<'a>, size: Option<usize>) -> Option<Table<'a>> {
    let mut ahead = cursor.clone();
    let headings = Vec::from_iter(cursor.clone().take(3).take_while(|line| size.is_some() && is_heading(line)));
    ahead.by_ref().take(headings.len()).for_each(drop);
    if ahead.peek()?.len() >= 400 {
        return None;
    }
    let mut table = Table::without_size(ahead.clone(), NAMES, |rows, width| rows.len() > width.min(16) + 4)?;
    table.drop_padding(|_| true);
    // `a 3 x` may be a row of a 3×3 or a clue. It is a row until the grid has all three.
    let mut rows = 0;
    table.end_at(|row| {
        rows += 1;
        let fits =
            size.is_some_and(|size| rows <= size && row.cells.len() == size) && NAMES.strays(&row.cells).count() == 0;
        is_heading(row.line) || !fits && clue::named(row.line).is_some()
    })?;
    table.rows[0].titles = headings;
    table.leave(&mut ahead, table.rows.len());
    let (first, height, width) = (&table.rows[0], table.rows.len(), table.width);
    let names = Vec::from_iter(table.rows.iter().flat_map(|row| row.cells.iter().copied()));
    // So many letters in a square are a grid even if its clues are lost.
    let is_letter = |name: &&str| name.len() <= 2 && name.starts_with(char::is_alphabetic);
    let is_square = height == width && names.len() == width * width && names.iter().all(is_letter);
    // A row of a Sudoku with two givens looks like the clue of a cage that is named by a number.
    let may_be_names = names.iter().any(|name| is_lettered(name)) || size == Some(height) && height == width;
    let is_sure =
        may_be_names && has_clues(&ahead, &names) || is_square && (width >= 4 || size == Some(width) && width > 1);
    // A grid may lack one row or have one damaged row. A table with both faults is not taken for a grid.
    let sound = table.rows.iter().filter(|row| row.cells.len() == width && table.is_clean(row)).count();
    let is_even = sound + usize::from(height >= width && height > 2) >= height;
    let is_shaped = match size {
        Some(size) => height <= size.saturating_add(1) && (extent(first.line).is_none() || first.cells.len() == size),
        // If there are more lines than columns, the first line is a title.
        None => (2..=width).contains(&height) && first.cells.iter().any(|name| is_lettered(name)),
    };
    (is_sure && is_shaped && is_even && first.cells.len().abs_diff(width) <= 1).then_some(table)
}

pub fn read<'a>(cursor: &mut Cursor<'a>, table: &Table<'a>, mut typed: Typed<'a>) -> Result<Typed<'a>, Flaw<'a>> {
    let size = typed.size;
    if table.width != size && table.rows.iter().filter(|row| row.cells.len() == table.width).count() > 2 {
        let message = format!("the size is {size}, but the rows have {} cells", table.width);
        return Err(Flaw::new(typed.heading, message));
    }
    let rows = &table.rows[..size.min(table.rows.len())];
    rows.iter().try_for_each(|row| table.check(row, size))?;
    typed.titles = table.leave(cursor, rows.len());
    if rows.len() < size {
        let message = format!("the grid has {} rows, but the size is {size}", rows.len());
        return Err(Flaw::new(cursor.peek().unwrap_or(typed.heading), message).hint(LAYOUT_HINT));
    }
    let names = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
    let has_letters = names.iter().any(|name| name.contains(char::is_alphabetic));
    let cage = |cells: Vec<Cell>| {
        let name = names[usize::from(cells[0].row) * size + usize::from(cells[0].col)];
        let given = name.parse().ok().filter(|digit| has_letters && (1..=9).contains(digit));
        (name != BARE).then_some(Named { name, cells, clue: None, given })
    };
    let mut cages = Vec::from_iter(group(&names, size).into_iter().filter_map(cage));
    read_clues(cursor, &mut cages, &mut typed)?;
    for Named { name, cells, clue, given } in cages {
        match (clue, given) {
            (Some(clue), _) => typed.cages.push((cells, clue)),
            (None, Some(digit)) => typed.givens.extend(cells.into_iter().map(|cell| (cell, digit, name))),
            (None, None) => return Err(Flaw::new(name, format!("cage `{name}` has no clue")).hint(CLUE_HINT)),
        }
    }
    Ok(typed)
}

fn read_clues<'a>(cursor: &mut Cursor<'a>, cages: &mut [Named<'a>], typed: &mut Typed<'a>) -> Result<(), Flaw<'a>> {
    let longest = cages.iter().map(|cage| cage.name.len()).max().unwrap_or(0);
    while let Some(line) = cursor.peek() {
        let complete = cages.iter().all(|cage| cage.clue.is_some() || cage.given.is_some());
        let name = split_name(line).0;
        let in_any_case = || cages.iter().position(|cage| cage.name.to_lowercase() == name.to_lowercase());
        let place = cages.iter().position(|cage| cage.name == name).or_else(in_any_case);
        let is_open = place.is_some_and(|place| cages[place].clue.is_none());
        let may_end = complete && (!is_open || cursor.is_after_blank(line));
        if extent(line).is_some_and(|(_, second)| may_end || second.is_none()) {
            break;
        }
        match (clue::named(line), place, clue::listed(line)) {
            (Some((_, clue)), Some(place), _) if is_open => cages[place].clue = Some(clue),
            // A Killer's given that lies in a cage.
            (.., Some((cells, Clue { target, op: Some(Op::Given), .. })))
                if cells.len() == 1 && !cursor.is_after_blank(line) =>
            {
                typed.givens.push((cells[0], target.min(99) as u8, line));
            }
            (Some(_), Some(_), _) => return Err(Flaw::new(line, format!("cage `{name}` has a clue already"))),
            (Some((_, clue)), None, None) if name.len() <= longest || !may_be_title(name, clue) => {
                return Err(Flaw::new(line, format!("this clue has no cage: `{name}` is not in the grid")));
            }
            _ if complete || table(cursor, None).is_some() => break,
            (_, None, _) if is_title(line) => typed.titles.push(Piece::Title(line)),
            _ => return Err(Flaw::new(line, "this is not a clue").hint(CLUE_HINT)),
        }
        cursor.next();
    }
    Ok(())
}
