//! Choosing given digits.

use arrayvec::ArrayVec;

use super::context::{Context, random_open_cell};
use super::unavoidable::unavoidable_sets;
use super::{Proved, Setup};
use crate::engine::Model;
use crate::engine::bits::{Cells, MOST_CELLS, digit, digits_up_to, is_settled};
use crate::grade::Band;
use crate::rng::Rng;

/// Every band that has a rung of its own in a grid of this size.
pub fn bands(setup: &Setup) -> (Vec<Band>, &'static str) {
    let has_rung = |&band: &Band| setup.features.techniques().any(|rung| rung.band(setup.topology.top_digit()) == band);
    (Band::ALL.into_iter().filter(has_rung).collect(), "in so small a grid all singles count as kids")
}

/// The same for a grid in which fewer than 200 symmetric expert puzzles turn up, which is too few for a book.
pub fn bands_with_few_experts(setup: &Setup) -> (Vec<Band>, &'static str) {
    let (mut bands, why) = bands(setup);
    if !setup.symmetric {
        return (bands, why);
    }
    bands.retain(|&band| band != Band::Expert);
    (bands, "in so small a grid all singles count as kids, and expert ones need `symmetry = false`")
}

/// Fills a blank grid and makes a puzzle of it by givens alone. `preset` says how many a band aims for, and the puzzle
/// has more where its band needs them.
pub fn attempt(
    model: Model,
    symmetric: bool,
    preset: impl FnOnce(Band, &mut Rng) -> usize,
    context: &mut Context,
) -> Option<Proved> {
    let solution = &context.fill(&model)?;
    let aim = preset(context.asked.max(context.band), context.rng);
    let unavoidable = unavoidable_sets(&model.houses, solution);
    let mut givens = Givens { model, solution, symmetric };
    givens.scatter(aim, &unavoidable, context);
    givens.complete(context)?;
    givens.thin_out(aim, &unavoidable, context);
    if context.climb_to_floor(&givens.model) < context.margin {
        return None;
    }
    context.inspect(&givens.model, solution)
}

pub struct Givens<'a> {
    pub model: Model,
    pub solution: &'a [u8],
    /// Whether each given has a partner under a half turn.
    pub symmetric: bool,
}

impl Givens<'_> {
    fn pair(&self, cell: usize) -> [usize; 2] {
        [cell, if self.symmetric { self.solution.len() - 1 - cell } else { cell }]
    }

    fn pair_mask(&self, cell: usize) -> Cells {
        self.pair(cell).iter().fold(0, |mask, cell| mask | 1 << cell)
    }

    fn count(&self) -> usize {
        self.model.start.iter().map(|&cell| u16::from(is_settled(cell))).sum::<u16>().into()
    }

    fn set(&mut self, cell: usize, given: bool) {
        for cell in self.pair(cell) {
            self.model.start[cell] =
                if given { digit(self.solution[cell]) } else { digits_up_to(self.model.top_digit) };
        }
    }

    /// Puts a given in each `unavoidable` set, then more at random until there are `least`.
    fn scatter(&mut self, least: usize, unavoidable: &[Cells], context: &mut Context) {
        let mut givens = 0;
        for &set in unavoidable {
            if set & givens == 0 {
                let cell = context.rng.member(set);
                givens |= self.pair_mask(cell);
                self.set(cell, true);
            }
        }
        while self.count() < least
            && let Some(cell) = random_open_cell(&self.model.start, context.rng)
        {
            self.set(cell, true);
        }
    }

    /// Adds a given wherever the ladder stalls, until it no longer does.
    pub fn complete(&mut self, context: &mut Context) -> Option<()> {
        context.ladder.start(&self.model, &self.model.start);
        while !context.climb_to_top(&self.model, self.solution) {
            let cell = random_open_cell(context.ladder.candidates(), context.rng)?;
            self.set(cell, true);
            self.pair(cell).into_iter().for_each(|cell| context.ladder.give(&self.model, cell, self.solution[cell]));
        }
        Some(())
    }

    /// Takes out givens that the ladder can do without, until `most` are left or none can go.
    /// The last given of an `unavoidable` set stays without a trial.
    fn thin_out(&mut self, most: usize, unavoidable: &[Cells], context: &mut Context) {
        let leads_pair = |&cell: &usize| is_settled(self.model.start[cell]) && cell <= self.pair(cell)[1];
        let mut cells: ArrayVec<usize, MOST_CELLS> = (0..self.solution.len()).filter(leads_pair).collect();
        context.rng.shuffle(&mut cells);
        let mut givens = cells.iter().fold(0, |givens, &cell| givens | self.pair_mask(cell));
        for cell in cells {
            let fewer = givens & !self.pair_mask(cell);
            if givens.count_ones() as usize > most && unavoidable.iter().all(|set| set & fewer != 0) {
                self.set(cell, false);
                if context.solves(&self.model, self.solution) {
                    givens = fewer;
                } else {
                    self.set(cell, true);
                }
            }
        }
    }
}
