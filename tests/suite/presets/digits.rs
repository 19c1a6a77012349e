//! The kinds with digits.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use super::{BANDS, generate};

/// Every kind and size, with the bands that exist for it, and a few sizes of Kakuro and Suguru.
const GRIDS: &[(&str, usize, &[usize])] = &[
    ("calcudoku", 3, &[0]),
    ("calcudoku", 4, &[0, 1, 2, 3]),
    ("calcudoku", 5, &[0, 1, 2, 3]),
    ("calcudoku", 6, &[0, 1, 2, 3, 4]),
    ("calcudoku", 7, &[1, 2, 3, 4]),
    ("calcudoku", 8, &[1, 2, 3, 4]),
    ("calcudoku", 9, &[1, 2, 3, 4]),
    ("kakuro", 5, &[1, 2, 3, 4]),
    ("kakuro", 8, &[1, 2, 3, 4]),
    ("kakuro", 10, &[1, 2, 3, 4]),
    ("killer", 4, &[0, 1, 2]),
    ("killer", 6, &[0, 1, 2, 3, 4]),
    ("killer", 9, &[0, 1, 2, 3, 4]),
    ("sudoku", 4, &[0]),
    ("sudoku", 6, &[0, 2, 4]),
    ("sudoku", 8, &[0, 1, 2, 3, 4]),
    ("sudoku", 9, &[0, 1, 2, 3, 4]),
    ("sudoku", 12, &[0, 1, 2, 3, 4]),
    ("sudoku", 16, &[0, 1, 2, 3, 4]),
    ("sudoku-x", 6, &[0, 2, 3]),
    ("sudoku-x", 9, &[0, 1, 2, 3, 4]),
    ("jigsaw", 5, &[0, 2, 3, 4]),
    ("jigsaw", 6, &[0, 2, 3, 4]),
    ("jigsaw", 7, &[0, 1, 2, 3, 4]),
    ("jigsaw", 8, &[0, 1, 2, 3, 4]),
    ("jigsaw", 9, &[0, 1, 2, 3, 4]),
    ("windoku", 9, &[0, 1, 2, 3, 4]),
    ("futoshiki", 4, &[0, 1, 2, 3, 4]),
    ("futoshiki", 5, &[0, 1, 2, 3, 4]),
    ("futoshiki", 6, &[0, 1, 2, 3, 4]),
    ("futoshiki", 7, &[1, 2, 3, 4]),
    ("futoshiki", 8, &[1, 2, 3, 4]),
    ("futoshiki", 9, &[1, 2, 3, 4]),
    ("suguru", 5, &[0, 1, 2, 3, 4]),
    ("suguru", 6, &[0, 1, 2, 3, 4]),
    ("suguru", 8, &[0, 1, 2, 3, 4]),
    ("suguru", 12, &[0, 1, 2, 3, 4]),
    ("samurai", 21, &[0, 1, 2, 3, 4]),
];

/// Kind, size, and the band's place in `BANDS`.
pub type Preset = (&'static str, usize, usize);

pub static PRESETS: LazyLock<BTreeMap<Preset, Vec<Value>>> = LazyLock::new(|| {
    let presets = GRIDS.iter().flat_map(|&(kind, size, bands)| bands.iter().map(move |&band| (kind, size, band)));
    presets.map(|key| (key, generate(key.0, key.1, BANDS[key.2], if key.1 < 12 { 15 } else { 6 }, ""))).collect()
});
