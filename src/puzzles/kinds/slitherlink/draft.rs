//! A random loop with a number in every cell, of which most are taken away.

use std::ops::{Range, RangeInclusive};

use super::logic::{Dots, NUMBERS};
use super::puzzle::Slitherlink;
use crate::puzzles::marks::lines::Line;
use crate::puzzles::marks::{Draft, Marks, Run, State};
use crate::puzzles::{Band, Puzzle, Rng};

/// The share of the dots that the loop visits, in percent. Published ones have about 82.
const VISITED: Range<usize> = 78..88;

/// The share of the cells that have a number, in percent: the least, the most, and the most for kids.
const FEWEST: usize = 36;
const MOST: usize = 50;
const MOST_FOR_KIDS: usize = 64;

/// How many open marks each number too many is as bad as.
const SURPLUS: usize = 4;

#[derive(Clone)]
pub struct Numbered<const W: usize> {
    dots: Dots<W>,
    /// For each number, the cells that would have it.
    numbers: [Marks<W>; 5],
    /// The places of two cells that a half turn exchanges add up to this. `None` if the numbers may stand anywhere.
    turn: Option<usize>,
    /// How many numbers it should show.
    counts: RangeInclusive<usize>,
}

impl<const W: usize> Numbered<W> {
    /// One with few numbers that the lowest so many rungs could do without. `None` if the loop stays too short, or if
    /// those rungs stall even with every number shown.
    pub fn new(bare: &Dots<W>, band: Band, is_symmetric: bool, rungs: usize, rng: &mut Rng) -> Option<Self> {
        let (lattice, rule) = (&bare.lattice, &bare.model.degrees[NUMBERS]);
        let mut line = Line::new(lattice, rule.edges_at(Marks::only(lattice.place(lattice.random_face(rng)))));
        let length = lattice.rows * lattice.cols * (VISITED.start + rng.below(VISITED.len())) / 100;
        line.wander(lattice, length, rng);
        let (mut cells, at_least) = (Vec::from_iter(bare.cells().map(|it| bare.place(it))), rule.at_least(line.edges));
        let (all, count) = (Marks::from_iter(cells.iter().copied()), cells.len());
        let mut draft = Self {
            dots: bare.clone(),
            numbers: std::array::from_fn(|number| (all & at_least[number]) - at_least[number + 1]),
            turn: cells.last().copied().filter(|_| is_symmetric),
            counts: count * FEWEST / 100..=count * if band == Band::Kids { MOST_FOR_KIDS } else { MOST } / 100,
        };
        draft.show(all);
        if line.length + lattice.cols < length
            || Run::new(State::BLANK).exhaust(&draft.dots, rungs, bare.model.marks) > 0
        {
            return None;
        }
        cells.truncate(if is_symmetric { count.div_ceil(2) } else { count });
        rng.shuffle(&mut cells);
        let telling = draft.numbers[0] | draft.numbers[3];
        cells.sort_by_key(|&cell| (draft.with_twin(cell) & telling).len());
        draft.thin(&cells, rungs, State::BLANK);
        Some(draft)
    }

    /// Hides as many of these cells' numbers as the rungs can do without. It tries all at once, and then each half,
    /// which can start from all that is `known` without either.
    fn thin(&mut self, cells: &[usize], rungs: usize, known: State<W>) {
        let (shown, hidden) = (self.shown(), cells.iter().fold(Marks::NONE, |all, &cell| all | self.with_twin(cell)));
        // Once the rungs find the cells' sides again, their numbers have next to nothing more to tell.
        let (sides, mut run) = (self.dots.model.degrees[NUMBERS].edges_at(hidden), Run::new(known));
        self.show(shown - hidden);
        if run.exhaust(&self.dots, rungs, sides) > 0 || (shown - hidden).len() < *self.counts.start() {
            self.show(shown);
            for half in cells.chunks(cells.len().div_ceil(2)).filter(|half| half.len() < cells.len()) {
                self.thin(half, rungs, run.state);
            }
        }
    }

    fn shown(&self) -> Marks<W> {
        self.dots.model.degrees[NUMBERS].places()
    }

    fn with_twin(&self, cell: usize) -> Marks<W> {
        Marks::from_iter([cell, self.turn.map_or(cell, |sum| sum - cell)])
    }

    fn show(&mut self, cells: Marks<W>) {
        self.dots.model.degrees[NUMBERS].totals = self.numbers.map(|own| own & cells);
    }
}

impl<const W: usize> Draft<W> for Numbered<W> {
    type Logic = Dots<W>;

    const PATIENCE: usize = 25;

    fn logic(&self) -> &Dots<W> {
        &self.dots
    }

    fn blemishes(&self) -> usize {
        SURPLUS * self.shown().len().saturating_sub(*self.counts.end())
    }

    /// Shows one more number, hides one, or does both.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool {
        let (rule, change) = (&self.dots.model.degrees[NUMBERS], rng.below(4));
        let (shown, all) = (rule.places(), self.numbers.iter().fold(Marks::NONE, |all, &cells| all | cells));
        let useful = if open.is_empty() { all } else { all & rule.at_least(open)[1] };
        let mut pick = |cells: Marks<W>| cells.pick(rng).map_or(Marks::NONE, |cell| self.with_twin(cell));
        let added = if change < 3 { pick(useful - shown) } else { Marks::NONE };
        let removed = if change > 0 { pick(shown) } else { Marks::NONE };
        self.show((shown | added) - removed);
        true
    }

    fn puzzle(&self) -> Puzzle {
        let numbers = self.dots.cells().map(|cell| Some(self.dots.number(self.dots.place(cell))? as u8));
        Slitherlink::new(self.dots.lattice.cols - 1, numbers).into()
    }
}
