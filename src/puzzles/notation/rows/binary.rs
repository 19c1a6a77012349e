//! A Binary as a table, or as one word: 0 and 1, O and X, or white and black circles, with any mark for a blank.

use super::square::{self, has_digit_puzzle, is_asked};
use crate::puzzles::Kind;
use crate::puzzles::kinds::binary::Binary;
use crate::puzzles::notation::comments::is_comment;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces, Reading};
use crate::puzzles::notation::table::Syntax;
use crate::puzzles::notation::titles::has_word;
use crate::puzzles::notation::values::{binary_symbol, is_blank};

const HINT: &str = "write 0 or 1 for each given, and . for each blank";

const CELLS: Syntax = Syntax {
    noun: "Binary",
    is_cell: |cell| binary_symbol(cell).is_some() || is_blank(cell) || cell == "?",
    fewest: 4,
    may_join: true,
    may_count_up: false,
    needs_header: false,
};

/// Whether these cells can be no other kind's: they have both symbols, some blanks, and at most one slip.
fn resembles(cells: &[&str]) -> bool {
    let count = |value| cells.iter().filter(|cell| binary_symbol(cell).is_some_and(|(_, own)| own == value)).count();
    let has_blanks = cells.iter().any(|cell| binary_symbol(cell).is_none_or(|(pair, value)| pair == 2 && value));
    CELLS.strays(cells).count() <= 1 && count(false) > 0 && count(true) > 0 && has_blanks
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let is_sure = is_asked(cursor, Kind::Binary)? && cursor.named.sure().or(cursor.expected).is_some();
    let rule = cursor.named.has_distinct_lines;
    if let [(word, cells), rest @ ..] = &square::in_words(cursor)[..]
        && resembles(cells)
        && let Some(answers) = rest.iter().map(|(_, cells)| answer(cells)).collect()
    {
        cursor.next();
        return Some(puzzle(word, cells, rule).map(|it| vec![Piece::puzzle(word, Reading { answers, ..it.into() })]));
    }
    // This spares a file of Sudokus the search for a table. A row's label may have a higher digit or two.
    let has_digits = |line: &&str| line.bytes().filter(|byte| matches!(byte, b'2'..=b'9')).count() > 3;
    if cursor.clone().take(3).filter(has_digits).count() > 1 {
        return None;
    }
    let mut table = square::table(cursor, CELLS)?;
    table.end_at(|row| {
        row.titles.iter().any(|title| !is_comment(title))
            || has_word(&row.line.replace(['x', 'X', 'o', 'O'], ".")) && CELLS.strays(&row.cells).count() > 1
    })?;
    table.drop_padding(|cell| binary_symbol(cell).is_none());
    let first = Vec::from_iter(table.filled().take(table.width).flat_map(|row| row.cells.iter().copied()));
    let is_table = table.width >= CELLS.fewest && table.filled().nth(2).is_some();
    if !is_table || !is_sure && (table.width < 6 || !resembles(&first) || has_digit_puzzle(cursor)) {
        return None;
    }
    let read = square::cells(&table, Kind::Binary).map_err(|flaw| flaw.hint(HINT));
    Some(read.and_then(|(cells, end)| {
        let puzzle = puzzle(table.start, &cells, rule)?;
        Ok(table.finish(cursor, end, Piece::puzzle(table.start, puzzle)))
    }))
}

fn answer(cells: &[&str]) -> Option<Vec<u8>> {
    cells.iter().map(|cell| Some(u8::from(binary_symbol(cell)?.1))).collect()
}

fn puzzle<'a>(place: &'a str, cells: &[&'a str], rule: Option<bool>) -> Result<Binary, Flaw<'a>> {
    // Where there is no 1, a 0 is the O of O and X.
    let pairs = cells.iter().filter_map(|cell| binary_symbol(cell)).filter(|&symbol| symbol != (0, false));
    let (size, pair) = (cells.len().isqrt(), pairs.map(|(pair, _)| pair).min());
    Kind::Binary.about().check_extent(size, size).map_err(|cause| Flaw::new(place, cause))?;
    // Beside digits or circles, an X is a blank.
    let given = |&cell: &&'a str| match binary_symbol(cell) {
        Some((own, value)) if Some(own) == pair || (own, value) == (0, false) => Ok(Some(value)),
        _ if is_blank(cell) || cell == "?" => Ok(None),
        _ => Err(Flaw::new(cell, format!("`{cell}` is not a cell of this Binary")).hint(HINT)),
    };
    let givens: Vec<_> = cells.iter().map(given).collect::<Result<_, _>>()?;
    match givens.contains(&None) {
        true => Ok(Binary { size, has_distinct_lines: rule.unwrap_or(true), givens }),
        false => Err(Flaw::new(place, "this Binary has no blank, and no puzzle stands before it").hint(HINT)),
    }
}
