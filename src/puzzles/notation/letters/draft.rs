//! Cages as they were typed, and the choice between a Calcudoku and a Killer.

use super::clue::Clue;
use crate::common::Result;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Grid, Op};
use crate::puzzles::notation::piece::{Piece, Reading};
use crate::puzzles::notation::reader::Reader;

/// A puzzle as it was typed, before its kind is known.
pub struct Draft<'a> {
    pub heading: &'a str,
    pub size: usize,
    pub cages: Vec<(Vec<Cell>, Clue<'a>)>,
    /// Each given with the text that it was typed as.
    pub givens: Vec<(Cell, u8, &'a str)>,
    /// The headings and comments among its lines.
    pub titles: Vec<Piece<'a>>,
}

impl<'a> Draft<'a> {
    pub fn new(heading: &'a str, size: usize) -> Self {
        Self { heading, size, cages: Vec::new(), givens: Vec::new(), titles: Vec::new() }
    }

    pub fn reading(&self, reader: &mut Reader<'_>) -> Result<Reading> {
        let signs = || self.cages.iter().filter(|(cells, _)| cells.len() > 1).map(|(_, clue)| clue.op);
        // `C2 C3 = 8` has no operation either.
        let has_no_signs = signs().all(|op| matches!(op, None | Some(Op::Given)));
        let may_be_sums = signs().all(|op| matches!(op, None | Some(Op::Given | Op::Add)));
        let told = reader.named.sure().filter(|kind| kind.cage_type().is_some()).or(reader.expected);
        let lacks_signs = has_no_signs && self.cages.iter().any(|(_, clue)| clue.op.is_none());
        let is_hinted = reader.named.kinds.contains(&Kind::Killer) && (lacks_signs || reader.has_signed_killers);
        let is_killer = may_be_sums && told.map_or(is_hinted, |kind| kind == Kind::Killer);
        reader.has_signed_killers |= is_killer && !lacks_signs;
        let kind = if is_killer { Kind::Killer } else { Kind::Calcudoku };
        kind.about().check_extent(self.size, self.size).map_err(|cause| reader.error(self.heading, &cause, ""))?;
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
        let puzzle = kind.assemble(Parts::of_cages(cages), givens).map_err(|fault| {
            let may_be_killer = is_kind_assumed
                && fault.cage.is_none()
                && Kind::Killer.about().check_extent(self.size, self.size).is_ok();
            let hint = if may_be_killer {
                "it was read as a calcudoku; for a Killer, put the title `killer` above it"
            } else {
                ""
            };
            reader.error(fault.cage.map_or(self.heading, |at| lines[at]), &fault.message, hint)
        })?;
        Ok(Reading { is_kind_assumed, ..puzzle.into() })
    }
}
