//! A Star Battle's steps in words and pictures.

use serde_json::json;

use super::logic::{Bound, Quota, Sky, Strip, Why};
use super::puzzle::StarBattle;
use crate::common::board::Spot;
use crate::common::message::{Joint, Message, Value};
use crate::common::sketch::{Layer, Mark, Sketch};
use crate::puzzles::grid::Cell;
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::marks::{
    Breach, DeadEnd, Focus, Logic, Marks, Reason, State, Telling, Told, cell_names, cells, line_name, named_place,
    symbols,
};

pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a StarBattle,
    pub sky: Sky<W>,
}

/// "One star" or "2 stars".
pub fn stars(count: usize) -> Message {
    if count == 1 { Message::new("one-star") } else { Message::new("star-count").with("count", count as u64) }
}

fn strip_name(Strip { axis, first, last }: Strip) -> Message {
    let (key, ends) = (["step-rows", "step-columns"][axis], [first, last].map(|line| line as u64 + 1));
    match first == last {
        true => line_name(axis, first),
        false => Message::new(key).with("first", ends[0]).with("last", ends[1]),
    }
}

impl<const W: usize> Teller<'_, W> {
    fn cells(&self, marks: Marks<W>, joint: Joint) -> Value {
        cell_names(marks, self.puzzle.size(), joint)
    }

    fn unit(&self, count: usize) -> Marks<W> {
        self.sky.model().counts[count].marks
    }

    fn unit_name(&self, count: usize) -> Message {
        match count / self.puzzle.size() {
            axis @ (0 | 1) => line_name(axis, count % self.puzzle.size()),
            _ => Message::new("place-region").with("at", self.name(self.unit(count).iter().take(1).collect())),
        }
    }

    fn region_name(&self, region: usize) -> Message {
        self.unit_name(2 * self.puzzle.size() + region)
    }

    fn unit_lacks(&self, count: usize, known: &State<W>) -> Message {
        let lacking = self.sky.model().counts[count].lacks(known, true).unwrap_or(0);
        Message::new("step-stars-needs").with("place", self.unit_name(count)).with("stars", stars(lacking))
    }

    fn strip_lacks(&self, strip: Strip, known: &State<W>) -> Message {
        let key = if strip.first == strip.last { "step-stars-needs" } else { "step-stars-need" };
        Message::new(key).with("place", strip_name(strip)).with("stars", stars(self.sky.lacking(strip, known)))
    }

    /// Each region that puts stars in a strip, with how many it lacks and how many it puts there.
    fn shares(&self, strip: Strip, bound: Bound, uses_blocks: bool, known: &State<W>) -> Vec<(usize, usize, usize)> {
        let parts = self.sky.parts(known).into_iter();
        let shares =
            parts.map(|it| (it.region, it.lacking, self.sky.share(&it, self.sky.cells(strip), bound, uses_blocks)));
        shares.filter(|&(.., share)| share > 0).collect()
    }

    /// That the regions' bounds add up to just what a strip lacks.
    fn filled(&self, strip: Strip, bound: Bound, uses_blocks: bool, known: &State<W>) -> Message {
        let share = |(region, lacking, share): (usize, usize, usize)| {
            let message = match bound {
                Bound::Least if share < lacking => {
                    Message::new("step-share-least").with("outside", (lacking - share) as u64)
                }
                Bound::Most if share < lacking => Message::new("step-share-most"),
                _ => Message::new("step-share-all"),
            };
            message.with("count", share as u64).with("region", self.region_name(region))
        };
        let shares = self.shares(strip, bound, uses_blocks, known);
        let message = match (bound, &shares[..]) {
            (Bound::Least, _) if uses_blocks => Message::new("step-stars-supplied"),
            (Bound::Most, _) if uses_blocks => Message::new("step-stars-claimed"),
            (Bound::Least, &[(region, ..)]) => {
                Message::new("step-region-within").with("region", self.region_name(region))
            }
            (Bound::Most, &[(region, ..)]) => {
                Message::new("step-region-covers").with("region", self.region_name(region))
            }
            (Bound::Least, _) => Message::new("step-regions-within"),
            (Bound::Most, _) => Message::new("step-regions-cover"),
        };
        message
            .with("need", self.strip_lacks(strip, known))
            .with("shares", Joint::And.join(shares.into_iter().map(share)))
    }

    fn quota(&self, quota: Quota, lacking: usize, known: &State<W>) -> Message {
        match quota {
            Quota::Unit(count) => self.unit_lacks(count, known),
            Quota::Strip(strip) => self.strip_lacks(strip, known),
            Quota::Share { strip, bound, region, is_inside } => {
                Message::new(if is_inside { "step-stars-inside" } else { "step-stars-outside" })
                    .with("fact", self.filled(strip, bound, true, known))
                    .with("region", self.region_name(region))
                    .with("stars", stars(lacking))
                    .with("lines", strip_name(strip))
            }
        }
    }

    /// The cells that each block is the first to cover.
    fn pieces(&self, mut cells: Marks<W>, blocks: &[u16]) -> Vec<Marks<W>> {
        let take = |&corner: &u16| {
            let piece = cells & self.sky.shapes.block[usize::from(corner)];
            cells = cells - piece;
            piece
        };
        blocks.iter().map(take).collect()
    }
}

impl<const W: usize> Telling<W> for Teller<'_, W> {
    type Logic = Sky<W>;

    fn logic(&self) -> &Sky<W> {
        &self.sky
    }

    fn name(&self, marks: Marks<W>) -> Value {
        self.cells(marks, Joint::And)
    }

    fn state(&self, marks: Marks<W>, value: bool) -> Message {
        Message::new(if value { "step-is-star" } else { "step-is-empty" }).with("cell", self.name(marks))
    }

    fn tell(&self, reason: &Told<Self, W>, known: &State<W>, marks: Marks<W>, value: bool) -> Message {
        let mut outcome = match (value, marks.len()) {
            (true, 1) => "step-stars-put",
            (true, _) => "step-stars-put-several",
            (false, _) => "step-stars-rule-out",
        };
        let fact = match *reason {
            Reason::Pattern(star) => {
                return Message::new("step-star-touches").with("star", self.name(star)).with("cells", self.name(marks));
            }
            Reason::Full { count, value: true } => Message::new("step-stars-all").with("place", self.unit_name(count)),
            Reason::Full { count, value: false } => {
                Message::new("step-stars-just-room").with("need", self.unit_lacks(count, known))
            }
            Reason::Own(Why::Filled { strip, bound, uses_blocks }) => {
                outcome = if bound == Bound::Least { "step-stars-none-left" } else { "step-stars-none-outside" };
                self.filled(strip, bound, uses_blocks, known)
            }
            Reason::Own(Why::Leftover { quota, cells, ref blocks, rest }) => {
                let pieces = self.pieces(cells, blocks).into_iter().map(|piece| self.cells(piece, Joint::Or));
                let fact = match blocks.is_empty() {
                    true => Message::new("step-stars-among"),
                    false => Message::new("step-stars-blocks")
                        .with("blocks", Joint::Key("step-stars-next-block").join(pieces)),
                };
                let fact = fact.with("need", self.quota(quota, blocks.len() + 1, known));
                let fact = fact.with("rest", self.cells(rest, Joint::Or));
                if value {
                    return fact;
                }
                outcome = "step-stars-shadow";
                fact
            }
        };
        Message::new(outcome).with("fact", fact).with("cells", self.name(marks))
    }

    fn place(&self, reason: &Told<Self, W>) -> Message {
        match *reason {
            Reason::Pattern(star) => named_place(self.name(star)),
            Reason::Full { count, .. } | Reason::Own(Why::Leftover { quota: Quota::Unit(count), .. }) => {
                self.unit_name(count)
            }
            Reason::Own(
                Why::Filled { strip, .. }
                | Why::Leftover { quota: Quota::Strip(strip) | Quota::Share { strip, .. }, .. },
            ) => strip_name(strip),
        }
    }

    fn focus(&self, reason: &Told<Self, W>, known: &State<W>) -> Focus<W> {
        let suppliers = |strip, bound, uses_blocks| {
            let regions = self.shares(strip, bound, uses_blocks, known).into_iter();
            regions.fold(Marks::NONE, |all, (region, ..)| all | (self.sky.regions()[region].marks - known.known()))
        };
        match *reason {
            Reason::Pattern(star) => Focus::on(Marks::NONE, star),
            Reason::Full { count, .. } => Focus::on(self.unit(count), Marks::NONE),
            Reason::Own(Why::Filled { strip, bound, uses_blocks }) => {
                Focus::on(self.sky.cells(strip), suppliers(strip, bound, uses_blocks))
            }
            Reason::Own(Why::Leftover { quota, cells, ref blocks, rest }) => {
                let area = match quota {
                    Quota::Unit(count) => self.unit(count),
                    Quota::Strip(strip) | Quota::Share { strip, .. } => self.sky.cells(strip),
                };
                Focus {
                    groups: self.pieces(cells, blocks).into_iter().map(|it| self.sky.shapes.boxed(it)).collect(),
                    ..Focus::on(area, rest)
                }
            }
        }
    }

    fn is_typical(&self, reason: &Told<Self, W>, known: &State<W>) -> bool {
        match *reason {
            Reason::Own(Why::Filled { strip, bound, uses_blocks }) => {
                let regions = self.shares(strip, bound, uses_blocks, known).len();
                if strip.first == strip.last { bound == Bound::Least } else { regions > 1 }
            }
            Reason::Own(Why::Leftover { quota: Quota::Share { .. }, .. }) => false,
            // With several stars a block is the point, and two cells would hardly look like one.
            Reason::Own(Why::Leftover { cells, ref blocks, .. }) => {
                self.sky.stars == 1 || self.pieces(cells, blocks).iter().any(|piece| piece.len() > 2)
            }
            Reason::Pattern(star) => star.iter().all(|star| (self.sky.shapes.around[star] - known.known()).len() > 4),
            Reason::Full { count, value } => !value || (self.unit(count) - known.known()).len() > 2,
        }
    }

    fn tell_dead_end(&self, dead_end: DeadEnd<W>, known: &State<W>) -> (Message, Marks<W>) {
        match dead_end {
            DeadEnd::Breach(Breach::Pattern(both)) => {
                (Message::new("step-stars-touch").with("cells", self.name(both)), both)
            }
            DeadEnd::Breach(Breach::TooMany { count, value: true }) => {
                (Message::new("step-stars-too-many").with("place", self.unit_name(count)), self.unit(count))
            }
            DeadEnd::Breach(Breach::TooMany { count, value: false }) | DeadEnd::Cramped { count } => {
                let (open, need) = (self.unit(count) - known.known(), self.unit_lacks(count, known));
                let room = stars(self.sky.shapes.room(open, self.sky.stars));
                let message = match open.is_empty() {
                    true => Message::new("step-stars-no-cell"),
                    false => Message::new("step-stars-cramped").with("cells", self.name(open)).with("stars", room),
                };
                (message.with("need", need), self.unit(count))
            }
            _ => unreachable!("it has no other constraints, and a link gives values only to open cells"),
        }
    }

    fn picture(&self, known: &State<W>, focus: &Focus<W>) -> Sketch {
        let (mut sketch, size) = (self.puzzle.empty_sketch(|sketch| focus.shade_cells(sketch)), self.puzzle.size());
        let empty = cells(known.no, size).into_iter().map(|cell| cell.middle());
        sketch.symbols = vec!["×".into(), "★".into()];
        focus.mark_cells(&mut sketch);
        sketch.add(Layer::Answer, Mark::Stars(cells(known.yes | focus.forced.yes, size)));
        sketch.add(Layer::Answer, Mark::Dots(empty.collect()));
        sketch.add(Layer::Answer, Mark::Symbols(symbols(&State::all(focus.forced.no, false), size)));
        sketch
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        let cells = cell_legend();
        let habits = Message::new("legend-stars").with("stars", stars(self.puzzle.stars));
        [cells, Message::new("legend-star-regions")].into_iter().chain(for_steps.then_some(habits)).collect()
    }

    fn picture_legend(&self, focus: &Focus<W>) -> Vec<Message> {
        let blocks = (!focus.groups.is_empty()).then_some("lesson-star-blocks");
        let marks = Message::new("lesson-stars").with("stars", stars(self.puzzle.stars));
        [marks].into_iter().chain(blocks.into_iter().chain(["lesson-ringed"]).map(Message::new)).collect()
    }

    fn spot(&self, mark: usize) -> (Spot, u8) {
        (Spot::Star(Cell::at(mark, self.puzzle.size()).into()), 1)
    }

    fn record(&self, mark: usize, value: bool) -> serde_json::Value {
        json!({ "cell": Cell::at(mark, self.puzzle.size()), "value": u8::from(value) })
    }
}
