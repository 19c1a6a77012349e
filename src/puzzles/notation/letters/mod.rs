//! Calcudoku and Killer as people type them: cages that are named in a grid, or whose cells are listed.

mod clue;
mod listed;
mod named;
mod write;

pub use named::{has_clues, is_lettered};
pub use write::{cage_name, clues, write};

use super::piece::{Clues, Piece};
use super::reader::{Reader, extent, words};
use super::titles::is_comment;
use super::validate::{assemble, check_extent};
use crate::common::error::Result;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Grid, Op};
use crate::puzzles::kinds::Kind;
use clue::Clue;

pub const LAYOUT_HINT: &str =
    "a grid of cage names has as many rows as columns, and under it a line for each cage's clue";

/// A puzzle as it was typed, before its kind is known.
struct Draft<'a> {
    heading: &'a str,
    size: usize,
    cages: Vec<(Vec<Cell>, Clue<'a>)>,
    /// Each with its text.
    givens: Vec<(Cell, u8, &'a str)>,
    /// The headings and comments among its lines.
    titles: Vec<Piece<'a>>,
}

pub fn read<'a>(reader: &mut Reader<'a>) -> Option<Result<Vec<Piece<'a>>>> {
    let mut under = reader.clone();
    let heading = under.next().filter(|line| !is_comment(line))?;
    let square = extent(heading).filter(|&(rows, cols)| cols.is_none_or(|cols| cols == rows)).map(|(rows, _)| rows);
    let mut ahead = if square.is_some() { under } else { reader.clone() };
    let table = match listed::follows(&ahead) && !square.is_some_and(|size| is_named(&ahead, size)) {
        true => None,
        false => Some(named::table(&ahead, square)?),
    };
    let size = square.or(table.as_ref().map(|table| table.width));
    let draft = match (size.map(|size| check_extent(Kind::Calcudoku, size, size)), table) {
        (Some(Err(cause)), _) => Err(reader.error(heading, &cause, "")),
        (_, Some(table)) => named::read(&mut ahead, &table, Draft::new(heading, size?)),
        (_, None) => listed::read(&mut ahead, heading, size),
    };
    *reader = ahead;
    Some(draft.and_then(|draft| {
        let puzzle = Piece::puzzle(heading, draft.clues(reader)?);
        Ok(draft.titles.into_iter().chain([puzzle]).collect())
    }))
}

/// A row of names such as `a1 a1 b2` has no target, which a list of cells has.
fn is_named(reader: &Reader<'_>, size: usize) -> bool {
    reader.peek().is_some_and(|row| words(row).count() == size && clue::listed(row).is_none())
}

/// Whether a line looks like a row of cage names.
pub fn resembles(line: &str) -> bool {
    words(line).count() >= 3 && words(line).all(|name| name.len() <= 2 && name.starts_with(char::is_alphabetic))
}

impl<'a> Draft<'a> {
    fn new(heading: &'a str, size: usize) -> Self {
        Self { heading, size, cages: Vec::new(), givens: Vec::new(), titles: Vec::new() }
    }

    fn clues(&self, reader: &mut Reader<'_>) -> Result<Clues> {
        let signs = || self.cages.iter().filter(|(cells, _)| cells.len() > 1).map(|(_, clue)| clue.op);
        // `C2 C3 = 8` has no operation either.
        let has_no_signs = signs().all(|op| matches!(op, None | Some(Op::Given)));
        let may_be_sums = signs().all(|op| matches!(op, None | Some(Op::Given | Op::Add)));
        let told = reader.named.sure().filter(|kind| kind.definition().cages.is_some()).or(reader.expected);
        let lacks_signs = has_no_signs && self.cages.iter().any(|(_, clue)| clue.op.is_none());
        let is_hinted = reader.named.kinds.contains(&Kind::Killer) && (lacks_signs || reader.has_signed_killers);
        let is_killer = may_be_sums && told.map_or(is_hinted, |kind| kind == Kind::Killer);
        reader.has_signed_killers |= is_killer && !lacks_signs;
        let kind = if is_killer { Kind::Killer } else { Kind::Calcudoku };
        check_extent(kind, self.size, self.size).map_err(|cause| reader.error(self.heading, &cause, ""))?;
        let (mut cages, mut lines, mut givens) = (Vec::new(), Vec::new(), Grid::blank(self.size, self.size));
        for (cells, Clue { line, target, op }) in &self.cages {
            let (cage_type, op) = match op {
                _ if is_killer => (CageType::Sum, Op::Add),
                _ if has_no_signs => (CageType::Arithmetic, Op::Hidden),
                None if cells.len() > 1 => {
                    return Err(reader.error(
                        line,
                        "this clue has no operation",
                        "add one of + - * /, or ? to hide it",
                    ));
                }
                _ => (CageType::Arithmetic, op.unwrap_or(Op::Given)),
            };
            cages.push(Cage { cage_type, op, target: *target, cells: cells.clone() });
            lines.push(*line);
        }
        for &(cell, digit, text) in &self.givens {
            if usize::from(cell.row.max(cell.col)) >= self.size || !(1..=self.size).contains(&digit.into()) {
                let message = format!("a {0}×{0} grid cannot have {digit} at {cell}", self.size);
                return Err(reader.error(text, &message, ""));
            } else if is_killer {
                givens[cell] = digit;
            } else {
                cages.push(Cage {
                    cage_type: CageType::Arithmetic,
                    op: Op::Given,
                    target: digit.into(),
                    cells: vec![cell],
                });
                lines.push(text);
            }
        }
        let is_kind_assumed = may_be_sums && !is_killer && told.is_none();
        let puzzle = assemble(kind, cages, givens).map_err(|fault| {
            let may_be_killer =
                is_kind_assumed && fault.cage.is_none() && check_extent(Kind::Killer, self.size, self.size).is_ok();
            let hint = if may_be_killer {
                "it was read as a calcudoku; for a Killer, put the title `killer` above it"
            } else {
                ""
            };
            reader.error(fault.cage.map_or(self.heading, |at| lines[at]), &fault.message, hint)
        })?;
        Ok(Clues { is_kind_assumed, ..puzzle.into() })
    }
}
