//! Each step as one `Message`, with the working that a reader needs to check it from the grid.
//!
//! The keys that start with `step-` are clauses, and most take another clause as their blank `fact`. The working is
//! read from the position of the reader. In a story that may differ from the position in which the step was found.

mod cages;
mod chains;
mod fillings;
mod names;
mod patterns;
mod shares;
mod totals;

pub use cages::Ground;
pub use names::Wording;

use super::Technique;
use super::step::{Deduction, Reason};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::bits::{Digits, digit, is_settled, members, ones};
use crate::puzzles::digits::engine::{Leftovers, Strength, Width};

impl<W: Width> Wording<'_, W> {
    /// A step on its own, with all that it does.
    pub fn tell(&self, step: &Deduction) -> Message {
        self.sentence(self.ground(step).clause.into(), Some(self.outcome(step)))
    }

    /// A reason and what follows from it.
    pub fn sentence(&self, because: Value, outcome: Option<Value>) -> Message {
        self.in_square(match outcome {
            Some(outcome) => Message::new("step-so").with("because", because).with("outcome", outcome),
            None => Message::new("step-alone").with("because", because),
        })
    }

    /// Puts the name of its square before a sentence, where there are several.
    pub fn in_square(&self, sentence: Message) -> Message {
        let Some(square) = self.square else { return sentence };
        Message::new(format!("within-{}", square.name)).with("step", sentence)
    }

    /// "r1c1 = 5", which in a story always means that the digit is written in.
    pub fn placement(&self, single: &Deduction) -> Value {
        Joint::Sign(" = ").join([self.cell(single.cell()), self.digits(Joint::And, single.digits())])
    }

    pub fn ground(&self, step: &Deduction) -> Ground {
        let (effects, houses) = (&step.effects, step.reason.houses());
        let places =
            |house: usize, places| ones(places).map(move |at| self.view.model.houses.list[house].cells[at].into());
        let clause = match step.reason {
            Reason::Fillings { cage, .. } | Reason::Reading { cage, .. } => return self.cage_ground(cage, step),
            Reason::House(house) if step.technique() == Technique::LastCell => {
                Message::new("step-last-cell").with("place", self.house(house))
            }
            Reason::House(house) => Message::new("step-one-place")
                .with("house", self.house(house))
                .with("digit", self.digits(Joint::And, step.digits())),
            Reason::Cell => self.about_digits("step-one-digit").with("cell", self.cell(step.cell())),
            Reason::Cage(cage) => Message::new("step-last-cell").with("place", self.cage(cage)),
            Reason::BoxLine { crossing, .. } => Message::new("step-confined")
                .with("fact", self.room(&houses, step.digits()))
                .with("house", self.house(crossing)),
            Reason::Crossover { .. } => self.in_reach(self.room(&houses, step.digits()), step),
            Reason::HiddenHouse { house, has_them, .. } => self.hidden_house(house, has_them, step),
            Reason::Leftovers(Leftovers { lines, regions, sides: [inner, outer] }) => Message::new("step-leftovers")
                .with("lines", self.houses(ones(lines)))
                .with("regions", self.houses(ones(regions)))
                .with("inner", self.marked(members(inner)))
                .with("outer", self.marked(members(outer))),
            Reason::Signs { ref cells, rising, limit } => self.signs(cells, rising, limit),
            Reason::SignSubset { house, places: beyond, rising, digit: value } => {
                let fact =
                    Message::new(if rising { "step-below" } else { "step-above" }).with("cell", self.cell(step.cell()));
                match value {
                    Some(value) => {
                        let fact = fact.with("cells", self.cells(Joint::And, places(house, beyond)));
                        let both = Message::new("step-both")
                            .with("fact", fact)
                            .with("other", self.room(&houses, digit(value)));
                        let bound =
                            Message::new(if rising { "step-capped" } else { "step-floored" }).with("fact", both);
                        bound.with("cell", self.cell(step.cell())).with("limit", self.digit(value))
                    }
                    None => Message::new("step-differ")
                        .with("fact", fact.with("cells", self.marked(places(house, beyond))))
                        .with("house", self.house(house)),
                }
            }
            Reason::TouchSubset { digits, .. } => self.touching(digits, step),
            Reason::Subset { house, places: own, digits } if step.technique().is_naked_subset() => {
                Message::new("step-naked")
                    .with("house", self.house(house))
                    .with("cells", self.marked(places(house, own)))
                    .with("digits", self.digits(Joint::And, digits))
            }
            Reason::Subset { digits, .. } => self.room(&houses, digits),
            Reason::Fish { ref crossed, .. } => Message::new("step-fish")
                .with("fact", self.room(&houses, step.digits()))
                .with("houses", self.houses(crossed.iter().map(|&line| line.into()))),
            Reason::Wing { pivot, pincers, .. } => self.wing(pivot, pincers, step),
            Reason::WWing { cells, house, bridge, digit: value } => {
                let pair = Joint::And.join(cells.map(|cell| self.marked_as(cell, digit(bridge) | digit(value))));
                let fact = Message::new("step-w-wing").with("fact", self.room(&[house], digit(bridge)));
                self.one_holds(fact.with("cells", pair).with("digit", self.digit(bridge)), cells.into_iter(), step)
            }
            Reason::Turbot { houses: [first, second], end, base, left, .. } => {
                let left =
                    || places(second, left).filter(|&cell: &usize| self.view.candidates[cell] & step.digits() != 0);
                let fact = Message::new("step-turbot")
                    .with("fact", self.room(&[first], step.digits()))
                    .with("other", self.room(&[second], step.digits()))
                    .with("start", self.at(step.digits(), self.cell(base)))
                    .with("cells", self.cells(Joint::Or, left()));
                self.one_holds(fact, [end].into_iter().chain(left()), step)
            }
            Reason::Colours { ref colours, .. } => self.colours(colours, step),
            Reason::Chain { ref links, .. } => self.chain(links),
            Reason::Ring { corners, runs } => self.ring(corners, runs, effects),
            Reason::CageLine { cage, house, .. } => self.cage_line(cage, house, step.digits()),
            Reason::Share { house, cells, share } => self.share(house, cells, share, effects),
            Reason::Crossing { cages, cells } => self.crossing(cages, cells, effects),
            Reason::Remainder { houses, cells, outside, sum } => {
                let sign = if outside { -1 } else { 1 };
                self.innies(
                    houses,
                    &Vec::from_iter(members(cells).map(|cell| (cell as u16, sign))),
                    sign * sum,
                    effects,
                )
            }
            Reason::Difference { houses, ref terms, total } => self.innies(houses, terms, total, effects),
            Reason::Area { ref terms, total, .. } => self.area(&step.reason.cages(), terms, total, effects),
        };
        Ground { clause, effects: effects.clone(), is_plain: false }
    }

    /// Whether the cell's own clues allow each of these digits on an empty grid. A reader's marks may hold others,
    /// which would look absurd in a list.
    fn suit_clues(&self, cell: usize, digits: Digits) -> bool {
        let model = self.view.model;
        model.cages_of(cell).map(|cage| &model.cages[cage]).all(|cage| {
            let mut allowed = Vec::from_iter(cage.indexes().map(|own| model.start[own]));
            cage.narrow(&mut allowed, Strength::Sifting);
            cage.indexes().zip(allowed).all(|(own, allowed)| own != cell || digits & !allowed == 0)
        })
    }

    /// Says of each cell what goes, or what is left if the reason leads there and that is shorter. Cells with the same
    /// fate share a clause.
    pub fn outcome(&self, step: &Deduction) -> Value {
        let mut fates: Vec<((bool, Digits), Vec<u16>)> = Vec::new();
        for effect in &step.effects {
            let before = self.view.candidates[usize::from(effect.at)];
            let left = if step.writes { effect.candidates } else { before & !effect.candidates };
            let is_shorter =
                left.count_ones() < effect.candidates.count_ones() && self.suit_clues(effect.at.into(), left);
            let fate = if !step.only_rules_out() && (is_settled(left) || is_shorter) {
                (true, left)
            } else {
                (false, effect.candidates)
            };
            match fates.iter_mut().find(|(known, _)| *known == fate) {
                Some((_, cells)) => cells.push(effect.at),
                None => fates.push((fate, vec![effect.at])),
            }
        }
        Joint::Key("semicolon").join(fates.into_iter().map(|((stays, digits), cells)| {
            let key = match (stays, cells.len() > 1) {
                (true, false) => "step-is",
                (true, true) => "step-are",
                (false, false) => "step-is-not",
                (false, true) => "step-are-not",
            };
            let digits = self.digits(if stays { Joint::Or } else { Joint::Nor }, digits);
            Message::new(key).with("cells", self.cells(Joint::And, cells)).with("digits", digits)
        }))
    }
}
