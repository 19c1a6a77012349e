//! Reads a Slitherlink's record.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::puzzle::{BLANK, NAME, Slitherlink};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::{About, Natural, Unreadable, check_own_clues, sized_table, stated_answer};

#[derive(Deserialize)]
#[serde(expecting = "a Slitherlink's record")]
struct Record {
    #[serde(alias = "size")]
    rows: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    clues: Option<Vec<Vec<Option<Natural<u8>>>>>,
    solution: Option<Box<RawValue>>,
}

/// The puzzle and its `solution`.
pub fn read(about: &About, json: &str) -> Result<(Slitherlink, Option<Vec<u8>>), Unreadable> {
    check_own_clues(json, NAME, "clues")?;
    let record: Record = serde_json::from_str(json).map_err(Unreadable::Json)?;
    let answer = stated_answer(record.solution.as_deref());
    Ok((interpret(about, record).map_err(Unreadable::Clues)?, answer))
}

fn interpret(about: &About, record: Record) -> Result<Slitherlink, Problem> {
    let (cols, clues) = sized_table(about, "clues", record.clues, [record.rows, record.cols])?;
    let numbers = Vec::from_iter(clues.into_iter().map(|clue| Some(clue?.0)));
    match numbers.iter().zip(0..).find_map(|(number, at)| Some((number.filter(|&it| it >= BLANK)?, at))) {
        Some((number, at)) => Err(Problem::new(format!("the clue at {} is {number}", Cell::at(at, cols)))
            .hint("a clue is 0 to 3, and an empty cell is null")),
        None => Ok(Slitherlink::new(cols, numbers)),
    }
}
