//! Asking the techniques about any position, with no solve under way.

use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS};
use crate::puzzles::digits::engine::{BitSet, Board, Constraint, Model, Strength, Width};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Effect, Moves, Reason, removed_from};
use crate::puzzles::digits::grade::techniques::{self, Features, Scratch};
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::ladder::Band;

/// The rungs that read one cage or run, from the one that a person sees first.
const CAGE_RUNGS: [Technique; 7] = {
    use Technique::*;
    [SoleSet, SoleCombination, SumBounds, CageDigits, CageFit, SumCombination, CageSift]
};

pub struct Finder<'a, W: Width> {
    pub model: &'a Model<W>,
    /// What a reader sees in one cage at a time, which stands in for `CAGE_RUNGS`. None in the lowest band.
    pub strength: Option<Strength>,
    /// The other rungs that a reader tries all the time, and those that are kept for when these fail.
    pub routine: Vec<Technique>,
    pub reserve: Vec<Technique>,
    singles: Vec<Technique>,
    scratch: Scratch,
    moves: Moves,
    /// Every constraint, and those that a look is kept to, in the layout of `View::changed`.
    everything: Vec<u64>,
    focus: Vec<u64>,
}

impl<'a, W: Width> Finder<'a, W> {
    pub fn new(model: &'a Model<W>, hardest: Technique) -> Self {
        let features = Features::new(&model.topology, &model.cage_types);
        let strength = match hardest.usual_band() {
            _ if !features.has_cages() || hardest <= Technique::NakedSingle => None,
            Band::Kids | Band::Easy => Some(Strength::Simple),
            _ => Some(Strength::Sifting),
        };
        let known = features.techniques().filter(|rung| *rung <= hardest);
        let (singles, others): (Vec<_>, Vec<_>) = known.partition(|rung| rung.places_digits());
        let others = others.into_iter().filter(|rung| strength.is_none() || !CAGE_RUNGS.contains(rung));
        let (routine, reserve) = others.partition(|rung| rung.usual_band() <= Band::Medium);
        let (mut board, scratch) = (Board::default(), Scratch::default());
        board.reset(model, &model.start);
        let (everything, moves) = (board.take_changes().collect(), Moves::overlapping());
        Self { model, strength, routine, reserve, singles, scratch, moves, everything, focus: Vec::new() }
    }

    /// Every step of a technique, or those in the cage or house of `like`.
    pub fn look(&mut self, rung: Technique, like: Option<&Reason>, candidates: &[Digits], placed: &[Digits]) -> &Moves {
        self.focus.clone_from(&self.everything);
        if let Some(cage) = like.and_then(Reason::cage) {
            self.focus.fill(0);
            self.focus[1 + cage / 64] = 1 << (cage % 64);
        } else if let Some(house) = like.and_then(Reason::house) {
            self.focus.fill(0);
            (0..W::HouseSet::WORDS).for_each(|word| self.focus[word] = W::HouseSet::only(house).word(word));
            self.focus[0] |= if W::IS_NARROW { self.focus[0] << 32 } else { 0 };
        }
        self.scratch.invalidate(!0);
        self.moves.begin(rung, candidates.len());
        let view = View { model: self.model, candidates, placed, changed: &self.focus };
        techniques::find(&view, &mut self.scratch, &mut self.moves);
        &self.moves
    }

    pub fn singles(&mut self, candidates: &[Digits], placed: &[Digits]) -> Vec<Deduction> {
        let mut singles = Vec::new();
        for at in 0..self.singles.len() {
            singles.extend(self.look(self.singles[at], None, candidates, placed).deductions());
        }
        singles
    }

    /// What a reader is left with in a cage's cells after a good look at it alone.
    pub fn read_cage<'b>(
        &self,
        cage: &Constraint,
        all: &[Digits],
        buffer: &'b mut [Digits; MOST_CELLS],
    ) -> &'b [Digits] {
        let (cells, mut left) = (cage.gather(all, buffer), u32::MAX);
        let count = |cells: &[Digits]| cells.iter().map(|&cell| W::count(cell) as u32).sum();
        while let Some(strength) = self.strength.filter(|_| std::mem::replace(&mut left, count(cells)) > left) {
            cage.narrow(cells, strength);
        }
        cells
    }

    /// The cage, if this is the step that stands in for the rungs that read one.
    fn cage_read(&self, deduction: &Deduction) -> Option<&'a Constraint> {
        let is_read = self.strength.is_some() && CAGE_RUNGS.contains(&deduction.technique);
        deduction.reason.cage().filter(|_| is_read).map(|cage| &self.model.cages[cage])
    }

    /// A reason like the deduction's own for all its effects, in this position.
    pub fn confirm(&mut self, deduction: &Deduction, candidates: &[Digits], placed: &[Digits]) -> Option<Reason> {
        if let Some(cage) = self.cage_read(deduction) {
            let mut buffer = [0; MOST_CELLS];
            let mut kept = cage.cells.iter().zip(self.read_cage(cage, candidates, &mut buffer));
            let stays = kept.any(|(&cell, &kept)| removed_from(&deduction.effects, cell) & kept != 0);
            return (!stays).then(|| deduction.reason.clone());
        }
        let moves = self.look(deduction.technique, Some(&deduction.reason), candidates, placed);
        let covers = |effects: &[Effect]| {
            deduction.effects.iter().all(|wanted| wanted.digits & !removed_from(effects, wanted.cell) == 0)
        };
        moves.steps().iter().find(|step| covers(moves.effects_of(step))).map(|step| step.reason.clone())
    }

    pub fn plainest_rung(&mut self, deduction: &Deduction, candidates: &[Digits], placed: &[Digits]) -> Technique {
        let rungs = if self.cage_read(deduction).is_some() { &CAGE_RUNGS[..] } else { &[] };
        let helps = |&&rung: &&Technique| {
            let effects = self.look(rung, Some(&deduction.reason), candidates, placed).effects();
            deduction.effects.iter().any(|wanted| wanted.digits & removed_from(effects, wanted.cell) != 0)
        };
        rungs.iter().find(helps).copied().unwrap_or(deduction.technique)
    }
}
