//! Makes a Kakuro from its white cells and its blocks, whichever notation they came in.

use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::{Parts, lacks_sum};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, stretches};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    White,
    /// The sums down and across, with 0 for none.
    Block([u64; 2]),
}

pub const PLAIN_BLOCK: Token = Token::Block([0, 0]);

/// Where a Kakuro is at fault. A cell is given by its place in reading order.
pub enum Blame {
    /// A cell that lacks a sum, or has one too many.
    Cell(usize),
    /// The block that has the sum of an impossible run.
    Run(usize),
    Whole,
}

/// The tokens are in reading order, with `None` for a cell that could not be read.
pub fn kakuro(mut tokens: Vec<Option<Token>>, cols: usize) -> Result<DigitPuzzle, (Blame, Problem)> {
    let mut covered = Grid::blank(tokens.len() / cols, cols);
    let white = tokens.iter().map(|&token| u8::from(token == Some(Token::White))).collect();
    let (mut runs, mut clues) = (Vec::new(), Vec::new());
    for stretch in stretches(&Grid::from_digits(cols, white)) {
        let clue = covered.index(stretch.clue_cell().unwrap_or(stretch.cells[0]));
        let target = match &mut tokens[clue] {
            Some(Token::Block(sums)) => std::mem::take(&mut sums[usize::from(stretch.across)]),
            _ => 0,
        };
        if target > 0 {
            stretch.cells.iter().for_each(|&cell| covered[cell] = 1);
            runs.push(Cage { cage_type: CageType::Run, ..Cage::sum(target, stretch.cells) });
            clues.push(clue);
        } else if stretch.cells.len() > 1 || (!stretch.across && covered[stretch.cells[0]] == 0) {
            return Err((Blame::Cell(clue), lacks_sum(&stretch).into()));
        }
    }
    let is_unused = |token: &Option<Token>| ![Some(Token::White), Some(PLAIN_BLOCK)].contains(token);
    if let Some(index) = tokens.iter().position(is_unused) {
        return Err((Blame::Cell(index), format!("the clue at {} has no run", Cell::at(index, cols)).into()));
    }
    let puzzle = Kind::Kakuro.assemble(Parts::of_cages(runs), Grid::blank(covered.rows(), cols));
    puzzle.map_err(|fault| (fault.cage.map_or(Blame::Whole, |at| Blame::Run(clues[at])), fault.into()))
}
