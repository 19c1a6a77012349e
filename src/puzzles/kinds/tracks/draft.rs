//! A random track from the left side to the foot, of which a few pieces are given.

use std::ops::RangeInclusive;

use super::logic::Yard;
use super::puzzle::{SOUTH, Tracks, WEST};
use crate::puzzles::marks::lines::{Lattice, Line};
use crate::puzzles::marks::{Count, Draft, Marks, Run, State};
use crate::puzzles::{Band, Puzzle, Rng};

/// The share of the cells that have track, in percent.
const LAID: RangeInclusive<usize> = 45..=65;

/// The track first grows to this share, which takes it to every part of the grid, and then shrinks.
const OVERGROWN: usize = 75;

/// How many open marks each piece too many, each empty line and each cell of track too few or too many is as bad as.
const BLEMISH: usize = 24;

#[derive(Clone)]
pub struct Laid<const W: usize> {
    yard: Yard<W>,
    line: Line<W>,
    /// The places of the given pieces, and how many there may be.
    given: Marks<W>,
    most: usize,
}

/// Newspapers give 8×8 a piece or two besides the ends. The counts tell less of each cell as the grid grows.
fn most_pieces(cells: usize, band: Band) -> usize {
    2 + cells * cells.isqrt() / if band == Band::Kids { 100 } else { 160 }
}

impl<const W: usize> Laid<W> {
    /// One with as many pieces as the lowest so many rungs need, if that is not far too many.
    pub fn new(lattice: &Lattice<W>, band: Band, rungs: usize, rng: &mut Rng) -> Option<Self> {
        let Lattice { rows, cols, .. } = *lattice;
        let (ends, cells) = ([rng.below(rows - 1) * cols, (rows - 1) * cols + 1 + rng.below(cols - 1)], rows * cols);
        let mut line = Line::new(lattice, lattice.shortest_way(ends[0], ends[1]));
        for percent in [OVERGROWN, LAID.start() + 3 + rng.below(LAID.count() - 6)] {
            line.wander(lattice, cells * percent / 100, rng);
        }
        let given = Marks::from_iter(ends.map(|end| lattice.place(end)));
        let mut draft = Self { yard: Yard::new(lattice.clone(), ends), line, given, most: most_pieces(cells, band) };
        draft.update();
        let mut known = State::BLANK;
        while draft.blemishes() == 0 {
            let mut run = Run::new(known | draft.yard.model.given);
            if run.exhaust(&draft.yard, rungs, draft.yard.model.marks) == 0 {
                return Some(draft);
            }
            known = run.state;
            draft.given.insert(draft.near(draft.yard.model.open(&known)).pick(rng)?);
            draft.update();
        }
        None
    }

    /// The places of the track's cells that have any of these edges, and no given piece.
    fn near(&self, edges: Marks<W>) -> Marks<W> {
        (self.yard.model.degrees[0].at_least(edges)[1] & self.line.places) - self.given
    }

    /// Makes the counts and the given pieces those of the line.
    fn update(&mut self) {
        let (model, laid) = (&mut self.yard.model, self.line.places << 2);
        self.given = self.given & self.line.places;
        model.counts.iter_mut().for_each(|count| *count = Count::new(count.marks, (count.marks & laid).len()));
        let (yes, shown) = (self.line.edges | laid, model.degrees[0].edges_at(self.given) | self.given << 2);
        model.given = State { yes, no: model.marks - yes }.within(shown);
    }
}

impl<const W: usize> Draft<W> for Laid<W> {
    type Logic = Yard<W>;

    const PATIENCE: usize = 25;

    fn logic(&self) -> &Yard<W> {
        &self.yard
    }

    fn blemishes(&self) -> usize {
        let (cells, length) = (self.yard.lattice.rows * self.yard.lattice.cols, self.line.length);
        let misfit = length.abs_diff(length.clamp((cells * LAID.start()).div_ceil(100), cells * LAID.end() / 100));
        let empty = self.yard.model.counts.iter().filter(|count| count.total(true) == 0).count();
        BLEMISH * (self.given.len().saturating_sub(self.most) + empty + misfit)
    }

    /// Bends the track, or else gives one more piece, takes one away, or does both.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool {
        let (lattice, change) = (&self.yard.lattice, rng.below(8));
        if change < 4 {
            let mut faces = (0..lattice.rows * lattice.cols).map(|_| lattice.random_face(rng));
            if !faces.any(|face| self.line.bend(lattice, face, |_| true)) {
                return false;
            }
        } else {
            let ends = Marks::from_iter(self.yard.ends.map(|end| lattice.place(end)));
            let added = self.near(if open.is_empty() { Marks::ALL } else { open }).pick(rng).filter(|_| change < 7);
            let removed = (self.given - ends).pick(rng).filter(|_| change > 4);
            self.given = (self.given | Marks::from_iter(added)) - Marks::from_iter(removed);
        }
        self.update();
        true
    }

    fn puzzle(&self) -> Puzzle {
        let (yard, mut pieces) = (&self.yard, self.yard.pieces(self.line.edges, [WEST, SOUTH]));
        let hidden = (self.line.places - self.given).iter().map(|place| yard.cell(yard.lattice.point(place)));
        hidden.for_each(|cell| pieces[cell] = 0);
        let mut rows = Vec::from_iter(yard.model.counts.iter().map(|count| count.total(true) as u8));
        let (cols, [a, b]) = (rows.split_off(yard.lattice.rows), yard.ends.map(|end| yard.cell(end)));
        Tracks { counts: [rows, cols], pieces, ends: [(a, WEST), (b, SOUTH)] }.into()
    }
}
