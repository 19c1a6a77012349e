//! The format of f-puzzles, which has a field for each sort of constraint.

use serde_json::Value;

use super::cages;
use super::json::{self, Result, excerpt, malformed, unaccounted};
use super::linked::Linked;
use crate::puzzles::grid::regions::group;

pub fn read(puzzle: &Value) -> Result<Linked> {
    let (mut linked, cells) = Linked::of_rows(puzzle, "grid")?;
    let (size, mut regions) = (linked.size(), Vec::new());
    // The boxes are as near to square as can be, and no taller than wide.
    let tall = (1..=size.isqrt()).rfind(|tall| size % tall == 0).unwrap_or(1);
    for (cell, fields) in cells {
        for (key, value) in json::fields(fields) {
            match key {
                "given" => linked.give(cell, &fields["value"])?,
                "c" if json::text(value).eq_ignore_ascii_case("#ffffff") => {}
                "c" | "cArray" => linked.shaded.extend([cell]),
                // A value that is not given, and a highlight, are the work of whoever was solving it.
                "value" | "highlight" | "region" => {}
                _ => return Err(unaccounted(format_args!("`{}` at {cell}", excerpt(key)))),
            }
        }
        regions.push(match fields.get("region").map(json::text) {
            Some(name) => name.parse().map_err(|_| unaccounted(format_args!("{cell} in no region")))?,
            None => usize::from(cell.row) / tall * tall + usize::from(cell.col) / (size / tall),
        });
    }
    linked.regions = group(&regions, size);
    for (key, value) in json::fields(puzzle) {
        match key {
            "size" if json::text(value) != size.to_string() => return Err(malformed(key)),
            // The last three are settings of its solver.
            "size" | "grid" | "disabledlogic" | "truecandidatesoptions" | "highlightConflicts" => {}
            "diagonal+" | "diagonal-" => linked.add_diagonal(key.ends_with('+')),
            "killercage" | "extraregion" => cages::add(&mut linked, value, true)?,
            "cage" => cages::add(&mut linked, value, false)?,
            _ => linked.describe(key, value)?,
        }
    }
    Ok(linked)
}
