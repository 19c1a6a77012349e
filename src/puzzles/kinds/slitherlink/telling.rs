//! A Slitherlink's steps in words and pictures. An edge is named as a side of a cell, and a dot as a corner of one.
//!
//! In a `Focus`, a cell is its place, and a dot is the mark after that.

use serde_json::json;

use super::diagonals::{Amounts, Diagonal, Target};
use super::logic::{DOTS, Dots, NUMBERS, Why};
use super::puzzle::Slitherlink;
use crate::common::board::{Line, Spot};
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch};
use crate::puzzles::grid::Cell;
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::marks::lines::{Sides, draw_position};
use crate::puzzles::marks::{Breach, DeadEnd, Focus, Marks, Outcome, State, Telling, Told, named_place, so};

const SIDES: [&str; 4] = ["step-side-top", "step-side-right", "step-side-bottom", "step-side-left"];
const WAYS: [&str; 4] = ["step-way-up", "step-way-right", "step-way-down", "step-way-left"];
/// Each lies between a side and the next.
const CORNERS: [&str; 4] =
    ["step-corner-top-right", "step-corner-bottom-right", "step-corner-bottom-left", "step-corner-top-left"];

pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a Slitherlink,
    pub dots: Dots<W>,
}

impl<const W: usize> Teller<'_, W> {
    fn cell(&self, place: usize) -> Value {
        self.dots.cell(place).into()
    }

    fn face(&self, face: usize) -> Value {
        let is_outside = face == self.dots.lattice.outside();
        if is_outside { Message::new("step-off-grid").into() } else { self.cell(self.dots.lattice.place(face)) }
    }

    fn clue(&self, place: usize) -> Message {
        Message::new("step-number-at")
            .with("number", self.dots.number(place).unwrap_or(0) as u64)
            .with("cell", self.cell(place))
    }

    fn dot(&self, place: usize) -> Message {
        self.at_dot("step-dot-at", place)
    }

    /// A dot is named after the cell below and to the right of it, wherever there is one.
    fn at_dot(&self, key: &'static str, place: usize) -> Message {
        let (Cell { row, col }, numbers) = (self.dots.cell(place), &self.puzzle.numbers);
        let (is_low, is_right) = (usize::from(row) == numbers.rows(), usize::from(col) == numbers.cols());
        let corner = CORNERS[[[3, 0], [2, 1]][usize::from(is_low)][usize::from(is_right)]];
        let cell = Value::Cell(row - u8::from(is_low), col - u8::from(is_right));
        Message::new(key).with("corner", Message::new(corner)).with("cell", cell)
    }

    /// Names edges as sides of as few cells as it can, and those of the cell `near` before any other.
    fn edges(&self, mut edges: Marks<W>, near: Option<usize>) -> Value {
        let (lattice, mut names) = (&self.dots.lattice, Vec::new());
        let own = |place: usize, edges: Marks<W>| self.dots.model.degrees[NUMBERS].edges_at(Marks::only(place)) & edges;
        while let Some(edge) = edges.first() {
            let beside =
                lattice.faces(edge).into_iter().filter(|&it| it != lattice.outside()).map(|it| lattice.place(it));
            let best = near.filter(|&near| !own(near, edges).is_empty());
            let cell = best.or_else(|| beside.max_by_key(|&cell| own(cell, edges).len())).expect("an edge has a cell");
            let sides =
                (0..4).filter(|&side| edges.has(cell + lattice.sides()[side])).map(|it| Message::new(SIDES[it]));
            names.push(
                Message::new("step-sides-of").with("sides", Joint::And.join(sides)).with("cell", self.cell(cell)),
            );
            edges = edges - own(cell, edges);
        }
        Joint::And.join(names)
    }

    fn outcome(&self, marks: Marks<W>, value: bool, near: Option<usize>) -> Message {
        Message::new(if value { "step-loop-runs" } else { "step-loop-avoids" }).with("edges", self.edges(marks, near))
    }

    fn lines_at(&self, rule: usize, place: usize, known: &State<W>) -> usize {
        (self.dots.model.degrees[rule].edges_at(Marks::only(place)) & known.yes).len()
    }

    /// The cells of a diagonal's numbers, in turn, each with the dot at which it is entered.
    fn diagonal_cells(&self, Diagonal { way, clues, dot, .. }: Diagonal) -> impl Iterator<Item = [usize; 2]> {
        let [step, to_cell] = self.dots.diagonals().strides(way);
        let dots = (0..clues as isize).rev().map(move |back| dot.wrapping_add_signed(-back * step));
        dots.map(move |dot| [dot.wrapping_add_signed(to_cell), dot])
    }

    fn diagonal(&self, diagonal: Diagonal, known: &State<W>) -> Value {
        let (way, [step, _]) = (diagonal.way, self.dots.diagonals().strides(diagonal.way));
        let at_corner = |amounts: &Amounts<W>, dot: usize, corner: usize| {
            let amount = match amounts.map(|dots| dots.has(dot)) {
                [true, true, true] => return None,
                [true, true, false] => "step-amount-most",
                [false, true, true] => "step-amount-least",
                [true, false, true] => "step-amount-even",
                [true, false, false] => "step-amount-none",
                [false, true, false] => "step-amount-one",
                [false, false, _] => "step-amount-two",
            };
            Some(
                Message::new("step-at-corner")
                    .with("amount", Message::new(amount))
                    .with("corner", Message::new(CORNERS[corner])),
            )
        };
        let passages = self.dots.diagonals().passages(known, diagonal);
        let clauses = self.diagonal_cells(diagonal).zip(&passages).map(|([cell, dot], passage)| {
            let near = at_corner(&passage.entering, dot, (way + 2) % 4);
            let is_last = dot == diagonal.dot && diagonal.target != Target::Beyond;
            let far =
                at_corner(&passage.far, dot.wrapping_add_signed(step), way).filter(|_| !is_last || near.is_none());
            let corners = Joint::Key("step-and-so").join(near.into_iter().chain(far));
            Message::new("step-number-has").with("clue", self.clue(cell)).with("corners", corners)
        });
        Joint::Key("step-and-then").join(clauses)
    }

    fn walk(&self, faces: [usize; 2], known: &State<W>) -> Vec<usize> {
        Sides::new(&self.dots.lattice, known, Marks::NONE).walk(faces)
    }

    fn walk_told(&self, faces: [usize; 2], differ: bool, known: &State<W>) -> Message {
        let walk = Joint::Sign(" – ").join(self.walk(faces, known).into_iter().map(|face| self.face(face)));
        Message::new(if differ { "step-walk-odd" } else { "step-walk-even" }).with("walk", walk)
    }

    fn walk_cells(&self, faces: [usize; 2], known: &State<W>) -> Marks<W> {
        let lattice = &self.dots.lattice;
        self.walk(faces, known).into_iter().filter(|&it| it != lattice.outside()).map(|it| lattice.place(it)).collect()
    }

    fn dots_of(&self, edges: Marks<W>) -> Marks<W> {
        let lattice = &self.dots.lattice;
        edges.iter().flat_map(|edge| lattice.graph.ends(edge)).map(|dot| lattice.place(dot) + 1).collect()
    }
}

impl<const W: usize> Telling<W> for Teller<'_, W> {
    type Logic = Dots<W>;

    fn logic(&self) -> &Dots<W> {
        &self.dots
    }

    fn name(&self, marks: Marks<W>) -> Value {
        self.edges(marks, None)
    }

    fn state(&self, marks: Marks<W>, value: bool) -> Message {
        self.outcome(marks, value, None)
    }

    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message {
        let (fact, near): (Value, _) = match *reason.own() {
            Why::Degree { rule: DOTS, place, outcome: Outcome::Drawn } => {
                let way = self.dots.lattice.ways_at(self.dots.lattice.point(place), marks).trailing_zeros() as usize;
                return self.at_dot("step-dot-goes-on", place).with("way", Message::new(WAYS[way]));
            }
            Why::Degree { rule: DOTS, place, .. } => {
                let key = if self.lines_at(DOTS, place, known) == 0 { "step-dot-dead-end" } else { "step-dot-full" };
                (Message::new(key).with("dot", self.dot(place)).into(), None)
            }
            Why::Degree { place, outcome, .. } => {
                let key = match (outcome, self.dots.number(place)) {
                    (Outcome::Drawn, _) => "step-number-needs",
                    (_, Some(0)) => "step-number-zero",
                    _ => "step-number-met",
                };
                (Message::new(key).with("clue", self.clue(place)).into(), Some(place))
            }
            Why::EarlyLoop(None) => return Message::new("step-loop-closed"),
            Why::EarlyLoop(_) => return Message::new("step-loop-early").with("edges", self.name(marks)),
            Why::Threes { cells, .. } => (
                Message::new("step-twin-threes").with("cells", Joint::And.join(cells.map(|it| self.cell(it)))).into(),
                Some(cells[0]),
            ),
            Why::Diagonal(diagonal) => {
                (self.diagonal(diagonal, known), self.diagonal_cells(diagonal).last().map(|it| it[0]))
            }
            Why::Sides(edge) => (self.walk_told(self.dots.lattice.faces(edge), value, known).into(), None),
            Why::Alike { cell, sides, faces, differ } => {
                let sides = Joint::And.join(sides.map(|side| Message::new(SIDES[side])));
                let message =
                    Message::new(if differ { "step-sides-differ" } else { "step-sides-alike" }).with("sides", sides);
                (
                    message.with("walk", self.walk_told(faces, differ, known)).with("clue", self.clue(cell)).into(),
                    Some(cell),
                )
            }
        };
        so(fact, self.outcome(marks, value, near))
    }

    fn place(&self, reason: &Told<Self, W>) -> Message {
        match *reason.own() {
            Why::Degree { rule: DOTS, place, .. } => self.dot(place),
            Why::Degree { place, .. } | Why::Alike { cell: place, .. } => self.clue(place),
            Why::EarlyLoop(None) => Message::new("step-the-loop"),
            Why::EarlyLoop(Some(edge)) | Why::Sides(edge) => named_place(self.name(Marks::only(edge))),
            Why::Threes { cells, .. } => named_place(Joint::And.join(cells.map(|cell| self.clue(cell)))),
            Why::Diagonal(diagonal) => {
                named_place(Joint::And.join(self.diagonal_cells(diagonal).map(|[cell, _]| self.clue(cell))))
            }
        }
    }

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W> {
        let (lattice, none) = (&self.dots.lattice, Marks::NONE);
        match *reason.own() {
            Why::Degree { rule, place, .. } => Focus::on(Marks::only(place + usize::from(rule == DOTS)), none),
            Why::EarlyLoop(edge) => Focus::on(self.dots_of(Marks::from_iter(edge)), none),
            Why::Threes { cells, .. } => Focus::on(Marks::from_iter(cells), none),
            Why::Diagonal(diagonal) => Focus::on(self.diagonal_cells(diagonal).map(|[cell, _]| cell).collect(), none),
            Why::Sides(edge) => Focus::on(self.walk_cells(lattice.faces(edge), known), none),
            Why::Alike { faces, .. } => Focus::on(self.walk_cells(faces, known), none),
        }
    }

    fn is_typical(&self, reason: &Told<Self, W>, known: &State<W>) -> bool {
        match *reason.own() {
            Why::Degree { rule, place, outcome: Outcome::Closed } => self.lines_at(rule, place, known) > 0,
            Why::EarlyLoop(edge) => edge.is_some(),
            Why::Threes { has_lines, .. } => has_lines,
            // A walk from one border cell to the next by way of the outside hardly shows the idea.
            Why::Sides(edge) => !self.walk(self.dots.lattice.faces(edge), known).contains(&self.dots.lattice.outside()),
            Why::Alike { faces, .. } => !self.walk(faces, known).contains(&self.dots.lattice.outside()),
            _ => true,
        }
    }

    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>) {
        match dead_end {
            DeadEnd::Breach(Breach::Degree { rule: DOTS, place }) => {
                let key = if self.lines_at(DOTS, place, known) > 2 { "step-dot-branches" } else { "step-dot-ends" };
                (Message::new(key).with("dot", self.dot(place)), Marks::only(place + 1))
            }
            DeadEnd::Breach(Breach::Degree { place, .. }) => {
                let is_over = Some(self.lines_at(NUMBERS, place, known)) > self.dots.number(place);
                let key = if is_over { "step-number-over" } else { "step-number-short" };
                (Message::new(key).with("clue", self.clue(place)), Marks::only(place))
            }
            DeadEnd::Breach(Breach::Apart(ring)) => {
                (Message::new(if ring.is_empty() { "step-loop-none" } else { "step-loop-apart" }), self.dots_of(ring))
            }
            _ => unreachable!("it has no other constraints, and a link gives values only to open edges"),
        }
    }

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch {
        let (lattice, at) = (&self.dots.lattice, |mark| sketch::Cell::from(self.dots.cell(mark)));
        self.puzzle.drawn(|sketch| {
            sketch.add(
                Layer::Highlight,
                Mark::Fill(Shade::Step(0), (focus.area & lattice.places).iter().map(at).collect()),
            );
            sketch.add(
                Layer::Highlight,
                Mark::Discs((focus.area - lattice.places).iter().map(|it| at(it).corner()).collect()),
            );
            let stroke = |edge| lattice.graph.ends(edge).map(|dot| at(lattice.place(dot)).corner());
            draw_position(sketch, [lattice.graph.edges; 2], (known, focus), stroke);
        })
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        [cell_legend()].into_iter().chain(for_steps.then(|| Message::new("legend-slitherlink"))).collect()
    }

    fn picture_legend(&self, _: &Focus<W>) -> Vec<Message> {
        ["lesson-slitherlink", "lesson-lines-found"].map(Message::new).into()
    }

    fn spot(&self, mark: usize) -> (Spot, u8) {
        let lattice = &self.dots.lattice;
        (Spot::Edge(Line::Side, lattice.graph.ends(mark).map(|dot| Cell::at(dot, lattice.cols).into())), 1)
    }

    fn record(&self, mark: usize, value: bool) -> serde_json::Value {
        let lattice = &self.dots.lattice;
        json!({ "edge": lattice.graph.ends(mark).map(|dot| Cell::at(dot, lattice.cols)), "value": u8::from(value) })
    }
}
