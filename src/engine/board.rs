//! The candidates of every cell, and propagation to a fixed point.

use super::bits::{Cells, Digits, HouseSet, MOST_CELLS, is_settled, ones};
use super::singles::settle;
use super::{Constraint, Model, Rule, Strength};

/// The constraint that could not be met.
#[derive(Debug, Clone, Copy)]
pub enum Contradiction {
    House(usize),
    Cage(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Board {
    candidates: Vec<Digits>,
    /// Constraints that propagation has yet to visit, in the layout that `Watchers` describes.
    queue: Vec<u64>,
    /// Constraints that left the queue since the last `take_changes`.
    visited: Vec<u64>,
    /// Visits to constraints, weighted by cost. Budgets count this, never time.
    pub work: u64,
}

impl Board {
    /// Starts from `candidates`, with every constraint waiting for a visit.
    pub fn reset(&mut self, model: &Model, candidates: &[Digits]) {
        self.restore(candidates);
        self.queue_all(model);
    }

    pub fn queue_all(&mut self, model: &Model) {
        let houses = u64::from(model.houses.all());
        let cages = model.cages.len();
        self.queue.clear();
        self.queue.push(houses | houses << 32);
        self.queue.extend((0..cages).step_by(64).map(|first| u64::MAX >> (first + 64).saturating_sub(cages)));
        self.visited.clear();
        self.visited.resize(self.queue.len(), 0);
    }

    /// Goes back to candidates that were a fixed point.
    pub fn restore(&mut self, candidates: &[Digits]) {
        self.candidates.clear();
        self.candidates.extend_from_slice(candidates);
        self.queue.fill(0);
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
    pub fn narrow(&mut self, model: &Model, cell: usize, keep: Digits) {
        if self.candidates[cell] & !keep != 0 {
            self.set(model, cell, self.candidates[cell] & keep);
        }
    }

    /// Removes `digits` from `cells`, in a grid with houses.
    pub fn strike(&mut self, model: &Model, cells: Cells, digits: Digits) {
        for (first, half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
            let holds = |&at: &usize| u64::from(self.candidates[first + at] & digits != 0);
            for at in ones(ones(half).fold(0, |holding, at| holding | holds(&at) << at)) {
                self.set(model, first + at, self.candidates[first + at] & !digits);
            }
        }
    }

    /// Changes a cell's candidates and queues its constraints.
    #[inline]
    pub fn set(&mut self, model: &Model, cell: usize, candidates: Digits) {
        self.candidates[cell] = candidates;
        self.queue_watchers(model, cell, true);
    }

    /// Yields, a word at a time, the constraints whose cells changed since the last call, and forgets them.
    pub fn take_changes(&mut self) -> impl Iterator<Item = u64> {
        self.queue.iter_mut().zip(&mut self.visited).map(|(a, b)| std::mem::take(a) | std::mem::take(b))
    }

    fn dequeue(&mut self, word: usize) -> u64 {
        self.visited[word] |= self.queue[word];
        std::mem::take(&mut self.queue[word])
    }

    /// Applies singles and every cage's rule until nothing changes.
    pub fn propagate(&mut self, model: &Model, strength: Strength) -> Result<(), Contradiction> {
        let (houses, mut buffer) = (u64::from(model.houses.all()), [0; MOST_CELLS]);
        loop {
            let mut idle = true;
            for word in 1..self.queue.len() {
                for bit in ones(self.dequeue(word)) {
                    idle = false;
                    self.visit_cage(model, (word - 1) * 64 + bit, strength, &mut buffer)?;
                }
            }
            if self.dequeue(0) & houses != 0 {
                idle = false;
                self.visit_houses(model, &mut buffer)?;
            }
            if idle {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn visit_cage(
        &mut self,
        model: &Model,
        number: usize,
        strength: Strength,
        buffer: &mut [Digits; MOST_CELLS],
    ) -> Result<(), Contradiction> {
        let (cage, word, bit) = (&model.cages[number], number / 64 + 1, 1 << (number % 64));
        self.queue[word] &= !bit;
        // One branch on the length lets every loop in the rules unroll.
        let holds = match cage.cells.len() {
            2 => self.apply_rule(model, cage, strength, &mut [0; 2]),
            3 => self.apply_rule(model, cage, strength, &mut [0; 3]),
            4 => self.apply_rule(model, cage, strength, &mut [0; 4]),
            5 => self.apply_rule(model, cage, strength, &mut [0; 5]),
            len => self.apply_rule(model, cage, strength, &mut buffer[..len]),
        };
        let (work, is_final) = match &cage.rule {
            Rule::SumRun(_) => {
                (cage.cells.len().div_ceil(2) as u64, strength != Strength::Simple && cage.cells.len() <= 2)
            }
            Rule::Table(fillings) => (1 + fillings.len() as u64 / 128, true),
            Rule::Large(_) => (200, false),
        };
        self.work += work;
        // A rule that reaches its own fixed point in one visit need not see its own changes.
        self.queue[word] &= if is_final { !bit } else { !0 };
        if holds { Ok(()) } else { Err(Contradiction::Cage(number)) }
    }

    /// Returns whether every cell still has a candidate.
    #[inline(always)]
    fn apply_rule(&mut self, model: &Model, cage: &Constraint, strength: Strength, cells: &mut [Digits]) -> bool {
        let indexes = &cage.cells[..cells.len()];
        cells.iter_mut().zip(indexes).for_each(|(slot, &cell)| *slot = self.candidates[usize::from(cell)]);
        cage.narrow(cells, strength);
        let mut holds = true;
        for (&cell, &keep) in indexes.iter().zip(&*cells) {
            let old = self.candidates[usize::from(cell)];
            self.candidates[usize::from(cell)] = old & keep;
            holds &= old & keep != 0;
            self.queue_watchers(model, cell.into(), old & !keep != 0);
        }
        holds
    }

    /// Whether a cell changed is as good as random, so this takes it as a value and does not branch on it.
    #[inline(always)]
    fn queue_watchers(&mut self, model: &Model, cell: usize, changed: bool) {
        let watchers = model.watchers[cell];
        self.queue[0] |= watchers.houses * u64::from(changed);
        for bit in watchers.cage_bits {
            self.queue[usize::from(bit / 64)] |= u64::from(changed) << (bit % 64);
        }
    }

    /// Kept out of line, which leaves the registers to the loop over cages.
    #[inline(never)]
    fn visit_houses(&mut self, model: &Model, buffer: &mut [Digits; MOST_CELLS]) -> Result<(), Contradiction> {
        self.work += u64::from(model.top_digit);
        let before = &mut buffer[..self.candidates.len()];
        before.copy_from_slice(&self.candidates);
        if !settle(&model.houses, &mut self.candidates).map_err(Contradiction::House)? {
            return Ok(());
        }
        if model.cages.is_empty() {
            let cells = self.candidates.iter().zip(&*before).zip(&model.houses.of_cell);
            self.queue[0] |= u64::from(
                cells.fold(0, |all, ((new, old), &houses)| all | houses & HouseSet::from(new != old).wrapping_neg()),
            );
        } else {
            for (first, old) in (0..).step_by(64).zip(before.chunks(64)) {
                let cells = old.iter().zip(&self.candidates[first..]).rev();
                let changed = cells.fold(0, |changed, (old, new)| changed << 1 | u64::from(new != old));
                ones(changed).for_each(|at| self.queue_watchers(model, first + at, true));
            }
        }
        // The houses have seen their own changes.
        self.dequeue(0);
        Ok(())
    }
}
