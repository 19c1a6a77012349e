//! Steps in which cages compete with each other or with a house, with the fillings that remain.

use std::collections::{BTreeMap, BTreeSet};

use super::fillings::{Caged, MOST_LISTED, digits_of};
use super::names::{Wording, aside, numbers, one_of, ways};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::bits::{Cells, Digits, count, digit, digits_up_to, first, members, values};
use crate::puzzles::digits::engine::{BitSet, DigitSets, Rule, Width};
use crate::puzzles::digits::grade::step::Share;
use crate::puzzles::digits::puzzle::Op;
use crate::puzzles::{Effect, candidates_at};

/// The empty cells that one cage has in a house, or a single cell.
struct Part<'a, W: Width> {
    caged: Option<Caged<'a, W>>,
    cells: Cells,
    /// The sets of digits that the cells can hold.
    sets: Vec<Digits>,
}

impl<W: Width> Caged<'_, W> {
    /// The places of its empty cells that are among `cells`, and of the others.
    fn split(&self, cells: Cells) -> (Vec<usize>, Vec<usize>) {
        self.empty.iter().partition(|&&at| cells.has(self.cell(at)))
    }

    /// The sets of digits that some of its empty cells in one house can hold, if the cage has these candidates.
    fn sets_in(&self, cells: Cells, marks: &[Digits]) -> Vec<Digits> {
        let (own, others) = self.split(cells);
        let mut sets = DigitSets::NONE;
        if let Rule::DistinctSum(_) = self.cage.rule {
            let whole: DigitSets = self.sets(marks, MOST_LISTED).iter().flatten().map(digits_of).collect();
            let possible = own.iter().fold(DigitSets::only(0), |sets, &at| sets.grown(marks[at]));
            sets = possible & others.iter().fold(whole, |sets, &at| sets.shrunk(marks[at]));
        } else {
            self.cage.each_filling(marks, |filling| sets.insert(digits_of(own.iter().map(|&at| &filling[at]))));
        }
        sorted(sets)
    }

    /// The sets that are left for its other empty cells, when `cells` hold one of `allowed`. `None` if they are too
    /// many to list, or if one has a digit twice.
    fn sets_beside(&self, cells: Cells, allowed: &[Digits]) -> Option<Vec<Digits>> {
        let (own, others) = self.split(cells);
        let mut rests = Vec::new();
        if let Rule::DistinctSum(_) = self.cage.rule {
            let whole = Vec::from_iter(self.sets(&self.marks, MOST_LISTED)?.iter().map(digits_of));
            for &set in allowed {
                rests.extend(whole.iter().filter(|&it| it & set == set).map(|it| it & !set));
            }
        } else {
            self.cage.each_filling(&self.marks, |filling| {
                let [held, rest] = [&own, &others].map(|part| digits_of(part.iter().map(|&at| &filling[at])));
                if allowed.contains(&held) {
                    rests.push(rest);
                }
            })?;
        }
        let rests = sorted(rests.into_iter().collect());
        (rests.len() <= MOST_LISTED && rests.iter().all(|&rest| count(rest) == others.len())).then_some(rests)
    }

    /// What some of its empty cells are called.
    fn name_of(&self, cells: Cells) -> Value {
        match self.marks.len() == cells.size() {
            true => self.name(),
            false => self.say("step-cell-of").with("cells", self.wording.cells(Joint::And, members(cells))).into(),
        }
    }
}

/// Sorts sets as a dictionary would, by their lowest digits first.
fn sorted(sets: DigitSets) -> Vec<Digits> {
    let mut sets = Vec::from_iter(sets.iter());
    sets.sort_by_key(|&set| std::cmp::Reverse(set.reverse_bits()));
    sets
}

/// Sets of digits in any order: `1&5 or 2&4`.
fn sets(list: impl IntoIterator<Item = Digits>) -> Value {
    let list = Vec::from_iter(list.into_iter().map(|set| numbers("&", values(set))));
    if list.is_empty() { Message::new("step-nothing").into() } else { Joint::Or.join(list) }
}

impl<W: Width> Wording<'_, W> {
    fn part(&self, cells: Cells) -> Part<'_, W> {
        let model = self.view.model;
        let listed = model.cages_of(first(cells)).find(|&cage| !matches!(model.cages[cage].rule, Rule::Large(_)));
        let caged = listed.map(|cage| self.caged(cage));
        let sets = match caged.as_ref().filter(|_| cells.size() > 1) {
            Some(caged) => caged.sets_in(cells, &caged.marks),
            None => values(self.view.candidates[first(cells)]).map(digit).collect(),
        };
        Part { caged, cells, sets }
    }

    /// A part's name, with what it can hold and the candidates that this rests on.
    fn described(&self, part: &Part<W>) -> Value {
        let Some(caged) = part.caged.as_ref().filter(|_| part.cells.size() > 1) else {
            return self.marked(members(part.cells));
        };
        let with = |cells| Message::new("step-with").with("cells", self.marked(cells)).into();
        let detail = match caged.premises(|marks| caged.sets_in(part.cells, marks) == part.sets) {
            _ if part.sets.len() > MOST_LISTED => with(caged.empty_cells().collect()),
            cells if cells.is_empty() => sets(part.sets.iter().copied()),
            cells => Joint::Sign(", ").join([sets(part.sets.iter().copied()), with(cells)]),
        };
        aside(caged.name_of(part.cells), detail)
    }

    pub(super) fn share(&self, house: usize, cells: Cells, share: Share, effects: &[Effect]) -> Message {
        let own = self.part(cells);
        let (fact, allowed): (Message, Vec<Digits>) = match share {
            Share::Including(digits) => (
                Message::new("step-supplies").with("digits", self.digits(Joint::And, digits)),
                own.sets.iter().copied().filter(|set| set & digits == digits).collect(),
            ),
            Share::Sparing(others) => {
                let others = Vec::from_iter(others.into_iter().filter(|&it| it != 0).map(|it| self.part(it)));
                let names = Joint::Key("step-as-well").join(others.iter().map(|other| self.described(other)));
                let spares = |&set: &Digits| {
                    let beside = |taken: Vec<Digits>, other: &Part<W>| {
                        let pairs = taken.into_iter().flat_map(|taken| other.sets.iter().map(move |set| (taken, set)));
                        pairs.filter(|&(taken, set)| taken & set == 0).map(|(taken, set)| taken | set).collect()
                    };
                    !others.iter().fold(vec![set], beside).is_empty()
                };
                (Message::new("step-sparing").with("others", names), own.sets.iter().copied().filter(spares).collect())
            }
            _ => self.rest_of_house(house, &own, share),
        };
        let fact = fact.with("house", self.house(house));
        // A cell that sees every place of a digit loses it, whatever the cage's fillings are.
        let is_seen = |effect: &Effect| {
            matches!(share, Share::Including(digits) if effect.candidates & !digits == 0)
                && members(cells).all(|cell| self.sees(cell, effect.at.into()))
        };
        if let Some(caged) = own.caged.as_ref().filter(|_| effects.iter().all(is_seen)) {
            return fact.with("cells", caged.say("step-cell-of").with("cells", self.cells(Joint::And, members(cells))));
        }
        let in_use = allowed.iter().fold(0, |all, set| all | set);
        let is_plain = |effect: &Effect| cells.has(effect.at.into()) && effect.candidates & in_use == 0;
        let (is_direct, is_listed) = (effects.iter().all(is_plain), allowed.len() <= MOST_LISTED);
        let Some(caged) = own.caged.as_ref().filter(|_| !is_direct || cells.size() > 1) else {
            return fact.with("cells", self.described(&own));
        };
        let allows = |fact| Message::new("step-allows").with("fact", fact).with("sets", sets(allowed.iter().copied()));
        let listed = || allows(fact.clone().with("cells", self.described(&own)));
        let is_left_out = |rests: &Vec<Digits>| {
            effects.iter().all(|it| match cells.has(it.at.into()) {
                true => is_plain(it),
                false => rests.iter().all(|rest| rest & it.candidates == 0),
            })
        };
        if is_listed && is_direct {
            return listed();
        } else if is_listed && let Some(rests) = caged.sets_beside(cells, &allowed).filter(is_left_out) {
            let others = self.marked(caged.empty_cells().filter(|&cell| !cells.has(cell)));
            return Message::new("step-allows-rest")
                .with("fact", listed())
                .with("sets", sets(rests))
                .with("cells", others);
        }
        // A part with too many sets to list is described by its candidates, which are given below.
        let fact =
            fact.with("cells", if own.sets.len() > MOST_LISTED { caged.name_of(cells) } else { self.described(&own) });
        let fact = if is_listed { allows(fact) } else { fact };
        // The struck digits are used only by fillings that put a forbidden set in the house.
        let case = |effect: &Effect| {
            let marks = caged.supposing(&caged.marks, caged.place_of(effect.at.into()), effect.candidates);
            let result = sets(if marks.contains(&0) { Vec::new() } else { caged.sets_in(cells, &marks) });
            Message::new("step-if").with("result", result).with("fact", self.is(effect.at.into(), effect.candidates))
        };
        let fact = caged.say("step-would-hold").with("fact", fact).with("marks", self.marked(caged.empty_cells()));
        let fact = fact.with("cells", self.cells(Joint::And, members(cells)));
        fact.with(
            "cases",
            Joint::Key("step-and-also").join(effects.iter().filter(|it| !is_listed || !is_plain(it)).map(case)),
        )
    }

    /// What the written digits and the other parts of a house leave of its total or product, and the sets that suit it.
    fn rest_of_house(&self, house: usize, own: &Part<W>, share: Share) -> (Message, Vec<Digits>) {
        let is_product = matches!(share, Share::Product);
        let measure = |set: Digits| -> i64 {
            if is_product { values(set).map(i64::from).product() } else { values(set).map(i64::from).sum() }
        };
        let amount = |amounts: &BTreeSet<i64>| match (share, amounts.first()) {
            (Share::Parity, Some(some)) if amounts.len() > 1 => {
                Message::new(["step-even", "step-odd"][*some as usize % 2]).into()
            }
            _ => one_of(amounts.iter().copied()),
        };
        let cells = Vec::from_iter(self.view.model.houses.list[house].cells.iter().map(|&cell| usize::from(cell)));
        let written = cells.iter().fold(0, |all, &cell| all | self.view.placed[cell]);
        let whole = digits_up_to(self.puzzle.top_digit());
        let (mut left, mut shares) = (BTreeSet::from([measure(whole & !written)]), Vec::new());
        if written != 0 {
            let digits = numbers(if is_product { "×" } else { "+" }, values(written));
            shares.push(Message::new("step-written-share").with("digits", digits));
        }
        let mut uncut = Cells::of(cells.into_iter().filter(|&cell| self.is_empty(cell))) & !own.cells;
        while uncut != 0 {
            let lone = self.part(1 << first(uncut));
            let part = lone.caged.as_ref().map(|caged| self.part(caged.cage.mask & uncut)).unwrap_or(lone);
            uncut &= !part.cells;
            let amounts = BTreeSet::from_iter(part.sets.iter().copied().map(measure));
            let less = |(rest, amount): (i64, i64)| match is_product {
                true => (rest % amount == 0).then(|| rest / amount),
                false => (rest > amount).then(|| rest - amount),
            };
            left = left.iter().flat_map(|&rest| amounts.iter().map(move |&it| (rest, it))).filter_map(less).collect();
            // The clue of a whole cage says what it takes, whichever digits make it.
            let op = if is_product { Op::Multiply } else { Op::Add };
            let clue = part.caged.as_ref().filter(|it| it.cage.op == op && it.cage.mask == part.cells);
            let name = match clue {
                Some(caged) => caged.name(),
                None if part.cells.size() == 1 && !matches!(share, Share::Parity) => self.cell(first(part.cells)),
                None => self.described(&part),
            };
            shares.push(Message::new("step-share").with("amount", amount(&amounts)).with("cells", name));
        }
        let key = if is_product { "step-product" } else { "step-total" };
        let fact = Message::new(key).with("total", measure(whole) as u64).with("shares", Joint::And.join(shares));
        (
            fact.with("amount", amount(&left)),
            own.sets.iter().copied().filter(|&set| left.contains(&measure(set))).collect(),
        )
    }

    /// Every filling of a cage puts some digits in a house.
    pub(super) fn cage_line(&self, cage: usize, house: usize, digits: Digits) -> Message {
        let (caged, mask) = (self.caged(cage), self.view.model.houses.list[house].mask);
        let holders = Vec::from_iter(caged.empty_cells().filter(|&cell| self.view.candidates[cell] & digits != 0));
        let sets = caged.sets(&caged.marks, MOST_LISTED);
        let is_in_every_set = |sets: &Vec<Vec<u8>>| sets.iter().all(|set| digits_of(set) & digits == digits);
        let is_inside = holders.iter().all(|&cell| mask.has(cell)) && caged.written().all(|it| digit(it) & digits == 0);
        let fact = match sets.filter(|sets| is_inside && is_in_every_set(sets)) {
            Some(sets) if caged.empty_cells().all(|cell| mask.has(cell)) => caged.must_be(&sets),
            Some(sets) => Message::new("step-where")
                .with("fact", caged.must_be(&sets))
                .with("digits", self.digits(Joint::And, digits))
                .with("cells", self.cells(Joint::And, holders)),
            None => caged.ways_left(),
        };
        let fact = Message::new("step-cage-line").with("fact", fact).with("house", self.house(house));
        fact.with("digits", self.digits(Joint::And, digits))
    }

    /// The first cage or cell must leave the second a filling. Of its own fillings, only those with a struck digit are
    /// listed.
    pub(super) fn crossing(&self, cages: [Option<usize>; 2], cells: [Cells; 2], effects: &[Effect]) -> Message {
        let (own, ways_struck) = match cages[0].map(|cage| self.caged(cage)) {
            Some(caged) => {
                let is_struck = |way: &Vec<u8>| {
                    caged.empty_cells().zip(way).any(|(at, &it)| candidates_at(effects, at as u16) & digit(it) != 0)
                };
                let struck = Vec::from_iter(caged.ways(MOST_LISTED).into_iter().flatten().filter(is_struck));
                if struck.is_empty() {
                    return caged.ways_left();
                }
                let fact = caged.say("step-crossing-ways").with("cells", self.marked(caged.empty_cells()));
                (fact.with("ways", ways(Joint::Or, &struck)), struck)
            }
            None => (Message::new("step-crossing"), values(effects[0].candidates).map(|value| vec![value]).collect()),
        };
        let second = cages[1].map(|cage| self.caged(cage));
        let (name, other) = match (&second, first(cells[1])) {
            (Some(caged), _) => (caged.name(), caged.ways_left()),
            (None, cell) => (self.cell(cell), self.is(cell, self.view.candidates[cell])),
        };
        // For each house, the digits of those fillings that the other side may have there too.
        let mut repeats = BTreeMap::<usize, Digits>::new();
        let of_cell = &self.view.model.houses.of_cell;
        for (cell, &value) in ways_struck.iter().flat_map(|way| members(cells[0]).zip(way)) {
            for far in members(cells[1]).filter(|&far| self.may_hold(second.as_ref(), far, digit(value))) {
                if let Some(house) = (of_cell[cell] & of_cell[far]).members().next() {
                    *repeats.entry(house).or_default() |= digit(value);
                }
            }
        }
        let repeats = repeats.into_iter().map(|(house, digits)| {
            Message::new("step-in-house")
                .with("digits", self.digits(Joint::Or, digits))
                .with("house", self.house(house))
        });
        let start = Joint::Or.join(effects.iter().map(|it| self.at(it.candidates, self.cell(it.at))));
        own.with("other", other).with("start", start).with("name", name).with("repeats", Joint::Or.join(repeats))
    }

    /// Whether a cell has a digit in some filling of its cage, or else among its candidates.
    fn may_hold(&self, caged: Option<&Caged<W>>, cell: usize, digit: Digits) -> bool {
        let fits = |caged: &Caged<W>| !caged.supposing(&caged.marks, caged.place_of(cell), digit).contains(&0);
        self.view.candidates[cell] & digit != 0 && caged.is_none_or(fits)
    }
}
