//! Kakuro. Its size and its cells leave out the clue row and column, whose sums follow them: one for each white cell of
//! the next row, and then one for each of the next column.

use super::code::{Code, Result, spell_places, stray};
use crate::puzzles::digits::puzzle::{Cell, DigitPuzzle};
use crate::puzzles::notation::sums::{self, PLAIN_BLOCK, Token};

/// The symbol of each sum from 1 to 45.
const SUMS: &str = "123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Earlier versions of pzprjs write `0` for no sum, and later ones `-`, which all of them read.
fn sum(symbol: char) -> Result<u64> {
    if "0-".contains(symbol) { Ok(0) } else { SUMS.find(symbol).map(|at| at as u64 + 1).ok_or_else(|| stray(symbol)) }
}

/// Each block of the clue row and column, with the cell next to it and whether its sum goes across.
fn rim(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize, bool)> {
    let top = (1..cols).map(move |col| (col, col + cols, false));
    top.chain((1..rows).map(move |row| (row * cols, row * cols + 1, true)))
}

fn inner_cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    Cell::rectangle((1, 1), (rows - 1, cols - 1))
}

/// `rows` and `cols` count the clue row and column.
pub fn read(code: &mut Code<'_>, rows: usize, cols: usize) -> Result<DigitPuzzle> {
    let inner = code.places((rows - 1) * (cols - 1), 'k', |code, first| {
        Ok((if first == '.' { PLAIN_BLOCK } else { Token::Block([sum(first)?, sum(code.symbol()?)?]) }, 0))
    })?;
    let mut tokens = vec![PLAIN_BLOCK; rows * cols];
    for (Cell { row, col }, block) in inner_cells(rows, cols).zip(inner) {
        tokens[usize::from(row) * cols + usize::from(col)] = block.unwrap_or(Token::White);
    }
    for (block, next, is_across) in rim(rows, cols) {
        if tokens[next] == Token::White {
            let sum = sum(code.symbol()?)?;
            tokens[block] = Token::Block(if is_across { [0, sum] } else { [sum, 0] });
        }
    }
    sums::kakuro(tokens.into_iter().map(Some).collect(), cols).map_err(|(_, problem)| problem)
}

/// The error is the sort of puzzle that has no such code.
pub fn spell(puzzle: &DigitPuzzle) -> std::result::Result<String, &'static str> {
    let (rows, cols, sums) = (puzzle.rows(), puzzle.cols(), puzzle.run_sums());
    let is_white = |cell| puzzle.topology.is_white(cell);
    if puzzle.givens.cells().any(|cell| (cell.row == 0 || cell.col == 0) && is_white(cell)) {
        return Err("a kakuro with a white cell in its first row or column");
    } else if puzzle.cages.iter().any(|run| !(1..=45).contains(&run.target)) {
        return Err("a sum that is not from 1 to 45");
    }
    let symbol = |block: Cell, is_across: bool| {
        let sum = sums.get(&block).and_then(|sums| sums[usize::from(!is_across)]);
        sum.map_or("-", |sum| &SUMS[sum as usize - 1..][..1])
    };
    let inner = inner_cells(rows, cols).map(|cell| match sums.contains_key(&cell) {
        true => Some([symbol(cell, false), symbol(cell, true)].concat()),
        false => (!is_white(cell)).then(|| ".".to_owned()),
    });
    let rim = rim(rows, cols).filter(|&(_, next, _)| is_white(Cell::at(next, cols)));
    let rim = String::from_iter(rim.map(|(block, _, is_across)| symbol(Cell::at(block, cols), is_across)));
    Ok(spell_places(inner, 'k') + &rim)
}
