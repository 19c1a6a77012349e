//! Random lines that look drawn. Each starts small and takes random local changes that keep it whole, until it is as
//! large as it should be. A loop or a path is bent round one face at a time.

use super::lattice::Lattice;
use crate::puzzles::Rng;
use crate::puzzles::marks::Marks;
use crate::puzzles::vectors::quickly;

/// The changes that are tried for each point. More would reach a denser size now and then, and slow every puzzle.
const TRIES_PER_POINT: usize = 24;

/// A loop or a path that never touches itself.
#[derive(Debug, Clone, Copy)]
pub struct Line<const W: usize> {
    pub edges: Marks<W>,
    /// The places of its points, and their number.
    pub places: Marks<W>,
    pub length: usize,
}

impl<const W: usize> Line<W> {
    pub fn new(lattice: &Lattice<W>, edges: Marks<W>) -> Self {
        let places = Marks::from_iter(edges.iter().flat_map(|it| lattice.graph.ends(it)).map(|it| lattice.place(it)));
        Self { edges, places, length: places.len() }
    }

    /// Takes the line the other way round a face, if it runs along that in one piece and `allows` the new length. The
    /// ends of a path stay where they are.
    #[inline(always)]
    pub fn bend(&mut self, lattice: &Lattice<W>, face: usize, allows: impl FnOnce(usize) -> bool) -> bool {
        let (place, down) = (lattice.place(face), lattice.place(lattice.cols));
        let [top, right, bottom, left] = lattice.sides();
        let sides = [place + top, place + right, place + bottom, place + left];
        // Each corner lies between a side and the one before it.
        let corners = [place, place + lattice.per_point, place + lattice.per_point + down, place + down];
        let (mut drawn, mut touched) = (0u8, 0);
        for at in 0..4 {
            drawn |= u8::from(self.edges.has(sides[at])) << at;
            touched += usize::from(self.places.has(corners[at]));
        }
        let shared = drawn.count_ones() as usize;
        if (shared == 0) | (touched != shared + 1) || !allows(self.length + 4 - 2 * shared) {
            return false;
        }
        let is_unlike_last = drawn ^ (drawn << 1 | drawn >> 3);
        for at in 0..4 {
            self.edges.toggle_if(sides[at], true);
            self.places.toggle_if(corners[at], is_unlike_last >> at & 1 == 0);
        }
        self.length = self.length + 4 - 2 * shared;
        true
    }

    /// Bends it at random until it has about so many points, or seems to be stuck.
    pub fn wander(&mut self, lattice: &Lattice<W>, length: usize, rng: &mut Rng) {
        quickly!(self.bend_often(lattice, length, rng));
    }

    #[inline(always)]
    fn bend_often(&mut self, lattice: &Lattice<W>, length: usize, rng: &mut Rng) {
        for _ in 0..TRIES_PER_POINT * lattice.rows * lattice.cols {
            let (face, off) = (lattice.random_face(rng), self.length.abs_diff(length));
            if off < 2 {
                break;
            }
            // A step away from the aim now and then rounds off the long fingers that steady growth makes.
            self.bend(lattice, face, |new| new.abs_diff(length) <= off || rng.percent(25));
        }
    }
}

impl<const W: usize> Lattice<W> {
    #[inline]
    pub fn random_face(&self, rng: &mut Rng) -> usize {
        rng.below(self.rows - 1) * self.cols + rng.below(self.cols - 1)
    }
}
