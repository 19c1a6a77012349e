//! A Binary's constraints, its ladder, and the techniques that are its own. A 1 is yes and a 0 is no.

use crate::puzzles::marks::{Count, Differ, Finder, Forbid, Ladder, Logic, Marks, Model, State, Steps, ladder};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Technique {
    /// For lines that lack a number of one symbol in this range.
    Spoken([usize; 2]),
    Copy,
}

pub static LADDER: Ladder<Technique> = ladder! {
    "no-three", Kids, Finder::Pattern, "cap a pair, or fill the gap between two alike";
    "half-full", Easy, Finder::Full(&[false, true]), "a line has all of one symbol";
    "last-symbol", Medium, Finder::Own(Technique::Spoken([1, 1])), "a line's last 0 or 1 is needed in one stretch";
    "spoken-for", Hard, Finder::Own(Technique::Spoken([2, usize::MAX])),
        "each 0 or 1 that a line lacks is needed in a stretch of its own";
    "twin-line", Hard, Finder::Own(Technique::Copy), "a line would copy another";
    "short-chain", Expert, Finder::Chain(4), "a supposed mark leads to a dead end in a few steps";
    =>
    costs: [0.5, 2.0, 8.0, 32.0, 64.0],
    habits: 0,
    followed: 2,
    supposed: &[false, true],
    written: &[false, true],
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    /// Each `value` that a line lacks is needed in a stretch of its own, to part three of the other. `stretches` has a
    /// bit for the first of the three cells of each.
    Spoken { line: usize, value: bool, stretches: u32 },
    /// A line has all but one of the places in which `other` has this value.
    Copy { line: usize, other: usize, value: bool },
}

/// Its counts are the rows and then the columns.
#[derive(Debug, Clone)]
pub struct Lines<const W: usize> {
    pub size: usize,
    pub model: Model<W>,
}

/// The first cells of as many stretches of three as there can be that have none of `present`, and share none of
/// `open`. Each takes the last open cell of the first stretch that is left, and so rules out the fewest others.
fn stretches(present: u32, open: u32, size: usize) -> u32 {
    let (mut left, mut found) = (!(present | present >> 1 | present >> 2) & ((1 << (size - 2)) - 1), 0);
    while left != 0 {
        let first = left & left.wrapping_neg();
        let last_open = (open & (first * 0b111) | first).ilog2();
        (found, left) = (found | first, left >> last_open >> 1 << 1 << last_open);
    }
    found
}

impl<const W: usize> Lines<W> {
    /// A grid that has no givens yet.
    pub fn new(size: usize, are_distinct: bool) -> Self {
        let mut model = Model::new(size * size);
        for (along, across) in [(1, size), (size, 1)] {
            let lines = Differ { first: (0..size).map(|at| at * along).collect(), step: across, lines: size };
            model.counts.extend((0..size).map(|line| Count::new(lines.line(line), size / 2)));
            let places = (0..size).flat_map(|line| (0..size - 2).map(move |at| line * across + at * along)).collect();
            model
                .forbids
                .extend([false, true].map(|value| Forbid::new([0, 1, 2].map(|at| (at * along, value)), places)));
            model.differs.extend(are_distinct.then_some(lines));
        }
        Self { size, model }
    }

    /// The cell so far along a line.
    #[inline]
    pub fn cell(&self, line: usize, at: usize) -> usize {
        if line < self.size { line * self.size + at } else { at * self.size + line - self.size }
    }

    /// A bit for each cell of a line that is one of `marks`.
    #[inline]
    fn along(&self, line: usize, marks: Marks<W>) -> u32 {
        (0..self.size).fold(0, |bits, at| bits | u32::from(marks.has(self.cell(line, at))) << at)
    }

    /// A cell cannot take a value if the stretches without it still need all that the line lacks.
    fn spoken(&self, [fewest, most]: [usize; 2], line: usize, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        let values = [false, true].map(|value| self.along(line, state.with_value(value)));
        let open = !(values[0] | values[1]) & ((1 << self.size) - 1);
        for (value, present) in [false, true].into_iter().zip(values) {
            let lacking = (self.size / 2).saturating_sub(present.count_ones() as usize);
            let is_enough = |stretches: u32| stretches.count_ones() as usize >= lacking;
            if !(fewest..=most).contains(&lacking) || !is_enough(stretches(present, open, self.size)) {
                continue;
            }
            let mut left = open;
            for at in (0..self.size).filter(|at| open >> at & 1 != 0) {
                let stretches = stretches(present | 1 << at, open, self.size);
                if left >> at & 1 != 0 && is_enough(stretches) {
                    let spare = open & !(stretches | stretches << 1 | stretches << 2);
                    let cells = (0..self.size).filter(|at| spare >> at & 1 != 0).map(|at| self.cell(line, at));
                    steps(Why::Spoken { line, value, stretches }, State::all(cells.collect(), !value));
                    left &= !spare;
                }
            }
        }
    }

    /// Two lines that have one value in the same places are alike, since the other value fills the rest of both.
    fn copies(&self, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        for (first, differ) in [0, self.size].into_iter().zip(&self.model.differs) {
            for value in [false, true] {
                let lacks = |line: usize| self.model.counts[first + line].lacks(state, value);
                let places = |line| differ.moved_back(state.with_value(value), line);
                for other in (0..self.size).filter(|&other| lacks(other) == Some(0)) {
                    for line in (0..self.size).filter(|&line| (places(line) - places(other)).is_empty()) {
                        let last = ((places(other) - places(line)) << (line * differ.step)) - state.known();
                        if !last.is_empty() && lacks(line) == Some(1) {
                            steps(
                                Why::Copy { line: first + line, other: first + other, value },
                                State::all(last, !value),
                            );
                        }
                    }
                }
            }
        }
    }
}

impl<const W: usize> Logic<W> for Lines<W> {
    type Own = Technique;
    type Why = Why;

    const LADDER: &'static Ladder<Technique> = &LADDER;

    fn model(&self) -> &Model<W> {
        &self.model
    }

    fn find(&self, technique: Technique, state: &State<W>, changed: Marks<W>, steps: &mut impl Steps<Why, W>) {
        let Technique::Spoken(lacking @ [fewest, most]) = technique else { return self.copies(state, steps) };
        for (line, count) in self.model.counts_with(changed) {
            // No line has more stretches than a third of its cells and one, so most need no closer look.
            let may_do = |value| {
                count.lacks(state, value).is_some_and(|it| (fewest..=most.min(self.size / 3 + 1)).contains(&it))
            };
            if !(count.marks - state.known()).is_empty() && (may_do(false) || may_do(true)) {
                self.spoken(lacking, line, state, steps);
            }
        }
    }
}
