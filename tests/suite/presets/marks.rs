//! Star Battle and Binary.

use std::sync::LazyLock;

use serde_json::Value;

use super::generate;
use crate::support::bookgen;

pub struct Preset {
    pub name: String,
    pub records: Vec<Value>,
}

/// Every size and band that `list` names.
pub static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    let (list, mut presets) = (bookgen("list").ok().stdout, Vec::new());
    for line in list.lines().take_while(|line| !line.is_empty()) {
        let words = Vec::from_iter(line.split([' ', ',', '×']).filter(|word| !word.is_empty()));
        let [kind @ ("star-battle" | "binary"), size, _, ref bands @ ..] = words[..] else { continue };
        presets.extend(bands.iter().map(|&band| {
            let records =
                generate(kind, size.parse().unwrap(), band, if size.len() == 1 || size == "10" { 8 } else { 2 }, "");
            Preset { name: format!("{kind} {size} {band}"), records }
        }));
    }
    presets
});
