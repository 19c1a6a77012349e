//! Writes ipuz. Cells are `[column, row]`, counted from 1.

use serde_json::{Value, json};

use super::names::{DIGITS, KINDS, SUDOKU, VERSION};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Op, Role, Sign};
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

/// The style goes on a zone of one cell, since checkers refuse a cell that has its own. On the right and below, a
/// sign means the same whether it is read from the cell or as it is drawn.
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
    let kinds =
        Vec::from_iter([format!("{SUDOKU}#1")].into_iter().chain(own.map(|(_, name)| format!("{SUDOKU}/{name}#1"))));
    let regions = topology.houses_that_are(Role::Region).map(|house| json!({ "cells": places(&house.cells) }));
    let shaded = topology.houses_that_are(Role::Extra);
    let shaded = shaded.map(|house| json!({ "cells": places(&house.cells), "style": { "highlight": true } }));
    let zones = Vec::from_iter(regions.chain(shaded).chain(puzzle.signs.iter().map(sign)));
    let (has_cages, is_dashed) = (!puzzle.cages.is_empty(), puzzle.has(CageType::Sum));
    let shows_signs = !is_dashed && puzzle.cages.iter().any(|cage| Op::ARITHMETIC.contains(&cage.op));
    let fields = [
        ("version", Some(json!(VERSION))),
        ("kind", Some(json!(kinds))),
        ("uniqueid", record.id.map(|id| if id.is_string() { id.clone() } else { json!(id.to_string()) })),
        ("date", record.date.map(|date| json!(date.strftime("%m/%d/%Y").to_string()))),
        ("difficulty", record.rating.map(|rating| json!(rating.band.name()))),
        ("charset", Some(json!(&DIGITS[..puzzle.rows()]))),
        ("boxes", Some(json!(topology.has(Role::Box)))),
        ("showoperators", has_cages.then(|| json!(shows_signs))),
        ("cageborder", has_cages.then(|| json!(if is_dashed { "dashed" } else { "thick" }))),
        ("puzzle", Some(rows(&puzzle.givens))),
        ("solution", record.solution.filter(|_| record.second_solution.is_none()).map(rows)),
        ("zones", (!zones.is_empty()).then(|| json!(zones))),
        ("cages", has_cages.then(|| puzzle.cages.iter().map(cage).collect())),
    ];
    // Written field by field, because some readers look for the version at the start.
    let fields = fields.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\":{}", value?)));
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}
