//! Reads a Binary's record.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::puzzle::{Binary, NAME};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::{About, Natural, Unreadable, check_own_clues, check_table, stated_answer};

#[derive(Deserialize)]
#[serde(expecting = "a Binary's record")]
struct Record {
    #[serde(alias = "rows")]
    size: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    distinct_lines: Option<bool>,
    givens: Option<Vec<Vec<Option<Natural<u8>>>>>,
    solution: Option<Box<RawValue>>,
}

/// The puzzle and its `solution`.
pub fn read(about: &About, json: &str) -> Result<(Binary, Option<Vec<u8>>), Unreadable> {
    check_own_clues(json, NAME, "givens")?;
    let record: Record = serde_json::from_str(json).map_err(Unreadable::Json)?;
    Ok((interpret(about, &record).map_err(Unreadable::Clues)?, stated_answer(record.solution.as_deref())))
}

fn interpret(about: &About, record: &Record) -> Result<Binary, Problem> {
    let rows = record.givens.as_ref().ok_or_else(|| format!("this {NAME} record has no `givens`"))?;
    let size = record.size.map_or(rows.len(), |size| size.0);
    about.check_extent(size, record.cols.map_or(size, |cols| cols.0))?;
    check_table("givens", rows, size, size)?;
    let given = |(at, given): (usize, &Option<Natural<u8>>)| match *given {
        Some(Natural(other @ 2..)) => Err(Problem::new(format!("the given at {} is {other}", Cell::at(at, size)))
            .hint("a given is 0 or 1, and an empty cell is null")),
        _ => Ok(given.map(|given| given.0 == 1)),
    };
    let givens = rows.iter().flatten().enumerate().map(given).collect::<Result<_, _>>()?;
    Ok(Binary { size, has_distinct_lines: record.distinct_lines.unwrap_or(true), givens })
}
