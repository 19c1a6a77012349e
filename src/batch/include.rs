//! Proves and grades the puzzles that a section takes from a file.

use super::ordered::in_order;
use crate::engine::{self, Solutions};
use crate::error::{Error, Result};
use crate::generator::Proved;
use crate::grade::{self, Band};
use crate::puzzle::Puzzle;
use crate::recipe::Included;

/// Solves and grades a puzzle made elsewhere. The error completes "the puzzle …".
pub fn prove(puzzle: &Puzzle) -> std::result::Result<Proved, &'static str> {
    let solution = match engine::solve(puzzle) {
        Solutions::One(solution) => solution,
        Solutions::None => return Err("has no solution"),
        Solutions::Several(..) => return Err("has more than one solution"),
        Solutions::Undecided => return Err("could not be proved within the solver's work budget"),
    };
    let (rating, fingerprint) = (grade::rate(puzzle, &solution), puzzle.fingerprint());
    Ok(Proved { puzzle: puzzle.clone(), solution, rating, fingerprint, attempts: 0 })
}

/// Each puzzle of the file, in its order. The error names the first that cannot be printed.
pub fn prove_included(file: &Included, label: &str) -> Result<Vec<Proved>> {
    let mut all = Vec::new();
    in_order(
        file.puzzles.len(),
        |at| prove(&file.puzzles[at].puzzle),
        |at, proved| {
            let (fault, hint) = match proved {
                Ok(proved) if proved.rating.band != Band::Beyond || file.allow_beyond => {
                    all.push(proved);
                    return Ok(());
                }
                Ok(_) => (
                    "grades `beyond`: the ladder of techniques cannot finish it",
                    "remove it, or set `allow_beyond = true` in the section",
                ),
                Err(fault) => (fault, "`bookgen solve` reports on every puzzle of the file"),
            };
            let (name, line) = (&file.name, file.puzzles[at].line);
            Err(Error::refused(format!("{label}: the puzzle at {name}:{line} {fault}")).hint(hint))
        },
    )?;
    Ok(all)
}
