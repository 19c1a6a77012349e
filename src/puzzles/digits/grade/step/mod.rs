//! What a technique reports: why, and which candidates go.

mod reason;

pub use reason::{Candidate, LONGEST_CHAIN, MOST_TERMS, Reason, Share, Term, Terms};

use std::ops::Range;

use super::Technique;
use crate::puzzles::digits::engine::BitSet;
use crate::puzzles::digits::engine::bits::Digits;
use crate::puzzles::ladder::{self, Effect};

/// A step that owns its effects, as the ladder of any family takes it. Their candidates are digits.
pub type Deduction = ladder::Step<Reason>;

impl Deduction {
    pub fn technique(&self) -> Technique {
        Technique::ALL[self.rung]
    }

    /// The cell of its first effect. A single has only one effect, so this is the cell that it fills.
    pub fn cell(&self) -> usize {
        self.effects[0].at.into()
    }

    /// Whether its reason is about the digits that go, and says nothing of those that stay.
    pub fn only_rules_out(&self) -> bool {
        match self.reason {
            Reason::Subset { .. } => self.technique().is_naked_subset(),
            Reason::HiddenHouse { has_them, .. } => has_them,
            Reason::Share { .. } => false,
            Reason::Signs { .. } | Reason::SignSubset { .. } | Reason::Crossing { .. } | Reason::Ring { .. } => true,
            _ => self.reason.digits().is_some(),
        }
    }

    /// The digits that it writes or strikes in any cell.
    pub fn digits(&self) -> Digits {
        self.effects.iter().fold(0, |all, effect| all | effect.candidates)
    }
}

/// A step within `Moves`, which keeps the effects of all its steps in one list so that finding them allocates nothing.
#[derive(Debug, Clone)]
pub struct Move {
    pub reason: Reason,
    effects: Range<usize>,
}

impl Move {
    /// How many fillings, combinations or links a person goes through.
    pub fn sifted(&self) -> u32 {
        // Nobody lists more fillings than this. A higher cap would let one vague cage make the whole score.
        const MOST_FILLINGS: u32 = 500;
        match self.reason {
            Reason::Fillings { sifted, .. } => sifted.min(MOST_FILLINGS),
            Reason::Remainder { houses, cells, .. } => houses.count_ones() * cells.count_ones(),
            Reason::Difference { houses, ref terms, .. } => houses.count_ones() * terms.len() as u32,
            Reason::Area { ref runs, .. } => runs.len() as u32,
            Reason::Signs { ref cells, .. } => cells.len() as u32 - 1,
            Reason::Chain { length, .. } => length as u32,
            _ => 1,
        }
    }
}

/// The steps that one technique can take in one position.
#[derive(Debug, Clone)]
pub struct Moves {
    pub technique: Technique,
    steps: Vec<Move>,
    effects: Vec<Effect>,
    /// What earlier steps already do to each cell, so that no two steps have the same effect.
    claimed: Vec<Digits>,
    /// Whether two steps may have the same effect. Then `claimed` is cleared after each.
    overlap: bool,
    /// How many steps `keep_only` dropped. The score still counts them, because a step is easier to find when there are
    /// many.
    pub passed_over: usize,
}

impl Default for Moves {
    fn default() -> Self {
        Self {
            technique: Technique::LastCell,
            steps: Vec::new(),
            effects: Vec::new(),
            claimed: Vec::new(),
            overlap: false,
            passed_over: 0,
        }
    }
}

impl Moves {
    /// Moves in which each step has all its effects, whatever the others do.
    pub fn overlapping() -> Self {
        Self { overlap: true, ..Self::default() }
    }

    pub fn begin(&mut self, technique: Technique, cells: usize) {
        self.technique = technique;
        self.steps.clear();
        self.passed_over = 0;
        self.effects.drain(..).for_each(|effect| self.claimed[usize::from(effect.at)] = 0);
        self.claimed.resize(cells, 0);
    }

    /// Adds an effect to the step being built, without any digits that are already `claimed`. `digits` must be among
    /// the cell's candidates.
    #[inline]
    pub fn affect(&mut self, cell: usize, digits: Digits) {
        let digits = digits & !self.claimed[cell];
        if digits != 0 {
            self.claimed[cell] |= digits;
            self.effects.push(Effect { at: cell as u16, candidates: digits });
        }
    }

    pub fn strike(&mut self, cells: impl BitSet, digits: Digits, candidates: &[Digits]) {
        cells.each(|cell| self.affect(cell, candidates[cell] & digits));
    }

    /// Ends the step under way, which counts only if it does something.
    #[inline]
    pub fn conclude(&mut self, reason: impl FnOnce() -> Reason) {
        let effects = self.steps.last().map_or(0, |step| step.effects.end)..self.effects.len();
        if !effects.is_empty() {
            if self.overlap {
                self.effects[effects.clone()].iter().for_each(|effect| self.claimed[usize::from(effect.at)] = 0);
            }
            self.steps.push(Move { reason: reason(), effects });
        }
    }

    /// Drops every step but one.
    pub fn keep_only(&mut self, at: usize) {
        let (Deduction { reason, effects, .. }, others) = (self.deduction(&self.steps[at]), self.steps.len() - 1);
        self.begin(self.technique, self.claimed.len());
        effects.iter().for_each(|effect| self.affect(effect.at.into(), effect.candidates));
        self.conclude(|| reason);
        self.passed_over = others;
    }

    fn deduction(&self, step: &Move) -> Deduction {
        let (rung, writes) = (self.technique as usize, self.technique.places_digits());
        Deduction { rung, writes, reason: step.reason.clone(), effects: self.effects_of(step).into() }
    }

    pub fn deductions(&self) -> impl Iterator<Item = Deduction> {
        self.steps.iter().map(|step| self.deduction(step))
    }

    pub fn steps(&self) -> &[Move] {
        &self.steps
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub fn effects_of(&self, step: &Move) -> &[Effect] {
        &self.effects[step.effects.clone()]
    }
}
