//! A Train Tracks' steps in words and pictures. An edge is named by the two cells that it would join.

use serde_json::json;

use super::logic::{Why, Yard};
use super::puzzle::Tracks;
use crate::common::board::{Line, Spot};
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{self, Layer, Mark, Nib, Point, Shade, Sketch};
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::marks::lines::{draw_position, middle};
use crate::puzzles::marks::{
    Breach, DeadEnd, Focus, Marks, Outcome, Reason, State, Telling, Told, line_name, named_place, so,
};

pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a Tracks,
    pub yard: Yard<W>,
}

impl<const W: usize> Teller<'_, W> {
    fn cells(&self, cells: impl IntoIterator<Item = usize>, joint: Joint) -> Value {
        joint.join(cells.into_iter().map(|cell| self.yard.cell(cell)))
    }

    fn switches(&self, cells: impl IntoIterator<Item = usize>) -> Marks<W> {
        cells.into_iter().map(|cell| self.yard.switch(cell)).collect()
    }

    fn line(&self, line: usize) -> Message {
        let rows = self.yard.lattice.rows;
        if line < rows { line_name(0, line) } else { line_name(1, line - rows) }
    }

    fn edges_of(&self, cell: usize) -> Marks<W> {
        self.yard.lattice.graph.edges_at(&[cell])
    }

    fn ends_of(&self, edges: Marks<W>) -> impl Iterator<Item = usize> {
        edges.iter().flat_map(|edge| self.yard.lattice.graph.ends(edge))
    }

    /// The smaller of the two open areas that only this edge joins. It starts with the edge's own cell.
    fn area(&self, edge: usize, known: &State<W>) -> Vec<usize> {
        let graph = &self.yard.lattice.graph;
        let [a, b] = graph
            .ends(edge)
            .map(|cell| Vec::from_iter(graph.reach(cell, graph.edges - known.known() - Marks::only(edge))));
        if a.len() <= b.len() { a } else { b }
    }

    fn tell_cell(&self, cell: usize, outcome: Outcome, known: &State<W>, marks: Marks<W>) -> Message {
        let key = match (outcome, (self.edges_of(cell) & known.yes).len()) {
            (Outcome::Used, _) => "step-track-leads-in",
            (Outcome::Unused, _) => "step-track-dead-end",
            (Outcome::Closed, 0) => "step-track-none-in",
            (Outcome::Closed, _) => "step-track-whole",
            (Outcome::Drawn, 0) => "step-track-two-ways",
            (Outcome::Drawn, _) => "step-track-goes-on",
        };
        let others = self.ends_of(marks & self.yard.lattice.graph.edges).filter(|&other| other != cell);
        let joint = if outcome == Outcome::Closed { Joint::Nor } else { Joint::And };
        Message::new(key).with("cell", self.yard.cell(cell)).with("cells", self.cells(others, joint))
    }

    /// Where a solver draws an edge. It stops short of a given piece, which has rails of its own.
    fn stroke(&self, edge: usize) -> [Point; 2] {
        let cells = self.yard.lattice.graph.ends(edge).map(|cell| self.yard.cell(cell));
        let ends = cells.map(|cell| sketch::Cell::from(cell).middle());
        [0, 1].map(|at| if self.puzzle.pieces[cells[at]] == 0 { ends[at] } else { middle(ends) })
    }
}

impl<const W: usize> Telling<W> for Teller<'_, W> {
    type Logic = Yard<W>;

    fn logic(&self) -> &Yard<W> {
        &self.yard
    }

    fn name(&self, marks: Marks<W>) -> Value {
        let lattice = &self.yard.lattice;
        Joint::And.join(marks.iter().map(|mark| match lattice.graph.edges.has(mark) {
            true => self.cells(lattice.graph.ends(mark), Joint::Sign("–")),
            false => self.yard.cell(lattice.point(mark)).into(),
        }))
    }

    fn state(&self, marks: Marks<W>, value: bool) -> Message {
        let edges = marks & self.yard.lattice.graph.edges;
        let (key, cells) = match (edges.is_empty(), marks.len() > 1) {
            (false, _) => (["step-track-parted", "step-track-joins"], self.cells(self.ends_of(edges), Joint::And)),
            (true, false) => (["step-track-empty", "step-track-laid"], self.name(marks)),
            (true, true) => (["step-track-all-empty", "step-track-laid"], self.name(marks)),
        };
        Message::new(key[usize::from(value)]).with("cells", cells)
    }

    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message {
        let in_line = |key, line: usize, cell: usize, joint| {
            let near = self.cells(self.yard.reliance(line, cell, known).0, joint);
            Message::new(key).with("line", self.line(line)).with("cell", self.yard.cell(cell)).with("cells", near)
        };
        let fact = match *reason {
            Reason::Full { count, value } => {
                Message::new(if value { "step-count-met" } else { "step-count-needs" }).with("line", self.line(count))
            }
            _ => match *reason.own() {
                Why::Cell { cell, outcome } => return self.tell_cell(cell, outcome, known, marks),
                Why::NoRing(None) => return Message::new("step-track-finished"),
                Why::NoRing(Some(edge)) => {
                    let [a, b] = self.yard.lattice.graph.ends(edge);
                    let is_ring = self.yard.lattice.graph.reach(a, known.yes).any(|cell| cell == b);
                    let key = if is_ring { "step-track-ring" } else { "step-track-early" };
                    return Message::new(key).with("cells", self.cells([a, b], Joint::And));
                }
                Why::LastPiece { line, cell } => in_line("step-last-piece", line, cell, Joint::Or),
                Why::LooseEnd { line, cell } => in_line("step-loose-end", line, cell, Joint::Or),
                Why::LastGap { line, cell } => in_line("step-last-gap", line, cell, Joint::Or),
                Why::OddEnds(edge) => {
                    let area = self.area(edge, known);
                    let is_loose =
                        |&&cell: &&usize| (self.yard.degree(cell) + (self.edges_of(cell) & known.yes).len()) % 2 == 1;
                    let way_out = self.ends_of(marks).filter(|&cell| cell != area[0]);
                    (Message::new(if value { "step-ends-odd" } else { "step-ends-even" })
                        .with("cell", self.yard.cell(area[0])))
                    .with("way", self.cells(way_out, Joint::And))
                    .with("count", area.iter().filter(is_loose).count() as u64)
                }
            },
        };
        so(fact, self.state(marks, value))
    }

    fn place(&self, reason: &Told<Self, W>) -> Message {
        match *reason {
            Reason::Full { count, .. } => self.line(count),
            _ => match *reason.own() {
                Why::Cell { cell, .. } => named_place(self.yard.cell(cell).into()),
                Why::NoRing(None) => Message::new("step-the-track"),
                Why::NoRing(Some(edge)) | Why::OddEnds(edge) => named_place(self.name(Marks::only(edge))),
                Why::LastPiece { line, .. } | Why::LooseEnd { line, .. } | Why::LastGap { line, .. } => self.line(line),
            },
        }
    }

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W> {
        let (graph, counts, none) = (&self.yard.lattice.graph, &self.yard.model.counts, Marks::NONE);
        match *reason {
            Reason::Full { count, .. } => Focus::on(counts[count].marks, none),
            _ => match *reason.own() {
                Why::Cell { cell, .. } => Focus::on(self.switches([cell]), none),
                Why::NoRing(edge) => Focus::on(
                    self.switches(self.ends_of(Marks::from_iter(edge)).flat_map(|it| graph.reach(it, known.yes))),
                    none,
                ),
                Why::LastPiece { line, .. } | Why::LooseEnd { line, .. } | Why::LastGap { line, .. } => {
                    Focus::on(counts[line].marks, none)
                }
                Why::OddEnds(edge) => Focus::on(self.switches(self.area(edge, known)), none),
            },
        }
    }

    fn is_typical(&self, reason: &Told<Self, W>, known: &State<W>) -> bool {
        match *reason {
            Reason::Own(Why::Cell { outcome, .. }) => outcome != Outcome::Closed,
            Reason::Own(Why::NoRing(edge)) => edge.is_some(),
            Reason::Own(Why::OddEnds(edge)) => self.area(edge, known).len() > 2,
            _ => true,
        }
    }

    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>) {
        match dead_end {
            DeadEnd::Breach(Breach::Degree { place, .. }) => {
                let cell = self.yard.lattice.point(place);
                let key = match (self.edges_of(cell) & known.yes).len() {
                    _ if known.no.has(self.yard.switch(cell)) => "step-track-into-empty",
                    edges if edges > self.yard.degree(cell) => "step-track-branches",
                    _ => "step-track-ends",
                };
                (Message::new(key).with("cell", self.yard.cell(cell)), self.switches([cell]))
            }
            DeadEnd::Breach(Breach::TooMany { count, value }) => {
                let message = Message::new(if value { "step-count-over" } else { "step-count-short" });
                (message.with("line", self.line(count)), self.yard.model.counts[count].marks)
            }
            DeadEnd::Breach(Breach::Apart(edges)) => {
                let cells = self.switches(self.ends_of(edges));
                let is_ring = !cells.has(self.yard.switch(self.yard.ends[0]));
                (Message::new(if is_ring { "step-track-has-ring" } else { "step-track-leaves-out" }), cells)
            }
            _ => unreachable!("it has no other constraints, and a link gives values only to open marks"),
        }
    }

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch {
        let (lattice, rule) = (&self.yard.lattice, &self.yard.model.degrees[0]);
        let cell = |mark| sketch::Cell::from(self.yard.cell(lattice.point(mark)));
        let middles = |marks: Marks<W>| Vec::from_iter((marks - rule.edges).iter().map(|mark| cell(mark).middle()));
        let shading = Mark::Fill(Shade::Step(0), focus.area.iter().map(cell).collect());
        let mut sketch = self.puzzle.drawn(|sketch| sketch.add(Layer::Highlight, shading));
        // No cross is needed beside an empty cell or a whole piece, and no dot where a line shows the track.
        let (drawn, given) = (rule.at_least(known.yes), self.yard.model.given);
        let settled = rule.edges_at(lattice.places & (drawn[2] | (known.no | given.yes) >> 2));
        sketch.add(
            Layer::Highlight,
            Mark::Strokes(Nib::Marker, middles(focus.forced.known()).iter().map(|&it| [it; 2]).collect()),
        );
        let supposed = focus.supposed.within(focus.supposed.known() - focus.forced.known());
        let lined = rule.switches(known.yes | supposed.yes | focus.forced.yes);
        let edges = rule.edges.iter().filter(|&edge| matches!(self.stroke(edge), [from, to] if from != to)).collect();
        draw_position(&mut sketch, [edges, edges - settled], (known, focus), |edge| self.stroke(edge));
        for (layer, nib, state) in
            [(Layer::Highlight, Nib::Pencil, supposed), (Layer::Answer, Nib::Bold, *known | focus.forced)]
        {
            sketch.add(layer, Mark::Crosses(nib, middles(state.no)));
            sketch.add(layer, Mark::Strokes(nib, middles(state.yes - lined).iter().map(|&point| [point; 2]).collect()));
        }
        sketch
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        [cell_legend()].into_iter().chain(for_steps.then(|| Message::new("legend-tracks"))).collect()
    }

    fn picture_legend(&self, _: &Focus<W>) -> Vec<Message> {
        ["lesson-tracks", "lesson-lines-found"].map(Message::new).into()
    }

    fn spot(&self, mark: usize) -> (Spot, u8) {
        let (lattice, cell) = (&self.yard.lattice, |cell| self.yard.cell(cell).into());
        match lattice.graph.edges.has(mark) {
            true => (Spot::Edge(Line::Rail, lattice.graph.ends(mark).map(cell)), 1),
            false => (Spot::Note(cell(lattice.point(mark))), 1),
        }
    }

    fn record(&self, mark: usize, value: bool) -> serde_json::Value {
        let (lattice, value) = (&self.yard.lattice, u8::from(value));
        match lattice.graph.edges.has(mark) {
            true => json!({ "edge": lattice.graph.ends(mark).map(|cell| self.yard.cell(cell)), "value": value }),
            false => json!({ "cell": self.yard.cell(lattice.point(mark)), "value": value }),
        }
    }
}
