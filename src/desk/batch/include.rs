//! Proves and grades the puzzles that a section takes from a file.

use super::ordered::in_order;
use crate::common::{Error, Problem, Result};
use crate::desk::recipe::Included;
use crate::puzzles::notation::Found;
use crate::puzzles::{Band, Proved};

/// Solves and grades a puzzle, and refuses one that should not be printed.
fn printable(found: &Found, allow_beyond: bool) -> std::result::Result<Proved, Problem> {
    if found.is_filled_in() {
        return Err(
            Problem::new("is a solved grid, with no blank to fill").hint("remove it, or put it after its puzzle")
        );
    }
    let proved = found.puzzle.prove().map_err(|fault| {
        let doubt = found.doubt(|kind| format!("`kind = \"{kind}\"` in the section"));
        let message = doubt.map_or(fault.to_owned(), |doubt| format!("{fault}; {doubt}"));
        Problem::new(message).hint("`bookgen solve` reports on every puzzle of the file")
    })?;
    if let Some(wrong) = &found.wrong_answer {
        return Err(Problem::new(format!("may be mistyped, since {wrong}")).hint("correct the puzzle or its answer"));
    } else if proved.rating.band == Band::Beyond && !allow_beyond {
        return Err(Problem::new("grades `beyond`: the ladder of techniques cannot finish it")
            .hint("remove it, or set `allow_beyond = true` in the section"));
    }
    Ok(proved)
}

/// Each puzzle of the file, in its order. The error names the first that cannot be printed.
pub fn prove_included(file: &Included, label: &str) -> Result<Vec<Proved>> {
    let mut all = Vec::new();
    let prove = |at: usize| printable(&file.puzzles[at], file.allow_beyond);
    in_order(file.puzzles.len(), prove, |at, proved| {
        let refuse = |Problem { message, hints }| {
            let message = format!("{label}: the puzzle at {}:{} {message}", file.name, file.puzzles[at].line);
            Error::refused(Problem { message, hints })
        };
        proved.map(|proved| all.push(proved)).map_err(refuse)
    })?;
    Ok(all)
}
