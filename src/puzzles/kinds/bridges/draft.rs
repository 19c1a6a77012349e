//! A random network of islands, whose bridges are changed one link at a time.

use std::ops::RangeInclusive;

use super::logic::Sea;
use super::network::{Ground, grow_network};
use super::puzzle::Bridges;
use crate::puzzles::marks::{Count, Draft, Marks, Run, State};
use crate::puzzles::{Grid, Puzzle, Rng};

/// In percent: the share of the cells that are islands, and that of the links with bridges that have two.
pub const ISLANDS: RangeInclusive<usize> = 28..=35;
const DOUBLES: RangeInclusive<usize> = 15..=45;

/// The chances in percent that a link starts with two bridges, and that one which the network does without is built.
const FIRST_DOUBLES: usize = 20;
const FIRST_RINGS: usize = 5;

/// How many open marks each double link too few or too many is as bad as.
const BLEMISH: usize = 4;

#[derive(Clone)]
pub struct Built<const W: usize> {
    sea: Sea<W>,
    extent: [usize; 2],
    bridges: Marks<W>,
}

impl<const W: usize> Built<W> {
    /// `None` if the islands are too few, or leave a row or a column empty. A reader counts those to find an island.
    pub fn new(rows: usize, cols: usize, rungs: usize, rng: &mut Rng) -> Option<Self> {
        let ground = grow_network(rows, cols, rows * cols * ISLANDS.end() / 100, rng);
        let islands = Grid::from_digits(cols, ground.iter().map(|&cell| u8::from(cell == Ground::Node)).collect());
        let has_row = |row: &[u8]| row.contains(&1);
        let is_spread = islands.lines().all(has_row) && (0..cols).all(|col| islands.lines().any(|row| row[col] == 1));
        if !is_spread || 100 * islands.filled() < ISLANDS.start() * rows * cols {
            return None;
        }
        let puzzle = Bridges { islands };
        let mut draft = Self { sea: Sea::of(&puzzle), extent: [rows, cols], bridges: Marks::NONE };
        let is_grown = |&link: &usize| {
            let link = draft.sea.links[link / 2];
            let way = if link.is_upright() { Ground::Down } else { Ground::Across };
            link.water().all(|cell| ground[puzzle.islands.index(cell)] == way)
        };
        draft.bridges = draft.sea.firsts().iter().filter(is_grown).collect();
        for link in draft.sea.firsts().iter() {
            if draft.bridges.has(link) || rng.percent(FIRST_RINGS) && !draft.is_crossed(link) {
                draft.build(link, 1 + usize::from(rng.percent(FIRST_DOUBLES)));
            }
        }
        // One solve that mends each place where it stalls leaves few such places for the steering.
        let mut known = State::BLANK;
        for _ in 0..draft.sea.links.len() {
            let mut run = Run::new(known);
            if run.exhaust(&draft.sea, rungs, draft.sea.model.marks) == 0 {
                break;
            }
            let before = draft.bridges;
            draft.vary(draft.sea.model.open(&run.state), rng);
            known = run.state.within(draft.sea.model.marks - (before ^ draft.bridges));
        }
        Some(draft)
    }

    fn is_crossed(&self, link: usize) -> bool {
        self.sea
            .model
            .clashes
            .iter()
            .any(|&[a, b]| a == link && self.bridges.has(b) || b == link && self.bridges.has(a))
    }

    /// Gives a link so many bridges, and its islands their new numbers.
    fn build(&mut self, link: usize, count: usize) {
        self.bridges = (self.bridges - Marks::from_iter(link..link + 2)) | Marks::from_iter(link..link + count);
        for island in self.sea.ends(link) {
            let (marks, model) = (self.sea.model.counts[island].marks, &mut self.sea.model);
            let number = (marks & self.bridges).len();
            model.counts[island] = Count::new(marks, number);
            model.connected.iter_mut().for_each(|connected| connected.degrees[island] = number as u8);
        }
    }
}

impl<const W: usize> Draft<W> for Built<W> {
    type Logic = Sea<W>;

    const PATIENCE: usize = 25;

    fn logic(&self) -> &Sea<W> {
        &self.sea
    }

    fn blemishes(&self) -> usize {
        let (links, doubles) = ((self.bridges & self.sea.firsts()).len(), (self.bridges - self.sea.firsts()).len());
        BLEMISH * doubles.abs_diff(doubles.clamp(links * DOUBLES.start() / 100 + 1, links * DOUBLES.end() / 100))
    }

    /// Gives a link another number of bridges, unless they would cross others or leave islands apart.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool {
        let Some(link) = if open.is_empty() { self.sea.model.marks } else { open }.pick(rng).map(|mark| mark & !1)
        else {
            return false;
        };
        let old = usize::from(self.bridges.has(link)) + usize::from(self.bridges.has(link + 1));
        let (mut count, [from, to]) = ((old + 1 + rng.below(2)) % 3, self.sea.ends(link));
        if old == 0 && self.is_crossed(link) {
            return false;
        } else if count == 0 {
            let others = self.bridges - Marks::from_iter(link..link + 2);
            count = if self.sea.connected().graph.reach(from, others).any(|island| island == to) { 0 } else { 3 - old };
        }
        self.build(link, count);
        true
    }

    fn puzzle(&self) -> Puzzle {
        let mut islands = Grid::blank(self.extent[0], self.extent[1]);
        self.sea.islands.iter().enumerate().for_each(|(island, &cell)| islands[cell] = self.sea.number(island) as u8);
        Bridges { islands }.into()
    }
}
