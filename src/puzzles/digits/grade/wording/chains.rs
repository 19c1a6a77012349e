//! A chain in words, with the reason for each link that is not plain to see.

use super::Wording;
use crate::puzzles::digits::engine::bits::digit;
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::Candidate;

impl<W: Width> Wording<'_, W> {
    pub(super) fn chain(&self, links: &[Candidate]) -> String {
        let placed = |&(cell, value): &Candidate| format!("{} at {}", self.digit(value), self.cell(cell));
        let link = |pair: &[Candidate]| {
            let why = self.link(pair[0], pair[1]).map(|why| format!(" ({why})"));
            placed(&pair[1]) + &why.unwrap_or_default()
        };
        let forced = Vec::from_iter(links.windows(2).map(link)).join(", then ");
        let (first, last) = (links[0], links[links.len() - 1]);
        let is_plain = first.0 == last.0 || first.1 == last.1;
        let clue = self.clue_between(first.0.into(), last.0.into()).filter(|_| !is_plain);
        let clue = clue.map(|clue| format!(" by {clue}")).unwrap_or_default();
        format!("{} would force {forced}, which clashes with it{clue}", placed(&first))
    }

    /// The cage or sign that two cells share.
    fn clue_between(&self, a: usize, b: usize) -> Option<String> {
        let model = self.view.model;
        let cage = model.cages_of(a).find(|&cage| model.cages_of(b).any(|other| other == cage));
        let is_signed = model.signs.iter().any(|sign| sign.contains(&(a as u16)) && sign.contains(&(b as u16)));
        cage.map(|cage| self.cage(cage)).or(is_signed.then(|| "the sign".to_owned()))
    }

    /// `None` where the first digit leaves the second cell just one.
    fn link(&self, (from, taken): Candidate, (to, value): Candidate) -> Option<String> {
        let (model, candidates, [from, to]) = (self.view.model, self.view.candidates, [from, to].map(usize::from));
        let sees = |cell: usize| model.houses.peers.get(from).is_some_and(|peers| peers.has(cell));
        if sees(to) && candidates[to] & !digit(taken) == digit(value) {
            return None;
        }
        let clue = |cell: usize| self.clue_between(from, cell);
        let loses = |cell: usize| if cell == from { value != taken } else { value == taken && sees(cell) };
        // The houses of the second cell, each with its other places that do not go for being peers.
        let houses = model.houses.list.iter().enumerate().filter(|(_, house)| house.mask.has(to));
        let houses = Vec::from_iter(houses.map(|(number, house)| {
            let stays = |&cell: &usize| cell != to && candidates[cell] & digit(value) != 0 && !loses(cell);
            (format!("its last place in {}", self.house(number)), Vec::from_iter(house.mask.members().filter(stays)))
        }));
        let through_clue = |(place, others): &(String, Vec<usize>)| {
            let clues: Vec<String> = others.iter().map(|&cell| clue(cell)).collect::<Option<_>>()?;
            Some(format!("{place}, given {}", clues.first()?))
        };
        let plain = houses.iter().find(|(_, others)| others.is_empty()).map(|(place, _)| place.clone());
        plain.or_else(|| clue(to).map(|clue| format!("by {clue}"))).or_else(|| houses.iter().find_map(through_clue))
    }
}
