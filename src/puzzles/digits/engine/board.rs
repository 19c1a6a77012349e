//! The candidates of every cell, and propagation to a fixed point.

use super::bits::{Digits, MOST_CELLS, is_settled, ones};
use super::singles::settle;
use super::strikes::strike;
use super::{BitSet, Constraint, ConstraintSet, Model, Rule, Strength, Width, signs};
use crate::puzzles::vectors::{Vectors, quickly};

/// The constraint that could not be met.
#[derive(Debug, Clone, Copy)]
pub enum Contradiction {
    House(usize),
    Cage(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Board {
    candidates: Vec<Digits>,
    /// Constraints that propagation has yet to visit.
    queue: ConstraintSet,
    /// The words of the constraints that left the queue since the last `take_changes`.
    visited: Vec<u64>,
    /// Visits to constraints, weighted by cost. Budgets count this, never time.
    pub work: u64,
}

impl Board {
    /// Starts from `candidates`, with every constraint waiting for a visit.
    pub fn reset<W: Width>(&mut self, model: &Model<W>, candidates: &[Digits]) {
        self.restore(candidates);
        self.queue_all(model);
    }

    pub fn queue_all<W: Width>(&mut self, model: &Model<W>) {
        self.queue.set_all(model);
        self.visited.clear();
        self.visited.resize(self.queue.0.len(), 0);
    }

    /// Goes back to candidates that were a fixed point.
    pub fn restore(&mut self, candidates: &[Digits]) {
        self.candidates.clear();
        self.candidates.extend_from_slice(candidates);
        self.queue.0.fill(0);
    }

    pub fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    /// Cells with more than one candidate.
    pub fn open_cells(&self) -> usize {
        self.candidates.iter().map(|&cell| u16::from(!is_settled(cell))).sum::<u16>().into()
    }

    /// Keeps only `keep` among a cell's candidates.
    #[inline]
    pub fn narrow<W: Width>(&mut self, model: &Model<W>, cell: usize, keep: Digits) {
        if self.candidates[cell] & !keep != 0 {
            self.set(model, cell, self.candidates[cell] & keep);
        }
    }

    /// Removes the digit of each of some cells from its peers, in a grid with houses.
    pub fn strike_from_peers<W: Width>(
        &mut self,
        model: &Model<W>,
        placed: impl Iterator<Item = (usize, Digits)> + Clone,
    ) {
        let strikes = placed.map(|(cell, digit)| (&model.houses.peers[cell], digit));
        let changed = strike(Vectors::chosen(), &mut self.candidates, strikes);
        self.queue_watchers_of(model, changed);
    }

    /// Changes a cell's candidates and queues its constraints.
    #[inline]
    pub fn set<W: Width>(&mut self, model: &Model<W>, cell: usize, candidates: Digits) {
        self.candidates[cell] = candidates;
        self.queue_watchers(model, cell, true);
    }

    /// Gives a cell back some candidates that it has lost. It queues nothing, since no deduction can follow from that.
    pub fn put_back(&mut self, cell: usize, digits: Digits) {
        self.candidates[cell] |= digits;
    }

    /// Sets `changes` to the constraints whose cells have changed since the last call.
    pub fn take_changes(&mut self, changes: &mut ConstraintSet) {
        let words = self.queue.0.iter_mut().zip(&mut self.visited);
        changes.set_words(words.map(|(queued, visited)| std::mem::take(queued) | std::mem::take(visited)));
    }

    fn dequeue(&mut self, word: usize) -> u64 {
        self.visited[word] |= self.queue.0[word];
        std::mem::take(&mut self.queue.0[word])
    }

    /// Takes every house off the queue, and says whether any was on it.
    #[inline(always)]
    fn dequeue_houses<W: Width>(&mut self, model: &Model<W>) -> bool {
        !(W::HouseSet::from_words(|word| self.dequeue(word)) & model.houses.all).is_empty()
    }

    /// Applies singles, signs and every cage's rule until nothing changes.
    pub fn propagate<W: Width>(&mut self, model: &Model<W>, strength: Strength) -> Result<(), Contradiction> {
        quickly!(self.visit_queue(model, strength))
    }

    #[inline(always)]
    fn visit_queue<W: Width>(&mut self, model: &Model<W>, strength: Strength) -> Result<(), Contradiction> {
        let mut buffer = [0; MOST_CELLS];
        loop {
            let mut idle = true;
            for word in W::HouseSet::WORDS..self.queue.0.len() {
                for bit in ones(self.dequeue(word)) {
                    idle = false;
                    self.visit_cage(model, (word - 1) * 64 + bit, strength, &mut buffer)?;
                }
            }
            if self.dequeue_houses(model) {
                idle = false;
                self.visit_houses(model, strength)?;
            }
            if idle {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn visit_cage<W: Width>(
        &mut self,
        model: &Model<W>,
        number: usize,
        strength: Strength,
        buffer: &mut [Digits; MOST_CELLS],
    ) -> Result<(), Contradiction> {
        let (cage, word, bit) = (&model.cages[number], number / 64 + 1, 1 << (number % 64));
        self.queue.0[word] &= !bit;
        // With the length known in each arm, the compiler can unroll every loop in the rules.
        let holds = match cage.cells.len() {
            2 => self.apply_rule(model, cage, strength, &mut [0; 2]),
            3 => self.apply_rule(model, cage, strength, &mut [0; 3]),
            4 => self.apply_rule(model, cage, strength, &mut [0; 4]),
            5 => self.apply_rule(model, cage, strength, &mut [0; 5]),
            len => self.apply_rule(model, cage, strength, &mut buffer[..len]),
        };
        let (work, is_final) = match &cage.rule {
            Rule::DistinctSum(_) => {
                (cage.cells.len().div_ceil(2) as u64, strength != Strength::Simple && cage.cells.len() <= 2)
            }
            Rule::Table(fillings) => (1 + fillings.len() as u64 / 128, true),
            Rule::Large(_) => (200, false),
        };
        self.work += work;
        // A rule that reaches its own fixed point in one visit need not see its own changes.
        self.queue.0[word] &= if is_final { !bit } else { !0 };
        if holds { Ok(()) } else { Err(Contradiction::Cage(number)) }
    }

    /// Returns whether every cell still has a candidate.
    #[inline(always)]
    fn apply_rule<W: Width>(
        &mut self,
        model: &Model<W>,
        cage: &Constraint,
        strength: Strength,
        cells: &mut [Digits],
    ) -> bool {
        let indexes = &cage.cells[..cells.len()];
        (0..cells.len()).for_each(|at| cells[at] = self.candidates[usize::from(indexes[at])]);
        cage.narrow(cells, strength);
        let mut holds = true;
        for (cell, keep) in (0..cells.len()).map(|at| (indexes[at], cells[at])) {
            let old = self.candidates[usize::from(cell)];
            self.candidates[usize::from(cell)] = old & keep;
            holds &= old & keep != 0;
            self.queue_watchers(model, cell.into(), old & !keep != 0);
        }
        holds
    }

    /// The processor cannot predict whether a cell changed, so this multiplies by `changed` and does not branch on it.
    #[inline(always)]
    fn queue_watchers<W: Width>(&mut self, model: &Model<W>, cell: usize, changed: bool) {
        if !W::IS_NARROW {
            return self.queue_houses::<W>(if changed { model.houses.of_cell[cell] } else { W::HouseSet::NONE });
        }
        let watchers = model.watchers[cell];
        self.queue.0[0] |= watchers.houses * u64::from(changed);
        for bit in watchers.cage_bits {
            self.queue.0[usize::from(bit / 64)] |= u64::from(changed) << (bit % 64);
        }
    }

    /// Queues the constraints of changed cells in a grid with houses, where a cell has one cage at most.
    #[inline(always)]
    fn queue_watchers_of<W: Width>(&mut self, model: &Model<W>, changed: W::Cells) {
        if model.cages.is_empty() {
            return self.queue_houses::<W>(model.houses.meeting(changed));
        }
        let (mut houses, mut cages) = (0, 0u128);
        changed.each(|cell| {
            houses |= model.watchers[cell].houses;
            cages |= model.cages_of(cell).next().map_or(0, |cage| 1 << cage);
        });
        self.queue.0[0] |= houses;
        (1..self.queue.0.len()).for_each(|word| self.queue.0[word] |= cages.word(word - 1));
    }

    fn queue_houses<W: Width>(&mut self, houses: W::HouseSet) {
        (0..W::HouseSet::WORDS).for_each(|word| self.queue.0[word] |= houses.word(word));
    }

    /// This is not inlined, so that the loop over cages can keep its values in registers.
    #[inline(never)]
    fn visit_houses<W: Width>(&mut self, model: &Model<W>, strength: Strength) -> Result<(), Contradiction> {
        self.work += if W::IS_NARROW { model.top_digit.into() } else { self.candidates.len() as u64 / 4 };
        let mut changed = settle(&model.houses, &mut self.candidates).map_err(Contradiction::House)?;
        while !model.signs.is_empty() && signs::narrow(&model.signs, model.top_digit, strength, &mut self.candidates) {
            self.work += u64::from(model.top_digit);
            settle(&model.houses, &mut self.candidates).map_err(Contradiction::House)?;
            changed = model.houses.cells_of(model.houses.all);
        }
        self.queue_watchers_of(model, changed);
        // `settle` has already followed up the changes that it made, so the houses need no further visit.
        self.dequeue_houses(model);
        Ok(())
    }
}
