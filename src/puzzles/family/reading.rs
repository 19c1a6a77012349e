//! What the families share in reading the fields of a record.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use serde_json::value::RawValue;

use super::About;
use crate::common::Problem;
use crate::puzzles::grid::Cell;

/// Why a record holds no puzzle.
pub enum Unreadable {
    /// A field has the wrong type. The error knows its place in the text.
    Json(serde_json::Error),
    Clues(Problem),
}

/// A whole number, which some programs write as `5.0`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Natural<T>(pub T);

impl<'de, T: TryFrom<u64>> Deserialize<'de> for Natural<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let decimal = || value.as_f64().filter(|&number| (number as u32) as f64 == number).map(|number| number as u64);
        let Some(number) = value.as_u64().or_else(decimal) else {
            return Err(de::Error::custom(format!("expected a whole number, not {:.40}", value.to_string())));
        };
        T::try_from(number).map(Self).map_err(|_| de::Error::custom(format!("{number} is too large")))
    }
}

/// Refuses a field that is not so many rows of so many cells.
pub fn check_table<T>(field: &str, lines: &[Vec<T>], rows: usize, cols: usize) -> Result<(), Problem> {
    if lines.len() != rows {
        return Err(format!("`{field}` has {} rows, not {rows}", lines.len()).into());
    }
    match lines.iter().position(|line| line.len() != cols) {
        Some(at) => Err(format!("row {} of `{field}` has {} cells, not {cols}", at + 1, lines[at].len()).into()),
        None => Ok(()),
    }
}

/// The number of columns and the cells of a record's table. The record may leave its rows and columns unsaid.
pub fn sized_table<T>(
    about: &About,
    field: &str,
    table: Option<Vec<Vec<T>>>,
    [rows, cols]: [Option<Natural<usize>>; 2],
) -> Result<(usize, Vec<T>), Problem> {
    let table = table.ok_or_else(|| format!("this {} record has no `{field}`", about.name))?;
    let rows = rows.map_or(table.len(), |rows| rows.0);
    let cols = cols.map_or(table.first().map_or(0, Vec::len), |cols| cols.0);
    about.check_extent(rows, cols)?;
    check_table(field, &table, rows, cols)?;
    Ok((cols, table.into_iter().flatten().collect()))
}

/// Whether a field says more than "no" or "none".
pub fn is_set(field: &Value) -> bool {
    match field {
        Value::Null | Value::Bool(false) => false,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !["", "false", "no", "none"].contains(&&*text.trim().to_lowercase()),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

/// The numbers of a `solution` that holds nothing but lists of them. One of nothing but zeros counts as none.
pub fn stated_answer(solution: Option<&RawValue>) -> Option<Vec<u8>> {
    let items = solution?.get().split(['[', ']', ',']).map(str::trim_ascii).filter(|item| !item.is_empty());
    let numbers: Option<Vec<u8>> =
        items.map(|item| item.strip_suffix(".0").unwrap_or(item).parse::<u8>().ok()).collect();
    numbers.filter(|numbers| numbers.iter().any(|&number| number != 0))
}

/// The name of each cell's region, in reading order. A name is any number or word, and the rows may be run together.
pub fn region_names(field: &Value, rows: usize, cols: usize) -> Result<Vec<String>, Problem> {
    let malformed = || {
        Problem::new("`regions` is not rows of region numbers").hint("write a list for each row, as in [[0, 0, 1], …]")
    };
    let lines = match field.as_array() {
        Some(flat) if flat.len() == rows * cols && !flat[0].is_array() => {
            flat.chunks(cols).map(<[_]>::to_vec).collect()
        }
        _ => Vec::<Vec<Value>>::deserialize(field).map_err(|_| malformed())?,
    };
    check_table("regions", &lines, rows, cols)?;
    let spelling = |name: &Value| name.as_f64().map_or_else(|| name.to_string(), |number| number.to_string());
    match lines.iter().flatten().position(|name| !name.is_number() && !name.is_string()) {
        Some(at) => Err(format!("{} is in no region", Cell::at(at, cols)).into()),
        None => Ok(lines.iter().flatten().map(spelling).collect()),
    }
}

/// Refuses a record that has the clues of another kind, which would otherwise be left out unseen.
pub fn check_own_clues(json: &str, kind: &str, own: &str) -> Result<(), Unreadable> {
    let fields: BTreeMap<String, Value> = serde_json::from_str(json).map_err(Unreadable::Json)?;
    let is_stray = |&clues: &&str| clues != own && fields.get(clues).is_some_and(is_set);
    match ["givens", "regions", "cages", "runs", "less", "pieces", "islands", "clues"].into_iter().find(is_stray) {
        Some(clues) => Err(Unreadable::Clues(format!("a {kind} has no `{clues}`").into())),
        None => Ok(()),
    }
}
