//! A full grid, from which givens are taken away.

use super::logic::Lines;
use super::puzzle::Binary;
use crate::puzzles::marks::{Draft, Marks, Run, State, random_solution};
use crate::puzzles::{Puzzle, Rng};

#[derive(Clone)]
pub struct Givens<const W: usize> {
    lines: Lines<W>,
    solution: State<W>,
}

impl<const W: usize> Givens<W> {
    /// A random solution, with no given that the lowest so many rungs could do without. `None` if this try has bad
    /// luck.
    pub fn new(bare: &Lines<W>, rungs: usize, rng: &mut Rng) -> Option<Self> {
        let (all, yes) = (bare.model.marks, random_solution(&bare.model, rng)?);
        let solution = State { yes, no: all - yes };
        let (mut cells, mut kept) = (Vec::from_iter(all.iter()), all);
        rng.shuffle(&mut cells);
        for cell in cells.into_iter().map(Marks::only) {
            // Once the rungs find the cell again, they know all that they did before, and so finish as they did.
            if Run::new(solution.within(kept - cell)).exhaust(bare, rungs, cell) == 0 {
                kept = kept - cell;
            }
        }
        let mut lines = bare.clone();
        lines.model.given = solution.within(kept);
        Some(Self { lines, solution })
    }
}

impl<const W: usize> Draft<W> for Givens<W> {
    type Logic = Lines<W>;

    const PATIENCE: usize = 1000;

    fn logic(&self) -> &Lines<W> {
        &self.lines
    }

    fn blemishes(&self) -> usize {
        0
    }

    /// Gives one more cell, takes one away, or does both.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool {
        let (model, change) = (&mut self.lines.model, rng.below(8));
        let mut pick = |cells: Marks<W>| Marks::from_iter(cells.pick(rng));
        let given = model.given.known();
        let added =
            if change < 4 { pick(if open.is_empty() { model.marks - given } else { open }) } else { Marks::NONE };
        let removed = if change > 0 { pick(given) } else { Marks::NONE };
        model.given = self.solution.within((given | added) - removed);
        true
    }

    fn puzzle(&self) -> Puzzle {
        let (model, size) = (&self.lines.model, self.lines.size);
        let givens = (0..size * size).map(|cell| model.given.known().has(cell).then(|| model.given.yes.has(cell)));
        Binary { size, has_distinct_lines: !model.differs.is_empty(), givens: givens.collect() }.into()
    }
}
