//! The candidates of every cell, and propagation to a fixed point.

use super::bits::{Digits, Tally, digits_up_to, is_settled, ones, settled};
use super::{Model, Rule, Strength};

/// The constraint that could not be met.
#[derive(Debug, Clone, Copy)]
pub enum Contradiction {
    House(usize),
    Cage(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Board {
    candidates: Vec<Digits>,
    open_cells: usize,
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
        self.queue.extend(
            (0..cages).step_by(64).map(|first| u64::MAX >> (first + 64).saturating_sub(cages)),
        );
        self.visited.clear();
        self.visited.resize(self.queue.len(), 0);
    }

    /// Goes back to candidates that were a fixed point.
    pub fn restore(&mut self, candidates: &[Digits]) {
        self.candidates.clear();
        self.candidates.extend_from_slice(candidates);
        self.open_cells =
            candidates.iter().map(|&cell| u16::from(!is_settled(cell))).sum::<u16>().into();
        self.queue.fill(0);
    }

    pub fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    /// Cells with more than one candidate.
    pub fn open_cells(&self) -> usize {
        self.open_cells
    }

    /// Keeps only `keep` among a cell's candidates.
    #[inline]
    pub fn narrow(&mut self, model: &Model, cell: usize, keep: Digits) {
        if self.candidates[cell] & !keep != 0 {
            self.set(model, cell, self.candidates[cell] & keep);
        }
    }

    /// Changes a cell's candidates and queues its constraints.
    #[inline]
    pub fn set(&mut self, model: &Model, cell: usize, candidates: Digits) {
        let old = std::mem::replace(&mut self.candidates[cell], candidates);
        self.open_cells =
            self.open_cells + usize::from(is_settled(old)) - usize::from(is_settled(candidates));
        let watchers = model.watchers[cell];
        self.queue[0] |= watchers.houses;
        for bit in watchers.cage_bits {
            self.queue[usize::from(bit / 64)] |= 1 << (bit % 64);
        }
    }

    /// Yields, a word at a time, the constraints whose cells changed since the last call, and forgets them.
    pub fn take_changes(&mut self) -> impl Iterator<Item = u64> {
        self.queue
            .iter_mut()
            .zip(&mut self.visited)
            .map(|(a, b)| std::mem::take(a) | std::mem::take(b))
    }

    fn dequeue(&mut self, word: usize) -> u64 {
        self.visited[word] |= self.queue[word];
        std::mem::take(&mut self.queue[word])
    }

    /// Applies singles and every cage's rule until nothing changes.
    pub fn propagate(&mut self, model: &Model, strength: Strength) -> Result<(), Contradiction> {
        let mut buffer = [0; 81];
        loop {
            let mut idle = true;
            for word in 1..self.queue.len() {
                for bit in ones(self.dequeue(word)) {
                    idle = false;
                    self.visit_cage(model, (word - 1) * 64 + bit, strength, &mut buffer)?;
                }
            }
            for house in ones(self.dequeue(0) & u64::from(model.houses.all())) {
                idle = false;
                self.queue[0] &= !(1 << house);
                match model.houses.size {
                    9 => self.visit_house::<9>(model, house),
                    8 => self.visit_house::<8>(model, house),
                    7 => self.visit_house::<7>(model, house),
                    6 => self.visit_house::<6>(model, house),
                    5 => self.visit_house::<5>(model, house),
                    4 => self.visit_house::<4>(model, house),
                    3 => self.visit_house::<3>(model, house),
                    2 => self.visit_house::<2>(model, house),
                    _ => self.visit_house::<1>(model, house),
                }?;
            }
            if idle {
                return Ok(());
            }
        }
    }

    #[inline]
    fn visit_cage(
        &mut self,
        model: &Model,
        number: usize,
        strength: Strength,
        buffer: &mut [Digits; 81],
    ) -> Result<(), Contradiction> {
        let (cage, word, bit) = (&model.cages[number], number / 64 + 1, 1 << (number % 64));
        self.queue[word] &= !bit;
        let cells = cage.gather(&self.candidates, buffer);
        cage.narrow(cells, strength);
        for (cell, &keep) in cage.indexes().zip(&*cells) {
            if self.candidates[cell] & keep == 0 {
                return Err(Contradiction::Cage(number));
            }
            self.narrow(model, cell, keep);
        }
        self.work += match &cage.rule {
            Rule::SumRun(_) => 1,
            Rule::Table(fillings) => 1 + fillings.len() as u64 / 128,
            Rule::Large(_) => 200,
        };
        // These rules reach their own fixed point in one visit.
        if matches!(
            (&cage.rule, strength),
            (Rule::Table(_), _) | (Rule::SumRun(_), Strength::Exact)
        ) {
            self.queue[word] &= !bit;
        }
        Ok(())
    }

    /// Strikes placed digits from the other cells, and places each digit that has one cell left.
    #[inline]
    fn visit_house<const SIZE: usize>(
        &mut self,
        model: &Model,
        house: usize,
    ) -> Result<(), Contradiction> {
        let indexes = &model.houses.list[house].cells[..SIZE];
        let old: [Digits; SIZE] =
            std::array::from_fn(|at| self.candidates[usize::from(indexes[at])]);
        let (mut placed, mut all) = (Tally::default(), Tally::default());
        for cell in old {
            placed.add(settled(cell));
            all.add(cell);
        }
        self.work += 1;
        if placed.repeated != 0 || all.seen != digits_up_to(SIZE as u8) {
            return Err(Contradiction::House(house));
        }
        if (placed.seen ^ all.once()) == 0 {
            return Ok(());
        }
        let (mut new, mut changed) = (old, 0u16);
        for (at, cell) in new.iter_mut().enumerate() {
            let lone = *cell & all.once();
            *cell = if lone != 0 { settled(lone) } else { *cell & !placed.seen | settled(*cell) };
            changed |= u16::from(*cell != old[at]) << at;
        }
        for at in ones(changed) {
            if new[at] == 0 {
                return Err(Contradiction::House(house));
            }
            self.set(model, indexes[at].into(), new[at]);
        }
        Ok(())
    }
}
