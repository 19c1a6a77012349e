//! Looks into the JSON of a link, which each program writes a little differently.

use serde_json::Value;

use crate::common::Problem;
use crate::puzzles::grid::Cell;

pub type Result<T> = std::result::Result<T, Problem>;

/// Whether a value says nothing, as a switch that is off or an empty list does.
pub fn is_void(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty() || text == "false",
        Value::Array(items) => items.iter().all(|item| item.as_object().is_some_and(|fields| fields.is_empty())),
        Value::Object(fields) => fields.values().all(is_void),
        _ => false,
    }
}

/// The fields that say something.
pub fn fields(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().filter(|(_, value)| !is_void(value)).map(|(key, value)| (&**key, value))
}

pub fn list<'a>(value: &'a Value, name: &str) -> Result<&'a [Value]> {
    match value.as_array() {
        _ if is_void(value) => Ok(&[]),
        Some(items) => Ok(items),
        None => Err(malformed(name)),
    }
}

/// A text or a number as it is shown. The items of a list get a line each.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join("\n"),
        other => other.to_string(),
    }
}

/// The start of a text from the link, fit for one line of a message.
pub fn excerpt(text: &str) -> String {
    let start = String::from_iter(text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).take(100));
    if text.trim().chars().count() > 100 { start + "…" } else { start }
}

/// The cells of a list, in reading order. SudokuPad writes one as `[0, 2]`, and f-puzzles as `R1C3`.
pub fn cells(value: &Value, size: usize) -> Result<Vec<Cell>> {
    let place = |cell: &Value| match cell.as_str() {
        Some(name) => {
            let (row, col) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            Some([row.parse::<usize>().ok()?.checked_sub(1)?, col.parse::<usize>().ok()?.checked_sub(1)?])
        }
        None => serde_json::from_value(cell.clone()).ok(),
    };
    let cell = |cell: &Value| match place(cell) {
        Some([row, col]) if row < size && col < size => Ok(Cell::new(row, col)),
        _ => Err(format!("`{}` in this link is no cell of its grid", excerpt(&cell.to_string())).into()),
    };
    let mut cells = list(value, "cells")?.iter().map(cell).collect::<Result<Vec<_>>>()?;
    cells.sort();
    Ok(cells)
}

pub fn malformed(name: &str) -> Problem {
    Problem::new(format!("the field `{name}` of this link is missing or malformed"))
}

/// The refusal of something that may change the puzzle.
pub fn unaccounted(what: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this puzzle has {what}, which bookgen cannot hold"))
        .hint("from such links it reads Sudoku, Sudoku X, Windoku, Jigsaw and Killer, with nothing added")
}

pub fn unknown_field(key: &str) -> Problem {
    unaccounted(format_args!("`{}`", excerpt(key)))
}
