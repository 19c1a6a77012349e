//! Why digits leave one cage or run.
//!
//! Whichever rung found the step, the reason given is the plainest that accounts for it in the position as it stands.

use std::collections::BTreeSet;

use super::fillings::{Caged, MOST_LISTED, digits_of};
use super::names::{Wording, aside, balance, equation, numbers, one_of};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::engine::bits::{
    Digits, count, digit, digits_between, digits_up_to, highest, lowest, settled, sums_of, values,
};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::Deduction;
use crate::puzzles::digits::puzzle::Op;
use crate::puzzles::{Effect, Effects, candidates_at};

/// The most cells whose least or greatest total is worked out for a reader.
const MOST_ADDED: usize = 4;

/// The reason for a step, as a clause.
pub struct Ground {
    pub clause: Message,
    /// What follows from it, which may be more than the step asked for.
    pub effects: Effects,
    /// Whether a reader sees those effects without being told.
    pub is_plain: bool,
}

/// A cage, and what is to go from each of its cells.
struct Case<'a, W: Width> {
    caged: Caged<'a, W>,
    wanted: Vec<Digits>,
}

impl<W: Width> Wording<'_, W> {
    pub(super) fn cage_ground(&self, cage: usize, step: &Deduction) -> Ground {
        let caged = self.caged(cage);
        let case =
            Case { wanted: caged.cage.cells.iter().map(|&at| candidates_at(&step.effects, at)).collect(), caged };
        let by_bounds = || case.extremes().or_else(|| case.bounds());
        let own = if step.technique() == Technique::SumBounds { by_bounds() } else { None };
        own.or_else(|| case.listed(2).filter(|ground| ground.clause.key != "step-given"))
            .or_else(|| case.partner())
            .or_else(|| case.extremes())
            .or_else(|| case.listed(4))
            .or_else(|| case.factors())
            .or_else(|| case.bounds())
            .or_else(|| case.needed())
            .or_else(|| case.in_order(MOST_LISTED / 2))
            .or_else(|| case.locked())
            .or_else(|| case.listed(MOST_LISTED))
            .or_else(|| case.in_order(MOST_LISTED))
            .unwrap_or_else(|| case.tried(&step.effects))
    }

    /// Goes on from `fact` to say that each struck digit fails. `rest` is what the other cells would have to make with
    /// it, if that is a number. `summed` are all the cells, if they are simply added up.
    pub(super) fn trials(
        &self,
        fact: Message,
        effects: &[Effect],
        summed: &[usize],
        rest: impl Fn(u16, u8) -> Option<i64>,
    ) -> Message {
        let result = |&Effect { at, candidates }: &Effect| {
            let Some(rests) = values(candidates).map(|value| rest(at, value)).collect::<Option<BTreeSet<_>>>() else {
                return Message::new("step-target").into();
            };
            let beyond = [(1, "step-at-least"), (-1, "step-at-most")].into_iter().find_map(|(sign, key)| {
                let way = self.least_way(summed, (at.into(), candidates), sign)?;
                let total: i32 = way.iter().map(|&value| i32::from(value)).sum();
                let is_beyond = rests.iter().all(|&rest| i64::from(sign) * (rest - i64::from(total)) < 0);
                is_beyond.then(|| Message::new(key).with("sum", equation(numbers("+", way), total)))
            });
            let others = summed.iter().filter(|&&cell| cell != usize::from(at));
            let totals = others.fold(1, |totals, &cell| sums_of(totals, u64::from(self.view.candidates[cell]) << 1));
            let needs_repeat =
                !summed.is_empty() && rests.iter().any(|&rest| (1..64).contains(&rest) && totals >> rest & 1 != 0);
            let reason = beyond.or_else(|| needs_repeat.then(|| Message::new("step-repeat")));
            reason.into_iter().fold(one_of(rests), aside)
        };
        let results = Vec::from_iter(effects.iter().map(|effect| (effect.candidates, result(effect), effect.at)));
        let trials = results.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)).map(|alike| {
            let case = Message::new("step-is").with("cells", self.cells(Joint::Or, alike.iter().map(|it| it.2)));
            let case = case.with("digits", self.digits(Joint::Or, alike[0].0));
            Message::new("step-if").with("result", alike[0].1.clone()).with("fact", case)
        });
        Message::new("step-trials").with("fact", fact).with("trials", Joint::Key("step-nor").join(trials))
    }

    /// The digits with the least total that a few cells can have, apart from one that has some supposed digits. With
    /// a `sign` of -1 it is the greatest total.
    fn least_way(&self, cells: &[usize], (own, supposed): (usize, Digits), sign: i32) -> Option<Vec<u8>> {
        let others = Vec::from_iter(cells.iter().copied().filter(|&cell| cell != own));
        if !(2..=MOST_ADDED).contains(&others.len()) {
            return None;
        }
        let mut ways = vec![Vec::new()];
        for (at, &cell) in others.iter().enumerate() {
            let barred = if self.sees(own, cell) { settled(supposed) } else { 0 };
            let mut choices = Vec::from_iter(values(self.view.candidates[cell] & !barred));
            choices.sort_by_key(|&value| sign * i32::from(value));
            // The other cells can keep this one from no more of its best digits than there are of them.
            choices.truncate(others.len());
            let seen = Vec::from_iter((0..at).filter(|&earlier| self.sees(others[earlier], cell)));
            let longer = |way: &Vec<u8>| {
                let free = choices.iter().filter(|&&value| seen.iter().all(|&earlier| way[earlier] != value));
                Vec::from_iter(free.map(|&value| [&way[..], &[value]].concat()))
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.into_iter().min_by_key(|way| way.iter().map(|&value| sign * i32::from(value)).sum::<i32>())
    }
}

impl<W: Width> Case<'_, W> {
    /// The place of the cell that is to lose digits, if there is just one.
    fn only_target(&self) -> Option<usize> {
        let mut targets = (0..self.wanted.len()).filter(|&at| self.wanted[at] != 0);
        targets.next().filter(|_| targets.next().is_none())
    }

    /// What is left of a sum or a product once these digits are taken out of it.
    fn rest(&self, taken: impl Iterator<Item = u8>) -> Option<i64> {
        let (target, mut taken) = (self.caged.cage.target as i64, taken.map(i64::from));
        match self.caged.cage.op {
            Op::Add => Some(target - taken.sum::<i64>()),
            Op::Multiply => taken.try_fold(target, |rest, value| (rest % value == 0).then(|| rest / value)),
            _ => None,
        }
    }

    /// A ground that leaves each empty cell what `keep` says, if that removes all that is wanted.
    fn limit(&self, keep: impl Fn(usize) -> Digits, clause: impl FnOnce() -> Message) -> Option<Ground> {
        let Caged { cage, marks, empty, .. } = &self.caged;
        if empty.iter().any(|&at| self.wanted[at] & keep(at) != 0) {
            return None;
        }
        let effects = empty.iter().map(|&at| Effect { at: cage.cells[at], candidates: marks[at] & !keep(at) });
        Some(Ground { clause: clause(), effects: effects.filter(|it| it.candidates != 0).collect(), is_plain: false })
    }

    /// The same for a statement about the whole cage, from which a reader sees what goes.
    fn limit_all(&self, digits: Digits, clause: impl FnOnce() -> Message) -> Option<Ground> {
        self.limit(|_| digits, clause).map(|ground| Ground { is_plain: true, ..ground })
    }

    fn limit_one(&self, target: usize, digits: Digits, clause: impl FnOnce() -> Message) -> Option<Ground> {
        self.limit(|at| if at == target { digits } else { !0 }, clause)
    }

    /// The cage has few sets of digits left, and none of them has the struck digits for an empty cell.
    fn listed(&self, most: usize) -> Option<Ground> {
        let caged = &self.caged;
        let sets = caged.sets(&caged.marks, most)?;
        let written = Vec::from_iter(caged.written().filter(|_| caged.cage.cage_type.allows_repeats()));
        let times = |digits: &[u8], value: u8| digits.iter().filter(|&&own| own == value).count();
        let open = sets.iter().flat_map(|set| set.iter().filter(|&&value| times(set, value) > times(&written, value)));
        self.limit_all(digits_of(open), || caged.must_be(&sets))
    }

    /// One of two empty cells, by what the other can be.
    fn partner(&self) -> Option<Ground> {
        let Caged { wording, cage, marks, empty, .. } = &self.caged;
        let (target, &[a, b]) = (self.only_target()?, &empty[..]) else { return None };
        let (other, all) = (a + b - target, digits_up_to(wording.puzzle.top_digit()));
        // The digits of one cell that go with some digits of the other.
        let going_with = |from: usize, digits: Digits, to: usize| {
            let mut marks = marks.clone();
            marks[to] = all;
            self.caged.supposing(&marks, from, digits)[to]
        };
        let lacking = going_with(target, self.wanted[target], other);
        if lacking == 0 {
            return None;
        }
        // Naming only what the other cell lacks would not account for a digit that goes with nothing at all.
        let is_enough = lacking & marks[other] == 0 && marks[target] & !going_with(other, all, target) == 0;
        let (left, fact) = if is_enough && count(lacking) < count(marks[other]) {
            let fact = Message::new("step-is-not").with("cells", wording.cell(cage.cells[other]));
            (all & !lacking, fact.with("digits", wording.digits(Joint::Nor, lacking)))
        } else {
            (marks[other], wording.is(self.caged.cell(other), marks[other]))
        };
        self.limit_one(target, going_with(other, left, target), || {
            match self.rest(self.caged.written()).filter(|_| cage.op == Op::Add && marks.len() > 2) {
                Some(rest) => self.caged.say("step-partner-sum").with("sum", rest as u64).with("fact", fact),
                None => self.caged.say("step-partner").with("fact", fact),
            }
        })
    }

    /// What a cell of a sum is left when the other empty cells are `taken`: the digits, and the calculation of the
    /// limit. With a `sign` of 1 the others are as small as they can be, and with -1 as great.
    fn left_by(&self, taken: &[u8], sign: i32) -> Option<(Digits, Message)> {
        let caged = &self.caged;
        let limit = self.rest(caged.written().chain(taken.iter().copied()))? as i32;
        let (kept, key) =
            if sign > 0 { (digits_between(1, limit), "step-over") } else { (digits_between(limit, 9), "step-under") };
        let terms = written_term("step-written", caged.written()).into_iter();
        let terms = terms.chain(taken.iter().map(|&value| Value::Number(value.into()))).collect();
        Some((kept, Message::new(key).with("limit", equation(balance(vec![caged.cage.target.into()], terms), limit))))
    }

    /// What any cell of a sum is left, when the others take the least or the greatest digits that are free.
    fn extremes(&self) -> Option<Ground> {
        let caged = &self.caged;
        let free = (1..=caged.wording.puzzle.top_digit()).filter(|&value| caged.written().all(|own| own != value));
        let (free, others) = (Vec::from_iter(free), caged.empty.len().saturating_sub(1));
        if others == 0 || caged.cage.cage_type.allows_repeats() {
            return None;
        }
        [(&free[..others], 1), (&free[free.len() - others..], -1)].into_iter().find_map(|(taken, sign)| {
            let (kept, fact) = self.left_by(taken, sign)?;
            self.limit_all(kept, || fact.with("cage", caged.name()))
        })
    }

    /// What one cell of a sum is left, when the other cells take their least or their greatest candidates.
    fn bounds(&self) -> Option<Ground> {
        let Caged { wording, cage, marks, empty, .. } = &self.caged;
        let target = self.only_target().filter(|_| cage.op == Op::Add && empty.len() > 1)?;
        let (cell, cells) = (self.caged.cell(target), Vec::from_iter(self.caged.empty_cells()));
        let others = || empty.iter().copied().filter(|&at| at != target);
        [(lowest as fn(Digits) -> u8, 1), (highest, -1)].into_iter().find_map(|(end, sign)| {
            // Among many cells, each is taken alone. That may count a digit twice, which only makes the limit looser.
            let each_alone = || others().map(|at| end(marks[at])).collect();
            let (kept, fact) =
                self.left_by(&wording.least_way(&cells, (cell, 0), sign).unwrap_or_else(each_alone), sign)?;
            self.limit_one(target, kept, || {
                let fact = fact.with("cage", self.caged.say("step-cell-of").with("cells", wording.cell(cell)));
                let cells = wording.marked(others().map(|at| self.caged.cell(at)));
                Message::new("step-given").with("cells", cells).with("fact", fact)
            })
        })
    }

    fn factors(&self) -> Option<Ground> {
        let rest = self.rest(self.caged.written()).filter(|_| self.caged.cage.op == Op::Multiply)?;
        let factors = (1..=9).filter(|&value| rest % i64::from(value) == 0).fold(0, |all, value| all | digit(value));
        self.limit_all(factors, || self.caged.say("step-factors").with("product", rest as u64))
    }

    /// Some digits of a sum have room in only one cell. A combination that has one of them leaves that cell no other.
    fn needed(&self) -> Option<Ground> {
        let Caged { wording, cage, marks, empty, .. } = &self.caged;
        let target = self.only_target().filter(|_| !cage.cage_type.allows_repeats())?;
        let sets = self.caged.sets(marks, MOST_LISTED)?;
        let elsewhere = empty.iter().filter(|&&at| at != target).fold(0, |all, &at| all | marks[at]);
        let lone = digits_of(sets.iter().flatten()) & !elsewhere;
        let kept = sets.iter().map(digits_of).fold(0, |all, set| all | if set & lone == 0 { set } else { set & lone });
        self.limit_one(target, if lone == 0 { !0 } else { kept }, || {
            let fact = Message::new("step-needed").with("fact", self.caged.must_be(&sets));
            fact.with("digit", wording.digits(Joint::Or, lone)).with("cell", wording.cell(cage.cells[target]))
        })
    }

    /// The few fillings that are left, cell by cell.
    fn in_order(&self, most: usize) -> Option<Ground> {
        let ways = self.caged.ways(most)?;
        let held = |at: usize| {
            let own = self.caged.empty.partition_point(|&earlier| earlier < at);
            if self.wanted[at] == 0 { !0 } else { digits_of(ways.iter().map(|way| &way[own])) }
        };
        self.limit(held, || self.caged.can_only_be(&ways))
    }

    /// Other cells of a sum have only as many digits as they are, so they take them all.
    fn locked(&self) -> Option<Ground> {
        let Caged { wording, cage, marks, empty, .. } = &self.caged;
        let sets = self.caged.sets(marks, MOST_LISTED / 2).filter(|_| !cage.cage_type.allows_repeats())?;
        let (used, wanted) = (digits_of(sets.iter().flatten()), self.wanted.iter().fold(0, |all, own| all | own));
        let others = Vec::from_iter(empty.iter().copied().filter(|&at| self.wanted[at] == 0));
        let chosen = |choice: u32| (0..others.len()).filter(move |bit| choice >> bit & 1 != 0).map(|bit| others[bit]);
        let held = |choice| chosen(choice).fold(0, |all, at| all | marks[at] & used);
        let locks = |&choice: &u32| count(held(choice)) == chosen(choice).count() && wanted & used & !held(choice) == 0;
        let choice = (1..1 << others.len()).filter(locks).min_by_key(|choice| choice.count_ones())?;
        self.limit(
            |at| if self.wanted[at] == 0 { !0 } else { used & !held(choice) },
            || {
                let cells = wording.marked(chosen(choice).map(|at| self.caged.cell(at)));
                let fact = Message::new("step-locked").with("fact", self.caged.must_be(&sets)).with("cells", cells);
                fact.with("digits", wording.digits(Joint::And, held(choice)))
            },
        )
    }

    /// For the rest, the reader is given all that is needed to try each struck digit.
    fn tried(&self, effects: &[Effect]) -> Ground {
        let summed = Vec::from_iter(self.caged.empty_cells().filter(|_| self.caged.cage.op == Op::Add));
        let rest = |_, value| self.rest(self.caged.written().chain([value]));
        Ground {
            clause: self.caged.wording.trials(self.caged.in_full(), effects, &summed, rest),
            effects: effects.into(),
            is_plain: false,
        }
    }
}

/// Written digits as one term of a sum, unless there are none.
pub fn written_term(key: &'static str, digits: impl IntoIterator<Item = u8>) -> Option<Value> {
    let digits = Vec::from_iter(digits);
    (!digits.is_empty()).then(|| Message::new(key).with("digits", numbers("+", digits)).into())
}
