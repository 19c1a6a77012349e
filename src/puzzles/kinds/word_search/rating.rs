//! How a grid hides its words, and the band and the score that follow from that.

use super::puzzle::{Word, WordSearch};
use super::way::{AXES, WAYS};
use crate::puzzles::grid::Cell;
use crate::puzzles::lists::Lexicon;
use crate::puzzles::{Band, Rating};

/// A false start spells this many of the first letters of a longer word, and is not part of any word.
pub const START: usize = 3;
/// An expert grid has at least three false starts for every two words that can have one.
const EXPERT_STARTS: [usize; 2] = [3, 2];

/// How hard a word is to see in each of the ways, where one that runs across counts 1.
const WAY_COST: [f64; 8] = [1.0, 1.2, 1.6, 1.8, 1.7, 1.9, 2.3, 2.3];
/// What it costs to glance at one cell, and to follow one false start, where trying one way from a letter costs 1.
const GLANCE_COST: f64 = 0.1;
const FALSE_START_COST: f64 = 60.0;

/// The starts of those words that can have a false one. A start that holds a listed word would put it in a second
/// place.
pub fn starts<'a>(words: impl Iterator<Item = &'a [char]> + Clone) -> impl Iterator<Item = &'a [char]> {
    let short = Vec::from_iter(words.clone().filter(|letters| letters.len() <= START));
    let holds =
        |start: &[char], word: &[char]| start.windows(word.len()).any(|it| it == word || it.iter().rev().eq(word));
    let starts = words.filter(|letters| letters.len() > START).map(|letters| &letters[..START]);
    starts.filter(move |start| !short.iter().any(|word| holds(start, word)))
}

pub struct Shape {
    /// The words that have a ring of their own, and those of them that cross another.
    pub rings: usize,
    pub crossing: usize,
    /// The share of the cells that are in a word, and the same for the emptiest quarter of the grid.
    pub covered: f64,
    pub emptiest: f64,
    /// How many rings run in each way.
    pub ways: [usize; WAYS.len()],
    pub false_starts: usize,
    has_expert_filler: bool,
}

impl Shape {
    pub fn of(puzzle: &WordSearch) -> Self {
        let (rings, mut ways) = (puzzle.rings(), [0; WAYS.len()]);
        rings.iter().for_each(|&(.., way)| ways[way] += 1);
        let coverage = puzzle.coverage(rings.iter().map(|&(_, place, _)| place));
        let share = |corner, (rows, cols)| {
            let cells = Cell::rectangle(corner, (rows, cols));
            cells.filter(|&cell| coverage[cell] > 0).count() as f64 / (rows * cols) as f64
        };
        let (rows, cols) = (puzzle.rows(), puzzle.cols);
        let corners = [(0, 0), (0, cols / 2), (rows / 2, 0), (rows / 2, cols / 2)];
        let starts = Vec::from_iter(starts(puzzle.words.iter().map(|word| &word.letters[..])));
        let false_starts = puzzle.strays(&Lexicon::from_iter(&starts)).count();
        let has_expert_filler = false_starts > 0 && false_starts * EXPERT_STARTS[1] >= starts.len() * EXPERT_STARTS[0];
        Self {
            rings: rings.len(),
            crossing: rings.iter().filter(|(_, place, _)| place.cells().any(|cell| coverage[cell] > 1)).count(),
            covered: share((0, 0), (rows, cols)),
            emptiest: corners.map(|at| share(at, (rows.div_ceil(2), cols.div_ceil(2)))).into_iter().fold(1.0, f64::min),
            ways,
            false_starts,
            has_expert_filler,
        }
    }

    /// How many ways a solver must look in: 2, 4 or 8.
    pub fn ways_needed(&self) -> usize {
        let last = self.ways.iter().rposition(|&count| count > 0).unwrap_or(0);
        (last + 1).next_power_of_two().max(2)
    }

    pub fn band(&self) -> Band {
        match self.ways_needed() {
            2 if self.crossing == 0 => Band::Kids,
            2 => Band::Easy,
            AXES => Band::Medium,
            _ if self.has_expert_filler => Band::Expert,
            _ => Band::Hard,
        }
    }

    /// A solver scans the grid for a word's first letter, and tries each way from wherever it stands.
    pub fn effort(&self, puzzle: &WordSearch, word: &Word, way: usize) -> f64 {
        let tries = puzzle.letters.iter().filter(|&&letter| letter == word.letters[0]).count() * self.ways_needed();
        WAY_COST[way] * (GLANCE_COST * puzzle.letters.len() as f64 + tries as f64)
    }

    pub fn rating(&self, puzzle: &WordSearch) -> Rating {
        let words: f64 = puzzle.rings().into_iter().map(|(word, _, way)| self.effort(puzzle, word, way)).sum();
        // As for other kinds, the root makes the score grow only as the grid does.
        let score = (words + FALSE_START_COST * self.false_starts as f64).sqrt() / 2.0;
        Rating { band: self.band(), hardest: None, score: (score * 10.0).round() / 10.0, uses: Vec::new() }
    }
}
