//! Why digits leave one cage or run.
//!
//! Whichever rung found the step, the reason is the plainest that accounts for it in the position as it stands.

use super::{Ground, Wording};
use crate::common::diagnostic::in_words;
use crate::puzzles::digits::engine::bits::{
    Digits, count, digit, digits_between, digits_up_to, highest, lowest, total, values,
};
use crate::puzzles::digits::engine::sum_run::SumRun;
use crate::puzzles::digits::engine::{Constraint, Rule, Width};
use crate::puzzles::digits::grade::step::{Effect, removed_from};
use crate::puzzles::digits::puzzle::Op;

/// The longest list of combinations, or of fillings in order, that is spelt out.
const MOST_LISTED: usize = 4;

/// A cage, and the removals that want a reason.
struct Case<'a, W: Width> {
    wording: &'a Wording<'a, W>,
    number: usize,
    cage: &'a Constraint,
    /// Every cell's candidates, and the places among them of the empty cells.
    cells: Vec<Digits>,
    empty: Vec<usize>,
    /// What is to go from each cell.
    wanted: Vec<Digits>,
}

impl<W: Width> Wording<'_, W> {
    pub(super) fn cage_ground(&self, number: usize, effects: &[Effect]) -> Ground {
        let case = self.case(number, effects);
        let found = if case.cage.cage_type.allows_repeats() { case.of_arithmetic() } else { case.of_sum() };
        found.unwrap_or_else(|| case.no_fit())
    }

    /// The sets of digits that a cage can still be, if they are few: "1+5 or 2+4".
    pub(super) fn choices(&self, number: usize) -> Option<String> {
        let case = self.case(number, &[]);
        let sets = match case.cage.rule {
            Rule::SumRun(run) => run.sets(run.live(&case.cells)).map(|set| values(set).collect()).collect(),
            _ => sets_of(&case.fillings()?),
        };
        (sets.len() <= MOST_LISTED).then(|| case.list(&sets))
    }

    fn case(&self, number: usize, effects: &[Effect]) -> Case<'_, W> {
        let cage = &self.view.model.cages[number];
        Case {
            wording: self,
            number,
            cage,
            cells: cage.indexes().map(|cell| self.view.candidates[cell]).collect(),
            empty: cage.indexes().zip(0..).filter(|&(cell, _)| self.view.placed[cell] == 0).map(|(_, at)| at).collect(),
            wanted: cage.cells.iter().map(|&cell| removed_from(effects, cell)).collect(),
        }
    }
}

/// The digits of each filling in rising order, and each such list once.
pub fn sets_of(fillings: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let mut sets = fillings.to_vec();
    sets.iter_mut().for_each(|set| set.sort());
    sets.sort();
    sets.dedup();
    sets
}

impl<W: Width> Case<'_, W> {
    fn of_sum(&self) -> Option<Ground> {
        let run = SumRun::of(self.cells.len(), self.cage.target, self.wording.puzzle.top_digit());
        let written = self.written().fold(0, |all, value| all | digit(value));
        let sets =
            |live| Vec::from_iter(run.sets(live).filter(|set| set & written == written).map(|set| set ^ written));
        let (every, live) = (sets(run.completing(&[])), sets(run.live(&self.cells)));
        let [plain, sifted] = if written == 0 { ["is", "must now be"] } else { ["still needs", "now needs"] };
        let listed = |verb: &str, sets: &[Digits], most: usize| {
            let digits = sets.iter().fold(0, |all, set| all | set);
            let list = || self.list(&Vec::from_iter(sets.iter().map(|&set| values(set).collect())));
            self.limit_all(digits).filter(|_| sets.len() <= most).map(|it| it.saying("", format!(" {verb} {}", list())))
        };
        listed(plain, &every, 2)
            .or_else(|| self.partner())
            .or_else(|| self.extremes(written))
            .or_else(|| listed(plain, &every, 3))
            .or_else(|| listed(if live.len() < every.len() { sifted } else { plain }, &live, MOST_LISTED))
            .or_else(|| self.bounds())
            .or_else(|| self.needed(live.iter().fold(!0, |all, set| all & set)))
            .or_else(|| self.in_order(&self.fillings()?))
            .or_else(|| self.unused(live.iter().fold(0, |all, set| all | set)))
    }

    fn of_arithmetic(&self) -> Option<Ground> {
        let Some(fillings) = self.fillings() else { return self.factors().or_else(|| self.bounds()) };
        let sets = sets_of(&fillings);
        let in_use = |all, filling: &Vec<u8>| self.empty.iter().fold(all, |all, &at| all | digit(filling[at]));
        let digits = fillings.iter().fold(0, in_use);
        let listed = |most: usize| {
            self.limit_all(digits)
                .filter(|_| sets.len() <= most)
                .map(|it| it.saying("", format!(" must be {}", self.list(&sets))))
        };
        listed(2)
            .or_else(|| self.partner())
            .or_else(|| listed(MOST_LISTED))
            .or_else(|| self.factors())
            .or_else(|| self.in_order(&fillings))
            .or_else(|| self.bounds())
            .or_else(|| self.unused(digits))
    }

    fn written(&self) -> impl Iterator<Item = u8> {
        (0..self.cells.len()).filter(|at| !self.empty.contains(at)).map(|at| lowest(self.cells[at]))
    }

    /// What the empty cells of a sum must add up to.
    fn rest(&self) -> i32 {
        self.cage.target as i32 - self.written().map(i32::from).sum::<i32>()
    }

    fn name(&self, at: usize) -> String {
        self.wording.cell(self.cage.cells[at]).to_string()
    }

    /// The cell that is to lose digits, if there is just one.
    fn only_target(&self) -> Option<usize> {
        let mut targets = self.empty.iter().copied().filter(|&at| self.wanted[at] != 0);
        targets.next().filter(|_| targets.next().is_none())
    }

    fn fillings(&self) -> Option<Vec<Vec<u8>>> {
        self.cage.list_fillings(&self.cells)
    }

    /// A ground that leaves each empty cell what `keep` says, if that removes all that is wanted.
    fn limit(&self, keep: impl Fn(usize) -> Digits) -> Option<Ground> {
        self.empty.iter().all(|&at| self.wanted[at] & keep(at) == 0).then_some(())?;
        let effect = |&at: &usize| Effect { cell: self.cage.cells[at], digits: self.cells[at] & !keep(at) };
        let effects = self.empty.iter().map(effect).filter(|effect| effect.digits != 0).collect();
        let first = self.cage.cells[self.wanted.iter().position(|&digits| digits != 0)?];
        let cage = (self.wording.cage(self.number), Some(self.wording.cell(first)), self.cage.cells.to_vec());
        Some(Ground { lead: String::new(), cage: Some(cage), tail: String::new(), effects, is_plain: false })
    }

    /// The same for a statement about the whole cage, from which a reader sees what goes.
    fn limit_all(&self, digits: Digits) -> Option<Ground> {
        self.limit(|_| digits).map(|ground| Ground { is_plain: true, ..ground })
    }

    fn limit_one(&self, target: usize, digits: Digits) -> Option<Ground> {
        self.limit(|at| if at == target { digits } else { !0 })
    }

    /// One of two empty cells, by what the other can be.
    fn partner(&self) -> Option<Ground> {
        let (target, &[a, b]) = (self.only_target()?, &self.empty[..]) else { return None };
        let other = a + b - target;
        // The digits of one cell that go with some of the other's.
        let going_with = |from: usize, digits: Digits, to: usize| {
            let mut cells = self.cells.clone();
            (cells[from], cells[to]) = (digits, digits_up_to(self.wording.puzzle.top_digit()));
            Some(self.cage.list_fillings(&cells)?.iter().fold(0, |all, filling| all | digit(filling[to])))
        };
        let (marks, lacking) = (self.cells[other], going_with(target, self.wanted[target], other)?);
        let (ground, fact) = if lacking != 0 && lacking & marks == 0 && count(lacking) < count(marks) {
            let rest = digits_up_to(self.wording.puzzle.top_digit()) & !lacking;
            (self.limit_one(target, going_with(other, rest, target)?)?, format!("not {}", self.wording.any_of(lacking)))
        } else {
            (self.limit_one(target, going_with(other, marks, target)?)?, self.wording.any_of(marks))
        };
        (lacking != 0).then_some(())?;
        let fact = format!("{} is {fact}", self.name(other));
        Some(match self.cage.op {
            Op::Add if self.cells.len() > 2 => ground.naming("", format!(" needs {} more and {fact}", self.rest())),
            _ => ground.naming("in ", format!(", {fact}")),
        })
    }

    /// What any cell of a sum is left, when the others take the least or the greatest digits that are free.
    fn extremes(&self, written: Digits) -> Option<Ground> {
        let free = Vec::from_iter(values(digits_up_to(self.wording.puzzle.top_digit()) & !written));
        let others = self.empty.len().checked_sub(1).filter(|&others| others > 0)?;
        [(&free[..others], "over"), (&free[free.len() - others..], "under")].into_iter().find_map(|(taken, word)| {
            let limit = self.rest() - total(taken.iter().fold(0, |all, &value| all | digit(value)));
            let ground =
                self.limit_all(if word == "over" { digits_between(1, limit) } else { digits_between(limit, 9) })?;
            let more = if written == 0 { String::new() } else { format!(" needs {} more and", self.rest()) };
            let even = Some(format!(" (even with {})", joined(taken.iter().copied(), "+"))).filter(|_| others > 1);
            Some(ground.saying("", format!("{more} takes nothing {word} {limit}{}", even.unwrap_or_default())))
        })
    }

    /// What one cell of a sum is left, when each other takes its least or its greatest candidate.
    fn bounds(&self) -> Option<Ground> {
        let target = self.only_target().filter(|_| self.cage.op == Op::Add)?;
        [(lowest as fn(Digits) -> u8, "least"), (highest, "most")].into_iter().find_map(|(extreme, word)| {
            let others = (0..self.cells.len()).filter(|&at| at != target);
            let taken: i32 = others.map(|at| i32::from(extreme(self.cells[at]))).sum();
            let limit = self.cage.target as i32 - taken;
            let kept = if word == "least" { digits_between(1, limit) } else { digits_between(limit, 9) };
            Some(self.limit_one(target, kept)?.saying("the other cells of ", format!(" make at {word} {taken}")))
        })
    }

    /// A digit of every combination, with one place.
    fn needed(&self, digits: Digits) -> Option<Ground> {
        let target = self.only_target()?;
        let elsewhere = self.empty.iter().filter(|&&at| at != target).fold(0, |all, &at| all | self.cells[at]);
        let value = values(digits & self.cells[target] & !elsewhere).next()?;
        Some(
            self.limit_one(target, digit(value))?
                .saying("", format!(" needs the digit {value} and has one place for it")),
        )
    }

    fn factors(&self) -> Option<Ground> {
        let rest = self.written().fold(self.cage.target, |rest, value| rest / u64::from(value));
        let divides = |value: &u8| rest.is_multiple_of((*value).into());
        let ground = self.limit_all((1..=9).filter(divides).fold(0, |all, value| all | digit(value)));
        Some(ground.filter(|_| self.cage.op == Op::Multiply)?.saying("", format!(" can only take factors of {rest}")))
    }

    /// The few fillings that are left, cell by cell.
    fn in_order(&self, fillings: &[Vec<u8>]) -> Option<Ground> {
        (fillings.len() <= MOST_LISTED).then_some(())?;
        let held = |at: usize| fillings.iter().fold(0, |all, filling| all | digit(filling[at]));
        let ground = self.limit(|at| if self.wanted[at] == 0 { !0 } else { held(at) })?;
        let list = in_words(fillings.iter().map(|filling| arithmetic(self.cage, filling, true)), "or");
        Some(ground.saying("in reading order, ", format!(" must be {list}")))
    }

    fn unused(&self, digits: Digits) -> Option<Ground> {
        let gone = self.wanted.iter().fold(0, |all, wanted| all | wanted);
        let ground = self.limit_all(!gone).filter(|_| gone & digits == 0)?;
        Some(ground.saying("no way to complete ", format!(" adds {}", self.wording.any_of(gone))))
    }

    /// For the rest, the reason is that each removed digit has been tried.
    fn no_fit(&self) -> Ground {
        let ground = self.limit(|at| !self.wanted[at]).expect("a step removes some digit");
        let targets = Vec::from_iter(self.empty.iter().copied().filter(|&at| self.wanted[at] != 0));
        let tried = targets.chunk_by(|&a, &b| self.wanted[a] == self.wanted[b]).map(|alike| {
            let cells = in_words(alike.iter().map(|&at| self.name(at)), "or");
            format!("{} at {cells}", self.wording.any_of(self.wanted[alike[0]]))
        });
        let tail = format!(" cannot be completed with {}", Vec::from_iter(tried).join(", nor with "));
        Ground { is_plain: true, ..ground.naming("", tail) }
    }

    fn list(&self, sets: &[Vec<u8>]) -> String {
        let mut sets = Vec::from_iter(sets);
        sets.sort();
        in_words(sets.into_iter().map(|set| arithmetic(self.cage, set, false)), "or")
    }
}

/// Digits with the sign between them that makes the target. Those of − and ÷ keep their order only if asked to.
pub fn arithmetic(cage: &Constraint, digits: &[u8], keeps_order: bool) -> String {
    let suits = |&op: &Op| [op, Op::Hidden].contains(&cage.op) && op.reaches(cage.target, digits);
    match (Op::ARITHMETIC.into_iter().find(suits).unwrap_or(Op::Add), digits) {
        (Op::Subtract | Op::Divide, [a, b]) if keeps_order => format!("{a}-then-{b}"),
        (op @ (Op::Subtract | Op::Divide), [a, b]) => format!("{b}{}{a}", op.sign()),
        (op, _) => joined(digits.iter().copied(), op.sign()),
    }
}

fn joined(digits: impl Iterator<Item = u8>, sign: &str) -> String {
    Vec::from_iter(digits.map(|value| value.to_string())).join(sign)
}
