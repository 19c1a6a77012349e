//! A Bridges' steps in words and pictures. An island is named by its number and its cell, since there is no grid.
//!
//! The area of a `Focus` holds islands, and not marks.

use serde_json::json;

use super::logic::{Sea, Why};
use super::puzzle::Bridges;
use super::sketch::{spot, stroke};
use crate::common::board::Spot;
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{self, Layer, Mark, Nib, Point, Sketch};
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::marks::lines::middle;
use crate::puzzles::marks::{Breach, DeadEnd, Focus, Marks, State, Telling, Told, named_place, so};

pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a Bridges,
    pub sea: Sea<W>,
}

impl<const W: usize> Teller<'_, W> {
    fn island(&self, island: usize) -> Message {
        Message::new("step-number-at")
            .with("number", self.sea.number(island) as u64)
            .with("cell", self.sea.islands[island])
    }

    fn islands(&self, link: usize) -> Value {
        Joint::And.join(self.sea.ends(link).map(|island| self.island(island)))
    }

    fn cells(&self, link: usize) -> Value {
        Joint::And.join(self.sea.links[link / 2].0)
    }

    /// How many bridges an island is known to have.
    fn bridges_at(&self, island: usize, known: &State<W>) -> usize {
        let (_, [least, _]) = self.sea.ways(island, known);
        least
    }

    /// What these marks with this value say of a link, where `known` is known.
    fn amount(link: usize, marks: Marks<W>, value: bool, known: &State<W>) -> Message {
        Message::new(match (value, marks.has(link), marks.has(link + 1)) {
            (true, _, true) => "step-bridges-two",
            (true, ..) if known.no.has(link + 1) => "step-bridges-one",
            (true, ..) => "step-bridges-least",
            (false, true, _) => "step-bridges-none",
            (false, ..) => "step-bridges-most",
        })
    }

    /// "It has two bridges to r1c3 and one bridge to r4c1".
    fn built_by(&self, island: usize, marks: Marks<W>, value: bool, known: &State<W>) -> Message {
        let ways =
            self.sea.ways(island, known).0.into_iter().filter(|way| marks.has(way.link) || marks.has(way.link + 1));
        let ways = ways.map(|way| {
            let amount = Self::amount(way.link, marks, value, known);
            Message::new("step-bridges-to").with("amount", amount).with("cell", self.sea.islands[way.to])
        });
        Message::new("step-island-has").with("bridges", Joint::And.join(ways))
    }

    /// The islands that are joined to any of these.
    fn group(&self, islands: impl IntoIterator<Item = usize>, known: &State<W>) -> Marks<W> {
        islands.into_iter().flat_map(|island| self.sea.connected().graph.reach(island, known.yes)).collect()
    }

    /// The islands that a step is about, or would leave closed off.
    fn group_of(&self, why: Why, known: &State<W>) -> Marks<W> {
        match why {
            Why::Implied(link) | Why::Crossing(link) => Marks::from_iter(self.sea.ends(link)),
            Why::Full(island) | Why::Spare { island, .. } => Marks::only(island),
            Why::ClosedGroup(link) => self.group(self.sea.ends(link), known),
            Why::WayOut { link, island } => {
                let others = self.sea.ways(island, known).0.into_iter().filter(|way| way.link != link && way.most > 0);
                self.group(others.map(|way| way.to).chain([island]), known)
            }
        }
    }

    /// Where the cross of an empty link stands. It keeps out of the cell in which another link crosses it, if it can.
    fn cross(&self, link: usize) -> Point {
        let link = self.sea.links[link / 2];
        let is_crossed = |cell| self.sea.links.iter().any(|&other| other != link && other.water().any(|it| it == cell));
        if let Some(cell) = link.water().find(|&cell| !is_crossed(cell)) {
            return sketch::Cell::from(cell).middle();
        }
        let [from, to] = stroke(link, None);
        let length = (to[0] - from[0]) + (to[1] - from[1]);
        if length < 1.0 { middle([from, to]) } else { [0, 1].map(|at| from[at] + 0.25 * (to[at] - from[at]) / length) }
    }
}

impl<const W: usize> Telling<W> for Teller<'_, W> {
    type Logic = Sea<W>;

    fn logic(&self) -> &Sea<W> {
        &self.sea
    }

    fn name(&self, marks: Marks<W>) -> Value {
        self.islands(marks.first().unwrap_or(0))
    }

    fn state(&self, marks: Marks<W>, value: bool) -> Message {
        let link = marks.first().unwrap_or(0) & !1;
        let amount = Self::amount(link, marks, value, &State::BLANK);
        Message::new("step-bridges-between").with("amount", amount).with("cells", self.cells(link))
    }

    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message {
        let (why, known) = (*reason.own(), &self.sea.implied(known));
        let group = self.group_of(why, known).len() as u64;
        let about = |key, island| {
            let fact = Message::new(key).with("island", self.island(island)).with("count", group);
            so(fact, self.built_by(island, marks, value, known))
        };
        let closing = |key, link: usize| {
            let amount = Message::new(if marks.has(link) { "step-bridges-one" } else { "step-bridges-two" });
            let fact =
                Message::new(key).with("amount", amount).with("islands", self.islands(link)).with("count", group);
            so(fact, Message::new("step-islands-have").with("amount", Self::amount(link, marks, value, known)))
        };
        match why {
            Why::Implied(_) => self.state(marks, value),
            Why::Full(island) if self.bridges_at(island, known) == self.sea.number(island) => {
                about("step-island-full", island)
            }
            Why::Full(island) => about("step-island-nearly", island),
            Why::Spare { island, spare: 0 } if self.bridges_at(island, known) + 1 == self.sea.number(island) => {
                about("step-island-last", island)
            }
            Why::Spare { island, spare: 0 } => about("step-island-needs-all", island),
            Why::Spare { island, .. } => about("step-island-spares-one", island),
            Why::Crossing(link) => {
                let blocked = self.cells(marks.first().unwrap_or(link));
                Message::new("step-bridge-blocks").with("cells", self.cells(link)).with("blocked", blocked)
            }
            Why::ClosedGroup(link) if group == 2 => closing("step-island-pair", link),
            Why::ClosedGroup(link) => closing("step-closed-group", link),
            Why::WayOut { island, .. } => about("step-way-out", island),
        }
    }

    fn goes_without_saying(&self, reason: &Told<Self, W>) -> bool {
        matches!(reason.own(), Why::Implied(_))
    }

    fn place(&self, reason: &Told<Self, W>) -> Message {
        match *reason.own() {
            Why::Full(island) | Why::Spare { island, .. } | Why::WayOut { island, .. } => self.island(island),
            Why::Implied(link) | Why::Crossing(link) | Why::ClosedGroup(link) => named_place(self.islands(link)),
        }
    }

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W> {
        Focus::on(self.group_of(*reason.own(), &self.sea.implied(known)), Marks::NONE)
    }

    fn is_typical(&self, reason: &Told<Self, W>, known: &State<W>) -> bool {
        match *reason.own() {
            Why::Implied(_) => false,
            Why::Spare { island, .. } => self.sea.number(island) > 2,
            Why::Full(island) => self.bridges_at(island, known) == self.sea.number(island),
            _ => true,
        }
    }

    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>) {
        let islands = |marks: Marks<W>| Marks::from_iter(marks.iter().flat_map(|mark| self.sea.ends(mark)));
        match dead_end {
            DeadEnd::Breach(Breach::TooMany { count, .. }) | DeadEnd::Cramped { count } => {
                let is_over = self.bridges_at(count, &self.sea.implied(known)) > self.sea.number(count);
                let message = Message::new(if is_over { "step-island-over" } else { "step-island-short" });
                (message.with("island", self.island(count)), Marks::only(count))
            }
            DeadEnd::Breach(Breach::Clash(links @ [a, b])) => {
                let message =
                    Message::new("step-bridges-cross").with("cells", self.cells(a)).with("blocked", self.cells(b));
                (message, islands(Marks::from_iter(links)))
            }
            DeadEnd::Breach(Breach::Pattern(marks)) => {
                (Message::new("step-bridges-both").with("islands", self.name(marks)), islands(marks))
            }
            DeadEnd::Breach(Breach::Apart(bridges)) => {
                let group = islands(bridges);
                let message = Message::new("step-group-apart").with("island", self.island(group.first().unwrap_or(0)));
                (message.with("count", group.len() as u64), group)
            }
            _ => unreachable!("it has no other constraints, and a link gives values only to open marks"),
        }
    }

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch {
        let (sea, firsts) = (&self.sea, self.sea.firsts());
        let (found, shown) = (focus.forced, sea.implied(&(*known | focus.forced)));
        // What a chain supposes is the opposite of what it finds, so only its consequences are drawn.
        let all = sea.implied(&(shown | focus.supposed.within(focus.supposed.known() - shown.known())));
        let line = |mark: usize| stroke(sea.links[mark / 2], all.yes.has(mark | 1).then_some(mark % 2));
        // No cross is needed where an island has all its bridges, or where a bridge is in the way.
        let is_plain = |link: usize| {
            let is_blocked = |pair: &[usize; 2]| pair.contains(&link) && pair.iter().any(|&it| known.yes.has(it));
            sea.ends(link).iter().any(|&it| self.bridges_at(it, known) == sea.number(it))
                || sea.model.clashes.iter().any(is_blocked)
        };
        let crossed = firsts.iter().filter(|&link| found.no.has(link) || !is_plain(link)).collect();
        let shaded = focus.area.iter().map(|island| sketch::Cell::from(sea.islands[island]).middle()).collect();
        self.puzzle.drawn(shaded, |sketch| {
            let links =
                ((found.known() | found.known() >> 1) & firsts).iter().map(|link| stroke(sea.links[link / 2], None));
            sketch.add(Layer::Highlight, Mark::Strokes(Nib::Marker, links.collect()));
            for (layer, nib, state) in [(Layer::Highlight, Nib::Pencil, all - shown), (Layer::Answer, Nib::Fine, shown)]
            {
                sketch.add(layer, Mark::Strokes(nib, state.yes.iter().map(line).collect()));
                sketch
                    .add(layer, Mark::Crosses(nib, (state.no & crossed).iter().map(|link| self.cross(link)).collect()));
            }
        })
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        [cell_legend()].into_iter().chain(for_steps.then(|| Message::new("legend-bridges"))).collect()
    }

    fn picture_legend(&self, _: &Focus<W>) -> Vec<Message> {
        ["lesson-bridges", "lesson-lines-found"].map(Message::new).into()
    }

    fn spot(&self, mark: usize) -> (Spot, u8) {
        (spot(self.sea.links[mark / 2]), 1 + mark as u8 % 2)
    }

    fn record(&self, mark: usize, value: bool) -> serde_json::Value {
        json!({ "islands": self.sea.links[mark / 2].0, "bridge": 1 + mark % 2, "value": u8::from(value) })
    }
}
