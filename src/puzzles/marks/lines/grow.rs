//! Random lines that look drawn. Each starts small and takes random local changes that keep it whole, until it is as
//! large as it should be. A loop or a path is bent round a face, and a network sprouts a new branch.

use arrayvec::ArrayVec;

use super::lattice::Lattice;
use crate::puzzles::Rng;
use crate::puzzles::marks::Marks;
use crate::puzzles::vectors::quickly;

/// The changes that are tried for each point. More would reach a denser size now and then, and slow every puzzle.
const TRIES_PER_POINT: usize = 24;

/// A branch takes the shortest length that fits with this chance in percent, and otherwise goes on to the next. Short
/// ones pack a network densely, and the others keep it from looking ruled.
const SHORTEST: usize = 50;
const LONGEST_BRANCH: usize = 5;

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

/// What a network has in a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Bare,
    Node,
    Across,
    Down,
}

/// The cells of a network with up to so many nodes, of which no two are side by side. A branch that ends on another
/// makes a node there, and so a ring.
pub fn grow_network(rows: usize, cols: usize, most: usize, rng: &mut Rng) -> Vec<Ground> {
    // A wall runs round the cells, so that no branch needs to ask where the grid ends.
    let width = cols + 1;
    let cells = (1..=rows).flat_map(|row| row * width..row * width + cols);
    let mut ground = vec![Ground::Wall; (rows + 2) * width];
    cells.clone().for_each(|cell| ground[cell] = Ground::Bare);
    let (ways, mut buds) = ([1, -1, width as isize, -(width as isize)], Vec::new());
    let mut node = Some((1 + rng.below(rows)) * width + rng.below(cols));
    for _ in 1..most {
        let Some(cell) = node.take() else { break };
        ground[cell] = Ground::Node;
        buds.extend(ways.map(|way| (cell, way)));
        // The ground only fills up, so a bud that cannot sprout now never will.
        while node.is_none() && !buds.is_empty() {
            let (from, way) = buds.swap_remove(rng.below(buds.len()));
            let at = |far: usize| from.wrapping_add_signed(way * far as isize);
            let is_free = |cell: usize| ways.iter().all(|&way| ground[cell.wrapping_add_signed(way)] != Ground::Node);
            let ends = (2..=LONGEST_BRANCH).take_while(|&far| ground[at(far - 1)] == Ground::Bare);
            let ends = ends.filter(|&far| !matches!(ground[at(far)], Ground::Node | Ground::Wall) && is_free(at(far)));
            let ends = ArrayVec::<usize, LONGEST_BRANCH>::from_iter(ends);
            if let Some(&length) = ends.iter().find(|_| rng.percent(SHORTEST)).or(ends.first()) {
                (1..length)
                    .for_each(|far| ground[at(far)] = if way.abs() == 1 { Ground::Across } else { Ground::Down });
                node = Some(at(length));
            }
        }
    }
    node.into_iter().for_each(|cell| ground[cell] = Ground::Node);
    cells.map(|cell| ground[cell]).collect()
}
