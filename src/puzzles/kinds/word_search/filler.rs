//! Fills the cells that the words leave empty.

use std::collections::BTreeMap;

use super::board::{Board, Spot};
use super::rating::START;
use super::way::WAYS;
use crate::puzzles::Rng;

/// How many false starts each word is given, as far as there is room.
const FALSE_STARTS: usize = 3;
/// How many ways are searched for each. More would find spots that need fewer new letters, and take longer.
const WAYS_TRIED: usize = 3;

/// Writes the first letters of words, in the spots where most of them stand already.
pub fn add_false_starts(board: &mut Board<'_>, words: &[&[char]], rng: &mut Rng) {
    let mut words = Vec::from_iter(words.iter().filter(|letters| letters.len() > START));
    rng.shuffle(&mut words);
    for round in 0..FALSE_STARTS {
        for letters in &words {
            // A word's first false start goes one letter further, to be the more tempting.
            let start = &letters[..(START + usize::from(round == 0)).min(letters.len() - 1)];
            let ways = [(); WAYS_TRIED].map(|()| rng.below(WAYS.len()));
            let spots = ways.into_iter().flat_map(|way| board.spots(start, way));
            if let Some((spot, _)) = spots.max_by_key(|&(_, shared)| (shared, rng.below(1 << 16))) {
                board.write(start, spot, None);
            }
        }
    }
}

/// Gives each empty cell a letter from the first filler that has one for it. It fails if none has.
pub fn fill(board: &mut Board<'_>, fillers: &[BTreeMap<char, usize>], rng: &mut Rng) -> bool {
    let fillers: Vec<(Vec<char>, Vec<usize>)> = fillers.iter().map(|weights| weights.iter().unzip()).collect();
    board.cells().all(|cell| {
        !board.is_empty(cell)
            || fillers.iter().any(|(letters, weights)| draw(board, cell, letters, weights.clone(), rng))
    })
}

/// Tries letters by their weights, until one spells no unwanted word.
fn draw(board: &mut Board<'_>, cell: usize, letters: &[char], mut weights: Vec<usize>, rng: &mut Rng) -> bool {
    while let Some(at) = rng.weighted(&weights) {
        if board.write(&letters[at..=at], Spot { start: cell, way: 0 }, None) {
            return true;
        }
        weights[at] = 0;
    }
    false
}
