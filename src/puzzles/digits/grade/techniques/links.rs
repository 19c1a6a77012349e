//! The links of a chain: what writing in one candidate forces or rules out at once, with no further reasoning.

use std::ops::Range;

use crate::puzzles::Effect;
use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, digit, is_settled, lowest, unsettled, values};
use crate::puzzles::digits::engine::signs::{above, below};
use crate::puzzles::digits::engine::{BitSet, Constraint, Strength, Width};
use crate::puzzles::digits::grade::step::Candidate;
use crate::puzzles::digits::grade::view::View;

/// A cage links its cells only while a person can see its fillings at a glance. More would find more chains, with
/// links that are puzzles of their own.
const MOST_OPEN_CELLS: usize = 4;

pub fn node<W: Width>((cell, value): Candidate) -> usize {
    usize::from(cell) * W::MOST_DIGITS + usize::from(value - 1)
}

#[derive(Debug, Default)]
pub struct Links {
    /// For each node, its entries in the two lists below.
    spans: Vec<(Range<u32>, Range<u32>)>,
    forced: Vec<Candidate>,
    /// What cages and signs rule out. That a digit leaves its peers is not listed, since `peers` says so.
    excluded: Vec<Effect>,
}

impl Links {
    pub fn rebuild<W: Width>(&mut self, view: &View<W>) {
        self.spans.resize(view.candidates.len() * W::MOST_DIGITS, (0..0, 0..0));
        self.forced.clear();
        self.excluded.clear();
        let has_houses = !view.model.houses.is_empty();
        let mut linker =
            Linker { links: self, view, places: if has_houses { view.places() } else { Default::default() } };
        for (cell, &candidates) in view.candidates.iter().enumerate().filter(|(_, cell)| !is_settled(**cell)) {
            let cages = view.model.cages_of(cell).map(|cage| &view.model.cages[cage]);
            for value in values(candidates) {
                let (forced, excluded) = (linker.links.forced.len() as u32, linker.links.excluded.len() as u32);
                if has_houses {
                    linker.link_peers(cell, value);
                }
                cages.clone().for_each(|cage| linker.link_cage(cage, cell, value));
                linker.link_signs(cell, value);
                let links = &mut *linker.links;
                links.spans[node::<W>((cell as u16, value))] =
                    (forced..links.forced.len() as u32, excluded..links.excluded.len() as u32);
            }
        }
    }

    pub fn forced_by<W: Width>(&self, candidate: Candidate) -> &[Candidate] {
        let span = &self.spans[node::<W>(candidate)].0;
        &self.forced[span.start as usize..span.end as usize]
    }

    /// Whether the two cannot both be written in.
    pub fn clash<W: Width>(&self, view: &View<W>, start: Candidate, (cell, value): Candidate) -> bool {
        let span = &self.spans[node::<W>(start)].1;
        let peers = view.model.houses.peers.get(usize::from(start.0));
        (cell == start.0) & (value != start.1)
            || value == start.1 && peers.is_some_and(|peers| peers.has(cell.into()))
            || self.excluded[span.start as usize..span.end as usize]
                .iter()
                .any(|effect| (effect.at == cell) & (effect.candidates & digit(value) != 0))
    }
}

/// Lists the links of one position.
struct Linker<'a, W: Width> {
    links: &'a mut Links,
    view: &'a View<'a, W>,
    places: W::PerDigit<W::Cells>,
}

impl<W: Width> Linker<'_, W> {
    fn link_peers(&mut self, cell: usize, value: u8) {
        let (houses, candidates) = (&*self.view.model.houses, self.view.candidates);
        let victims = self.places.as_ref()[usize::from(value - 1)] & houses.peers[cell];
        let mut touched = W::HouseSet::NONE;
        for victim in victims.members() {
            touched |= houses.of_cell[victim];
            self.force_last_digit(victim, candidates[victim] & !digit(value));
        }
        self.force_last_places(value, victims, touched & !houses.of_cell[cell]);
        for other in values(candidates[cell] & !digit(value)) {
            self.force_last_places(other, W::Cells::only(cell), houses.of_cell[cell]);
        }
    }

    fn link_cage(&mut self, cage: &Constraint, cell: usize, value: u8) {
        let mut buffer = [0; MOST_CELLS];
        let cells = cage.gather(self.view.candidates, &mut buffer);
        if cells.iter().filter(|&&cell| !is_settled(cell)).count() <= MOST_OPEN_CELLS {
            cage.indexes().zip(cells.iter_mut()).filter(|(at, _)| *at == cell).for_each(|(_, own)| *own = digit(value));
            cage.narrow(cells, Strength::Exact);
        } else if !cage.cage_type.allows_repeats() {
            cells.iter_mut().for_each(|other| *other &= !digit(value));
        }
        for (other, &kept) in cage.indexes().zip(&*cells).filter(|&(other, _)| other != cell) {
            self.leave(other, kept, value);
        }
    }

    fn link_signs(&mut self, cell: usize, value: u8) {
        for [less, greater] in self.view.model.signs.iter().map(|sign| sign.map(usize::from)) {
            if less == cell {
                self.leave(greater, self.view.candidates[greater] & above(digit(value)), value);
            } else if greater == cell {
                self.leave(less, self.view.candidates[less] & below(digit(value)), value);
            }
        }
    }

    /// Notes that writing `value` leaves another cell only `kept`.
    #[inline(always)]
    fn leave(&mut self, other: usize, kept: Digits, value: u8) {
        let lost = unsettled(self.view.candidates[other]) & !kept;
        if lost != 0 {
            self.links.excluded.push(Effect { at: other as u16, candidates: lost });
            self.force_last_digit(other, kept);
            if let Some(&houses) = self.view.model.houses.of_cell.get(other) {
                values(lost & !digit(value))
                    .for_each(|gone| self.force_last_places(gone, W::Cells::only(other), houses));
            }
        }
    }

    fn force_last_digit(&mut self, cell: usize, left: Digits) {
        if left.is_power_of_two() {
            self.links.forced.push((cell as u16, lowest(left)));
        }
    }

    /// Forces `value` wherever one of `houses` has one place for it outside `lost`.
    fn force_last_places(&mut self, value: u8, lost: W::Cells, houses: W::HouseSet) {
        let places = self.places.as_ref()[usize::from(value - 1)] & !lost;
        for left in houses.members().map(|house| places & self.view.model.houses.list[house].mask) {
            if !left.is_empty() && left.at_most(1) {
                self.links.forced.push((left.first() as u16, value));
            }
        }
    }
}
