//! Chains: a candidate forces a second, that one a third, and so on in one line, until one contradicts the first.
//!
//! Every link is read off the position as it stands, so a reader keeps only the last digit in mind and nothing is
//! tried out on the grid.

use arrayvec::ArrayVec;

use super::links::{Links, node};
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::engine::bits::{digit, unsettled, values};
use crate::puzzles::digits::grade::step::{Candidate, LONGEST_CHAIN, Moves, Reason};
use crate::puzzles::digits::grade::view::View;

#[derive(Debug, Default)]
pub struct Chains {
    links: Links,
    /// For each node, the search that last reached it.
    reached: Vec<u64>,
    searches: u64,
    /// Each candidate reached, the position here of the one that forced it, and its distance from the start.
    frontier: Vec<(Candidate, u32, u32)>,
}

impl Chains {
    /// Finds chains that force up to `longest` digits: `every` one, or only those as short as the shortest.
    pub fn find<W: Width>(&mut self, view: &View<W>, moves: &mut Moves, mut longest: usize, every: bool) {
        self.links.rebuild(view);
        self.reached.resize(view.candidates.len() * W::MOST_DIGITS, 0);
        for (cell, &candidates) in view.candidates.iter().enumerate() {
            for value in values(unsettled(candidates)) {
                let Some(length) = self.refute(view, (cell as u16, value), longest) else {
                    continue;
                };
                if length < longest && !every {
                    longest = length;
                    moves.begin(moves.technique, view.candidates.len());
                }
                moves.affect(cell, digit(value));
                moves.conclude(|| Reason::Chain { links: self.trace(), length });
            }
        }
    }

    /// The length of the shortest chain against `start`, whose end is then the last of the frontier.
    fn refute<W: Width>(&mut self, view: &View<W>, start: Candidate, longest: usize) -> Option<usize> {
        self.searches += 1;
        self.reached[node::<W>(start)] = self.searches;
        self.frontier.clear();
        self.frontier.push((start, 0, 0));
        let mut next = 0;
        while let Some(&(from, _, distance)) = self.frontier.get(next).filter(|entry| (entry.2 as usize) < longest) {
            for &forced in self.links.forced_by::<W>(from) {
                if std::mem::replace(&mut self.reached[node::<W>(forced)], self.searches) != self.searches {
                    self.frontier.push((forced, next as u32, distance + 1));
                    if self.links.clash(view, start, forced) {
                        return Some(distance as usize + 1);
                    }
                }
            }
            next += 1;
        }
        None
    }

    fn trace(&self) -> ArrayVec<Candidate, { LONGEST_CHAIN + 1 }> {
        let parent = |&at: &usize| (at > 0).then(|| self.frontier[at].1 as usize);
        let backwards = std::iter::successors(Some(self.frontier.len() - 1), parent).map(|at| self.frontier[at].0);
        let mut links: ArrayVec<_, _> = backwards.take(LONGEST_CHAIN + 1).collect();
        links.reverse();
        links
    }
}
