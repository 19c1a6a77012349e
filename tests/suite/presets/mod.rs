//! Puzzles of every kind, size and band, made once for all tests. The golden lists are of these, so their seeds and
//! counts must not change.

pub mod digits;
pub mod lines;
pub mod lists;
pub mod marks;

use serde_json::Value;

use crate::support::bookgen;

pub const BANDS: [&str; 5] = ["kids", "easy", "medium", "hard", "expert"];

pub fn generate(kind: &str, size: usize, band: &str, count: usize, flags: &str) -> Vec<Value> {
    bookgen(&format!("generate {kind} --size {size} --difficulty {band} --count {count} --seed 1 {flags}"))
        .ok()
        .records()
}
