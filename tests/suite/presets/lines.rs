//! Train Tracks, Bridges and Slitherlink.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use super::BANDS;
use crate::support::bookgen;

pub const KINDS: [&str; 3] = ["tracks", "bridges", "slitherlink"];

/// The smallest size of each kind, the usual one, one that is not square, and the largest.
const SIZES: [[(usize, usize); 4]; 3] =
    [[(6, 6), (8, 8), (6, 11), (12, 12)], [(7, 7), (13, 13), (16, 8), (17, 17)], [(5, 5), (10, 10), (6, 14), (20, 20)]];

/// Puzzles of every band at those sizes, under names such as `tracks 8x8 easy`.
pub static PRESETS: LazyLock<BTreeMap<String, Vec<Value>>> = LazyLock::new(|| {
    let sizes = KINDS
        .into_iter()
        .zip(SIZES)
        .flat_map(|(kind, sizes)| sizes.into_iter().zip([8, 8, 2, 1]).map(move |it| (kind, it)));
    let presets = sizes.flat_map(|(kind, ((rows, cols), count))| {
        BANDS.map(|band| {
            let line =
                format!("generate {kind} --rows {rows} --cols {cols} --difficulty {band} --count {count} --seed 1");
            (format!("{kind} {rows}x{cols} {band}"), bookgen(&line).ok().records())
        })
    });
    presets.collect()
});
