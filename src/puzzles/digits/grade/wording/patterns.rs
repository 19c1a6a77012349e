//! Steps that rest on where some digits can still go, or on signs.

use super::names::{Wording, aside};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::Effect;
use crate::puzzles::digits::engine::bits::{Digits, digit, members, ones, values};
use crate::puzzles::digits::engine::{BitSet, HiddenHouse, Width};
use crate::puzzles::digits::grade::step::{Candidate, Deduction};

impl<W: Width> Wording<'_, W> {
    /// The empty cells of some houses that may have one of these digits, in reading order.
    pub(super) fn places(&self, houses: &[usize], digits: Digits) -> impl Iterator<Item = usize> + use<W> {
        let cells = self.view.model.houses.cells_of(W::HouseSet::of(houses.iter().copied())).members();
        Vec::from_iter(cells.filter(|&cell| self.view.unplaced(cell) & digits != 0)).into_iter()
    }

    /// "in row 1, 5 can only go in r1c2 and r1c5".
    pub(super) fn room(&self, houses: &[usize], digits: Digits) -> Message {
        let fact = Message::new("step-room").with("houses", self.houses(houses.iter().copied()));
        let joint = if houses.len() == 1 && digits.is_power_of_two() { Joint::Or } else { Joint::And };
        let cells = self.cells(joint, self.places(houses, digits));
        fact.with("digits", self.digits(Joint::And, digits)).with("cells", cells)
    }

    /// Adds that the cells which `fact` ends with all see those that lose a digit.
    pub(super) fn in_reach(&self, fact: Message, step: &Deduction) -> Message {
        let cells = self.cells(Joint::And, step.effects.iter().map(|effect| effect.at));
        Message::new("step-reach").with("fact", fact).with("cells", cells)
    }

    /// Concludes from `fact` that one of some cells holds a digit.
    pub(super) fn one_holds(&self, fact: Message, cells: impl Iterator<Item = usize>, step: &Deduction) -> Message {
        let place = self.at(step.digits(), self.cells(Joint::Or, cells));
        self.in_reach(Message::new("step-puts").with("fact", fact).with("digit", place), step)
    }

    /// Cells that all see each other take `digits` between them. A cell that sees only some of them loses a digit
    /// because it sees all of that digit's places, so those are then named.
    pub(super) fn touching(&self, digits: Digits, step: &Deduction) -> Message {
        let cells = Vec::from_iter(step.reason.cells());
        let fact = Message::new("step-touch").with("cells", self.marked(cells.iter().copied()));
        let sees_all = |effect: &&Effect| cells.iter().all(|&cell| self.sees(cell, effect.at.into()));
        let unclear = step.effects.iter().filter(|it| !sees_all(it)).fold(0, |all, effect| all | effect.candidates);
        values(unclear).map(digit).fold(fact.with("digits", self.digits(Joint::And, digits)), |fact, value| {
            let effects = step.effects.iter().filter(|effect| effect.candidates & value != 0);
            let part =
                Deduction { effects: effects.map(|it| Effect { candidates: value, ..*it }).collect(), ..step.clone() };
            self.one_holds(fact, cells.iter().copied().filter(|&cell| self.view.candidates[cell] & value != 0), &part)
        })
    }

    pub(super) fn wing(&self, pivot: usize, pincers: [Candidate; 2], step: &Deduction) -> Message {
        let struck = step.digits();
        let case = |(cell, shared): Candidate| {
            let forced = self.at(struck, self.marked_as(cell.into(), struck | digit(shared)));
            Message::new("step-forces").with("start", self.digit(shared)).with("links", forced)
        };
        let own = self.view.candidates[pivot] & struck;
        let fact = Message::new("step-wing")
            .with("fact", self.is(pivot, own | digit(pincers[0].1) | digit(pincers[1].1)))
            .with("cases", Joint::And.join(pincers.map(case)));
        self.one_holds(fact, [pivot].into_iter().filter(|_| own != 0).chain(pincers.map(|it| it.0.into())), step)
    }

    pub(super) fn hidden_house(&self, house: HiddenHouse, has_them: bool, step: &Deduction) -> Message {
        let outside = |HiddenHouse { whole, less, .. }| {
            Message::new("step-outside").with("whole", self.houses(ones(whole))).with("less", self.houses(ones(less)))
        };
        let (cells, aside): (Value, _) = if house.is_nested {
            let narrow = self.view.model.as_narrow().map(|model| &model.houses);
            let inner = narrow.into_iter().flat_map(|houses| {
                let whole = houses.cells_of(house.whole);
                houses.hidden().iter().filter(move |it| !it.is_nested && it.mask & !whole == 0)
            });
            let plain = Some(self.houses(ones(house.less))).filter(|_| house.less != 0);
            let less = Joint::Key("semicolon").join(plain.into_iter().chain(inner.map(|&it| outside(it).into())));
            let aside = Message::new("step-without").with("whole", self.houses(ones(house.whole))).with("less", less);
            (self.cells(Joint::And, members(house.mask)), aside)
        } else {
            let [whole, less] = [house.whole, house.less].map(|houses| u64::from(houses.count_ones()));
            (outside(house).into(), Message::new("step-full-sets").with("whole", whole).with("less", less))
        };
        let fact = Message::new("step-hidden-house").with("cells", cells).with("aside", aside);
        if has_them {
            let holders = members(house.mask).filter(|&cell| self.view.placed[cell] & step.digits() != 0);
            let held = Joint::And.join(holders.map(|cell| self.at(self.view.placed[cell], self.cell(cell))));
            return Message::new("step-has").with("fact", fact).with("digits", held);
        }
        let digits = self.digits(Joint::And, step.reason.digits().unwrap_or(0));
        Message::new("step-where").with("fact", fact).with("digits", digits).with("cells", self.cell(step.cell()))
    }

    /// Signs lead from the first cell to the last, which can go no further than `limit`.
    pub(super) fn signs(&self, cells: &[u16], rising: bool, limit: u8) -> Message {
        let (chain, last) = (
            self.cells(Joint::Sign(if rising { " < " } else { " > " }), cells.iter().copied()),
            cells[cells.len() - 1],
        );
        let key = match rising {
            _ if !self.is_empty(last.into()) => "step-signs-written",
            _ if limit == if rising { self.puzzle.top_digit() } else { 1 } => "step-signs",
            true => "step-signs-at-most",
            false => "step-signs-at-least",
        };
        Message::new(key).with("chain", chain).with("cell", self.cell(last)).with("limit", self.digit(limit))
    }

    /// Follows one digit through houses that have two places for it. Only the links that the step needs are told.
    pub(super) fn colours(&self, colours: &[Vec<u16>; 2], step: &Deduction) -> Message {
        let struck = Vec::from_iter(step.effects.iter().map(|effect| usize::from(effect.at)));
        let colours = colours.each_ref().map(|cells| Vec::from_iter(cells.iter().map(|&cell| usize::from(cell))));
        let seeing = |cells: &[usize], cell: usize| cells.iter().copied().find(|&own| self.sees(own, cell));
        let wrong = colours.iter().find(|cells| cells.contains(&struck[0]));
        let clash = wrong.and_then(|cells| cells.iter().find_map(|&cell| Some([cell, seeing(cells, cell)?])));
        let needed = match clash {
            Some(pair) => [&struck[..], &pair].concat(),
            None => struck.iter().flat_map(|&cell| colours.iter().filter_map(move |it| seeing(it, cell))).collect(),
        };
        // A walk from one needed cell notes for each cell the house and the cell from which it was reached.
        let mut reached = vec![(needed[0], 0, 0)];
        for next in 0..colours[0].len() + colours[1].len() {
            let Some(&(cell, ..)) = reached.get(next) else { break };
            for house in self.view.model.houses.of_cell[cell].members() {
                let is_in = |&&other: &&usize| self.view.model.houses.list[house].mask.has(other);
                let other = colours[usize::from(colours[0].contains(&cell))].iter().find(is_in);
                let is_pair =
                    |&&other: &&usize| self.places(&[house], step.digits()).all(|it| it == cell || it == other);
                if let Some(&other) = other.filter(is_pair).filter(|&&other| reached.iter().all(|it| it.0 != other)) {
                    reached.push((other, house, next));
                }
            }
        }
        let mut is_told = Vec::from_iter(reached.iter().map(|it| needed.contains(&it.0)));
        (1..reached.len()).rev().for_each(|at| is_told[reached[at].2] |= is_told[at]);
        let told = || reached.iter().zip(&is_told).filter(|(_, is_told)| **is_told).map(|(&it, _)| it);
        let link = |(cell, house, from): (usize, usize, usize)| {
            let cells = self.cells(Joint::Sign(", "), [reached[from].0, cell]);
            aside(self.house(house), cells)
        };
        let [first, second] =
            [0, 1].map(|at| self.cells(Joint::And, told().map(|it| it.0).filter(|it| colours[at].contains(it))));
        let fact = Message::new("step-colours").with("digit", self.digits(Joint::And, step.digits()));
        let fact =
            fact.with("links", Joint::And.join(told().skip(1).map(link))).with("first", first).with("second", second);
        let (key, cells) = clash.map_or(("step-colours-seen", struck), |pair| ("step-colours-clash", pair.into()));
        Message::new(key).with("fact", fact).with("cells", self.cells(Joint::And, cells))
    }
}
