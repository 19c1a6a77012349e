//! The links of a chain: what writing in one candidate forces or rules out at once, with no further reasoning.

use std::ops::Range;

use crate::engine::bits::{
    Cells, Digits, HouseSet, MOST_CELLS, at_most, digit, first, is_settled, lowest, members, ones, unsettled, values,
};
use crate::engine::{Constraint, Strength};
use crate::grade::step::{Candidate, Effect};
use crate::grade::view::View;

/// A cage links its cells only while a person can see its fillings at a glance. More would find more chains, with
/// links that are puzzles of their own.
const MOST_OPEN_CELLS: usize = 4;

pub fn node((cell, value): Candidate) -> usize {
    usize::from(cell) * 9 + usize::from(value - 1)
}

#[derive(Debug, Default)]
pub struct Links {
    /// For each node, its entries in the two lists below.
    spans: Vec<(Range<u32>, Range<u32>)>,
    forced: Vec<Candidate>,
    /// What cages rule out. What houses rule out needs no list.
    excluded: Vec<Effect>,
    places: [Cells; 9],
}

impl Links {
    pub fn rebuild(&mut self, view: &View) {
        self.spans.resize(view.candidates.len() * 9, (0..0, 0..0));
        self.forced.clear();
        self.excluded.clear();
        if !view.model.houses.is_empty() {
            self.places = view.places();
        }
        let is_small = |cage: &&Constraint| {
            cage.indexes().filter(|&cell| !is_settled(view.candidates[cell])).count() <= MOST_OPEN_CELLS
        };
        for (cell, &candidates) in view.candidates.iter().enumerate().filter(|(_, cell)| !is_settled(**cell)) {
            let cages = view.model.cages_of(cell).map(|cage| &view.model.cages[cage]);
            for value in values(candidates) {
                let (forced, excluded) = (self.forced.len() as u32, self.excluded.len() as u32);
                if !view.model.houses.is_empty() {
                    self.link_houses(view, cell, value);
                }
                cages.clone().for_each(|cage| self.link_cage(view, cage, is_small(&cage), cell, value));
                self.spans[node((cell as u16, value))] =
                    (forced..self.forced.len() as u32, excluded..self.excluded.len() as u32);
            }
        }
    }

    fn link_houses(&mut self, view: &View, cell: usize, value: u8) {
        let houses = &*view.model.houses;
        let victims = self.places[usize::from(value - 1)] & houses.peers[cell];
        let mut touched = 0;
        for victim in members(victims) {
            touched |= houses.of_cell[victim];
            self.force_last_digit(victim, view.candidates[victim] & !digit(value));
        }
        self.force_last_places(view, value, victims, touched & !houses.of_cell[cell]);
        for other in values(view.candidates[cell] & !digit(value)) {
            self.force_last_places(view, other, 1 << cell, houses.of_cell[cell]);
        }
    }

    fn link_cage(&mut self, view: &View, cage: &Constraint, is_small: bool, cell: usize, value: u8) {
        let mut buffer = [0; MOST_CELLS];
        let cells = cage.gather(view.candidates, &mut buffer);
        if is_small {
            cage.indexes().zip(cells.iter_mut()).filter(|(at, _)| *at == cell).for_each(|(_, own)| *own = digit(value));
            cage.narrow(cells, Strength::Exact);
        } else if !cage.cage_type.allows_repeats() {
            cells.iter_mut().for_each(|other| *other &= !digit(value));
        }
        for (other, &kept) in cage.indexes().zip(&*cells).filter(|&(other, _)| other != cell) {
            let lost = unsettled(view.candidates[other]) & !kept;
            if lost != 0 {
                self.excluded.push(Effect { cell: other as u16, digits: lost });
                self.force_last_digit(other, kept);
                if let Some(&houses) = view.model.houses.of_cell.get(other) {
                    values(lost & !digit(value))
                        .for_each(|gone| self.force_last_places(view, gone, 1 << other, houses));
                }
            }
        }
    }

    fn force_last_digit(&mut self, cell: usize, left: Digits) {
        if left.is_power_of_two() {
            self.forced.push((cell as u16, lowest(left)));
        }
    }

    /// Forces `value` wherever one of `houses` has one place for it outside `lost`.
    fn force_last_places(&mut self, view: &View, value: u8, lost: Cells, houses: HouseSet) {
        let places = self.places[usize::from(value - 1)] & !lost;
        for left in ones(houses).map(|house| places & view.model.houses.list[house].mask) {
            if left != 0 && at_most(left, 1) {
                self.forced.push((first(left) as u16, value));
            }
        }
    }

    pub fn forced_by(&self, candidate: Candidate) -> &[Candidate] {
        let span = &self.spans[node(candidate)].0;
        &self.forced[span.start as usize..span.end as usize]
    }

    /// Whether the two cannot both be written in.
    pub fn clash(&self, view: &View, start: Candidate, (cell, value): Candidate) -> bool {
        let span = &self.spans[node(start)].1;
        let peers = view.model.houses.peers.get(usize::from(start.0));
        (cell == start.0) & (value != start.1)
            || value == start.1 && peers.is_some_and(|peers| peers >> cell & 1 != 0)
            || self.excluded[span.start as usize..span.end as usize]
                .iter()
                .any(|effect| (effect.cell == cell) & (effect.digits & digit(value) != 0))
    }
}
