//! Fills the cells that the words leave empty.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Placement};
use super::rating::START;
use super::way::WAYS;
use crate::puzzles::Rng;

/// How many false starts each word is given, as far as there is room.
const FALSE_STARTS: usize = 3;
/// How many ways are searched for each. More would find placements that need fewer new letters, and take longer.
const WAYS_TRIED: usize = 3;

/// Writes the first letters of words, in the placements where most of them stand already.
pub fn add_false_starts(canvas: &mut Canvas<'_>, words: &[&[char]], rng: &mut Rng) {
    let mut words = Vec::from_iter(words.iter().filter(|letters| letters.len() > START));
    rng.shuffle(&mut words);
    for round in 0..FALSE_STARTS {
        for letters in &words {
            // A word's first false start goes one letter further, to be the more tempting.
            let start = &letters[..(START + usize::from(round == 0)).min(letters.len() - 1)];
            let ways = [(); WAYS_TRIED].map(|()| rng.below(WAYS.len()));
            let placements = ways.into_iter().flat_map(|way| canvas.placements(start, way));
            if let Some((placement, _)) = placements.max_by_key(|&(_, shared)| (shared, rng.below(1 << 16))) {
                canvas.write(start, placement, None);
            }
        }
    }
}

/// Gives each empty cell a letter from the first filler that has one for it. It fails if none has.
pub fn fill(canvas: &mut Canvas<'_>, fillers: &[BTreeMap<char, usize>], rng: &mut Rng) -> bool {
    let fillers: Vec<(Vec<char>, Vec<usize>)> = fillers.iter().map(|weights| weights.iter().unzip()).collect();
    canvas.cells().all(|cell| {
        !canvas.is_empty(cell)
            || fillers.iter().any(|(letters, weights)| draw(canvas, cell, letters, weights.clone(), rng))
    })
}

/// Tries letters by their weights, until one spells no unwanted word.
fn draw(canvas: &mut Canvas<'_>, cell: usize, letters: &[char], mut weights: Vec<usize>, rng: &mut Rng) -> bool {
    while let Some(at) = rng.weighted(&weights) {
        if canvas.write(&letters[at..=at], Placement { start: cell, way: 0 }, None) {
            return true;
        }
        weights[at] = 0;
    }
    false
}
