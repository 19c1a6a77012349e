//! The shortest way from a position to the next digit.
//!
//! Deductions spread in waves until some cell can be written in. Then the trail is followed back from that cell. What
//! each deduction rests on is found by trial: earlier removals are put back for as long as it still holds. So no
//! technique has to account for its premises.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::Passage;
use super::finder::Finder;
use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, count, digit, unsettled, values};
use crate::puzzles::digits::engine::{Constraint, Rule, Width};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Effect, Effects, Reason, removed_from};
use crate::puzzles::digits::grade::view::View;

/// The digits that are traced for each that is told. More would now and then find a shorter telling, at the same cost
/// again.
const TRACED: usize = 3;

/// Costs are roughly words. This is the guess for what a deduction rests on, for each wave before it.
const WAVE_COST: usize = 9;
const CLOSER_LOOK_COST: usize = 8;

#[derive(Debug)]
struct Found {
    deduction: Deduction,
    wave: usize,
    cost: usize,
    /// For a cage, the digits that its list of combinations allows. To remove one of these takes a closer look.
    listed: Digits,
}

impl Found {
    fn cost_of(&self, effects: &[Effect]) -> usize {
        self.cost + CLOSER_LOOK_COST * usize::from(effects.iter().any(|effect| effect.digits & self.listed != 0))
    }
}

/// The effects that are used of each deduction, by its place in `Trail::found`.
type Used = BTreeMap<usize, Effects>;

#[derive(Debug, Default)]
pub struct Trail {
    found: Vec<Found>,
    /// For each cell, the deductions that remove digits from it, and which.
    causes: Vec<Vec<(usize, Digits)>>,
    /// The candidates before each wave, and after the last.
    positions: Vec<Vec<Digits>>,
    /// The last deduction that read each cage.
    last_read: Vec<Option<usize>>,
}

impl Trail {
    pub fn search<W: Width>(
        &mut self,
        finder: &mut Finder<W>,
        view: &View<W>,
        most: usize,
        near: usize,
    ) -> Vec<Passage> {
        self.found.clear();
        self.causes.iter_mut().for_each(Vec::clear);
        self.causes.resize(view.candidates.len(), Vec::new());
        self.positions = vec![view.candidates.to_vec()];
        self.last_read = vec![None; view.model.cages.len()];
        let mut singles = Vec::new();
        while singles.is_empty() && self.spread(finder, view.placed) {
            singles = finder.singles(&self.positions[self.positions.len() - 1], view.placed);
        }
        let distance = |single: &Deduction| {
            let [a, b] = [single.effects[0].cell.into(), near].map(|cell| view.model.cell(cell));
            a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
        };
        let mut guesses = Vec::from_iter(singles.into_iter().map(|single| (self.behind(view, &single), single)));
        guesses.sort_by_cached_key(|(used, single)| {
            let costs = used.iter().map(|(&at, effects)| self.guess(at, effects));
            (costs.sum::<usize>() + single_cost(single), distance(single))
        });
        guesses.truncate(most + TRACED - 1);
        let trace = |(used, single)| self.trace(finder, view.placed, used, single);
        let mut passages = Vec::from_iter(guesses.into_iter().map(trace));
        passages.sort_by_key(|(cost, passage)| (*cost, distance(&passage.single)));
        passages.into_iter().take(most).map(|(_, passage)| passage).collect()
    }

    /// Adds a wave: every routine deduction, or else those of the lowest rung that has any.
    fn spread<W: Width>(&mut self, finder: &mut Finder<W>, placed: &[Digits]) -> bool {
        let (known, wave) = (self.found.len(), self.positions.len() - 1);
        let mut position = self.positions[wave].clone();
        self.read_cages(finder, placed);
        for (at, rung) in [&finder.routine[..], &finder.reserve].concat().into_iter().enumerate() {
            if at < finder.routine.len() || self.found.len() == known {
                let deductions = finder.look(rung, None, &position, placed).deductions();
                self.found.extend(deductions.map(|deduction| Found {
                    cost: cost(&deduction),
                    deduction,
                    wave,
                    listed: 0,
                }));
            }
        }
        for (at, found) in self.found.iter().enumerate().skip(known) {
            for effect in &found.deduction.effects {
                position[usize::from(effect.cell)] &= !effect.digits;
                self.causes[usize::from(effect.cell)].push((at, effect.digits));
            }
        }
        self.positions.push(position);
        self.found.len() > known
    }

    fn read_cages<W: Width>(&mut self, finder: &Finder<W>, placed: &[Digits]) {
        let (wave, mut buffer) = (self.positions.len() - 1, [0; MOST_CELLS]);
        let (position, earlier) = (&self.positions[wave], wave.checked_sub(1).map(|wave| &self.positions[wave]));
        let is_news = |cell: usize| earlier.map_or(unsettled(position[cell]) != 0, |old| old[cell] != position[cell]);
        for (number, cage) in finder.model.cages.iter().enumerate().filter(|(_, cage)| cage.indexes().any(is_news)) {
            let kept = finder.read_cage(cage, position, &mut buffer);
            if cage.indexes().zip(kept).all(|(cell, &kept)| position[cell] & !kept == 0) {
                continue;
            }
            // One look at a cage tells all that earlier looks did, so a later one can be told in their place.
            let before = self.last_read[number].replace(self.found.len()).map(|at| &self.found[at].deduction.effects);
            let effect = |(&cell, &kept): (&u16, &Digits)| {
                let digits = position[usize::from(cell)] & !kept | before.map_or(0, |old| removed_from(old, cell));
                (digits != 0).then_some(Effect { cell, digits })
            };
            let (effects, reason) = (
                cage.cells.iter().zip(kept).filter_map(effect).collect(),
                Reason::Fillings { cage: number, sifted: 1 },
            );
            let deduction = Deduction { technique: Technique::CageFit, reason, effects };
            let (choices, listed) = choices(cage, kept, placed);
            self.found.push(Found { deduction, wave, cost: 5 + 2 * choices.min(6), listed });
        }
    }

    fn guess(&self, at: usize, effects: &[Effect]) -> usize {
        self.found[at].cost_of(effects) + WAVE_COST * self.found[at].wave
    }

    /// The deductions that a single rests on directly.
    fn behind<W: Width>(&self, view: &View<W>, single: &Deduction) -> Used {
        let (Effect { cell, digits }, mut used) = (single.effects[0], Used::new());
        match single.reason {
            Reason::House(house) => {
                for &other in view.model.houses.list[house].cells.iter().filter(|&&other| other != cell) {
                    self.account_for(other, view.candidates[usize::from(other)] & digits, usize::MAX, &mut used);
                }
            }
            _ => self.account_for(cell, view.candidates[usize::from(cell)] & !digits, usize::MAX, &mut used),
        }
        used
    }

    /// What it adds to the telling to use a deduction.
    fn price(&self, at: usize, used: &Used) -> usize {
        if used.contains_key(&at) { 1 } else { self.guess(at, &[]) }
    }

    /// Chooses deductions from before `wave` that remove `digits` from a cell.
    fn account_for(&self, cell: u16, mut digits: Digits, wave: usize, used: &mut Used) {
        while digits != 0 {
            let causes = self.causes[usize::from(cell)].iter().map(|&(at, removed)| (at, removed & digits));
            let helpful = causes.filter(|&(at, removed)| removed != 0 && self.found[at].wave < wave);
            let best = helpful.min_by_key(|&(at, removed)| 100 * self.price(at, used) / removed.count_ones() as usize);
            let (at, removed) = best.expect("each removal has its cause");
            let effects = used.entry(at).or_default();
            match effects.iter_mut().find(|effect| effect.cell == cell) {
                Some(effect) => effect.digits |= removed,
                None => effects.push(Effect { cell, digits: removed }),
            }
            digits &= !removed;
        }
    }

    /// Follows the trail back from a single, the latest deduction first, so that all its uses are known by then.
    fn trace<W: Width>(
        &self,
        finder: &mut Finder<W>,
        placed: &[Digits],
        mut used: Used,
        single: Deduction,
    ) -> (usize, Passage) {
        let (mut cost, mut deductions) = (single_cost(&single), Vec::new());
        while let Some((at, mut effects)) = used.pop_last() {
            let Found { ref deduction, wave, .. } = self.found[at];
            effects.sort_by_key(|effect| effect.cell);
            let mut deduction = Deduction { effects, ..deduction.clone() };
            for Effect { cell, digits } in self.premises(finder, placed, (&mut deduction, wave), &used) {
                self.account_for(cell, digits, wave, &mut used);
            }
            cost += self.found[at].cost_of(&deduction.effects);
            deductions.push(deduction);
        }
        deductions.reverse();
        (cost, Passage { deductions, single })
    }

    /// The earlier removals that a deduction cannot do without, a cell at a time.
    fn premises<W: Width>(
        &self,
        finder: &mut Finder<W>,
        placed: &[Digits],
        (deduction, wave): (&mut Deduction, usize),
        used: &Used,
    ) -> Effects {
        if wave == 0 {
            return Effects::new();
        }
        let (start, mut position) = (&self.positions[0], self.positions[wave].clone());
        deduction.effects.iter().for_each(|effect| position[usize::from(effect.cell)] |= effect.digits);
        let cells: Vec<usize> = match deduction.reason.cage() {
            Some(cage) => finder.model.cages[cage].indexes().collect(),
            None => (0..start.len()).collect(),
        };
        let removals = |&cell: &usize| values(start[cell] & !position[cell]).map(move |value| (cell, digit(value)));
        let mut removals = Vec::from_iter(cells.iter().flat_map(removals));
        // The dearest are put back first, so those that stay are cheap.
        removals.sort_by_cached_key(|&(cell, digit)| {
            let causes = self.causes[cell].iter().filter(|&&(at, all)| all & digit != 0 && self.found[at].wave < wave);
            Reverse(causes.map(|&(at, _)| (self.price(at, used), at)).min())
        });
        put_back(&removals, &mut position, &mut |position| {
            finder.confirm(deduction, position, placed).map(|reason| deduction.reason = reason).is_some()
        });
        let needed = |&cell: &usize| Effect { cell: cell as u16, digits: start[cell] & !position[cell] };
        cells.iter().map(needed).filter(|effect| effect.digits != 0).collect()
    }
}

/// Puts back as many of `removals` as `holds` allows, by halves.
fn put_back(removals: &[(usize, Digits)], position: &mut [Digits], holds: &mut impl FnMut(&[Digits]) -> bool) {
    removals.iter().for_each(|&(cell, digit)| position[cell] |= digit);
    if !removals.is_empty() && !holds(position) {
        removals.iter().for_each(|&(cell, digit)| position[cell] &= !digit);
        if removals.len() > 1 {
            removals.chunks(removals.len().div_ceil(2)).for_each(|half| put_back(half, position, holds));
        }
    }
}

/// A cell with one digit left needs no sentence of its own.
fn single_cost(single: &Deduction) -> usize {
    if matches!(single.reason, Reason::House(_)) { 8 } else { 0 }
}

fn cost(deduction: &Deduction) -> usize {
    match deduction.reason {
        Reason::Signs { .. } => 10,
        Reason::Remainder { houses, .. } => 10 + 3 * houses.count_ones() as usize,
        _ => 16,
    }
}

/// Roughly how many sets of digits a reader must list for a cage, and the digits in them.
fn choices(cage: &Constraint, kept: &[Digits], placed: &[Digits]) -> (usize, Digits) {
    let empty = || cage.indexes().zip(kept).filter(|&(cell, _)| placed[cell] == 0);
    if let Rule::SumRun(run) = cage.rule {
        let written: ArrayVec<Digits, 9> = cage.indexes().map(|cell| placed[cell]).filter(|&it| it != 0).collect();
        let combinations = run.completing(&written);
        return (combinations.count_ones() as usize, run.span(combinations).0);
    }
    let digits = empty().fold(0, |all, (_, kept)| all | kept);
    (1 + count(digits).saturating_sub(empty().count()), digits)
}
