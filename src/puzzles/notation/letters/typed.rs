//! Cages as they were typed, and the choice between a Calcudoku and a Killer.

use super::clue::Clue;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, Cell, Grid, Op};
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::piece::{Flaw, Piece, Reading};

const KILLER_HINT: &str = "it was read as a calcudoku; for a Killer, put the title `killer` above it";

/// A puzzle as it was typed, before its kind is known.
pub struct Typed<'a> {
    pub heading: &'a str,
    pub size: usize,
    pub cages: Vec<(Vec<Cell>, Clue<'a>)>,
    /// Each given with the text that it was typed as.
    pub givens: Vec<(Cell, u8, &'a str)>,
    /// The headings and comments among its lines.
    pub titles: Vec<Piece<'a>>,
}

impl<'a> Typed<'a> {
    pub fn new(heading: &'a str, size: usize) -> Self {
        Self { heading, size, cages: Vec::new(), givens: Vec::new(), titles: Vec::new() }
    }

    pub fn reading(&self, cursor: &mut Cursor<'_>) -> Result<Reading, Flaw<'a>> {
        let signs = || self.cages.iter().filter(|(cells, _)| cells.len() > 1).map(|(_, clue)| clue.op);
        // `C2 C3 = 8` has no operation either.
        let has_no_signs = signs().all(|op| matches!(op, None | Some(Op::Given)));
        let may_be_sums = signs().all(|op| matches!(op, None | Some(Op::Given | Op::Add)));
        let told = cursor.named.sure().filter(|kind| kind.cage_type().is_some()).or(cursor.expected);
        let lacks_signs = has_no_signs && self.cages.iter().any(|(_, clue)| clue.op.is_none());
        let is_hinted = cursor.named.kinds.contains(&Kind::Killer) && (lacks_signs || cursor.has_signed_killers);
        let is_killer = may_be_sums && told.map_or(is_hinted, |kind| kind == Kind::Killer);
        cursor.has_signed_killers |= is_killer && !lacks_signs;
        let kind = if is_killer { Kind::Killer } else { Kind::Calcudoku };
        kind.about().check_extent(self.size, self.size).map_err(|cause| Flaw::new(self.heading, cause))?;
        let (mut cages, mut lines, mut givens) = (Vec::new(), Vec::new(), Grid::blank(self.size, self.size));
        for &(ref cells, Clue { line, target, op }) in &self.cages {
            cages.push(match op {
                _ if is_killer => Cage::sum(target, cells.clone()),
                _ if has_no_signs => Cage::arithmetic(Op::Hidden, target, cells.clone()),
                None if cells.len() > 1 => {
                    let hint = "add one of + - * /, or ? to hide it";
                    return Err(Flaw::new(line, "this clue has no operation").hint(hint));
                }
                _ => Cage::arithmetic(op.unwrap_or(Op::Given), target, cells.clone()),
            });
            lines.push(line);
        }
        for &(cell, digit, text) in &self.givens {
            if usize::from(cell.row.max(cell.col)) >= self.size || !(1..=self.size).contains(&digit.into()) {
                return Err(Flaw::new(text, format!("a {0}×{0} grid cannot have {digit} at {cell}", self.size)));
            } else if is_killer {
                givens[cell] = digit;
            } else {
                cages.push(Cage::arithmetic(Op::Given, digit.into(), vec![cell]));
                lines.push(text);
            }
        }
        let is_kind_assumed = may_be_sums && !is_killer && told.is_none();
        let may_be_killer = || is_kind_assumed && Kind::Killer.about().check_extent(self.size, self.size).is_ok();
        let puzzle = kind.assemble(Parts::of_cages(cages), givens).map_err(|fault| match fault.cage {
            Some(at) => Flaw::new(lines[at], fault),
            None if may_be_killer() => Flaw::new(self.heading, fault).hint(KILLER_HINT),
            None => Flaw::new(self.heading, fault),
        })?;
        Ok(Reading { is_kind_assumed, ..puzzle.into() })
    }
}
