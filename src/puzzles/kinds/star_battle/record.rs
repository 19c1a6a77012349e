//! Reads a Star Battle's record.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::puzzle::{NAME, StarBattle};
use crate::common::Problem;
use crate::puzzles::{About, Natural, Unreadable, check_own_clues, region_names, stated_answer};

#[derive(Deserialize)]
#[serde(expecting = "a Star Battle's record")]
struct Record {
    #[serde(alias = "rows")]
    size: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    stars: Option<Natural<usize>>,
    regions: Option<Value>,
    solution: Option<Box<RawValue>>,
}

/// The puzzle and its `solution`.
pub fn read(about: &About, json: &str) -> Result<(StarBattle, Option<Vec<u8>>), Unreadable> {
    check_own_clues(json, NAME, "regions")?;
    let record: Record = serde_json::from_str(json).map_err(Unreadable::Json)?;
    Ok((interpret(about, &record).map_err(Unreadable::Clues)?, stated_answer(record.solution.as_deref())))
}

fn interpret(about: &About, record: &Record) -> Result<StarBattle, Problem> {
    let regions = record.regions.as_ref().ok_or_else(|| format!("this {NAME} record has no `regions`"))?;
    let size = record.size.map_or(regions.as_array().map_or(0, Vec::len), |size| size.0);
    about.check_extent(size, record.cols.map_or(size, |cols| cols.0))?;
    StarBattle::with_any_stars(size, record.stars.map(|stars| stars.0), &region_names(regions, size, size)?)
}
