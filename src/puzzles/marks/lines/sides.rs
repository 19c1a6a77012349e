//! Which faces are known to lie on the same side of a line, and which on opposite sides.
//!
//! A loop parts inside from outside, so any walk from face to face that comes back to its start crosses it an even
//! number of times. A path is made a loop by adding any fixed way between its ends.

use std::collections::VecDeque;

use smallvec::smallvec;

use super::lattice::Lattice;
use crate::puzzles::marks::network::PerPoint;
use crate::puzzles::marks::{Marks, State};

pub struct Sides<'a, const W: usize> {
    lattice: &'a Lattice<W>,
    state: &'a State<W>,
    /// The way that makes a loop of a path.
    closure: Marks<W>,
    /// For each face, twice the number of the lowest face that it is tied to, and 1 more if that is on the other side.
    ties: PerPoint<u16>,
}

impl<'a, const W: usize> Sides<'a, W> {
    pub fn new(lattice: &'a Lattice<W>, state: &'a State<W>, closure: Marks<W>) -> Self {
        let mut ties = PerPoint::from_iter((0..=lattice.outside() as u16).map(|face| 2 * face));
        let root = |ties: &[u16], face: usize| {
            let mut tie = 2 * face as u16;
            while ties[usize::from(tie / 2)] / 2 != tie / 2 {
                tie = ties[usize::from(tie / 2)] ^ (tie & 1);
            }
            tie
        };
        let drawn = state.yes ^ closure;
        for edge in (state.known() & lattice.graph.edges).iter() {
            let [a, b] = lattice.faces(edge).map(|face| root(&ties, face));
            if a / 2 != b / 2 {
                ties[usize::from(a.max(b) / 2)] = a.min(b) ^ (a.max(b) & 1) ^ u16::from(drawn.has(edge));
            }
        }
        for face in 0..ties.len() {
            ties[face] = ties[usize::from(ties[face] / 2)] ^ (ties[face] & 1);
        }
        Self { lattice, state, closure, ties }
    }

    /// Whether two faces lie on opposite sides, if that is known.
    #[inline]
    pub fn differ(&self, [a, b]: [usize; 2]) -> Option<bool> {
        let both = self.ties[a] ^ self.ties[b];
        (both < 2).then_some(both == 1)
    }

    /// Shows `visit` each open edge whose two faces are tied, with its value.
    pub fn each_edge(&self, mut visit: impl FnMut(usize, State<W>)) {
        for edge in (self.lattice.graph.edges - self.state.known()).iter() {
            if let Some(differ) = self.differ(self.lattice.faces(edge)) {
                visit(edge, State::all(Marks::only(edge), differ != self.closure.has(edge)));
            }
        }
    }

    /// The faces of a shortest walk between two that are tied, which crosses only known edges.
    pub fn walk(&self, [from, to]: [usize; 2]) -> Vec<usize> {
        let mut neighbours = vec![Vec::new(); self.ties.len()];
        for [a, b] in (self.state.known() & self.lattice.graph.edges).iter().map(|edge| self.lattice.faces(edge)) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let (mut onward, mut waiting): (PerPoint<Option<usize>>, _) =
            (smallvec![None; self.ties.len()], VecDeque::from([to]));
        while let Some(face) = waiting.pop_front() {
            for &other in &neighbours[face] {
                if other != to && onward[other].is_none() {
                    onward[other] = Some(face);
                    waiting.push_back(other);
                }
            }
        }
        std::iter::successors(Some(from), |&face| onward[face]).collect()
    }
}
