//! Star Battle and Binary.

mod generation;
mod naive;
mod notations;
mod pages;
mod publishing;
mod teaching;

pub use pages::figures;
pub use teaching::{assert_has_every_word, cells, explain};

use serde_json::Value;

use crate::support::pipe;

pub fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// The fields of a record that are its clues.
fn clues(record: &Value) -> Vec<Value> {
    ["kind", "size", "stars", "regions", "distinct_lines", "givens"].map(|field| record[field].clone()).into()
}

/// The clues of the puzzles in a text.
#[track_caller]
fn read(text: &str, flags: &str) -> Vec<Vec<Value>> {
    pipe(&format!("convert - --format jsonl {flags}"), text).ok().records().iter().map(clues).collect()
}
