//! A Futoshiki: givens with `<` and `>` between them, and lines of `^` and `v` between their rows.

use super::digits::{finish, is_no_row};
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cell, Grid, Sign};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::line;
use crate::puzzles::notation::piece::{Flaw, Pieces};
use crate::puzzles::notation::split::offset;
use crate::puzzles::notation::table::{Row, Syntax, Table};
use crate::puzzles::notation::titles::has_word;
use crate::puzzles::notation::values::GIVENS;

const CELLS: Syntax =
    Syntax { noun: "Futoshiki", is_cell: |cell| (GIVENS.is_cell)(cell) || step(cell).is_some(), ..GIVENS };

/// The largest grid with its signs, and a few empty rows.
const MOST_ROWS: usize = 22;

/// A cell or a sign with its row and column. These count the spaces between cells too, so a cell's are both even.
type Mark<'a> = (usize, usize, &'a str);

/// The marks of a grid, and the number of the table's row after it.
type Drawing<'a> = Result<(Vec<Mark<'a>>, usize), Flaw<'a>>;

/// The step down and across from a sign to the smaller cell, at which it points.
fn step(sign: &str) -> Option<(isize, isize)> {
    match sign {
        "<" => Some((0, -1)),
        ">" => Some((0, 1)),
        "^" | "∧" => Some((-1, 0)),
        "v" | "V" | "∨" => Some((1, 0)),
        _ => None,
    }
}

fn is_between_rows(row: &Row<'_>) -> bool {
    let is_bare = givens(row).iter().all(|&cell| cell.is_empty() || cell == "-");
    is_bare && row.cells.iter().filter_map(|cell| step(cell)).any(|(down, _)| down != 0)
}

fn givens<'a>(row: &Row<'a>) -> Vec<&'a str> {
    row.cells.iter().copied().filter(|cell| step(cell).is_none()).collect()
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let has_sign = |line: &str| {
        line.contains(['<', '>', '^', '∧', '∨'])
            || line.contains(['v', 'V']) && !has_word(&line.replace(['v', 'V'], " "))
    };
    if !cursor.clone().take(MOST_ROWS).any(|line| line.len() < 200 && has_sign(line)) {
        return None;
    }
    let mut table = Table::at(cursor, CELLS, |rows, _| rows.len() >= MOST_ROWS)?;
    table.end_at(|row| !row.titles.is_empty() || !is_between_rows(row) && is_no_row(row, false))?;
    let first = table.filled().next()?;
    let is_sheet = first.cells.contains(&"");
    let size = if is_sheet { table.width.div_ceil(2) } else { givens(first).len() };
    // Signs under the grid's last row belong to the next puzzle.
    let mut rows = 0;
    let mut own = table.filled().take_while(|row| {
        rows += usize::from(!is_between_rows(row));
        rows <= size
    });
    let is_grid = size > 2 && table.filled().take(4).filter(|row| table.is_clean(row)).count() > 2;
    if !is_grid || !own.any(|row| is_between_rows(row) || row.line.contains(['<', '>'])) {
        return None;
    }
    let drawing = if is_sheet { in_fields(&table, size) } else { as_typed(&table, size) };
    Some(drawing.and_then(|(marks, end)| {
        let (givens, parts) = clues(&marks, size)?;
        finish(cursor, &table, end, givens, parts)
    }))
}

/// A spreadsheet has a row and a column for the signs between each two of the grid's.
fn in_fields<'a>(table: &Table<'a>, size: usize) -> Drawing<'a> {
    let side = 2 * size - 1;
    let (rows, end) = table.take(side)?;
    let marks = table.cells(&rows, side)?.into_iter().enumerate().map(|(at, mark)| (at / side, at % side, mark));
    Ok((marks.collect(), end))
}

/// In typed text, a sign between rows belongs to the column whose cells stand right above and under it.
fn as_typed<'a>(table: &Table<'a>, size: usize) -> Drawing<'a> {
    let indent = |row: &Row<'_>, mark: &str| row.line[..offset(row.line, mark)].chars().count();
    let (mut marks, mut done) = (Vec::new(), 0);
    for (at, row) in table.rows.iter().enumerate().filter(|(_, row)| !row.is_spacer || row.cells.len() == size) {
        table.check(row, row.cells.len())?;
        if is_between_rows(row) {
            for &sign in row.cells.iter().filter(|&&cell| cell != "-") {
                let [above, under] = [at.wrapping_sub(1), at + 1].map(|at| {
                    let near = table.rows.get(at)?;
                    givens(near).iter().position(|cell| indent(near, cell) == indent(row, sign))
                });
                let col = above.filter(|_| above == under && done > 0).ok_or_else(|| misplaced(sign))?;
                marks.push((2 * done - 1, 2 * col, sign));
            }
            continue;
        }
        table.check(&Row { cells: givens(row), ..row.clone() }, size)?;
        let mut col = 0_usize;
        for &mark in &row.cells {
            let place = if step(mark).is_some() { (2 * col).checked_sub(1) } else { Some(2 * col) };
            marks.push((2 * done, place.ok_or_else(|| misplaced(mark))?, mark));
            col += usize::from(step(mark).is_none());
        }
        done += 1;
        if done == size {
            return Ok((marks, at + 1));
        }
    }
    Err(Flaw::new(table.start, format!("this grid has {done} rows, not {size}")))
}

fn misplaced(mark: &str) -> Flaw<'_> {
    Flaw::new(mark, format!("it is not clear between which two cells this `{mark}` stands"))
}

fn clues<'a>(marks: &[Mark<'a>], size: usize) -> Result<(Grid, Parts), Flaw<'a>> {
    let (mut cells, mut parts) = (Vec::new(), Parts::default());
    for &(row, col, mark) in marks {
        let cell = |(down, across): (isize, isize)| {
            let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
            (row % 2 == 0 && col % 2 == 0 && row.max(col) < 2 * size).then(|| Cell::new(row / 2, col / 2))
        };
        let sign = |(down, across)| Some(Sign { less: cell((down, across))?, greater: cell((-down, -across))? });
        match cell((0, 0)) {
            Some(_) => cells.push(mark),
            None if mark.is_empty() => {}
            None => parts.signs.push(step(mark).and_then(sign).ok_or_else(|| misplaced(mark))?),
        }
    }
    Ok((line::square(&cells)?, parts))
}
