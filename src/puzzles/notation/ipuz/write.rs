//! Writes ipuz. Cells are `[column, row]`, counted from 1.

use serde_json::{Value, json};

use super::kind::{KINDS, SUDOKU};
use crate::puzzles::Fields;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Op, Role, Sign};
use crate::puzzles::digits::text::DIGITS;
use crate::puzzles::notation::record::Record;

fn rows(grid: &Grid) -> Value {
    let cell = |&digit: &u8| if digit > 9 { json!(&DIGITS[usize::from(digit) - 1..][..1]) } else { json!(digit) };
    grid.lines().map(|line| Value::from_iter(line.iter().map(cell))).collect()
}

fn places(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.col + 1, cell.row + 1])).collect()
}

fn cage(cage: &Cage) -> Value {
    let mut object = json!({ "cells": places(&cage.cells), "value": cage.target });
    if Op::ARITHMETIC.contains(&cage.op) {
        object["operator"] = json!(cage.op.ascii());
    }
    object
}

/// A sign is a style on a zone of one cell, since checkers refuse a style on the cell itself. It is always on the
/// right or below, where it means the same whether a program reads it from the cell or as it is drawn.
fn sign(sign: &Sign) -> Value {
    let [first, second] = sign.place();
    let (relation, side) =
        (if first == sign.less { "lessthan" } else { "greaterthan" }, if first.row == second.row { "R" } else { "B" });
    json!({ "cells": places(&[first]), "style": { relation: side } })
}

/// One line, without its end.
pub fn write(puzzle: &DigitPuzzle, record: &Record<'_>) -> String {
    let topology = &puzzle.topology;
    let own = KINDS.iter().filter(|&&(kind, name)| kind == record.puzzle.kind() && !name.is_empty());
    let kinds = [format!("{SUDOKU}#1")].into_iter().chain(own.map(|(_, name)| format!("{SUDOKU}/{name}#1")));
    let regions = topology.houses_that_are(Role::Region).map(|house| json!({ "cells": places(&house.cells) }));
    let shaded = topology.houses_that_are(Role::Extra);
    let shaded = shaded.map(|house| json!({ "cells": places(&house.cells), "style": { "highlight": true } }));
    let zones = Vec::from_iter(regions.chain(shaded).chain(puzzle.signs.iter().map(sign)));
    let (has_cages, is_dashed) = (!puzzle.cages.is_empty(), puzzle.has(CageType::Sum));
    let shows_signs = !is_dashed && puzzle.cages.iter().any(|cage| Op::ARITHMETIC.contains(&cage.op));
    // Some programs look for the version at the start, so the fields keep this order.
    let mut fields = Fields::new();
    fields.put("version", "http://ipuz.org/v2");
    fields.put_list("kind", kinds);
    fields.put_some("uniqueid", record.id.map(|id| id.as_str().map_or_else(|| id.to_string(), String::from)));
    fields.put_some("date", record.date.map(|date| date.strftime("%m/%d/%Y").to_string()));
    fields.put_some("difficulty", record.rating.map(|rating| rating.band.name()));
    fields.put("charset", &DIGITS[..puzzle.rows()]);
    fields.put("boxes", topology.has(Role::Box));
    fields.put_some("showoperators", has_cages.then_some(shows_signs));
    fields.put_some("cageborder", has_cages.then_some(if is_dashed { "dashed" } else { "thick" }));
    fields.put("puzzle", rows(&puzzle.givens));
    fields.put_some("solution", record.solution.filter(|_| record.second_solution.is_none()).map(rows));
    fields.put_some("zones", (!zones.is_empty()).then_some(zones));
    fields.put_some("cages", has_cages.then(|| Vec::from_iter(puzzle.cages.iter().map(cage))));
    fields.finish()
}
