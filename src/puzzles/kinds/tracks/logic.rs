//! A Train Tracks' constraints, its ladder, and the techniques that are its own.
//!
//! The lattice's points are the cells. An edge is yes if the track joins its two cells, and a cell's switch is yes if
//! the cell has track. The track's way off the grid is no edge, so each end has just one.

use arrayvec::ArrayVec;

use super::puzzle::{Tracks, sides};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;
use crate::puzzles::marks::lines::{Lattice, Sides, early_rings};
use crate::puzzles::marks::{Count, Finder, Ladder, Logic, Marks, Model, Outcome, State, Steps, ladder};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Technique {
    Cell(&'static [Outcome]),
    NoRing,
    LastPiece,
    LooseEnd,
    LastGap,
    OddEnds,
}

pub static LADDER: Ladder<Technique> = ladder! {
    "piece-leads-on", Kids, Finder::Own(Technique::Cell(&[Outcome::Used, Outcome::Closed])),
        "track leads into the next cell, and none into a whole piece or an empty cell";
    "count-met", Kids, Finder::Full(&[true]), "a line has all its track";
    "two-ways", Kids, Finder::Own(Technique::Cell(&[Outcome::Drawn])), "a cell with track has just two ways out";
    "count-needs-all", Kids, Finder::Full(&[false]), "a line needs track in all its open cells";
    "dead-end", Easy, Finder::Own(Technique::Cell(&[Outcome::Unused])), "a cell with one way out is empty";
    "no-ring", Easy, Finder::Own(Technique::NoRing), "a join would make a ring, or finish the track too early";
    "last-piece", Medium, Finder::Own(Technique::LastPiece),
        "a line lacks one piece, and a cell would need its neighbour too";
    "loose-end", Medium, Finder::Own(Technique::LooseEnd),
        "a line lacks one piece, and a loose end must go on within it";
    "last-gap", Hard, Finder::Own(Technique::LastGap),
        "a line has one cell to spare, and an empty cell would cost its neighbour too";
    "odd-ends", Hard, Finder::Own(Technique::OddEnds), "the loose ends in an area with one way out are odd or even";
    "short-chain", Expert, Finder::Chain(6), "a supposed mark leads to a dead end in a few steps";
    =>
    costs: [0.5, 2.0, 8.0, 32.0, 64.0],
    habits: 2,
    followed: 6,
    supposed: &[false, true],
    written: &[true],
};

/// A cell is given by its number, and a line by that of its count.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    Cell {
        cell: usize,
        outcome: Outcome,
    },
    /// The edge that would close the track, unless it is finished already.
    NoRing(Option<usize>),
    /// Track in this cell would need one more open cell of the line.
    LastPiece {
        line: usize,
        cell: usize,
    },
    /// The track in this cell must go on to an open cell of the line.
    LooseEnd {
        line: usize,
        cell: usize,
    },
    /// This open cell can only have track if its neighbour in the line has.
    LastGap {
        line: usize,
        cell: usize,
    },
    OddEnds(usize),
}

/// Its counts are the rows and then the columns.
#[derive(Debug, Clone)]
pub struct Yard<const W: usize> {
    pub lattice: Lattice<W>,
    pub model: Model<W>,
    pub ends: [usize; 2],
}

/// The numbers that the marks of a grid take up.
pub fn span(rows: usize, cols: usize) -> usize {
    3 * rows * cols
}

impl<const W: usize> Yard<W> {
    /// A grid that has no pieces yet, and whose counts are all 0.
    pub fn new(lattice: Lattice<W>, ends: [usize; 2]) -> Self {
        let (mut model, rows, cols) = (lattice.one_loop(), lattice.rows, lattice.cols);
        let line =
            |first: usize, step: usize, length| (0..length).map(|at| lattice.place(first + at * step) + 2).collect();
        let lines = (0..rows).map(|row| line(row * cols, 1, cols)).chain((0..cols).map(|col| line(col, cols, rows)));
        model.counts = lines.map(|cells| Count::new(cells, 0)).collect();
        let (places, none) = (Marks::from_iter(ends.map(|end| lattice.place(end))), Marks::NONE);
        model.degrees[0].totals = [lattice.places - places, places, lattice.places - places, none, none];
        model.connected.iter_mut().for_each(|connected| ends.iter().for_each(|&end| connected.degrees[end] = 1));
        Self { lattice, model, ends }
    }

    pub fn of(puzzle: &Tracks) -> Self {
        let pieces = &puzzle.pieces;
        let mut yard =
            Self::new(Lattice::new(pieces.rows(), pieces.cols(), true), puzzle.ends.map(|end| pieces.index(end.0)));
        for (count, &total) in yard.model.counts.iter_mut().zip(puzzle.counts.iter().flatten()) {
            *count = Count::new(count.marks, total.into());
        }
        for (cell, &piece) in pieces.digits().iter().enumerate().filter(|(_, piece)| **piece != 0) {
            let edges = |piece: u8| Marks::from_iter(sides(piece).filter_map(|side| yard.lattice.edge(cell, side)));
            let given = State { yes: edges(piece) | Marks::only(yard.switch(cell)), no: edges(!piece) };
            yard.model.given |= given;
        }
        yard
    }

    #[inline]
    pub fn switch(&self, cell: usize) -> usize {
        self.lattice.place(cell) + 2
    }

    pub fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.lattice.cols)
    }

    /// The pieces that these edges make, where the track leaves its ends by the sides `exits`.
    pub fn pieces(&self, edges: Marks<W>, exits: [usize; 2]) -> Grid {
        let mut pieces =
            Vec::from_iter((0..self.lattice.rows * self.lattice.cols).map(|it| self.lattice.ways_at(it, edges)));
        self.ends.into_iter().zip(exits).for_each(|(end, side)| pieces[end] |= 1 << side);
        Grid::from_digits(self.lattice.cols, pieces)
    }

    /// The edges that a cell has if it has track.
    #[inline]
    pub fn degree(&self, cell: usize) -> usize {
        2 - usize::from(self.ends.contains(&cell))
    }

    /// The open cells of a line that a cell can lead to, and how many of its edges it cannot find elsewhere.
    #[inline(always)]
    pub fn reliance(&self, line: usize, cell: usize, state: &State<W>) -> (ArrayVec<usize, 4>, usize) {
        let (cells, mut near, mut elsewhere) = (&self.model.counts[line].marks, ArrayVec::new(), 0);
        for (_, other) in self.lattice.graph.around(cell).filter(|&(edge, _)| !state.no.has(edge)) {
            let switch = self.switch(other);
            if cells.has(switch) && !state.yes.has(switch) && !state.no.has(switch) {
                near.push(other);
            } else {
                elsewhere += 1;
            }
        }
        (near, self.degree(cell).saturating_sub(elsewhere))
    }

    /// The techniques for a line that lacks one cell with track, or one without.
    #[inline(always)]
    fn one_short(&self, technique: Technique, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        let switches = |cells: &[usize]| Marks::from_iter(cells.iter().map(|&cell| self.switch(cell)));
        for (line, count) in self.model.counts_with(self.model.open(state)) {
            if count.lacks(state, technique != Technique::LastGap) != Some(1) {
                continue;
            }
            let open = count.marks - state.known();
            let cells = if technique == Technique::LooseEnd { count.marks & state.yes } else { open };
            for cell in cells.iter().map(|switch| self.lattice.point(switch)) {
                let (near, needed) = self.reliance(line, cell, state);
                let (why, forced) = match technique {
                    _ if needed == 0 || near.is_empty() => continue,
                    Technique::LastPiece => (Why::LastPiece { line, cell }, State::all(switches(&[cell]), false)),
                    Technique::LooseEnd => (Why::LooseEnd { line, cell }, State::all(open - switches(&near), false)),
                    _ if needed < near.len() => continue,
                    _ => (Why::LastGap { line, cell }, State::all(switches(&near), true)),
                };
                if forced != State::BLANK {
                    steps(why, forced);
                }
            }
        }
    }
}

impl<const W: usize> Logic<W> for Yard<W> {
    type Own = Technique;
    type Why = Why;

    const LADDER: &'static Ladder<Technique> = &LADDER;
    const AT_ONCE: usize = 1;

    fn model(&self) -> &Model<W> {
        &self.model
    }

    #[inline(always)]
    fn find(&self, technique: Technique, state: &State<W>, _: Marks<W>, steps: &mut impl Steps<Why, W>) {
        match technique {
            Technique::Cell(outcomes) => {
                for &outcome in outcomes {
                    self.model.degrees[0].each(state, outcome, |place, forced| {
                        steps(Why::Cell { cell: self.lattice.point(place), outcome }, forced)
                    });
                }
            }
            Technique::NoRing => {
                early_rings(&self.model, Some(self.ends), state, |edge, forced| steps(Why::NoRing(edge), forced))
            }
            Technique::LastPiece | Technique::LooseEnd | Technique::LastGap => self.one_short(technique, state, steps),
            Technique::OddEnds => {
                Sides::new(&self.lattice, state, self.lattice.shortest_way(self.ends[0], self.ends[1]))
                    .each_edge(|edge, forced| steps(Why::OddEnds(edge), forced))
            }
        }
    }

    #[inline(always)]
    fn sweep(&self, technique: Technique, state: &State<W>, changed: Marks<W>) -> State<W> {
        match technique {
            Technique::Cell(outcomes) => self.model.degrees[0].sweep(state, outcomes).forced,
            _ => self.sum_of_steps(technique, state, changed),
        }
    }

    #[inline(always)]
    fn at_once(&self, state: &State<W>) -> State<W> {
        self.model.degrees[0].sweep(state, &[Outcome::Used, Outcome::Closed]).forced
    }
}
