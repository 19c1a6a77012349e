//! The shortest way from a position to the next thing that can be written in.
//!
//! Deductions spread in waves until some step writes. Then the trail is followed back from that step. What each
//! deduction rests on is found by trial: earlier removals are put back for as long as it still holds. So no technique
//! has to list its premises.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::position::Position;
use super::step::{Candidates, Effect, Effects, Passage, Step, candidates_at};

/// How many goals are traced back to find the best. More would now and then find a shorter telling, but take longer.
const TRACED: usize = 3;

/// Until a deduction is traced, what it rests on is guessed to cost this much for each wave before its own.
const WAVE_COST: usize = 9;

/// The effects that are used of each deduction, by its place in `Trail::found`.
type Used = BTreeMap<usize, Effects>;

pub struct Trail<P: Position> {
    found: Vec<Step<P::Reason>>,
    /// The wave of each deduction in `found`, from 0.
    waves: Vec<usize>,
    /// For each cell or edge, the deductions that remove candidates from it, and which candidates.
    causes: Vec<Vec<(usize, Candidates)>>,
}

impl<P: Position> Trail<P> {
    pub fn new(position: &P) -> Self {
        Self { found: Vec::new(), waves: Vec::new(), causes: vec![Vec::new(); position.candidates().len()] }
    }

    /// Up to `most` ways on with the rungs up to `top`, the shortest first. Among equals, the one that ends closest to
    /// `near` comes first. The position is left as it was.
    pub fn search(&mut self, position: &mut P, top: usize, most: usize, near: u16) -> Vec<Passage<P::Reason>> {
        let mut goals = self.spread(position, top);
        if self.found.is_empty() {
            return goals.into_iter().take(most).map(|goal| Passage { deductions: Vec::new(), goal }).collect();
        }
        goals.sort_by_cached_key(|goal| {
            let mut used = Used::new();
            self.account_for(position, &self.removals(position, goal, usize::MAX), usize::MAX, &mut used);
            let guess: usize = used.iter().map(|(&at, effects)| self.guess(position, at, effects)).sum();
            (guess + position.cost(goal, &goal.effects), position.distance(goal.effects[0].at, near))
        });
        goals.truncate(most + TRACED - 1);
        let mut passages = Vec::from_iter(goals.into_iter().map(|goal| self.trace(position, goal)));
        passages.sort_by_key(|(cost, passage)| (*cost, position.distance(passage.goal.effects[0].at, near)));
        passages.into_iter().take(most).map(|(_, passage)| passage).collect()
    }

    /// Adds waves of deductions until some steps write, and returns those steps.
    fn spread(&mut self, position: &mut P, top: usize) -> Vec<Step<P::Reason>> {
        self.found.clear();
        self.waves.clear();
        self.causes.iter_mut().for_each(Vec::clear);
        let mut steps = position.notice(top, &[], &[]);
        while !steps.is_empty() && !steps.iter().any(|step| step.writes) {
            let (known, wave) = (self.found.len(), self.waves.last().map_or(0, |last| last + 1));
            for step in steps {
                position.take(&step);
                for &Effect { at, candidates } in &step.effects {
                    self.causes[usize::from(at)].push((self.found.len(), candidates));
                }
                self.waves.push(wave);
                self.found.push(step);
            }
            steps = position.notice(top, &self.found, &self.found[known..]);
        }
        self.found.iter().flat_map(|step| &step.effects).for_each(|&effect| position.put_back(effect));
        steps.retain(|step| step.writes);
        steps
    }

    /// The deductions before `wave` that remove some of these candidates, each with those that it removes.
    fn causes_of(&self, Effect { at, candidates }: Effect, wave: usize) -> impl Iterator<Item = (usize, Candidates)> {
        let causes = self.causes[usize::from(at)].iter().map(move |&(cause, removed)| (cause, removed & candidates));
        causes.filter(move |&(cause, removed)| removed != 0 && self.waves[cause] < wave)
    }

    /// The removals before `wave` that a step may rest on.
    fn removals(&self, position: &P, step: &Step<P::Reason>, wave: usize) -> Effects {
        let everything = || (0..self.causes.len() as u16).map(|at| Effect { at, candidates: !0 }).collect();
        let mut scope = if wave == 0 { Effects::new() } else { position.scope(step).unwrap_or_else(everything) };
        scope.retain(|effect| {
            let removed = self.causes_of(*effect, wave).fold(0, |all, (_, removed)| all | removed);
            effect.candidates = removed & !candidates_at(&step.effects, effect.at);
            effect.candidates != 0
        });
        scope
    }

    fn guess(&self, position: &P, at: usize, effects: &[Effect]) -> usize {
        position.cost(&self.found[at], effects) + WAVE_COST * self.waves[at]
    }

    /// What it adds to the telling to use a deduction.
    fn price(&self, position: &P, at: usize, used: &Used) -> usize {
        if used.contains_key(&at) { 1 } else { self.guess(position, at, &[]) }
    }

    /// Chooses deductions from before `wave` that make these removals.
    fn account_for(&self, position: &P, removals: &[Effect], wave: usize, used: &mut Used) {
        for mut left in removals.iter().copied() {
            while let Some((cause, candidates)) = self
                .causes_of(left, wave)
                .min_by_key(|&(cause, removed)| 100 * self.price(position, cause, used) / removed.count_ones() as usize)
            {
                let effects = used.entry(cause).or_default();
                match effects.iter_mut().find(|effect| effect.at == left.at) {
                    Some(effect) => effect.candidates |= candidates,
                    None => effects.push(Effect { at: left.at, candidates }),
                }
                left.candidates &= !candidates;
            }
        }
    }

    /// Follows the trail back from a goal, and returns its cost too. The latest deduction goes first, so that all the
    /// uses of each are known when its turn comes.
    fn trace(&self, position: &mut P, mut goal: Step<P::Reason>) -> (usize, Passage<P::Reason>) {
        let (mut cost, mut deductions, mut used) = (position.cost(&goal, &goal.effects), Vec::new(), Used::new());
        self.add_premises(position, &mut goal, usize::MAX, &mut used);
        while let Some((at, mut effects)) = used.pop_last() {
            effects.sort_by_key(|effect| effect.at);
            cost += position.cost(&self.found[at], &effects);
            let mut deduction = Step { effects, ..self.found[at].clone() };
            self.add_premises(position, &mut deduction, self.waves[at], &mut used);
            deductions.push(deduction);
        }
        deductions.reverse();
        (cost, Passage { deductions, goal })
    }

    /// Adds to `used` the earlier deductions that a step cannot do without, and gives it the reason that rests on them.
    fn add_premises(&self, position: &mut P, step: &mut Step<P::Reason>, wave: usize, used: &mut Used) {
        let mut removals = self.removals(position, step, wave);
        let split = |&Effect { at, candidates }: &Effect| {
            let each = (0..Candidates::BITS - candidates.leading_zeros()).map(move |bit| candidates & 1 << bit);
            each.filter(|&candidates| candidates != 0).map(move |candidates| Effect { at, candidates })
        };
        let mut trials = Vec::from_iter(removals.iter().flat_map(split));
        // The dearest are put back first, so those that stay are cheap to tell.
        trials.sort_by_cached_key(|&trial| {
            Reverse(self.causes_of(trial, wave).map(|(cause, _)| (self.price(position, cause, used), cause)).min())
        });
        removals.iter().for_each(|&effect| position.apply(effect));
        drop_needless(position, &trials, step);
        for effect in &mut removals {
            effect.candidates &= !position.candidates()[usize::from(effect.at)];
            position.put_back(*effect);
        }
        self.account_for(position, &removals, wave, used);
    }
}

/// Puts back as many of `removals` as the step can do without. It tries all at once, and then each half.
fn drop_needless<P: Position>(position: &mut P, removals: &[Effect], step: &mut Step<P::Reason>) {
    if removals.is_empty() {
        return;
    }
    removals.iter().for_each(|&effect| position.put_back(effect));
    if let Some(reason) = position.confirm(step) {
        step.reason = reason;
        return;
    }
    removals.iter().for_each(|&effect| position.apply(effect));
    if removals.len() > 1 {
        removals.chunks(removals.len().div_ceil(2)).for_each(|half| drop_needless(position, half, step));
    }
}
