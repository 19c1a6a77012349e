//! Kakuro as a table, with a token a cell.

use super::cursor::Cursor;
use super::piece::{Flaw, Piece, Pieces};
use super::split::words;
use super::sums::{self, Blame, PLAIN_BLOCK, Token};
use super::table::{Row, Syntax, Table, margins, number};
use crate::puzzles::Kind;
use crate::puzzles::digits::puzzle::DigitPuzzle;

pub const CELL_HINT: &str = "a Kakuro cell is - for a block, 0 or _ for a white cell, or down,across for a clue";

const CELLS: Syntax = Syntax {
    noun: "Kakuro",
    is_cell: |cell| token(cell).is_some(),
    fewest: 2,
    may_join: false,
    may_count_up: false,
    needs_header: false,
};

/// So many rows are enough to tell a Kakuro from other tables.
const FIRST_ROWS: usize = 8;

/// More rows than the tallest Kakuro has, with an empty one under each.
const MOST_ROWS: usize = 220;

fn token(text: &str) -> Option<Token> {
    // Some write a mark several times, to make the columns line up.
    let is_all = |marks: &[char]| !text.is_empty() && text.trim_matches(marks).is_empty();
    let is_block = |text: &str| matches!(text, "-" | "−" | "–" | "—" | "#" | "x" | "X" | "*");
    let sum = |side: &str| if side.is_empty() || is_block(side) { Some(0) } else { side.parse().ok() };
    match text.split_once(['\\', ',', ':']) {
        Some((down, across)) => Some(Token::Block([sum(down)?, sum(across)?])),
        None if is_block(text) || is_all(&['x', 'X']) => Some(PLAIN_BLOCK),
        None => (matches!(text, "" | ".") || number(text) == Some(0) || is_all(&['_'])).then_some(Token::White),
    }
}

/// The total of some rows' sums down, and that of their sums across.
fn sums<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> [u128; 2] {
    let blocks = rows.into_iter().flat_map(|row| &row.cells).filter_map(|cell| token(cell));
    blocks.fold([0, 0], |totals, token| match token {
        Token::Block(sums) => [0, 1].map(|side| totals[side] + u128::from(sums[side])),
        Token::White => totals,
    })
}

/// Whether a line has a block and a clue, even one that has `/` in place of `\`.
pub fn resembles(line: &str) -> bool {
    let is_clue = |word: &str| word.contains(['\\', '/', ',', ':']) && token(&word.replace('/', ",")).is_some();
    words(line).any(|word| token(word) == Some(PLAIN_BLOCK)) && line.split_whitespace().chain(words(line)).any(is_clue)
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let mut first = Table::at(cursor, CELLS, |rows, _| rows.len() >= FIRST_ROWS)?;
    first.end_at(|row| !row.titles.is_empty())?;
    let corner = first.filled().next()?.cells.iter().find(|cell| !cell.is_empty())?;
    let ([down, across], has_corner) = (sums(first.filled()), token(corner) == Some(PLAIN_BLOCK));
    // A Sudoku typed as `0, 0, 5,` looks like a corner and sums down, but has no sum across.
    let has_sums = across > 0 || down > 0 && has_corner && first.stated.is_some() && !corner.ends_with(',');
    if !has_sums || !has_corner && first.stated.is_none() {
        return None;
    }
    let mut table = Table::at(cursor, CELLS, |rows, _| match rows {
        [above @ .., last] => rows.len() >= MOST_ROWS || last.is_apart && is_top(last) && is_balanced(above),
        [] => false,
    })?;
    table.drop_padding(|cell| token(cell) == Some(Token::White));
    let end = end(&table);
    Some(kakuro(&table, end).map(|puzzle| table.finish(cursor, end, Piece::puzzle(table.start, puzzle))))
}

/// Whether a row has only blocks, and sums down.
fn is_top(row: &Row<'_>) -> bool {
    let has_white = row.cells.iter().any(|cell| !cell.is_empty() && token(cell) == Some(Token::White));
    !has_white && matches!(sums([row]), [(1..), 0])
}

/// Whether the sums down add up to those across, which they do only once every run has ended.
fn is_balanced(rows: &[Row<'_>]) -> bool {
    matches!(sums(rows), [down, across] if down == across && down > 0)
}

fn is_row(row: &&Row<'_>) -> bool {
    row.cells.iter().any(|cell| !cell.is_empty())
}

/// The number of the first row after the puzzle. That row may start the next puzzle, or an answer.
fn end(table: &Table<'_>) -> usize {
    // Some give the width first.
    let height = table.stated.map(|(rows, cols)| if cols != table.width && rows == table.width { cols } else { rows });
    let is_end = |&(above, (at, row)): &(usize, (usize, &Row<'_>))| {
        let is_apart = row.is_apart || at > 0 && !is_row(&&table.rows[at - 1]);
        let has_no_block = !row.cells.iter().any(|cell| matches!(token(cell), Some(Token::Block(_))));
        let is_new = is_top(row) || has_no_block || !table.is_clean(row) || !row.titles.is_empty();
        match height {
            Some(height) => above >= height && is_new,
            None if is_apart => above > 1 && (is_new || is_balanced(&table.rows[..at])),
            None => has_no_block && is_balanced(&table.rows[..at]),
        }
    };
    let mut rows = table.rows.iter().enumerate().filter(|(_, row)| is_row(row)).enumerate();
    rows.find(is_end).map_or(table.rows.len(), |(_, (at, _))| at)
}

/// The cells of the rows before `end`, and the number of their columns.
fn cells<'a>(table: &Table<'a>, end: usize) -> Result<(Vec<&'a str>, usize), Flaw<'a>> {
    let check = |(rows, cols)| Kind::Kakuro.about().check_extent(rows, cols).map_err(|why| Flaw::new(table.start, why));
    table.stated.map(check).transpose()?;
    let rows = Vec::from_iter(table.rows[..end].iter().filter(is_row));
    let (left, right) = margins(&rows);
    let cols = table.width.saturating_sub(left + right);
    let cells = table.cells(&rows, cols)?;
    table.check_stated(rows.len(), cols)?;
    check((rows.len(), cols)).map(|()| (cells, cols))
}

/// The puzzle in the rows before `end`.
fn kakuro<'a>(table: &Table<'a>, end: usize) -> Result<DigitPuzzle, Flaw<'a>> {
    let (texts, cols) = cells(table, end).map_err(|flaw| flaw.hint(CELL_HINT))?;
    sums::kakuro(texts.iter().map(|text| token(text)).collect(), cols).map_err(|(blame, problem)| match blame {
        Blame::Cell(at) => Flaw::new(texts[at], problem).hint(CELL_HINT),
        Blame::Run(at) => Flaw::new(texts[at], problem),
        Blame::Whole => Flaw::new(table.start, problem),
    })
}
