//! Choosing given digits.

use smallvec::SmallVec;

use super::context::{Context, random_open_cell};
use super::unavoidable::unavoidable_sets;
use crate::puzzles::digits::engine::bits::{MOST_CELLS, digit, digits_up_to, is_settled};
use crate::puzzles::digits::engine::{BitSet, Model, Narrow, Width};
use crate::puzzles::{Band, Proved, Rng};

/// How often a given is traded for another in a puzzle that needs its band but falls short in another way. More would
/// rescue more grids, and spend longer on hopeless ones.
const TRADES: usize = 100;

/// Choices of givens that a solved grid gets. More would save cutting and filling, and spend longer on a grid that has
/// few puzzles of the band.
pub const CHOICES: usize = 8;

/// After this many attempts, a medium puzzle is first stripped of every given that it can lose, and is filled up again
/// once it needs its band. That costs more than a lucky first attempt, and much less than the twenty that a 9×9 Sudoku
/// takes on average. Harder bands aim for so few givens that it would gain them nothing.
const PLAIN_ATTEMPTS: u32 = 4;

/// What each step of `Context::push` takes from the givens of a preset, in hundredths.
const PUSH_PERCENT: i32 = 5;

/// Fills a blank grid and makes a puzzle of it by givens alone. `preset` says how many a band aims for, and the puzzle
/// has more where its band needs them.
pub fn attempt<W: Width>(
    model: Model<W>,
    symmetric: bool,
    preset: impl Fn(Band, &mut Rng) -> usize,
    context: &mut Context,
) -> Option<Proved> {
    let solution = &context.fill(&model)?;
    let mut givens = Givens::new(model, solution, symmetric);
    context.try_often(CHOICES, |context| {
        let aim = aim(preset(context.asked.max(context.band), context.rng), context);
        givens.choose(aim, context)?;
        givens.finish(aim, context)
    })
}

/// The givens to start with. A puzzle with many seldom needs a hard band by chance, so every other attempt finds one
/// with the preset's number and adds the rest afterwards.
pub fn aim(preset: usize, context: &Context) -> usize {
    match context.demand.givens.as_ref().map(|wanted| wanted.start().midpoint(*wanted.end())) {
        Some(wanted) if context.attempts % 2 == 1 => wanted,
        Some(wanted) => wanted.min(preset),
        None => preset * (100 - PUSH_PERCENT * context.push) as usize / 100,
    }
}

pub struct Givens<'a, W: Width = Narrow> {
    pub model: Model<W>,
    solution: &'a [u8],
    /// Whether each given has a partner under a half turn.
    symmetric: bool,
    pub cells: W::Cells,
    /// Sets of cells whose digits could trade places, so that each set must keep a given.
    unavoidable: SmallVec<[W::Cells; 64]>,
}

impl<'a, W: Width> Givens<'a, W> {
    /// Starts with none.
    pub fn new(model: Model<W>, solution: &'a [u8], symmetric: bool) -> Self {
        let is_bare = model.cages.is_empty() && model.signs.is_empty();
        let unavoidable = if is_bare { unavoidable_sets(&model.houses, solution) } else { SmallVec::new() };
        Self { model, solution, symmetric, cells: W::Cells::NONE, unavoidable }
    }

    /// Chooses afresh about `aim` givens from which the ladder solves the puzzle, in a grid with no other clues.
    pub fn choose(&mut self, aim: usize, context: &mut Context) -> Option<()> {
        self.cells.each(|cell| self.set(cell, false));
        self.scatter(aim, context);
        self.complete(context)?;
        let goes_bare = context.band == Band::Medium && context.attempts > PLAIN_ATTEMPTS;
        self.thin_out(if goes_bare { 0 } else { aim }, context);
        Some(())
    }

    /// Makes chosen givens meet the demand, if they are near enough to it to be worth the trouble.
    pub fn finish(&mut self, aim: usize, context: &mut Context) -> Option<Proved> {
        let open = context.solve_to_floor(&self.model);
        if open == 0 {
            return None;
        }
        if open >= context.demand.margin
            && self.cells.size() + usize::from(self.symmetric) >= aim
            && let Ok(proved) = context.inspect(&self.model, self.solution)
        {
            return Some(proved);
        }
        self.harden(aim, TRADES, context)?;
        self.pad(aim, context, |_, _| true);
        self.inspect(context)
    }

    /// How far the puzzle is from the demand. A given too many counts as much as a missing step.
    fn shortfall(&self, context: &mut Context) -> usize {
        let excess = context.demand.givens.as_ref().map_or(0, |wanted| self.cells.size().saturating_sub(*wanted.end()));
        let shortfall = context.shortfall(&self.model, self.solution);
        shortfall.map_or(usize::MAX, |shortfall| shortfall + excess * context.demand.margin)
    }

    /// Trades givens until the puzzle meets the demand. Unlike a fresh start, that keeps what one part of the grid has
    /// gained while another changes.
    pub fn harden(&mut self, aim: usize, trades: usize, context: &mut Context) -> Option<()> {
        let mut shortfall = self.shortfall(context);
        for _ in 0..trades {
            if shortfall == 0 {
                return Some(());
            }
            let (start, cells) = (self.model.start.clone(), self.cells);
            let added = random_open_cell(&start, context.rng).filter(|_| context.spend(0))?;
            self.set(added, true);
            // Only a given that shares a house with the new one is likely to have become needless.
            let peers = &self.model.houses.peers;
            let near = cells & self.pair(added).into_iter().fold(W::Cells::NONE, |near, cell| near | peers[cell]);
            for cell in self.shuffled(context.rng).into_iter().filter(|&cell| near.has(cell)) {
                if self.cells.size() > aim {
                    self.try_without(cell, context);
                }
            }
            let is_no_fuller = self.cells.size() <= cells.size().max(aim);
            match is_no_fuller.then(|| self.shortfall(context)) {
                Some(new) if new <= shortfall => shortfall = new,
                _ => (self.model.start, self.cells) = (start, cells),
            }
        }
        None
    }

    /// Adds givens up to the wanted number, or else to `aim`, each only if the puzzle then still meets the demand and
    /// `holds`.
    pub fn pad(&mut self, aim: usize, context: &mut Context, holds: impl Fn(&Self, &mut Context) -> bool) {
        let least =
            context.demand.givens.as_ref().map_or(aim.saturating_sub(self.symmetric.into()), |wanted| *wanted.start());
        if self.cells.size() >= least {
            return;
        }
        let mut cells = Vec::from_iter((0..self.solution.len()).filter(|&cell| cell <= self.pair(cell)[1]));
        context.rng.shuffle(&mut cells);
        for cell in cells {
            if self.cells.size() < least && !is_settled(self.model.start[cell]) {
                self.set(cell, true);
                let stays = self.shortfall(context) == 0 && holds(self, context);
                self.set(cell, stays);
            }
        }
    }

    /// The puzzle, if it meets the demand.
    pub fn inspect(&self, context: &mut Context) -> Option<Proved> {
        if context.solve_to_floor(&self.model) < context.demand.margin {
            return None;
        }
        context.inspect(&self.model, self.solution).ok()
    }

    fn pair(&self, cell: usize) -> [usize; 2] {
        [cell, if self.symmetric { self.solution.len() - 1 - cell } else { cell }]
    }

    pub fn set(&mut self, cell: usize, given: bool) {
        for cell in self.pair(cell) {
            let (top, only) = (self.model.topology.tops().digits()[cell], W::Cells::only(cell));
            self.model.start[cell] = if given { digit(self.solution[cell]) } else { digits_up_to(top) };
            self.cells = if given { self.cells | only } else { self.cells & !only };
        }
    }

    /// Puts a given in each unavoidable set, then more at random until there are `least`.
    pub fn scatter(&mut self, least: usize, context: &mut Context) {
        for at in 0..self.unavoidable.len() {
            let set = self.unavoidable[at];
            if (set & self.cells).is_empty() {
                let cell = set.members().nth(context.rng.below(set.size())).expect("the place is within the set");
                self.set(cell, true);
            }
        }
        while self.cells.size() < least
            && let Some(cell) = random_open_cell(&self.model.start, context.rng)
        {
            self.set(cell, true);
        }
    }

    /// Adds a given wherever the ladder stalls, until it no longer does.
    pub fn complete(&mut self, context: &mut Context) -> Option<()> {
        context.ladder.start(&self.model, &self.model.start);
        while !context.go_on_to_top(&self.model, self.solution) {
            let cell = random_open_cell(context.ladder.candidates(), context.rng)?;
            self.set(cell, true);
            self.pair(cell).into_iter().for_each(|cell| context.ladder.give(&self.model, cell, self.solution[cell]));
        }
        Some(())
    }

    /// One given of each pair, in a random order.
    fn shuffled(&self, rng: &mut Rng) -> SmallVec<[usize; MOST_CELLS]> {
        let mut cells: SmallVec<_> = self.cells.members().filter(|&cell| cell <= self.pair(cell)[1]).collect();
        rng.shuffle(&mut cells);
        cells
    }

    /// Takes out givens that the ladder can do without, until `most` are left or none can go.
    pub fn thin_out(&mut self, most: usize, context: &mut Context) {
        for cell in self.shuffled(context.rng) {
            if self.cells.size() > most {
                self.try_without(cell, context);
            }
        }
    }

    /// Takes a given out of a puzzle that the ladder solves, if the ladder can do without it. The last given of an
    /// unavoidable set is kept without trying.
    pub fn try_without(&mut self, cell: usize, context: &mut Context) -> bool {
        self.set(cell, false);
        let can_go = self.unavoidable.iter().all(|&set| !(set & self.cells).is_empty())
            && context.recovers(&self.model, self.solution, self.pair(cell));
        self.set(cell, !can_go);
        can_go
    }
}
