//! Makes grids for a list until one is as a setter would have it.

use std::collections::BTreeMap;

use super::canvas::Canvas;
use super::filler;
use super::placing::{self, Packing};
use super::puzzle::{WordSearch, reads_leftwards};
use super::rating::{Shape, starts};
use super::way::ways_of;
use crate::puzzles::lists::{Lexicon, List};
use crate::puzzles::{Band, Proved, Puzzle, Rng};

/// The least share of the cells that the words cover.
pub const LEAST_COVERED: f64 = 0.35;
/// No quarter of the grid has less than this share of the whole grid's cover.
const LEAST_QUARTER: f64 = 0.65;

/// A list fits a size if its first attempt succeeds, or else two of so many. A list that passes by luck could still
/// fail all of `MOST_ATTEMPTS`, but hardly ever does.
const TRIALS: usize = 40;
const MOST_ATTEMPTS: u32 = 2000;
/// If none of so many finished grids is faultless, the best of them is taken.
const MOST_GRIDS: usize = 60;

/// So many attempts spread the words, and the later ones take these packings by turns.
const SPREAD_FIRST: u32 = 8;
const PACKINGS: [Packing; 4] = [Packing::Spread, Packing::Tight, Packing::Inwards, Packing::Inwards];

/// What all attempts at one list share.
struct Generator<'a> {
    list: &'a List,
    size: [usize; 2],
    band: Band,
    /// The words that need a place. One that is another's reverse lies in that one's cells, or it would be there twice.
    strands: Vec<&'a [char]>,
    listed: Lexicon,
    starts: Lexicon,
    /// The fillers, of which the second is for a cell that no letter of the first can take.
    fillers: [BTreeMap<char, usize>; 2],
}

/// The list's words, without any that is the reverse of an earlier one.
pub fn strands(list: &List) -> Vec<&[char]> {
    let mut strands: Vec<&[char]> = Vec::new();
    for word in &list.words {
        if !strands.iter().any(|strand| strand.iter().eq(word.letters.iter().rev())) {
            strands.push(&word.letters);
        }
    }
    strands
}

impl<'a> Generator<'a> {
    fn new(list: &'a List, size: [usize; 2], band: Band) -> Self {
        let words = || list.words.iter().map(|word| &word.letters[..]);
        let (mut own, usual) = (BTreeMap::new(), list.lettering.filler(words().flatten().copied()));
        words().flatten().for_each(|&letter| *own.entry(letter).or_default() += 1);
        let fillers = if band == Band::Expert { [own, usual] } else { [usual, own] };
        let (listed, starts) = (words().collect(), starts(words()).collect());
        Self { list, size, band, strands: strands(list), listed, starts, fillers }
    }

    /// The letters of a finished grid. With `shuns_starts`, the filler makes no false start, even by chance.
    fn attempt(&self, packing: Packing, shuns_starts: bool, rng: &mut Rng) -> Option<Vec<char>> {
        let lettering = &self.list.lettering;
        let mut canvas = Canvas::new(self.size, vec![&self.listed, &lettering.rude, &lettering.blocked]);
        if !placing::place(&mut canvas, &self.strands, self.band, packing, rng) {
            return None;
        }
        if self.band == Band::Expert {
            filler::add_false_starts(&mut canvas, &self.strands, rng);
        }
        if shuns_starts {
            canvas.unwanted.push(&self.starts);
        }
        if !filler::fill(&mut canvas, &self.fillers, rng) {
            return None;
        }
        let mut letters = canvas.letters();
        if reads_leftwards(self.strands.iter().flat_map(|letters| letters.iter().copied())) {
            letters.chunks_mut(self.size[1]).for_each(<[char]>::reverse);
        }
        Some(letters)
    }

    /// The promises that a grid breaks, from the gravest, each in words for a warning.
    fn faults(&self, shape: &Shape) -> [Option<String>; 3] {
        let (asked, band, [rows, cols]) = (self.band, shape.band(), self.size);
        let is_apart = asked >= Band::Medium && 2 * shape.crossing < shape.rings;
        let covered = (100.0 * shape.covered).floor();
        [
            (band != asked).then(|| format!("make no {asked} {rows}×{cols} grid, so this one is {band}")),
            (shape.covered < LEAST_COVERED)
                .then(|| format!("cover only {covered}% of a {rows}×{cols} grid, which needs more or longer words")),
            is_apart.then(|| "have so few letters in common that under half of them cross another".to_owned()),
        ]
    }

    /// The lower this is, the better the grid.
    fn blemishes(&self, shape: &Shape) -> ([bool; 3], bool, usize) {
        let uses = &shape.ways[..ways_of(self.band)];
        let unevenness = uses.iter().max().zip(uses.iter().min()).map_or(0, |(most, least)| most - least);
        let is_lopsided = shape.emptiest < LEAST_QUARTER * shape.covered;
        (self.faults(shape).map(|fault| fault.is_some()), is_lopsided, unevenness.saturating_sub(1))
    }
}

/// Whether the list can be placed in a grid of this size. It does not depend on any seed.
pub fn fits(list: &List, size: [usize; 2], band: Band) -> bool {
    let (generator, mut rng) = (Generator::new(list, size, band), Rng::derive(&["trial"]));
    let mut finished =
        (0..TRIALS).filter(|at| generator.attempt(PACKINGS[at % PACKINGS.len()], false, &mut rng).is_some());
    finished.next().is_some_and(|first| first == 0 || finished.next().is_some())
}

pub fn generate(list: &List, size: [usize; 2], band: Band, rng: &mut Rng) -> Option<Proved> {
    let (generator, mut best) = (Generator::new(list, size, band), None::<(WordSearch, Shape)>);
    let (mut attempts, mut grids, mut shuns_starts) = (0, 0, false);
    while attempts < MOST_ATTEMPTS && grids < MOST_GRIDS {
        attempts += 1;
        let packing =
            if attempts > SPREAD_FIRST { PACKINGS[attempts as usize % PACKINGS.len()] } else { Packing::Spread };
        let Some(letters) = generator.attempt(packing, shuns_starts && attempts % 3 > 0, rng) else { continue };
        let puzzle = WordSearch::of(list, size[1], letters);
        let shape = Shape::of(&puzzle);
        let blemishes = generator.blemishes(&shape);
        (grids, shuns_starts) = (grids + 1, shuns_starts || shape.band() > band);
        if best.as_ref().is_none_or(|(_, best)| blemishes < generator.blemishes(best)) {
            best = Some((puzzle, shape));
        }
        if blemishes == Default::default() {
            break;
        }
    }
    // The finished grid is searched again, by code that the canvas does not share.
    let (puzzle, shape) = best?;
    if [&list.lettering.rude, &list.lettering.blocked].iter().any(|unwanted| puzzle.stray(unwanted).is_some()) {
        return None;
    }
    let fault = generator.faults(&shape).into_iter().flatten().next();
    let concession = fault.map(|fault| format!("the words of \"{}\" {fault}", list.title));
    Some(Proved { attempts, concession, ..Puzzle::from(puzzle).prove().ok()? })
}
