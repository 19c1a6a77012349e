//! Writes a puzzle in a notation that can hold it.

use super::record::Record;
use super::{ipuz, jsudoku, puzzlink, tatham};
use crate::common::Problem;
use crate::puzzles::digits::puzzle::{CageType, Role};
use crate::puzzles::digits::text;
use crate::puzzles::{Grid, Kind, Notation, Puzzle};

impl Notation {
    /// The usual one for a kind. Some kinds can be held only by a record.
    pub fn of(kind: Kind) -> Option<Self> {
        kind.about().notations.first().copied()
    }

    pub fn name(self) -> &'static str {
        ["letters", "line", "tatham", "grid", "jsudoku", "ipuz", "puzzlink"][self as usize]
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Tatham | Self::Jsudoku | Self::Puzzlink)
    }

    /// The formats to offer for a kind, as in "`letters` or `jsonl`".
    pub(super) fn choices(kind: Kind) -> String {
        Self::of(kind).map(|own| format!("`{}` or ", own.name())).unwrap_or_default() + "`jsonl`"
    }

    fn refusal(self, kind: Kind) -> Problem {
        let problem = Problem::new(format!("the `{}` notation cannot hold a {kind} puzzle", self.name()));
        problem.hint(format!("use {}", Self::choices(kind)))
    }

    /// Refuses a kind that this notation cannot hold.
    pub fn admit(self, kind: Kind) -> Result<(), Problem> {
        if kind.about().notations.contains(&self) { Ok(()) } else { Err(self.refusal(kind)) }
    }

    /// As much of a record as the notation has a place for, without a last line end. Most hold only the clues.
    pub fn write(self, record: &Record<'_>) -> Result<String, Problem> {
        self.admit(record.puzzle.kind())?;
        let (any, refusal) = (record.puzzle, || self.refusal(record.puzzle.kind()));
        let remedy = |problem: Problem| problem.hint(format!("use {}", Self::choices(any.kind())));
        let address = || puzzlink::write(any).ok_or_else(refusal)?.map_err(remedy);
        let Some(puzzle) = any.as_digits() else {
            return match self {
                Self::Tatham => tatham::lines::write(any)
                    .unwrap_or_else(|| tatham::unruly::write(any.clues_as().ok_or_else(refusal)?)),
                Self::Puzzlink => address(),
                _ => Ok(any.clues.text(None, None)),
            };
        };
        // A Killer's letters would do for a Calcudoku, and a variant's givens for a plain Sudoku, so both are named.
        Ok(match self {
            Self::Letters if puzzle.has(CageType::Sum) => format!("{}\n{}", puzzle.name, text::with_cages(puzzle)),
            Self::Letters => text::with_cages(puzzle),
            Self::Line if puzzle.topology.has(Role::Extra) => format!("{} {}", text::line(&puzzle.givens), puzzle.name),
            Self::Line => text::line(&puzzle.givens),
            Self::Tatham => tatham::write(puzzle, record.puzzle.kind())?,
            Self::Grid => text::with_runs(puzzle, &puzzle.givens),
            Self::Jsudoku => jsudoku::write(puzzle)?,
            Self::Ipuz => ipuz::write(puzzle, record),
            Self::Puzzlink => address()?,
        })
    }

    /// A solution as users of this notation keep it, without a last line end.
    pub fn write_solved(self, puzzle: &Puzzle, solution: &Grid) -> Result<String, Problem> {
        self.admit(puzzle.kind())?;
        let record = Record { solution: Some(solution), ..Record::new(puzzle) };
        Ok(match (self, puzzle.as_digits()) {
            (Self::Ipuz, _) => self.write(&record)?,
            (Self::Line, _) => text::line(solution),
            (Self::Grid, Some(digits)) => text::with_runs(digits, solution),
            (Self::Letters | Self::Grid, _) => puzzle.text(Some(solution)),
            // A Kakuro's digits would not show its blocks.
            (_, Some(digits)) if digits.has(CageType::Run) => {
                format!("{}\n{}", self.write(&record)?, puzzle.text(Some(solution)))
            }
            (_, Some(_)) => format!("{} {}", self.write(&record)?, text::line(solution)),
            (_, None) => format!("{}\n{}", self.write(&record)?, puzzle.clues.text(Some(solution), None)),
        })
    }
}
