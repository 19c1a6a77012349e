//! Steps that add up many clues, with the sum written out: the rule of 45, and a Kakuro's areas.

use super::cages::written_term;
use super::fillings::{MOST_LISTED, digits_of};
use super::names::{Wording, balance, equation, ways};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::Effect;
use crate::puzzles::digits::engine::bits::{HouseSet, digits_up_to, lowest, ones, total, values};
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::Term;
use crate::puzzles::digits::puzzle::Op;

/// Some cells, added or taken away, that come to `total`. The numbers `sides` show why: those added, then those taken.
struct Balance {
    terms: Vec<Term>,
    total: i32,
    sides: [Vec<Value>; 2],
}

impl<W: Width> Wording<'_, W> {
    /// The innies of some houses less their outies come to `sum`.
    pub(super) fn innies(&self, houses: HouseSet, terms: &[Term], sum: i32, effects: &[Effect]) -> Message {
        let model = self.view.model;
        let inside = model.houses.cells_of(W::HouseSet::of(ones(houses)));
        let is_term = |cell: usize| terms.iter().any(|term| usize::from(term.0) == cell);
        // The sums that are counted are those with an empty cell inside that is no innie, and those wholly inside.
        let is_counted = |&number: &usize| {
            let (cage, is_covered) = (&model.cages[number], |cell| inside.has(cell) && !is_term(cell));
            cage.op == Op::Add
                && (cage.indexes().all(is_covered) || cage.indexes().any(|it| is_covered(it) && self.is_empty(it)))
        };
        let counted = Vec::from_iter((0..model.cages.len()).filter(is_counted));
        let covered = W::Cells::of(counted.iter().flat_map(|&cage| model.cages[cage].indexes()));
        let written = |key, cells: W::Cells| {
            written_term(key, cells.members().filter(|&it| !is_term(it)).map(|it| lowest(self.view.candidates[it])))
        };
        let (each, count) = (total(digits_up_to(model.top_digit)) as u64, u64::from(houses.count_ones()));
        let targets = counted.iter().map(|&cage| Value::Number(model.cages[cage].target));
        let sides = [
            [Value::Number(count * each)]
                .into_iter()
                .chain(written("step-written-outside", covered & !inside))
                .collect(),
            targets.chain(written("step-written", inside & !covered)).collect(),
        ];
        let key = match [1, -1].map(|sign| terms.iter().any(|term| term.1 == sign)) {
            [true, true] => "step-difference",
            [true, false] => "step-innies",
            _ => "step-outies",
        };
        let whole = match count {
            1 => Value::Number(each),
            _ => equation(Joint::Sign(" × ").join([count, each]), (count * each) as i32),
        };
        let sticks_out = |&cage: &usize| model.cages[cage].indexes().any(is_term);
        let fact = Message::new(key).with("houses", self.houses(ones(houses))).with("total", whole);
        let fact = fact.with("cages", self.cages(counted.into_iter().filter(sticks_out)));
        self.balanced(fact, Balance { terms: terms.to_vec(), total: sum, sides }, effects)
    }

    /// The totals across of some runs less their totals down leave `total` for the cells that lead out of them.
    pub(super) fn area(&self, runs: &[usize], terms: &[Term], total: i32, effects: &[Effect]) -> Message {
        let cages = &self.view.model.cages;
        let mut runs = runs.to_vec();
        runs.sort_by_key(|&run| (!cages[run].is_across(), cages[run].cells[0]));
        let (across, down) = runs.split_at(runs.partition_point(|&run| cages[run].is_across()));
        let term = |&run: &usize| match Vec::from_iter(self.caged(run).written().map(|it| Value::Number(it.into()))) {
            written if written.is_empty() => Value::Number(cages[run].target),
            written => Message::new("step-way").with("digits", balance(vec![cages[run].target.into()], written)).into(),
        };
        let sides = [across, down].map(|runs| runs.iter().map(term).collect());
        let cut = self.cells(Joint::And, terms.iter().map(|term| term.0));
        let fact = Message::new("step-area").with("runs", self.cages(runs.iter().copied())).with("cut", cut);
        self.balanced(fact, Balance { terms: terms.to_vec(), total, sides }, effects)
    }

    /// Fills in the blanks `sum` and `cells` of `fact`, and goes on to what the sum allows those cells.
    fn balanced(
        &self,
        fact: Message,
        Balance { mut terms, mut total, mut sides }: Balance,
        effects: &[Effect],
    ) -> Message {
        if total < 0 {
            terms.iter_mut().for_each(|term| term.1 = -term.1);
            sides.reverse();
            total = -total;
        }
        terms.sort_by_key(|&(cell, sign)| (-sign, cell));
        let [added, taken] = sides;
        let fact = fact.with("sum", equation(balance(added, taken), total));
        if let [(only, _)] = terms[..] {
            return fact.with("cells", self.cell(only));
        }
        let side = |sign| terms.iter().filter(move |term| term.1 == sign).map(|term| self.marked([term.0.into()]));
        let fact = fact.with("cells", balance(side(1).collect(), side(-1).collect()));
        let mut found = Vec::new();
        self.add_ways(&terms, total, false, &mut Vec::new(), &mut found);
        let sign_of = |cell: u16| terms.iter().position(|term| term.0 == cell).map(|at| (at, terms[at].1));
        let is_shown = |it: &Effect| {
            sign_of(it.at).is_some_and(|(at, _)| digits_of(found.iter().map(|way| &way[at])) & it.candidates == 0)
        };
        if found.len() <= MOST_LISTED / 2 && effects.iter().all(is_shown) {
            let fact = Message::new("step-sum-ways").with("fact", fact).with("ways", ways(Joint::Or, &found));
            return self.with_unlike(fact, &terms, total, found.len());
        }
        let summed =
            Vec::from_iter(terms.iter().map(|term| term.0.into()).filter(|_| terms.iter().all(|it| it.1 == 1)));
        self.trials(fact, effects, &summed, |cell, value| Some((total - sign_of(cell)?.1 * i32::from(value)).into()))
    }

    /// Adds which of the cells must differ, where a reader would otherwise find more ways than the `listed` ones.
    fn with_unlike(&self, fact: Message, terms: &[Term], total: i32, listed: usize) -> Message {
        let mut with_repeats = Vec::new();
        self.add_ways(terms, total, true, &mut Vec::new(), &mut with_repeats);
        if with_repeats.len() == listed {
            return fact;
        }
        let cells = Vec::from_iter(terms.iter().map(|term| usize::from(term.0)));
        let pairs = cells.iter().enumerate().flat_map(|(at, &b)| cells[..at].iter().map(move |&a| [a, b]));
        let may_match = pairs.filter(|&[a, b]| self.view.candidates[a] & self.view.candidates[b] != 0);
        let unlike = match may_match.partition::<Vec<_>, _>(|&[a, b]| self.sees(a, b)) {
            (_, free) if free.is_empty() => Message::new("step-repeat").into(),
            (unlike, _) => Joint::Sign(", ").join(unlike.into_iter().map(|pair| self.cells(Joint::Sign(" ≠ "), pair))),
        };
        Message::new("step-aside").with("fact", fact).with("aside", unlike)
    }

    /// Lists the ways for `terms` to make `rest` after the digits `chosen`. It stops once they are too many to print.
    fn add_ways(&self, terms: &[Term], rest: i32, may_repeat: bool, chosen: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
        let Some(&(cell, sign)) = terms.get(chosen.len()) else {
            if rest == 0 {
                found.push(chosen.clone());
            }
            return;
        };
        for value in values(self.view.candidates[usize::from(cell)]) {
            let clashes =
                chosen.iter().zip(terms).any(|(&own, term)| own == value && self.sees(cell.into(), term.0.into()));
            if (may_repeat || !clashes) && found.len() <= MOST_LISTED / 2 {
                chosen.push(value);
                self.add_ways(terms, rest - sign * i32::from(value), may_repeat, chosen, found);
                chosen.pop();
            }
        }
    }
}
