//! What a kind adds to its logic so that a solve can be told and drawn.

use super::logic::{DeadEnd, Logic, Reason};
use super::set::{Marks, State};
use crate::common::board::Spot;
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Stress};
use crate::puzzles::grid::Cell;

/// What a lesson's picture points out.
pub struct Focus<const W: usize> {
    /// Where to look, and the marks there that matter most.
    pub area: Marks<W>,
    pub pattern: Marks<W>,
    /// Marks that belong together.
    pub groups: Vec<Marks<W>>,
    /// What would follow from a supposed value, with that value.
    pub supposed: State<W>,
    pub forced: State<W>,
}

impl<const W: usize> Focus<W> {
    pub fn on(area: Marks<W>, pattern: Marks<W>) -> Self {
        Self { area, pattern, groups: Vec::new(), supposed: State::BLANK, forced: State::BLANK }
    }

    /// The shading of a square of cells, which goes under its lines.
    pub fn shade_cells(&self, sketch: &mut Sketch) {
        for (step, marks) in [(0, self.area), (1, self.pattern)] {
            sketch.add(Layer::Highlight, Mark::Fill(Shade::Step(step), cells(marks, sketch.cols)));
        }
    }

    /// What goes over them, and under the values that the step finds.
    pub fn mark_cells(&self, sketch: &mut Sketch) {
        let size = sketch.cols;
        let groups = self.groups.iter().map(|&group| (cells(group, size), String::new()));
        let supposed = symbols(&self.supposed.within(self.supposed.known() - self.forced.known()), size);
        let marks = [
            Mark::Outlines(groups.collect()),
            Mark::PencilMarks(supposed.into_iter().map(|(cell, symbol)| (cell, symbol, Stress::Plain)).collect()),
            Mark::Circles(cells(self.forced.known(), size)),
        ];
        sketch.marks.extend(marks.map(|mark| (Layer::Highlight, mark)));
    }
}

pub fn cells<const W: usize>(marks: Marks<W>, size: usize) -> Vec<sketch::Cell> {
    marks.iter().map(|mark| Cell::at(mark, size).into()).collect()
}

/// Each known cell of a square, with the sketch's first symbol for no and its second for yes.
pub fn symbols<const W: usize>(state: &State<W>, size: usize) -> Vec<(sketch::Cell, usize)> {
    state.known().iter().map(|mark| (Cell::at(mark, size).into(), state.yes.has(mark).into())).collect()
}

/// The names of some cells of a square.
pub fn cell_names<const W: usize>(marks: Marks<W>, size: usize, joint: Joint) -> Value {
    joint.join(marks.iter().map(|mark| Cell::at(mark, size)))
}

/// A row, or for `axis` 1 a column.
pub fn line_name(axis: usize, line: usize) -> Message {
    let noun = ["row", "column"][axis];
    Message::new(format!("place-{noun}")).with(noun, line as u64 + 1)
}

/// A place that a hint gives by its name alone.
pub fn named_place(name: Value) -> Message {
    Message::new("hint-at").with("cell", name)
}

/// A fact, and what follows from it.
pub fn so(fact: impl Into<Value>, outcome: Message) -> Message {
    Message::new("step-therefore").with("fact", fact).with("outcome", outcome)
}

/// A kind's words and pictures. Its messages are clauses, with no capital letter or full stop.
pub trait Telling<const W: usize> {
    type Logic: Logic<W>;

    fn logic(&self) -> &Self::Logic;

    /// The names of some marks.
    fn name(&self, marks: Marks<W>) -> Value;

    /// That these marks have this value, as in "r1c2 is a star".
    fn state(&self, marks: Marks<W>, value: bool) -> Message;

    /// A step that gives `marks` a value where `known` is known.
    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message;

    /// Whether a link of a chain only says again what the reader has been told.
    fn goes_without_saying(&self, _reason: &Told<Self, W>) -> bool {
        false
    }

    /// Where to look for a step.
    fn place(&self, reason: &Told<Self, W>) -> Message;

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W>;

    /// Whether a step shows all of its technique, as the example of a lesson should.
    fn is_typical(&self, reason: &Told<Self, W>, known: &State<W>) -> bool;

    /// What is wrong at a dead end, and the marks at which it is.
    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>);

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch;

    /// How to read the names in hints and, `for_steps`, the working of steps.
    fn legend(&self, for_steps: bool) -> Vec<Message>;

    /// How to read a lesson's picture.
    fn picture_legend(&self, focus: &Focus<W>) -> Vec<Message>;

    /// The spot of the board that a mark is about, and the least value that a yes gives it.
    fn spot(&self, mark: usize) -> (Spot, u8);

    /// A mark and its value as `explain --format jsonl` lists them.
    fn record(&self, mark: usize, value: bool) -> serde_json::Value;
}

/// The reason for one of a kind's steps.
pub type Told<T, const W: usize> = Reason<<<T as Telling<W>>::Logic as Logic<W>>::Why, W>;
