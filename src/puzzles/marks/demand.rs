//! What the band and the options ask of a puzzle.

use std::ops::RangeInclusive;

use super::grade::Grade;
use super::logic::{Finder, Ladder};
use crate::puzzles::{Band, Options};

/// A solve needs a chain of several waves at most this often, unless the options ask for more.
const MOST_CHAINS: u32 = 3;

const ANY_SCORE: RangeInclusive<f64> = 0.0..=f64::INFINITY;

/// What a puzzle must be like.
#[derive(Clone)]
pub struct Demand {
    /// The lowest `enough` rungs must solve it, and the lowest `too_few` must not.
    pub enough: usize,
    pub too_few: usize,
    /// A rung that the solve must use.
    needs: Option<usize>,
    scores: RangeInclusive<f64>,
    most_chains: Option<u32>,
}

impl Demand {
    pub fn new<Own>(ladder: &Ladder<Own>, band: Band, options: &Options) -> Self {
        let place = |rung| ladder.rungs.iter().position(|own| own == rung);
        let below = ladder.rungs.partition_point(|rung| rung.band < band);
        let enough = ladder.rungs.partition_point(|rung| rung.band <= band);
        let enough = options.up_to.and_then(place).map_or(enough, |top| enough.min(top + 1));
        let needs = options.needs.and_then(place);
        let scores = options.scores();
        let most_chains = (band == Band::Expert && options.min_score.is_none()).then_some(MOST_CHAINS);
        // A reader would hardly find a chain that is longer than a short one, so a puzzle needs it only on request.
        let short = ladder.finders.iter().position(|finder| matches!(finder, Finder::Chain(2..)));
        let enough = short.filter(|_| most_chains.is_some()).map_or(enough, |short| enough.min(short + 1));
        // A technique of the band itself is made the hardest, so that the hint for the crux names it.
        match needs.filter(|&needs| needs >= below.max(ladder.followed)) {
            Some(needs) => Self { enough: needs + 1, too_few: needs, needs: None, scores, most_chains },
            None => Self { enough, too_few: below, needs, scores, most_chains },
        }
    }

    /// What a draft aims at in turn, ending with this. Chains are slow to look for, so at first it does without them,
    /// and a grade means little until the right rungs solve it.
    pub fn stages<Own>(self, ladder: &Ladder<Own>) -> Vec<Self> {
        let plain = Self { needs: None, scores: ANY_SCORE, most_chains: None, ..self };
        let first =
            (plain.enough > ladder.direct()).then(|| Self { enough: ladder.direct(), too_few: 0, ..plain.clone() });
        first.into_iter().chain([plain]).chain(self.needs_grade().then_some(self)).collect()
    }

    /// Whether it asks for more than that the right rungs solve the puzzle.
    pub fn needs_grade(&self) -> bool {
        self.needs.is_some() || self.most_chains.is_some() || self.scores != ANY_SCORE
    }

    /// How far the grade of a draft that the right rungs solve is from passing. A fault counts as much as `margin`.
    pub fn shortfall<Own>(&self, ladder: &Ladder<Own>, Grade { rating, rounds, .. }: &Grade, margin: usize) -> usize {
        let has_several_waves = |rung: &usize| matches!(ladder.finders[*rung], Finder::Chain(2..));
        let chains: u32 = (0..rounds.len()).filter(has_several_waves).map(|rung| rounds[rung]).sum();
        let excess = self.most_chains.map_or(0, |most| chains.saturating_sub(most) as usize);
        let is_missing = self.needs.is_some_and(|needs| rounds[needs] == 0);
        // Each hundredth by which the score is out counts as a mark.
        (excess + usize::from(is_missing)) * margin + rating.hundredths_outside(&self.scores)
    }
}
