//! Kakuro as a table, with a token a cell.

use super::reader::{MAX_LINE_BYTES, Reader, extent, is_gap, words};
use super::validate::{assemble, check_extent, lacks_sum};
use crate::error::Result;
use crate::kinds::Kind;
use crate::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle, stretches};

pub const CELL_HINT: &str = "a Kakuro cell is - for a block, 0 for a white cell, or down,across for a clue";

#[derive(Clone, Copy, PartialEq)]
enum Token {
    White,
    /// The sums down and across, with 0 for none.
    Block([u64; 2]),
}

const PLAIN_BLOCK: Token = Token::Block([0, 0]);

/// Each cell's text, and its meaning if it has one.
type Row<'a> = Vec<(&'a str, Option<Token>)>;

fn token(text: &str) -> Option<Token> {
    let is_block = |text: &str| matches!(text, "-" | "−" | "–" | "—" | "#" | "x" | "X" | "*");
    let sum = |side: &str| if side.is_empty() || is_block(side) { Some(0) } else { side.parse().ok() };
    match text.split_once(['\\', ',']) {
        Some((down, across)) => Some(Token::Block([sum(down)?, sum(across)?])),
        None if is_block(text) => Some(PLAIN_BLOCK),
        None => matches!(text, "0" | "." | "_").then_some(Token::White),
    }
}

/// A comma is part of a clue, unless the line reads better as a spreadsheet's row.
fn row(line: &str) -> Option<Row<'_>> {
    fn tokens<'a>(fields: impl Iterator<Item = &'a str>) -> Row<'a> {
        let bare = fields.map(|field| field.trim_matches(|c| c != ',' && is_gap(c)));
        bare.filter(|text| !text.is_empty()).map(|text| (text, token(text))).collect()
    }
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let known = |row: &Row<'_>| row.iter().filter(|(_, token)| token.is_some()).count();
    let spaced = tokens(line.split(|c: char| c.is_whitespace() || c == ';' || c == '|'));
    let mut quoted = false;
    let sheet = tokens(line.split(|c| {
        quoted ^= c == '"';
        c == ',' && !quoted
    }));
    let is_clean = spaced.len() > 1 && known(&spaced) == spaced.len();
    let row = if is_clean || known(&spaced) >= known(&sheet) { spaced } else { sheet };
    (known(&row) >= 2 && known(&row) * 2 > row.len()).then_some(row)
}

fn has_white(row: &Row<'_>) -> bool {
    row.iter().any(|&(_, token)| token == Some(Token::White))
}

fn has_sum(row: &Row<'_>) -> bool {
    row.iter().any(|&(_, token)| matches!(token, Some(Token::Block(sums)) if sums != [0, 0]))
}

/// Whether a line has a block and a clue, be it written with the wrong stroke.
pub fn resembles(line: &str) -> bool {
    words(line).any(|word| token(word) == Some(PLAIN_BLOCK))
        && words(line).any(|word| word.contains(['\\', '/']) && token(&word.replace('/', ",")).is_some())
}

pub fn read(reader: &mut Reader<'_>) -> Option<Result<Puzzle>> {
    let mut ahead = reader.clone();
    let start = ahead.peek()?;
    let stated = extent(start).and_then(|(rows, cols)| Some((rows, cols?)));
    if stated.is_some() {
        ahead.next();
    }
    let top = row(ahead.peek()?)?;
    // A Sudoku typed as `0, 0, 5,` looks like a corner and sums down, but has no sum across.
    let is_across = |&(_, token): &(&str, _)| matches!(token, Some(Token::Block([_, (1..)])));
    let is_sure = |row: Row<'_>| match stated {
        Some(_) => has_sum(&row),
        None => top[0].1 == Some(PLAIN_BLOCK) && row.iter().any(is_across),
    };
    if !ahead.clone().take(8).map_while(row).any(is_sure) {
        return None;
    }
    *reader = ahead;
    Some(read_table(reader, start, stated).and_then(|table| kakuro(reader, start, &table)))
}

fn read_table<'a>(reader: &mut Reader<'a>, start: &str, stated: Option<(usize, usize)>) -> Result<Vec<Row<'a>>> {
    let check = |reader: &Reader<'_>, rows: usize, cols| {
        check_extent(Kind::Kakuro, rows, cols).map_err(|cause| reader.error(start, &cause, ""))
    };
    if let Some((rows, cols)) = stated {
        check(reader, rows, cols)?;
    }
    let mut table: Vec<Row<'_>> = Vec::new();
    while let Some((line, row)) = reader.peek().and_then(|line| Some((line, row(line)?))) {
        // A row with no white cells may be the top of the next puzzle.
        let may_end = match stated {
            Some((rows, _)) => table.len() >= rows,
            None => table.len() > 1 && reader.above(line).is_some_and(|l| l.chars().all(is_gap)),
        };
        if may_end && !has_white(&row) && has_sum(&row) {
            break;
        }
        if let Some((text, _)) = row.iter().find(|(_, token)| token.is_none()) {
            return Err(reader.error(text, &format!("`{text}` is not a Kakuro cell"), CELL_HINT));
        }
        let cols = stated.map_or(table.first().unwrap_or(&row).len(), |(_, cols)| cols);
        if row.len() != cols {
            return Err(reader.wrong_width(line, row.len(), cols, CELL_HINT));
        }
        table.push(row);
        check(reader, table.len().max(2), cols)?;
        reader.next();
    }
    match stated {
        Some((rows, _)) if rows != table.len() => {
            let message = format!("the table has {} rows, but this line says {rows}", table.len());
            Err(reader.error(start, &message, CELL_HINT))
        }
        _ => check(reader, table.len(), table[0].len()).map(|()| table),
    }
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
