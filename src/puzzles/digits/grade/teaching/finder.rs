//! Asking the techniques about any position, with no solve under way.

use std::ops::RangeInclusive;

use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, count, unsettled};
use crate::puzzles::digits::engine::{BitSet, Constraint, ConstraintSet, Model, Rule, Strength, Width};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Moves, Reason};
use crate::puzzles::digits::grade::techniques::{self, Features, Scratch};
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::{Band, Effect, candidates_at};

/// The rungs that look at one cage or run. In a story, one `Reason::Reading` stands in for all of them.
const CAGE_RUNGS: [Technique; 7] = {
    use Technique::*;
    [SoleSet, SumBounds, SoleCombination, CageDigits, CageFit, SumCombination, CageSift]
};

pub struct Finder {
    /// The techniques that apply to the puzzle.
    pub techniques: Vec<Technique>,
    scratch: Scratch,
    moves: Moves,
    /// The constraints that a look is kept to.
    focus: ConstraintSet,
}

impl Finder {
    pub fn new<W: Width>(model: &Model<W>) -> Self {
        let techniques = Features::new(&model.topology, &model.cage_types).techniques().collect();
        Self { techniques, scratch: Scratch::default(), moves: Moves::overlapping(), focus: ConstraintSet::default() }
    }

    /// Every step of a technique, or those in the cage or first house of `like`.
    pub fn look<W: Width>(&mut self, view: &View<W>, rung: Technique, like: Option<&Reason>) -> &Moves {
        match (like.and_then(Reason::cage), like.and_then(|like| like.houses().first().copied())) {
            (Some(cage), _) => self.focus.set_cage(cage),
            (_, Some(house)) => self.focus.set_houses::<W>(W::HouseSet::only(house)),
            _ => self.focus.set_all(view.model),
        }
        self.scratch.invalidate(!0);
        self.moves.begin(rung, view.candidates.len());
        techniques::find(&View { changed: &self.focus, ..*view }, &mut self.scratch, &mut self.moves);
        &self.moves
    }

    /// The digits that can be written in at once, by the easiest technique first. A cell may come several times.
    pub fn singles<W: Width>(&mut self, view: &View<W>, rungs: RangeInclusive<Technique>) -> Vec<Deduction> {
        let mut singles = Vec::new();
        for at in 0..self.techniques.partition_point(|&rung| rung <= Technique::NakedSingle) {
            let rung = self.techniques[at];
            if rung.places_digits() && rungs.contains(&rung) {
                singles.extend(self.look(view, rung, None).deductions());
            }
        }
        singles
    }

    /// One wave of a story: every deduction up to the medium band, or else those of the lowest rung that has any.
    pub fn wave<W: Width>(
        &mut self,
        view: &View<W>,
        top: Technique,
        [so_far, latest]: [&[Deduction]; 2],
    ) -> Vec<Deduction> {
        let reads_cages = !view.model.cages.is_empty() && top > Technique::NakedSingle;
        let mut found = if reads_cages { readings(view, top, so_far, latest) } else { Vec::new() };
        for at in 0..self.techniques.partition_point(|&rung| rung <= top) {
            let rung = self.techniques[at];
            let is_seen_already = rung.places_digits() || reads_cages && CAGE_RUNGS.contains(&rung);
            if !is_seen_already && (rung.usual_band() <= Band::Medium || found.is_empty()) {
                found.extend(self.look(view, rung, None).deductions());
            }
        }
        found
    }

    /// A reason like the deduction's own for all its effects, in this position.
    pub fn confirm<W: Width>(&mut self, view: &View<W>, step: &Deduction) -> Option<Reason> {
        if let Reason::Reading { cage, strength, .. } = step.reason {
            let (cage, mut buffer) = (&view.model.cages[cage], [0; MOST_CELLS]);
            let mut kept = cage.cells.iter().zip(read(cage, strength, view.candidates, &mut buffer));
            return kept
                .all(|(&cell, &kept)| candidates_at(&step.effects, cell) & kept == 0)
                .then(|| step.reason.clone());
        }
        let moves = self.look(view, step.technique(), Some(&step.reason));
        let covers = |found: &[Effect]| step.effects.iter().all(|it| it.candidates & !candidates_at(found, it.at) == 0);
        moves.steps().iter().find(|found| covers(moves.effects_of(found))).map(|found| found.reason.clone())
    }
}

/// What a reader is left with in a cage's cells after a good look at it alone.
fn read<'a>(
    cage: &Constraint,
    strength: Strength,
    all: &[Digits],
    buffer: &'a mut [Digits; MOST_CELLS],
) -> &'a [Digits] {
    let (cells, mut before) = (cage.gather(all, buffer), usize::MAX);
    loop {
        let left: usize = cells.iter().copied().map(count).sum();
        if left >= before {
            return cells;
        }
        before = left;
        cage.narrow(cells, strength);
    }
}

/// Reads each cage that the `latest` deductions changed, or every cage if there have been none.
fn readings<W: Width>(view: &View<W>, top: Technique, so_far: &[Deduction], latest: &[Deduction]) -> Vec<Deduction> {
    let (model, candidates, mut buffer) = (view.model, view.candidates, [0; MOST_CELLS]);
    let strength = if top.usual_band() <= Band::Easy { Strength::Simple } else { Strength::Sifting };
    // If the puzzle's hardest rung looks at one cage, a reading must count as that rung to be its crux.
    let rung = if CAGE_RUNGS.contains(&top) { top } else { Technique::CageFit } as usize;
    let mut is_news = Vec::from_iter(candidates.iter().map(|&cell| latest.is_empty() && unsettled(cell) != 0));
    latest.iter().flat_map(|step| &step.effects).for_each(|effect| is_news[usize::from(effect.at)] = true);
    let reading = |(number, cage): (usize, &Constraint)| {
        let kept = read(cage, strength, candidates, &mut buffer);
        if cage.indexes().zip(kept).all(|(cell, &kept)| candidates[cell] & !kept == 0) {
            return None;
        }
        // A reading tells all that earlier ones of the cage did, so it can be told in their place.
        let before = so_far.iter().rfind(|it| matches!(it.reason, Reason::Reading { cage, .. } if cage == number));
        let effects = cage.cells.iter().zip(kept).map(|(&at, &kept)| Effect {
            at,
            candidates: candidates[usize::from(at)] & !kept | before.map_or(0, |it| candidates_at(&it.effects, at)),
        });
        let (choices, listed) = choices(cage, kept, view.placed);
        let reason = Reason::Reading { cage: number, strength, choices, listed };
        Some(Deduction { rung, writes: false, reason, effects: effects.filter(|it| it.candidates != 0).collect() })
    };
    model
        .cages
        .iter()
        .enumerate()
        .filter(|(_, cage)| cage.indexes().any(|it| is_news[it]))
        .filter_map(reading)
        .collect()
}

/// Roughly how many sets of digits a reader must list for a cage, and the digits in them.
fn choices(cage: &Constraint, kept: &[Digits], placed: &[Digits]) -> (usize, Digits) {
    if let Rule::DistinctSum(run) = cage.rule {
        let written: arrayvec::ArrayVec<Digits, 9> =
            cage.indexes().map(|it| placed[it]).filter(|&it| it != 0).collect();
        let combinations = run.completing(&written);
        return (combinations.count_ones() as usize, run.span(combinations).0);
    }
    let empty = || cage.indexes().zip(kept).filter(|&(cell, _)| placed[cell] == 0);
    let digits = empty().fold(0, |all, (_, kept)| all | kept);
    (1 + count(digits).saturating_sub(empty().count()), digits)
}
