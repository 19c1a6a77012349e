//! Climbing the ladder: always the lowest rung that makes progress.

use smallvec::SmallVec;

use super::Technique;
use super::step::Moves;
use super::techniques::{self, Features, Scratch};
use super::view::View;
use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, digit, is_settled, ones, settled};
use crate::puzzles::digits::engine::{Board, ConstraintSet, Model, Strength, Width};

/// A solve under way. One ladder serves any number of puzzles without allocating again.
#[derive(Debug, Default)]
pub struct Ladder {
    board: Board,
    /// How the board was last propagated.
    strength: Option<Strength>,
    /// The digit written in each cell. The list is empty unless the solve goes in rounds.
    placed: Vec<Digits>,
    empty_cells: usize,
    /// What the model has, and the techniques that apply to that.
    features: Option<Features>,
    rungs: Rungs,
    /// For each word of a `ConstraintSet`, the changes that each technique has yet to look at.
    unseen: Vec<[u64; Technique::COUNT]>,
    changed: ConstraintSet,
    scratch: Scratch,
    moves: Moves,
}

/// What the rungs above a floor have done for a solve.
#[derive(Debug, Clone, Copy, Default)]
pub struct Climb {
    pub steps: u32,
    /// How often they were needed, with a digit written in between.
    pub moments: u32,
}

/// Techniques, a bit each.
type Rungs = u64;

/// Where the order of steps does not matter, these rungs are tried first. Among cages they remove the most for their
/// cost, and leave little work for the subsets.
const FRUITFUL: [Technique; 7] = {
    use Technique::*;
    [CageLine, BoxLine, RegionSum, RunMatching, LineCage, CagePair, LineSum]
};

fn up_to(top: Technique) -> Rungs {
    (2 << top as u32) - 1
}

impl Ladder {
    /// Starts from `candidates`, which are usually `model.start`.
    pub fn start<W: Width>(&mut self, model: &Model<W>, candidates: &[Digits]) {
        self.board.reset(model, candidates);
        let features = Features::new(&model.topology, &model.cage_types);
        if self.features.replace(features) != Some(features) {
            self.rungs = features.techniques().fold(0, |rungs, rung| rungs | 1 << rung as u32);
        }
        self.strength = None;
        self.placed.clear();
        self.unseen.clear();
    }

    /// Goes back to where an earlier `exhaust` of this model stalled, with new candidates for some cells.
    pub fn resume<W: Width>(
        &mut self,
        model: &Model<W>,
        stalled: &[Digits],
        cells: impl Iterator<Item = (usize, Digits)>,
    ) {
        self.board.restore(stalled);
        self.placed.clear();
        self.unseen.clear();
        self.scratch.invalidate(!0);
        cells.for_each(|(cell, candidates)| self.board.set(model, cell, candidates));
    }

    /// Adds a given to a solve under way.
    pub fn give<W: Width>(&mut self, model: &Model<W>, cell: usize, value: u8) {
        match self.placed.get(cell) {
            Some(0) => self.write(model, cell, digit(value)),
            _ => self.board.narrow(model, cell, digit(value)),
        }
    }

    pub fn candidates(&self) -> &[Digits] {
        self.board.candidates()
    }

    /// Cells still to solve. In rounds, one with a single candidate counts until it is written in.
    pub fn open_cells(&self) -> usize {
        if self.placed.is_empty() { self.board.open_cells() } else { self.empty_cells }
    }

    /// Whether digits are written in one by one, as the lowest rungs and a grade need.
    pub fn is_in_rounds(&self) -> bool {
        !self.placed.is_empty()
    }

    /// Effort spent since this ladder was made. Budgets count it, never time.
    pub fn work(&self) -> u64 {
        self.board.work
    }

    /// Deduces all that the rungs up to `top` can, in any order and keeping no record.
    ///
    /// The engine's propagators stand in for the rungs that they equal, which is many times faster than `next_round`.
    pub fn exhaust<W: Width>(&mut self, model: &Model<W>, top: Technique) {
        self.exhaust_until(model, top, |_| false);
    }

    /// The same, but it may stop in any position that `is_enough`.
    pub fn exhaust_until<W: Width>(&mut self, model: &Model<W>, top: Technique, is_enough: impl Fn(&[Digits]) -> bool) {
        let includes = |stage| self.rungs & up_to(stage) & !up_to(top) == 0;
        let (strength, covered) = match top {
            _ if includes(Technique::CageSift) => (Strength::Sifting, Technique::CageSift),
            _ if includes(Technique::CageFit) => (Strength::Simple, Technique::CageFit),
            _ => {
                while self.next_round(model, top) {
                    self.apply(model);
                }
                return;
            }
        };
        self.scratch.every_chain = true;
        let rungs = self.rungs & up_to(top) & !up_to(covered);
        if self.strength.replace(strength).is_some_and(|earlier| earlier != strength) || !self.placed.is_empty() {
            // A weaker pass may have taken constraints off the queue that this pass can get more from.
            self.placed.clear();
            self.board.queue_all(model);
        }
        let fruitful = FRUITFUL.into_iter().map(|rung| rung as usize).filter(|rung| rungs >> rung & 1 != 0);
        while self.board.propagate(model, strength).is_ok()
            && rungs != 0
            && self.open_cells() > 0
            && !is_enough(self.candidates())
            && self.find(model, fruitful.clone().chain(ones(rungs)))
        {
            self.apply(model);
        }
    }

    /// Goes on with the rungs up to `top`, from where those up to `floor` have stalled, and counts what that takes.
    ///
    /// Below `chain` it stalls in the same positions as `rate`, so it gives the same counts and is much quicker.
    pub fn climb<W: Width>(&mut self, model: &Model<W>, floor: Option<Technique>, top: Technique) -> Climb {
        let (mut climb, mut last_stall) = (Climb::default(), 0);
        let rungs = ones(self.rungs & up_to(top) & !floor.map_or(0, up_to));
        if floor.is_none() && !self.is_in_rounds() {
            self.write_givens(model);
        }
        while self.open_cells() > 0 && self.find(model, rungs.clone()) {
            // Here one round takes every chain. A grade would take only one, so only one is counted.
            climb.steps += if self.moves.technique == Technique::Chain { 1 } else { self.moves.steps().len() as u32 };
            climb.moments += u32::from(std::mem::replace(&mut last_stall, self.open_cells()) != self.open_cells());
            self.apply(model);
            floor.into_iter().for_each(|floor| self.exhaust(model, floor));
        }
        climb
    }

    /// Finds every open step of the lowest rung up to `top` that has one. `moves` shows them and `apply` takes them.
    pub fn next_round<W: Width>(&mut self, model: &Model<W>, top: Technique) -> bool {
        if self.placed.is_empty() {
            self.write_givens(model);
        }
        self.scratch.every_chain = false;
        let is_found = self.empty_cells > 0 && self.find(model, ones(self.rungs & up_to(top)));
        if is_found && self.moves.technique == Technique::Chain {
            self.keep_best_chain(model);
        }
        is_found
    }

    /// A chain is the last resort, so a round takes just one: that after which the routine rungs get furthest.
    fn keep_best_chain<W: Width>(&mut self, model: &Model<W>) {
        let mut trial = Board::default();
        let candidates_left = |&at: &usize| {
            let effect = self.moves.effects()[at];
            trial.reset(model, self.board.candidates());
            trial.narrow(model, effect.at.into(), !effect.candidates);
            _ = trial.propagate(model, Strength::Sifting);
            trial.candidates().iter().map(|&cell| W::count(cell)).sum::<usize>()
        };
        let best = (0..self.moves.steps().len()).min_by_key(candidates_left);
        self.moves.keep_only(best.unwrap_or(0));
        self.board.work += trial.work;
    }

    /// Like `next_round`, with chains of any length.
    pub(super) fn next_long_chains<W: Width>(&mut self, model: &Model<W>) -> bool {
        self.moves.begin(Technique::Chain, model.start.len());
        let view =
            View { model, candidates: self.board.candidates(), placed: &self.placed, changed: ConstraintSet::NONE };
        self.scratch.find_long_chains(&view, &mut self.moves);
        !self.moves.steps().is_empty()
    }

    pub(super) fn moves(&self) -> &Moves {
        &self.moves
    }

    pub(super) fn view<'a, W: Width>(&'a self, model: &'a Model<W>) -> View<'a, W> {
        View { model, candidates: self.board.candidates(), placed: &self.placed, changed: ConstraintSet::NONE }
    }

    pub fn apply<W: Width>(&mut self, model: &Model<W>) {
        let effects = self.moves.effects().iter().map(|effect| (usize::from(effect.at), effect.candidates));
        if self.moves.technique.places_digits() {
            self.empty_cells -= effects.len();
            write_in(&mut self.board, &mut self.placed, model, effects);
        } else {
            effects.for_each(|(cell, digits)| self.board.narrow(model, cell, !digits));
        }
    }

    pub(super) fn strike<W: Width>(&mut self, model: &Model<W>, cell: usize, digits: Digits) {
        self.board.narrow(model, cell, !digits);
    }

    pub(super) fn put_back(&mut self, cell: usize, digits: Digits) {
        self.board.put_back(cell, digits);
    }

    /// Collects the steps of the first of these rungs that has any.
    fn find<W: Width>(&mut self, model: &Model<W>, mut rungs: impl Iterator<Item = usize>) -> bool {
        self.note_changes();
        rungs.any(|rung| self.look_for(model, rung))
    }

    fn note_changes(&mut self) {
        self.board.take_changes(&mut self.changed);
        self.scratch.invalidate(self.changed.houses_of_cages());
        for (word, &changes) in self.changed.words().iter().enumerate() {
            match self.unseen.get_mut(word) {
                Some(_) if changes == 0 => {}
                Some(unseen) => unseen.iter_mut().for_each(|rung| *rung |= changes),
                None => self.unseen.push([changes; Technique::COUNT]),
            }
        }
    }

    fn look_for<W: Width>(&mut self, model: &Model<W>, rung: usize) -> bool {
        self.changed.set_words(self.unseen.iter_mut().map(|unseen| std::mem::take(&mut unseen[rung])));
        if self.changed.is_empty() {
            return false;
        }
        let technique = Technique::ALL[rung];
        self.board.work += model.start.len() as u64 * technique.work_per_cell() / 16;
        self.moves.begin(technique, model.start.len());
        let view = View { model, candidates: self.board.candidates(), placed: &self.placed, changed: &self.changed };
        techniques::find(&view, &mut self.scratch, &mut self.moves);
        !self.moves.steps().is_empty()
    }

    pub(super) fn write_givens<W: Width>(&mut self, model: &Model<W>) {
        self.placed.extend(self.board.candidates().iter().map(|&cell| settled(cell)));
        model.lone_cells.iter().for_each(|&cell| self.placed[cell] = 0);
        self.empty_cells = self.board.open_cells() + model.lone_cells.len();
        let givens = self.placed.iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
        strike_from_peers(&mut self.board, model, SmallVec::<[_; MOST_CELLS]>::from_iter(givens).iter().copied());
    }

    pub(super) fn write<W: Width>(&mut self, model: &Model<W>, cell: usize, digit: Digits) {
        self.empty_cells -= 1;
        write_in(&mut self.board, &mut self.placed, model, std::iter::once((cell, digit)));
    }
}

/// Writes digits in. Striking them from the cells that they see is bookkeeping, not a step.
fn write_in<W: Width>(
    board: &mut Board,
    placed: &mut [Digits],
    model: &Model<W>,
    digits: impl Iterator<Item = (usize, Digits)> + Clone,
) {
    for (cell, digit) in digits.clone() {
        debug_assert!(is_settled(digit) && placed[cell] == 0);
        placed[cell] = digit;
        board.set(model, cell, digit);
    }
    strike_from_peers(board, model, digits);
}

fn strike_from_peers<W: Width>(
    board: &mut Board,
    model: &Model<W>,
    digits: impl Iterator<Item = (usize, Digits)> + Clone,
) {
    if !model.houses.is_empty() {
        board.strike_from_peers(model, digits.clone());
    }
    for (cell, digit) in digits.take_while(|_| !model.cages.is_empty()) {
        for cage in model.cages_of(cell).map(|cage| &model.cages[cage]) {
            if !cage.cage_type.allows_repeats() {
                cage.indexes().filter(|&peer| peer != cell).for_each(|peer| board.narrow(model, peer, !digit));
            }
        }
    }
}
