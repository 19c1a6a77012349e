//! A Binary's steps in words and pictures.

use serde_json::json;

use super::logic::{Lines, Why};
use super::puzzle::{Binary, symbol};
use crate::common::board::Spot;
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{Layer, Mark, Sketch};
use crate::puzzles::Symbols;
use crate::puzzles::grid::Cell;
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::marks::{
    Breach, DeadEnd, Focus, Marks, Reason, State, Telling, Told, cell_names, line_name, so, symbols,
};

pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a Binary,
    pub symbols: Option<Symbols>,
    pub lines: Lines<W>,
}

impl<const W: usize> Teller<'_, W> {
    fn symbol(&self, value: bool) -> Value {
        Value::Text(symbol(self.symbols, value))
    }

    fn line(&self, line: usize) -> Marks<W> {
        self.lines.model.counts[line].marks
    }

    fn line_name(&self, line: usize) -> Message {
        line_name(line / self.puzzle.size, line % self.puzzle.size)
    }

    /// The line in which all these cells lie.
    fn line_of(&self, cells: Marks<W>) -> usize {
        (0..2 * self.puzzle.size).find(|&line| (cells - self.line(line)).is_empty()).expect("a pattern is straight")
    }

    /// The open cells of each stretch of three.
    fn stretches(&self, line: usize, firsts: u32, known: &State<W>) -> Vec<Marks<W>> {
        let stretch = |first| Marks::from_iter((first..first + 3).map(|at| self.lines.cell(line, at))) - known.known();
        (0..self.puzzle.size).filter(|first| firsts >> first & 1 != 0).map(stretch).collect()
    }
}

impl<const W: usize> Telling<W> for Teller<'_, W> {
    type Logic = Lines<W>;

    fn logic(&self) -> &Lines<W> {
        &self.lines
    }

    fn name(&self, marks: Marks<W>) -> Value {
        cell_names(marks, self.puzzle.size, Joint::And)
    }

    fn state(&self, marks: Marks<W>, value: bool) -> Message {
        Message::new(if marks.len() == 1 { "step-is" } else { "step-are" })
            .with("cells", self.name(marks))
            .with("digits", self.symbol(value))
    }

    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message {
        let fact = match *reason {
            Reason::Pattern(two) => Message::new("step-binary-two").with("cells", self.name(two)),
            Reason::Full { count, .. } => Message::new("step-binary-full").with("line", self.line_name(count)),
            Reason::Own(Why::Spoken { line, stretches, .. }) => {
                let stretches = self.stretches(line, stretches, known);
                let names = stretches.iter().map(|&cells| cell_names(cells, self.puzzle.size, Joint::Or));
                let message = match stretches.len() {
                    1 => Message::new("step-binary-last"),
                    count => Message::new("step-binary-spoken").with("count", count as u64),
                };
                message.with("line", self.line_name(line)).with("stretches", Joint::Key("step-binary-next").join(names))
            }
            Reason::Own(Why::Copy { line, other, .. }) => Message::new("step-binary-twin")
                .with("cell", self.name(marks))
                .with("line", self.line_name(line))
                .with("twin", self.line_name(other)),
        };
        so(fact.with("symbol", self.symbol(!value)), self.state(marks, value))
    }

    fn place(&self, reason: &Told<Self, W>) -> Message {
        self.line_name(match *reason {
            Reason::Pattern(two) => self.line_of(two),
            Reason::Full { count: line, .. } | Reason::Own(Why::Spoken { line, .. } | Why::Copy { line, .. }) => line,
        })
    }

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W> {
        match *reason {
            Reason::Pattern(two) => Focus::on(Marks::NONE, two),
            Reason::Full { count, value } => Focus::on(self.line(count), self.line(count) & known.with_value(value)),
            Reason::Own(Why::Spoken { line, stretches, .. }) => {
                Focus { groups: self.stretches(line, stretches, known), ..Focus::on(self.line(line), Marks::NONE) }
            }
            Reason::Own(Why::Copy { line, other, value }) => {
                let both = self.line(line) | self.line(other);
                Focus::on(both, both & known.with_value(value))
            }
        }
    }

    fn is_typical(&self, _: &Told<Self, W>, _: &State<W>) -> bool {
        true
    }

    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>) {
        match dead_end {
            DeadEnd::Breach(Breach::Pattern(three)) => {
                let symbol = self.symbol((three - known.yes).is_empty());
                (Message::new("step-binary-three").with("cells", self.name(three)).with("symbol", symbol), three)
            }
            DeadEnd::Breach(Breach::TooMany { count, value }) => {
                let message = Message::new("step-binary-too-many").with("line", self.line_name(count));
                (message.with("symbol", self.symbol(value)), self.line(count))
            }
            DeadEnd::Breach(Breach::Twins { differ, lines }) => {
                let [line, twin] = lines.map(|line| differ * self.puzzle.size + line);
                let message = Message::new("step-binary-alike").with("line", self.line_name(line));
                (message.with("twin", self.line_name(twin)), self.line(line) | self.line(twin))
            }
            _ => unreachable!("it has no other constraints, and a link gives values only to open cells"),
        }
    }

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch {
        let written = |cell| known.known().has(cell).then(|| known.yes.has(cell));
        let mut sketch = self.puzzle.drawn(self.symbols, written, |sketch| focus.shade_cells(sketch));
        focus.mark_cells(&mut sketch);
        sketch.add(Layer::Highlight, Mark::Symbols(symbols(&focus.forced, self.puzzle.size)));
        sketch
    }

    fn legend(&self, _: bool) -> Vec<Message> {
        vec![cell_legend()]
    }

    fn picture_legend(&self, focus: &Focus<W>) -> Vec<Message> {
        let stretches = (!focus.groups.is_empty()).then_some("lesson-binary-stretches");
        stretches.into_iter().chain(["lesson-ringed"]).map(Message::new).collect()
    }

    fn spot(&self, mark: usize) -> (Spot, u8) {
        (Spot::Symbol(Cell::at(mark, self.puzzle.size).into()), 1)
    }

    fn record(&self, mark: usize, value: bool) -> serde_json::Value {
        json!({ "cell": Cell::at(mark, self.puzzle.size), "value": u8::from(value) })
    }
}
