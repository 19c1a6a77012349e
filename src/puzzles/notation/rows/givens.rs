//! A table of givens alone.

use super::digits::{finish, is_no_row, may_be_row};
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cell, Grid};
use crate::puzzles::kinds::samurai;
use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::line::{self, OTHER_KINDS, SAMURAI, SIZES};
use crate::puzzles::notation::piece::{Flaw, Pieces};
use crate::puzzles::notation::remnants::has_sign;
use crate::puzzles::notation::split::words;
use crate::puzzles::notation::table::{Row, Table, margins};
use crate::puzzles::notation::values::{BLANK_HINT, GIVENS, drop_dividers, is_blank, is_letter, is_map, value};

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    if !may_be_row(cursor) {
        return None;
    }
    let mut table = Table::at(cursor, GIVENS, is_enough)?;
    let has_letters = table.filled().take(6).filter(|row| row.cells.iter().any(|cell| is_letter(cell))).count() >= 3;
    let widest = 2 * table.width + 3;
    table.end_at(|row| {
        is_no_row(row, has_letters)
            || has_sign(row.line)
            || !row.is_spacer && row.cells.len() > widest
            || row.titles.iter().any(|title| !is_comment(title))
    })?;
    table.rows.iter_mut().for_each(|row| drop_dividers(&mut row.cells));
    table.drop_padding(is_blank);
    // Letters without a blank among them name cages.
    let has_blanks = table.filled().take(6).flat_map(|row| &row.cells).any(|cell| is_blank(cell) && *cell != "x");
    if !is_grid(&table) || has_letters && !has_blanks && table.width <= 9 {
        return None;
    }
    let hint = if SIZES.contains(&table.width) { BLANK_HINT } else { OTHER_KINDS };
    let square = square(&table).map_err(|flaw| if flaw.problem.hints.is_empty() { flaw.hint(hint) } else { flaw });
    Some(square.and_then(|(givens, end)| finish(cursor, &table, end, givens, Parts::default())))
}

/// Enough rows for a square with a ruled line under each. A title ends the table sooner.
fn is_enough(rows: &[Row<'_>], width: usize) -> bool {
    rows.len() >= 2 * width.min(SAMURAI) + 6 || rows.last().is_some_and(|last| is_no_row(last, true))
}

/// Whether the first rows must be a grid, even a damaged one, and not rows of years, dates or serial numbers.
fn is_grid(table: &Table<'_>) -> bool {
    let (first, width) = (table.filled().next().map_or(0, |row| row.cells.len()), table.width);
    let alike = table.filled().take(5).filter(|row| table.is_clean(row) && row.cells.len() == width).count();
    let above =
        |digit| table.filled().take(12).flat_map(|row| &row.cells).filter(|cell| value(cell) > Some(digit)).count();
    let is_line = |row: &Row<'_>| words(row.line).count() > 1 && words(row.line).any(|word| word.len() == 16);
    match width {
        3.. if first == 9 && table.filled().take(2).any(|row| table.is_clean(row)) => true,
        _ if first <= 2 || first.abs_diff(width) > 2 => false,
        4 | 6 | 9 => alike >= 2,
        5..=11 => alike >= 3,
        12..=30 => alike >= 3 && (above(9) >= 3 || above(4) >= 3 && !table.filled().take(1).any(is_line)),
        _ => false,
    }
}

/// The grid, and the number of the row after it. It is as tall as it is wide, once its margins are left out.
fn square<'a>(table: &Table<'a>) -> Result<(Grid, usize), Flaw<'a>> {
    let read = |size: usize| {
        let (rows, end) = table.take(size)?;
        let cells =
            if size == SAMURAI && table.width <= size { samurai(table, &rows)? } else { table.cells(&rows, size)? };
        if is_map(&cells, size) {
            let message = "this table names regions or cages, but has no givens or clues to go with it";
            return Err(Flaw::new(table.start, message).hint(OTHER_KINDS));
        }
        Ok((line::square(&cells)?, end))
    };
    let is_whole = |(grid, end): &(Grid, usize)| line::fits(grid) && table.beyond(*end) == 0;
    let height = table.together(table.top());
    let (left, right) = margins(&Vec::from_iter(table.filled().take(height)));
    let mut smaller = SIZES.into_iter().filter(|&size| size < table.width && size + left + right >= table.width);
    if let Some(found) = smaller.clone().find_map(|size| read(size).ok().filter(is_whole)) {
        return Ok(found);
    }
    // The space between a Samurai's upper grids may be left out.
    let size = if table.width == 18 { SAMURAI } else { table.width };
    let is_odd = height > size || !SIZES.contains(&size) && height > 2;
    match read(size) {
        Err(_) if smaller.any(|size| size == height) => read(height),
        _ if is_odd && !table.goes_on && [height, table.filled().count()].iter().all(|rows| rows % size > 0) => {
            Err(Flaw::new(table.start, format!("this table has {height} rows of {size} cells, so it is not square")))
        }
        outcome => outcome,
    }
}

/// A row may have a cell for each column, or only for those in the grids.
fn samurai<'a>(table: &Table<'a>, rows: &[&Row<'a>]) -> Result<Vec<&'a str>, Flaw<'a>> {
    let (topology, mut cells) = (samurai::KIND.usual_topology(), Vec::new());
    for (at, row) in rows.iter().enumerate() {
        let is_written = |col| row.cells.len() >= SAMURAI - 1 || topology.is_white(Cell::new(at, col));
        table.check(row, (0..SAMURAI).filter(|&col| is_written(col)).count())?;
        let mut own = row.cells.iter().copied();
        cells.extend((0..SAMURAI).map(|col| is_written(col).then(|| own.next()).flatten().unwrap_or(&row.line[..0])));
    }
    Ok(cells)
}
