//! What the band and the options ask of a puzzle.

use std::ops::RangeInclusive;

use super::grade::Grade;
use super::logic::{Finder, Ladder};
use crate::puzzles::{Band, Options};

/// A solve needs a longer chain at most this often, unless the options ask for more.
const MOST_CHAINS: u32 = 3;

/// What a puzzle must be like.
#[derive(Clone)]
pub struct Demand {
    /// The lowest `enough` rungs must solve it, and the lowest `too_few` must not.
    pub enough: usize,
    pub too_few: usize,
    /// A rung that the solve must use.
    needs: Option<usize>,
    scores: RangeInclusive<f64>,
}

impl Demand {
    pub fn new<Own>(ladder: &Ladder<Own>, band: Band, options: &Options) -> Self {
        let place = |rung| ladder.rungs.iter().position(|own| own == rung);
        let below = ladder.rungs.partition_point(|rung| rung.band < band);
        let enough = ladder.rungs.partition_point(|rung| rung.band <= band);
        let enough = options.up_to.and_then(place).map_or(enough, |top| enough.min(top + 1));
        let needs = options.needs.and_then(place);
        let scores = options.min_score.unwrap_or(0.0)..=options.max_score.unwrap_or(f64::INFINITY);
        // A technique of the band itself is made the hardest, so that the hint for the crux names it.
        match needs.filter(|&needs| needs >= below.max(ladder.followed)) {
            Some(needs) => Self { enough: needs + 1, too_few: needs, needs: None, scores },
            None => Self { enough, too_few: below, needs, scores },
        }
    }

    /// What a first draft aims at. Chains are slow to look for, so it does without them.
    pub fn first_stage<Own>(&self, ladder: &Ladder<Own>) -> Self {
        let direct = ladder.direct();
        match self.enough <= direct {
            true => self.clone(),
            false => Self { enough: direct, too_few: 0, needs: None, scores: 0.0..=f64::INFINITY },
        }
    }

    /// Whether it asks for more than that the right rungs solve the puzzle.
    pub fn needs_grade<Own>(&self, ladder: &Ladder<Own>) -> bool {
        self.needs.is_some() || self.enough > ladder.direct() || self.scores != (0.0..=f64::INFINITY)
    }

    /// How far the grade of a draft that the right rungs solve is from passing. A fault counts as much as `margin`.
    pub fn shortfall<Own>(&self, ladder: &Ladder<Own>, Grade { rating, rounds, .. }: &Grade, margin: usize) -> usize {
        let is_long = |rung: &usize| matches!(ladder.finders[*rung], Finder::Chain(2..));
        let chains: u32 = (0..rounds.len()).filter(is_long).map(|rung| rounds[rung]).sum();
        let excess = if *self.scores.start() > 0.0 { 0 } else { chains.saturating_sub(MOST_CHAINS) as usize };
        let is_missing = self.needs.is_some_and(|needs| rounds[needs] == 0);
        // Each hundredth by which the score is out counts as a mark.
        let gap = (rating.score - rating.score.clamp(*self.scores.start(), *self.scores.end())).abs();
        (excess + usize::from(is_missing)) * margin + (100.0 * gap / rating.score.max(1.0)).ceil().min(1e6) as usize
    }
}
