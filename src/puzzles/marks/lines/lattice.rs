//! A rectangle of points with an edge between each two neighbours, and the numbers of its marks.

use std::sync::Arc;

use smallvec::smallvec;

use crate::puzzles::marks::{Connected, Degree, Graph, Marks, Model};

/// The points are numbered in reading order. Each has a mark for its edge to the right, one for its edge downwards and
/// perhaps a switch. The first of these is also its place in a `Degree`. A face is the square of which a point is the
/// top left corner, and has that point's number.
#[derive(Debug, Clone)]
pub struct Lattice<const W: usize> {
    pub rows: usize,
    pub cols: usize,
    /// The marks of each point.
    pub per_point: usize,
    /// The places of all the points.
    pub places: Marks<W>,
    pub graph: Arc<Graph<W>>,
}

impl<const W: usize> Lattice<W> {
    pub fn new(rows: usize, cols: usize, has_switches: bool) -> Self {
        let per_point = 2 + usize::from(has_switches);
        let edges = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).flat_map(|(row, col)| {
            let point = row * cols + col;
            let across = (col + 1 < cols).then_some((per_point * point, [point, point + 1]));
            across.into_iter().chain((row + 1 < rows).then_some((per_point * point + 1, [point, point + cols])))
        });
        let (graph, places) = (Graph::new(rows * cols, edges), (0..rows * cols).map(|it| per_point * it).collect());
        Self { rows, cols, per_point, places, graph: Arc::new(graph) }
    }

    /// The model in which one loop runs along the edges, with any switches as its other marks.
    pub fn one_loop(&self) -> Model<W> {
        let (none, switch) = (Marks::NONE, (self.per_point > 2).then_some(2));
        let totals = [self.places, none, self.places, none, none];
        let (graph, degrees) = (self.graph.clone(), smallvec![2; self.rows * self.cols]);
        Model {
            marks: self.graph.edges | switch.map_or(none, |offset| self.places << offset),
            degrees: vec![Degree { offsets: self.ways(), edges: self.graph.edges, totals, switch }],
            connected: Some(Connected { graph, degrees, is_spanning: false }),
            ..Model::new(0)
        }
    }

    #[inline]
    pub fn place(&self, point: usize) -> usize {
        self.per_point * point
    }

    /// The point that a mark belongs to.
    #[inline]
    pub fn point(&self, mark: usize) -> usize {
        mark / self.per_point
    }

    /// From a point's place to its edges: up, right, down and left.
    #[inline]
    pub fn ways(&self) -> [isize; 4] {
        [1 - self.place(self.cols) as isize, 0, 1, -(self.per_point as isize)]
    }

    /// From a face's place to its sides: top, right, bottom and left.
    #[inline]
    pub fn sides(&self) -> [usize; 4] {
        [0, self.per_point + 1, self.place(self.cols), 1]
    }

    /// The edge that leaves a point one of the four ways, unless the lattice ends there.
    #[inline]
    pub fn edge(&self, point: usize, way: usize) -> Option<usize> {
        self.place(point).checked_add_signed(self.ways()[way]).filter(|&edge| self.graph.edges.has(edge))
    }

    /// A bit for each way in which one of these edges leaves a point, from 1 for up, clockwise.
    pub fn ways_at(&self, point: usize, edges: Marks<W>) -> u8 {
        (0..4).fold(0, |bits, way| bits | u8::from(self.edge(point, way).is_some_and(|edge| edges.has(edge))) << way)
    }

    /// The number of the face that lies all round the lattice. The last point has no face of its own.
    #[inline]
    pub fn outside(&self) -> usize {
        self.rows * self.cols - 1
    }

    /// The faces above and below an edge, or on its left and its right.
    #[inline(always)]
    pub fn faces(&self, edge: usize) -> [usize; 2] {
        let [point, other] = self.graph.ends(edge);
        let (before, has_before, has_after) = match other == point + 1 {
            true => (point.wrapping_sub(self.cols), point >= self.cols, point + self.cols <= self.outside()),
            false => (point.wrapping_sub(1), self.edge(point, 3).is_some(), self.graph.edges.has(self.place(point))),
        };
        [if has_before { before } else { self.outside() }, if has_after { point } else { self.outside() }]
    }

    /// The edges from one point along its row, and then along the column of another.
    pub fn shortest_way(&self, from: usize, to: usize) -> Marks<W> {
        let bend = from - from % self.cols + to % self.cols;
        let down = (bend.min(to)..bend.max(to)).step_by(self.cols).map(|point| self.place(point) + 1);
        (from.min(bend)..from.max(bend)).map(|point| self.place(point)).chain(down).collect()
    }
}
