//! Kakuro as a table, with a token a cell.

mod rows;

use super::piece::Piece;
use super::reader::{Reader, commonest, extent, words};
use super::validate::{assemble, check_extent, lacks_sum};
use crate::error::Result;
use crate::kinds::Kind;
use crate::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle, stretches};
use rows::{PLAIN_BLOCK, Row, Splitter, Token, has_white, is_block, token};

pub const CELL_HINT: &str = "a Kakuro cell is - for a block, 0 or _ for a white cell, or down,across for a clue";

fn has_sum(row: &Row<'_>) -> bool {
    row.iter().any(|&(_, token)| matches!(token, Some(Token::Block(sums)) if sums != [0, 0]))
}

/// Whether a line has a block and a clue, be it written with the wrong stroke.
pub fn resembles(line: &str) -> bool {
    let is_clue = |word: &str| word.contains(['\\', '/', ',', ':']) && token(&word.replace('/', ",")).is_some();
    words(line).any(|word| token(word) == Some(PLAIN_BLOCK)) && line.split_whitespace().chain(words(line)).any(is_clue)
}

pub fn read<'a>(reader: &mut Reader<'a>) -> Option<Result<Vec<Piece<'a>>>> {
    let mut ahead = reader.clone();
    let start = ahead.peek()?;
    // `: 4: 3:` is a row, and no size.
    let is_row = words(start).next().and_then(token).is_some_and(|first| first == PLAIN_BLOCK);
    let stated = extent(start).and_then(|(rows, cols)| Some((rows, cols?))).filter(|_| !is_row);
    if stated.is_some() {
        ahead.next();
    }
    let splitter = Splitter::of(&ahead)?;
    let first_rows = Vec::from_iter(ahead.clone().take(8).map_while(|line| splitter.row(line)));
    // A Sudoku typed as `0, 0, 5,` looks like a corner and sums down, but has no sum across.
    let is_across = |&(_, token): &(&str, _)| matches!(token, Some(Token::Block([_, (1..)])));
    let is_sure = |row: &Row<'_>| match stated {
        Some(_) => has_sum(row),
        None => first_rows[0][0].1 == Some(PLAIN_BLOCK) && row.iter().any(is_across),
    };
    if !first_rows.iter().any(is_sure) {
        return None;
    }
    *reader = ahead;
    // One row that differs is to blame, and not the size or the rows that agree.
    let width = commonest(first_rows.iter().take(3).rev().map(Vec::len).chain(stated.map(|(_, cols)| cols)))?;
    let table = read_table(reader, start, splitter, stated, width);
    Some(table.and_then(|table| Ok(vec![Piece::puzzle(start, kakuro(reader, start, &table)?)])))
}

fn read_table<'a>(
    reader: &mut Reader<'a>,
    start: &str,
    splitter: Splitter,
    stated: Option<(usize, usize)>,
    cols: usize,
) -> Result<Vec<Row<'a>>> {
    let check = |reader: &Reader<'_>, rows: usize, cols| {
        check_extent(Kind::Kakuro, rows, cols).map_err(|cause| reader.error(start, &cause, ""))
    };
    stated.map(|(rows, cols)| check(reader, rows, cols)).transpose()?;
    // Some give the width first.
    let stated_rows = stated.map(|(first, second)| if second != cols && first == cols { second } else { first });
    let mut table: Vec<Row<'_>> = Vec::new();
    while let Some((line, row)) = reader.peek().and_then(|line| Some((line, splitter.row(line)?))) {
        // What follows may be the top of the next puzzle, which has no white cells, or this one's answer.
        let is_top = !has_white(&row) && has_sum(&row);
        let may_end = stated_rows.map_or(table.len() > 1 && reader.is_after_blank(line), |rows| table.len() >= rows);
        if may_end && (is_top || !row.iter().any(is_block) || stated.is_none() && is_balanced(&table)) {
            break;
        }
        if let Some((text, _)) = row.iter().find(|(_, token)| token.is_none()) {
            return Err(reader.error(text, &format!("`{text}` is not a Kakuro cell"), CELL_HINT));
        } else if row.len() != cols {
            return Err(reader.wrong_width(line, row.len(), cols, CELL_HINT));
        }
        table.push(row);
        check(reader, table.len().max(2), cols)?;
        reader.next();
    }
    // The table ends early at a row that is too damaged to be known for one.
    let is_short = stated_rows.is_none_or(|rows| table.len() < rows);
    let mut next = reader.clone();
    if let Some(line) = next.next().filter(|line| is_short && !reader.is_after_blank(line) && extent(line).is_none())
        && next.next().and_then(|under| splitter.row(under)).is_some_and(|row| has_white(&row) && has_sum(&row))
        && splitter.row(line).is_none()
    {
        return Err(reader.error(line, "this is not a row of the Kakuro", CELL_HINT));
    }
    match stated {
        Some((first, second)) if ![(first, second), (second, first)].contains(&(table.len(), cols)) => {
            let found = format!("the table has {} rows of {cols} cells", table.len());
            Err(reader.error(start, &format!("{found}, but this line says {first} of {second}"), CELL_HINT))
        }
        _ => check(reader, table.len(), cols).map(|()| table),
    }
}

/// Whether the sums down add up to those across, which they do only once every run has ended.
fn is_balanced(table: &[Row<'_>]) -> bool {
    let sum = |side: usize| {
        let of = |(_, token): &(&str, Option<Token>)| {
            if let Some(Token::Block(sums)) = token { sums[side].into() } else { 0 }
        };
        table.iter().flatten().map(of).sum::<u128>()
    };
    sum(0) == sum(1) && sum(0) > 0
}

fn kakuro(reader: &Reader<'_>, start: &str, table: &[Row<'_>]) -> Result<Puzzle> {
    let mut covered = Grid::blank(table.len(), table[0].len());
    let (texts, mut tokens): (Vec<_>, Vec<_>) = table.iter().flatten().copied().unzip();
    let white = tokens.iter().map(|&token| u8::from(token == Some(Token::White))).collect();
    let (mut runs, mut clues) = (Vec::new(), Vec::new());
    for stretch in stretches(&Grid::from_digits(covered.cols(), white)) {
        let clue = covered.index(stretch.clue_cell().unwrap_or(stretch.cells[0]));
        let target = match &mut tokens[clue] {
            Some(Token::Block(sums)) => std::mem::take(&mut sums[usize::from(stretch.across)]),
            _ => 0,
        };
        if target > 0 {
            stretch.cells.iter().for_each(|&cell| covered[cell] = 1);
            runs.push(Cage { cage_type: CageType::Run, op: Op::Add, target, cells: stretch.cells });
            clues.push(texts[clue]);
        } else if stretch.cells.len() > 1 || (!stretch.across && covered[stretch.cells[0]] == 0) {
            return Err(reader.error(texts[clue], &lacks_sum(&stretch), CELL_HINT));
        }
    }
    let is_unused = |token: &Option<Token>| ![Some(Token::White), Some(PLAIN_BLOCK)].contains(token);
    if let Some(index) = tokens.iter().position(is_unused) {
        let message = format!("the clue at {} has no run", Cell::at(index, covered.cols()));
        return Err(reader.error(texts[index], &message, CELL_HINT));
    }
    assemble(Kind::Kakuro, runs, Grid::blank(covered.rows(), covered.cols()))
        .map_err(|fault| reader.error(fault.cage.map_or(start, |at| clues[at]), &fault.message, ""))
}

/// The table, with `digits` in its white cells.
pub fn write(puzzle: &Puzzle, digits: &Grid) -> String {
    let sums = puzzle.run_sums();
    let spell = |sum: &Option<u64>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    let text = |cell| match sums.get(&cell) {
        _ if puzzle.topology.is_white(cell) => digits[cell].to_string(),
        Some([across, down]) => format!("{},{}", spell(down), spell(across)),
        None => "-".to_owned(),
    };
    let cells: Vec<String> = digits.cells().map(text).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let rows = cells.chunks(puzzle.cols()).map(|row| {
        let padded: String = row.iter().map(|cell| format!("{cell:width$} ")).collect();
        format!("\n{}", padded.trim_end())
    });
    format!("{} {}{}", puzzle.rows(), puzzle.cols(), rows.collect::<String>())
}
