//! A Jigsaw or a Suguru: a table of givens, and under, above or beside it one that names each cell's region.

use std::ops::Range;

use super::digits::finish;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::grid::regions::group;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::letters;
use crate::puzzles::notation::naming::Naming;
use crate::puzzles::notation::piece::{Piece, Pieces};
use crate::puzzles::notation::size_line::extent;
use crate::puzzles::notation::table::{Row, Syntax, Table, margins};
use crate::puzzles::notation::titles::is_title;
use crate::puzzles::notation::values::{GIVENS, given_digits, is_blank, is_map};

const CELLS: Syntax = Syntax {
    is_cell: |cell| (GIVENS.is_cell)(cell) || cell.len() <= 3 && cell.chars().all(char::is_alphanumeric),
    ..GIVENS
};

/// The cells of the two tables in reading order, and the number of the row after both.
struct Layers<'a> {
    givens: Vec<&'a str>,
    names: Vec<&'a str>,
    cols: usize,
    end: usize,
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let mut table = Table::at(cursor, CELLS, is_enough)?;
    table.take_as_titles(is_heading)?;
    table.end_at(|row| {
        CELLS.strays(&row.cells).count() > 0 || row.titles.iter().any(|title| Naming::of(title).is_sure)
    })?;
    let layouts = if table.together(table.top()) > table.width { [stacked, beside] } else { [beside, stacked] };
    let Layers { givens, names, cols, end } = layouts.iter().find_map(|find| find(&table))?;
    let mut after = cursor.clone();
    let has_size =
        table.leave(&mut after, end).iter().any(|title| matches!(title, Piece::Title(line) if extent(line).is_some()));
    // If clues for the names follow, they name the cages of another puzzle. Numbers do that only under a size line.
    if letters::has_clues(&after, &names) && (has_size || names.iter().any(|name| letters::is_lettered(name))) {
        return None;
    }
    let parts = Parts { regions: group(&names, cols), ..Parts::default() };
    Some(
        given_digits(&givens, 9).and_then(|digits| finish(cursor, &table, end, Grid::from_digits(cols, digits), parts)),
    )
}

/// Stops the search early. Two tables have few breaks between them, and their first row has a blank or repeats a name.
fn is_enough(rows: &[Row<'_>], width: usize) -> bool {
    let is_start = |cells: &[&str]| {
        cells.iter().any(|cell| is_blank(cell)) || cells.windows(2).filter(|pair| pair[0] == pair[1]).count() > 1
    };
    let parts = rows.iter().filter(|row| !row.is_spacer).skip(1).filter(|row| row.is_apart).count();
    rows.len() >= (6 * width).min(46)
        || parts > 2
        || rows.len() == 1 && is_title(rows[0].line) && !is_start(&rows[0].cells)
}

/// Whether a row is really a heading. A word such as `Regions` may be as long as a row, but a real row's names repeat
/// beside, above or under it.
fn is_heading(table: &Table<'_>, at: usize) -> bool {
    let (Row { line, cells, .. }, ties) = (&table.rows[at], table.ties(at));
    let is_word = ties < 2 && line.contains(char::is_alphabetic) && !line.contains('.');
    !table.rows[at].is_spacer && (cells.len() != table.width || is_word) && is_title(line)
}

fn are_givens(cells: &[&str], cols: usize) -> bool {
    cells.iter().any(|cell| is_blank(cell)) && !is_map(cells, cols)
}

fn beside<'a>(table: &Table<'a>) -> Option<Layers<'a>> {
    let end = table.top() + table.together(table.top());
    let rows = Vec::from_iter(&table.rows[table.top()..end]);
    // An empty column may stand between the two.
    let width = table.width.saturating_sub(margins(&rows).1);
    let cols = Some(width / 2).filter(|&cols| cols > 1)?;
    let [left, right] = [0, width - cols].map(|from| rows.iter().flat_map(move |row| &row.cells[from..from + cols]));
    let (givens, names) = (Vec::from_iter(left.copied()), Vec::from_iter(right.copied()));
    let (givens, names) = if is_map(&givens, cols) { (names, givens) } else { (givens, names) };
    (is_map(&names, cols) && are_givens(&givens, cols)).then_some(Layers { givens, names, cols, end })
}

/// Finds the two tables above each other. The rows of names have no gap. The givens may have one, since a spreadsheet's
/// row without givens is empty.
fn stacked<'a>(table: &Table<'a>) -> Option<Layers<'a>> {
    let (top, all) = (table.top(), table.rows.len());
    let starts = (top..all).filter(|&at| at == top || table.rows[at].is_apart || table.rows[at - 1].is_spacer);
    let under = |(from, end): (usize, usize)| {
        // With nothing between the tables, the names are the lower half.
        let mut splits = [from, end - (end - top) / 2].into_iter().filter(|&split| split >= from && split > top);
        splits.find_map(|split| layers(table, 0..split, split..end))
    };
    let first_end = top + table.together(top);
    layers(table, first_end..all, top..first_end)
        .or_else(|| starts.map(|at| (at, at + table.together(at))).find_map(under))
}

fn layers<'a>(table: &Table<'a>, givens: Range<usize>, map: Range<usize>) -> Option<Layers<'a>> {
    let cells = table.rows[map.clone()].iter().flat_map(|row| &row.cells);
    let names = Vec::from_iter(cells.copied().filter(|cell| !cell.is_empty()));
    let cols = names.len().checked_div(map.len()).filter(|&cols| cols > 1 && cols * map.len() == names.len())?;
    if !is_map(&names, cols) {
        return None;
    }
    let mut own = table.clone();
    own.rows = table.rows[givens.clone()].to_vec();
    own.drop_padding(is_blank);
    let (rows, end) = own.take(map.len()).ok()?;
    let is_whole =
        if givens.start == 0 { own.rows[end..].iter().all(|row| row.is_spacer) } else { own.beyond(end) == 0 };
    let last = table.rows.iter().position(|row| std::ptr::eq(row.line, own.rows[end - 1].line))?;
    let givens = own.cells(&rows, cols).ok().filter(|cells| is_whole && are_givens(cells, cols))?;
    Some(Layers { givens, names, cols, end: map.end.max(last + 1) })
}
