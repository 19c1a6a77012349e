//! Explains a puzzle that lacks a single solution, which may only have been read as the wrong kind.

use super::choice::{has_only_givens, is_unique, other_boxes};
use super::tally::Found;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, CageType, DigitPuzzle, Op, Role};

/// The same clues under each other kind that their text would do for.
fn other_readings(puzzle: &DigitPuzzle, own: Kind) -> impl Iterator<Item = (Kind, DigitPuzzle)> {
    let regions = Vec::from_iter(puzzle.topology.houses_that_are(Role::Region).map(|house| house.cells.to_vec()));
    let reread = move |kind: Kind| {
        let is_alike = match (puzzle.cages.is_empty(), regions.is_empty()) {
            (true, true) => has_only_givens(kind) && has_only_givens(own),
            (true, false) => kind.as_digits()?.usual_topology().has(Role::Region),
            _ => kind.cage_type()? != CageType::Run,
        };
        if !is_alike || kind == own {
            return None;
        }
        let sum = |cage: &Cage| Some(Cage { cage_type: kind.cage_type()?, op: Op::Add, ..cage.clone() });
        let cages = puzzle.cages.iter().filter_map(sum).collect();
        let parts = Parts { regions: regions.clone(), ..Parts::of_cages(cages) };
        Some((kind, kind.assemble(parts, puzzle.givens.clone()).ok()?))
    };
    Kind::ALL.into_iter().filter_map(reread)
}

impl Found {
    /// For a puzzle without a single solution, names the kind that was assumed and any other that gives it one, or
    /// else the flaw in its clues. `choose` words how the user picks a kind.
    pub fn doubt(&self, choose: impl Fn(Kind) -> String) -> Option<String> {
        let (Some(puzzle), own) = (self.puzzle.as_digits(), self.puzzle.kind()) else {
            return self.puzzle.clues.flaw();
        };
        if let Some(cause) = other_boxes(puzzle, |_| true) {
            return Some(cause);
        }
        let mut others = other_readings(puzzle, own).peekable();
        if !self.is_kind_assumed {
            let is_plain = others.any(|(kind, other)| kind == Kind::Sudoku && is_unique(&other));
            return is_plain.then(|| format!("it is named as a {own}, but is unique as a plain sudoku"));
        }
        let assumed = others.peek().map(|_| format!("it was read as a {own}"))?;
        Some(match others.find(|(_, other)| is_unique(other)) {
            Some((kind, _)) => format!("{assumed}, but is unique as a {kind}, which {} chooses", choose(kind)),
            None => assumed,
        })
    }
}
