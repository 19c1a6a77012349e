//! Puts the words on a canvas, from the longest down: in the band's ways by turns, and where the grid is emptiest.

use std::cmp::Reverse;

use super::canvas::{Canvas, Placement};
use super::way::{AXES, ways_of};
use crate::puzzles::{Band, Rng};

/// How many of the best placements are tried for a word before other ways are. Few spell an unwanted word.
const TRIES: usize = 24;
/// What a letter adds to the crowding of the cells that are 0, 1 and 2 steps from it.
const CROWDING: [i32; 3] = [3, 3, 1];
/// The crowding that a cell at the edge starts with. It has fewer neighbours, and a word there is seen at once.
const EDGE_CROWDING: i32 = 6;
/// What a cell costs besides, if a word runs the same way next to it. Their rings would run together in the key.
const ALONGSIDE: i32 = 10;
/// Chance moves a placement's mean crowding by up to this much.
const CHANCE: usize = 3;

/// The share of the words, in percent, that are made to cross another.
fn crossing_aim(band: Band) -> usize {
    match band {
        Band::Kids => 0,
        Band::Easy => 25,
        _ => 65,
    }
}

/// How closely the words are put together. A full grid needs them close, and any other looks better with them apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// Each goes where the grid is emptiest.
    Spread,
    /// Each goes near an edge, which keeps the middle whole for the later ones.
    Inwards,
    /// Each goes up against the others, which may leave a corner bare.
    Tight,
}

struct Placer<'a, 'b> {
    canvas: &'b mut Canvas<'a>,
    band: Band,
    packing: Packing,
    crowding: Vec<i32>,
    /// For each cell and axis, whether a word lies along that axis next to the cell.
    flanked: Vec<[bool; AXES]>,
    /// For each word so far, whether it crosses another, and whether the next one should.
    crosses: Vec<bool>,
    should_cross: bool,
    /// How many words run in each of the band's ways.
    uses: Vec<usize>,
}

/// Whether all the words found a place.
pub fn place(canvas: &mut Canvas<'_>, words: &[&[char]], band: Band, packing: Packing, rng: &mut Rng) -> bool {
    let mut crowding = vec![0; canvas.length()];
    canvas.cells().filter(|&cell| canvas.depth(cell) == 0).for_each(|cell| crowding[cell] = EDGE_CROWDING);
    let mut words = words.to_vec();
    rng.shuffle(&mut words);
    words.sort_by_key(|letters| Reverse(letters.len()));
    let (flanked, uses) = (vec![[false; AXES]; canvas.length()], vec![0; ways_of(band)]);
    let mut placer =
        Placer { canvas, band, packing, crowding, flanked, crosses: Vec::new(), should_cross: false, uses };
    words.into_iter().all(|letters| placer.add(letters, rng))
}

impl Placer<'_, '_> {
    /// Tries the ways that have been used least, and then the others.
    fn add(&mut self, letters: &[char], rng: &mut Rng) -> bool {
        let mut ways = Vec::from_iter(self.uses.iter().copied().zip(0..));
        ways.sort_unstable();
        let number = Some(self.crosses.len() as u8);
        for alike in ways.chunk_by(|a, b| a.0 == b.0) {
            let placements = alike.iter().flat_map(|&(_, way)| self.canvas.placements(letters, way));
            let allowed = placements.filter(|&(_, shared)| shared == 0 || self.band > Band::Kids);
            let mut ranked = Vec::from_iter(
                allowed.map(|(placement, shared)| (self.cost(letters, placement, shared, rng), placement)),
            );
            for _ in 0..TRIES {
                let Some(best) = (0..ranked.len()).min_by_key(|&at| ranked[at].0) else { break };
                let (_, placement) = ranked.swap_remove(best);
                if self.canvas.write(letters, placement, number) {
                    self.record(letters, placement);
                    return true;
                }
            }
        }
        false
    }

    /// The lower this is, the better the placement.
    fn cost(&self, letters: &[char], placement: Placement, shared: usize, rng: &mut Rng) -> (Reverse<usize>, i32) {
        let cells = || self.canvas.path(placement).take(letters.len());
        let crowding = || cells().map(|cell| self.crowding[cell]).sum::<i32>();
        let chance = rng.below(CHANCE * letters.len()) as i32;
        match self.packing {
            Packing::Spread => {
                let alongside = cells().filter(|&cell| self.flanked[cell][placement.way % AXES]).count() as i32;
                (Reverse(usize::from(self.should_cross && shared > 0)), chance + crowding() + ALONGSIDE * alongside)
            }
            Packing::Inwards => {
                (Reverse(shared), chance + cells().map(|cell| 2 * self.canvas.depth(cell) as i32).sum::<i32>())
            }
            Packing::Tight => (Reverse(shared), chance - crowding()),
        }
    }

    fn record(&mut self, letters: &[char], placement: Placement) {
        self.uses[placement.way] += 1;
        self.crosses.push(false);
        for cell in self.canvas.path(placement).take(letters.len()) {
            if self.canvas.words_at(cell).count() > 1 {
                self.canvas.words_at(cell).for_each(|word| self.crosses[word] = true);
            }
            let near = |at: usize, end: usize| at.saturating_sub(CROWDING.len() - 1)..end.min(at + CROWDING.len());
            let [row, col] = self.canvas.row_and_col(cell);
            for (y, x) in near(row, self.canvas.rows).flat_map(|y| near(col, self.canvas.cols).map(move |x| (y, x))) {
                self.crowding[self.canvas.index(y, x)] += CROWDING[y.abs_diff(row).max(x.abs_diff(col))];
                self.flanked[self.canvas.index(y, x)][placement.way % AXES] |= y.abs_diff(row) + x.abs_diff(col) == 1;
            }
        }
        let crossing = self.crosses.iter().filter(|&&crosses| crosses).count();
        self.should_cross = 100 * crossing < crossing_aim(self.band) * (self.crosses.len() + 1);
    }
}
