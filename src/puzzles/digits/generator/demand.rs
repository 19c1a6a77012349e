//! What a puzzle must be like to pass, and how far one is from that.

use std::ops::RangeInclusive;

use super::Setup;
use crate::puzzles::digits::grade::{Climb, Technique};
use crate::puzzles::digits::puzzle::Topology;
use crate::puzzles::{Band, Options, Rating, Rng};

/// The band below must stall with at least one cell in this many open. Asking for more would make the band felt
/// earlier in the solve, and throw more puzzles away.
pub const CELLS_PER_OPEN_CELL: usize = 5;

/// A solve has at most `MOST_CHAINS` chains, or in a large grid one for each `CELLS_PER_CHAIN` cells.
const MOST_CHAINS: usize = 3;
const CELLS_PER_CHAIN: usize = 100;

/// The share of expert puzzles that are allowed a chain from the first attempt. The smallest grids have too few without
/// one to fill a book.
const CHAIN_PERCENT: usize = 12;

/// While a puzzle lacks the technique that it `needs`, it is steered toward up to this many steps of that band. More
/// would find rarer techniques, in longer solves.
const MANY_STEPS: u32 = 24;

/// What a kind would like of one puzzle beyond its band, so that a book has the mix that published ones do.
#[derive(Debug, Clone, Default)]
pub struct Wish {
    /// A rung of the band that should be the hardest.
    pub leans_on: Option<Technique>,
    /// How often the band should be needed, with a digit written in between.
    pub moments: u32,
    pub scores: Option<RangeInclusive<f64>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Demand {
    band: Band,
    needs: Option<Technique>,
    /// The rungs up to `top` must solve the puzzle, and those up to `floor` must not.
    pub top: Technique,
    pub floor: Option<Technique>,
    /// Whether a wish has raised the floor into the band.
    leans: bool,
    /// How much the band must be needed: the fewest cells that are open where `floor` stalls, the fewest steps and the
    /// fewest separate moments.
    pub margin: usize,
    least_steps: u32,
    least_moments: u32,
    most_chains: u32,
    pub scores: RangeInclusive<f64>,
    pub givens: Option<RangeInclusive<usize>>,
}

/// The fewest steps of its own band that a puzzle must need. One is enough for a small grid. A larger one needs two or
/// more, so that its label does not rest on one corner. A grid of several squares needs one for each square after the
/// first. More would make labels firmer and puzzles slower to find.
fn least_steps(cells: usize, squares: usize) -> u32 {
    match cells {
        ..=36 => 1,
        _ if squares > 1 => squares as u32 - 1,
        _ => 2.max((cells * cells / 10_000).min(cells / 25) as u32),
    }
}

fn few_chains(setup: &Setup) -> u32 {
    MOST_CHAINS.max(setup.topology.tops().filled() / CELLS_PER_CHAIN) as u32
}

impl Setup<'_> {
    /// The highest rung that applies to the kind and passes `test`.
    fn highest(&self, test: impl Fn(Technique) -> bool) -> Option<Technique> {
        self.features.techniques().rfind(|&rung| test(rung))
    }

    /// The technique that `needs` names, if it can be the hardest of a puzzle in this band. An easier one need only be
    /// on the path. Singles alone never solve a puzzle with cages, so there a single is treated as an easier one.
    pub(super) fn lesson(&self, band: Band) -> Option<Technique> {
        let can_be_hardest = |needs: Technique| needs > Technique::NakedSingle || !self.features.has_cages();
        self.needs().filter(|&needs| needs.band(&self.topology) == band && can_be_hardest(needs))
    }
}

impl Demand {
    /// What the band and the options ask.
    pub fn required(setup: &Setup, band: Band) -> Self {
        let (options, cells) = (setup.options, setup.topology.tops().filled());
        let band_of = |technique: Technique| technique.band(&setup.topology);
        let up_to = options.up_to.and_then(Technique::of);
        let is_allowed = |rung| band_of(rung) <= band && up_to.is_none_or(|up_to| rung <= up_to);
        let spare = usize::from(setup.symmetric);
        Self {
            band,
            needs: setup.needs(),
            top: setup.highest(is_allowed).unwrap_or(Technique::LastCell),
            floor: setup.highest(|rung| setup.lesson(band).map_or(band_of(rung) < band, |lesson| rung < lesson)),
            leans: false,
            margin: cells / CELLS_PER_OPEN_CELL,
            least_steps: if options.needs.is_none() { least_steps(cells, setup.topology.squares().len()) } else { 1 },
            least_moments: 0,
            // The rarest techniques only turn up in long solves.
            most_chains: if options.needs.is_none() { few_chains(setup) } else { u32::MAX },
            scores: options.scores(),
            givens: options.givens.map(|givens| givens.0.saturating_sub(spare)..=givens.0 + spare),
        }
    }

    /// Adds what is only wished for: that the technique in `needs` is the hardest, that no chain is needed, and the
    /// kind's own wish.
    pub fn wished(&self, setup: &Setup, wish: Wish, rng: &mut Rng) -> Self {
        let mut wished = Self { most_chains: few_chains(setup), ..self.clone() };
        if let Some(lesson) = setup.lesson(self.band) {
            wished.top = lesson;
        } else if self.top == Technique::Chain && !rng.percent(CHAIN_PERCENT) {
            wished.top = setup.highest(|rung| rung < Technique::Chain).unwrap_or(self.top);
        }
        // A section that sets `needs` or a score overrides the kind's wish.
        if let Options { needs: None, min_score: None, max_score: None, .. } = setup.options {
            wished.least_moments = wish.moments;
            wished.scores = wish.scores.unwrap_or(wished.scores);
            if let Some(rung) = wish.leans_on.filter(|&rung| rung <= self.top) {
                (wished.top, wished.floor, wished.leans) = (rung, setup.highest(|lower| lower < rung), true);
            }
        }
        wished
    }

    /// Whether a climb is enough to judge a draft. It is not if a technique or a score is asked for, or if a wish hides
    /// part of the band below the floor.
    pub fn is_ranked_by_climb(&self) -> bool {
        self.needs.is_none() && !self.leans && self.scores == (0.0..=f64::INFINITY)
    }

    /// Fails with the shortfall if a climb already shows it, which saves a grade.
    pub fn admit(&self, climb: Climb) -> Result<(), usize> {
        let faults = self.least_steps.saturating_sub(climb.steps) + self.least_moments.saturating_sub(climb.moments);
        if faults > 0 && self.is_ranked_by_climb() { Err(faults as usize * self.margin.max(1)) } else { Ok(()) }
    }

    /// How far a rating is from passing, in open cells: a missing step counts as much as the whole margin.
    pub fn shortfall(&self, rating: &Rating, moments: u32, topology: &Topology) -> usize {
        let uses = |technique: Technique| rating.steps(technique.rung());
        let is_in = |band, rung| Technique::of(rung).is_some_and(|technique| technique.band(topology) == band);
        let steps = |band| rating.uses.iter().filter(|(rung, _)| is_in(band, rung)).map(|(_, steps)| steps).sum();
        let missing = self.needs.filter(|&needs| uses(needs) == 0);
        // The more often a solve needs a technique's band, the likelier it is to need that technique.
        let unlikeliness = missing.map_or(0, |needs| MANY_STEPS.saturating_sub(steps(needs.band(topology))));
        let faults = u32::from(rating.band != self.band || rating.hardest.and_then(Technique::of) > Some(self.top))
            + u32::from(missing.is_some())
            + self.least_steps.saturating_sub(steps(self.band))
            + self.least_moments.saturating_sub(moments)
            + uses(Technique::Chain).saturating_sub(self.most_chains);
        // Each hundredth by which the score is out counts as a cell.
        let gap = rating.hundredths_outside(&self.scores);
        faults as usize * self.margin.max(1) + gap + unlikeliness as usize
    }
}
