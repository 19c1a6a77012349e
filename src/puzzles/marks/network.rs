//! Edges between points, of which those that are drawn must all hang together.
//!
//! With two edges or none at each point, that makes one loop. With one at each of two ends, it makes one path.

use std::sync::Arc;

use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};

use super::set::Marks;

/// An island has two bridges each way.
const MOST_EDGES: usize = 8;

/// A number for each point or face, which needs no allocation in grids of the usual sizes.
pub type PerPoint<T> = SmallVec<[T; 128]>;

#[derive(Debug)]
pub struct Graph<const W: usize> {
    pub edges: Marks<W>,
    /// The two points of each edge, by its mark.
    ends: Vec<[u16; 2]>,
    /// The edges at each point, each with the point at its other end.
    around: Vec<ArrayVec<[u16; 2], MOST_EDGES>>,
}

impl<const W: usize> Graph<W> {
    /// Each edge is a mark and its two points, and the marks must rise.
    pub fn new(points: usize, edges: impl IntoIterator<Item = (usize, [usize; 2])>) -> Self {
        let mut graph = Self { edges: Marks::NONE, ends: Vec::new(), around: vec![ArrayVec::new(); points] };
        for (mark, [from, to]) in edges {
            graph.edges.insert(mark);
            graph.ends.resize(mark + 1, [from as u16, to as u16]);
            graph.around[from].push([mark as u16, to as u16]);
            graph.around[to].push([mark as u16, from as u16]);
        }
        graph
    }

    #[inline]
    pub fn ends(&self, edge: usize) -> [usize; 2] {
        self.ends[edge].map(usize::from)
    }

    /// The edges at a point, each with the point at its other end.
    #[inline]
    pub fn around(&self, point: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.around[point].iter().map(|&[edge, other]| (edge.into(), other.into()))
    }

    /// The points that can be reached from one along these edges, the nearest first.
    pub fn reach(&self, start: usize, along: Marks<W>) -> impl Iterator<Item = usize> {
        let (mut points, mut next): (PerPoint<u16>, _) = (smallvec![start as u16], 0);
        let mut is_seen: PerPoint<bool> = smallvec![false; self.around.len()];
        is_seen[start] = true;
        std::iter::from_fn(move || {
            let point = usize::from(*points.get(next)?);
            next += 1;
            for (edge, other) in self.around(point) {
                if along.has(edge) && !std::mem::replace(&mut is_seen[other], true) {
                    points.push(other as u16);
                }
            }
            Some(point)
        })
    }

    pub fn edges_at(&self, points: &[usize]) -> Marks<W> {
        points.iter().flat_map(|&point| self.around(point)).map(|(edge, _)| edge).collect()
    }
}

/// Some edges are drawn, and they make one piece.
#[derive(Debug, Clone)]
pub struct Connected<const W: usize> {
    pub graph: Arc<Graph<W>>,
    /// The edges that a point has, if it has any. Other constraints must see to that.
    pub degrees: PerPoint<u8>,
    /// Whether every point has edges.
    pub is_spanning: bool,
}

impl<const W: usize> Connected<W> {
    /// The drawn edges of a group that one of `changed` is in, if it can take no more and is not the whole.
    pub fn closed_off(&self, yes: Marks<W>, changed: Marks<W>) -> Option<Marks<W>> {
        let (graph, drawn) = (&*self.graph, yes & self.graph.edges);
        // Each search stops at a point that can take more, or at one from which an earlier search found such a point.
        let (mut searches, mut waiting): (PerPoint<u16>, PerPoint<u16>) =
            (smallvec![0; self.degrees.len()], PerPoint::new());
        'search: for (search, edge) in (1..).zip((changed & drawn).iter()) {
            let (start, mut group, mut points) = (graph.ends[edge][0], Marks::NONE, 0);
            if searches[usize::from(start)] != 0 {
                continue;
            }
            searches[usize::from(start)] = search;
            waiting.clear();
            waiting.push(start);
            while let Some(point) = waiting.pop() {
                let mut count = 0;
                for (edge, other) in graph.around(point.into()).filter(|&(edge, _)| drawn.has(edge)) {
                    count += 1;
                    group.insert(edge);
                    if searches[other] == 0 {
                        searches[other] = search;
                        waiting.push(other as u16);
                    } else if searches[other] != search {
                        continue 'search;
                    }
                }
                if count != self.degrees[usize::from(point)] {
                    continue 'search;
                }
                points += 1;
            }
            if group != drawn || self.is_spanning && points < self.degrees.len() {
                return Some(group);
            }
        }
        None
    }
}
