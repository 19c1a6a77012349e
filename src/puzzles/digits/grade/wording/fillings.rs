//! What one cage or run can still be, and which candidates that rests on.

use std::collections::BTreeSet;

use super::names::{Wording, numbers, ways};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::bits::{Digits, digit, values};
use crate::puzzles::digits::engine::{Constraint, Rule, Strength, Width};
use crate::puzzles::digits::puzzle::Op;

/// The longest list of sets or fillings that is spelt out. No sum has more combinations than this.
pub const MOST_LISTED: usize = 12;

/// A cage or run in the position of a `Wording`.
pub struct Caged<'a, W: Width> {
    pub wording: &'a Wording<'a, W>,
    pub number: usize,
    pub cage: &'a Constraint,
    /// The candidates of each of its cells.
    pub marks: Vec<Digits>,
    /// The places of its empty cells in `marks`.
    pub empty: Vec<usize>,
}

impl<W: Width> Wording<'_, W> {
    pub fn caged(&self, number: usize) -> Caged<'_, W> {
        let cage = &self.view.model.cages[number];
        let marks = cage.indexes().map(|cell| self.view.candidates[cell]).collect();
        let empty = (0..cage.cells.len()).filter(|&at| self.is_empty(cage.cells[at].into())).collect();
        Caged { wording: self, number, cage, marks, empty }
    }
}

pub fn digits_of<'a>(digits: impl IntoIterator<Item = &'a u8>) -> Digits {
    digits.into_iter().fold(0, |all, &value| all | digit(value))
}

impl<W: Width> Caged<'_, W> {
    pub fn name(&self) -> Value {
        self.wording.cage(self.number)
    }

    /// Its name, and for a long sum its combinations, if the written digits leave only a few.
    pub fn name_with_sets(&self) -> Value {
        let plain = Vec::from_iter(self.cage.indexes().map(|cell| self.wording.plain_marks(cell)));
        let is_long_sum = self.empty.len() > 2 && matches!(self.cage.rule, Rule::DistinctSum(_));
        match is_long_sum.then(|| self.sets(&plain, MOST_LISTED / 3)).flatten() {
            Some(sets) => self.say("step-needing").with("sets", self.any_set_of(&sets)).into(),
            None => self.name(),
        }
    }

    /// A message about this cage.
    pub fn say(&self, key: &'static str) -> Message {
        Message::new(key).with("cage", self.name())
    }

    /// The cell that has this place in `marks`.
    pub fn cell(&self, at: usize) -> usize {
        self.cage.cells[at].into()
    }

    /// The place of one of its cells in `marks`.
    pub fn place_of(&self, cell: usize) -> usize {
        self.cage.indexes().take_while(|&own| own != cell).count()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.empty.iter().map(|&at| self.cell(at))
    }

    pub fn written(&self) -> impl Iterator<Item = u8> + Clone {
        self.cage.indexes().flat_map(|cell| values(self.wording.view.placed[cell]))
    }

    /// The candidates that are part of some filling, when the cell at one place is limited to `digits`.
    pub fn supposing(&self, marks: &[Digits], at: usize, digits: Digits) -> Vec<Digits> {
        let mut marks = marks.to_vec();
        marks[at] = digits;
        self.cage.narrow(&mut marks, Strength::Exact);
        marks
    }

    /// The sets of digits that it can be with these candidates, if there are at most `most`. A sum's sets leave out the
    /// written digits. Those of an arithmetic cage have them, since its operation may be hidden.
    pub fn sets(&self, marks: &[Digits], most: usize) -> Option<Vec<Vec<u8>>> {
        let mut sets = BTreeSet::new();
        if let Rule::DistinctSum(run) = self.cage.rule {
            let written = self.written().fold(0, |all, value| all | digit(value));
            let live = run.live(marks);
            if live.count_ones() as usize > most {
                return None;
            }
            sets.extend(run.sets(live).map(|set| Vec::from_iter(values(set & !written))));
        } else {
            self.cage.each_filling(marks, |filling| {
                if sets.len() <= most {
                    let mut set = filling.to_vec();
                    set.sort_unstable();
                    sets.insert(set);
                }
            })?;
        }
        (sets.len() <= most).then(|| sets.into_iter().collect())
    }

    /// The ways to fill its empty cells in reading order, if there are at most `most`.
    pub fn ways(&self, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut ways = BTreeSet::new();
        self.cage.each_filling(&self.supposing(&self.marks, 0, self.marks[0]), |filling| {
            if ways.len() <= most {
                ways.insert(Vec::from_iter(self.empty.iter().map(|&at| filling[at])));
            }
        })?;
        (ways.len() <= most).then(|| ways.into_iter().collect())
    }

    /// The cells whose candidates a claim needs, beyond what the written digits show. `holds` tests the claim.
    pub fn premises(&self, holds: impl Fn(&[Digits]) -> bool) -> Vec<usize> {
        let mut marks = self.marks.clone();
        let is_needed = |&&at: &&usize| {
            marks[at] = self.wording.plain_marks(self.cell(at));
            let is_needed = marks[at] != self.marks[at] && !holds(&marks);
            if is_needed {
                marks[at] = self.marks[at];
            }
            is_needed
        };
        self.empty.iter().filter(is_needed).map(|&at| self.cell(at)).collect()
    }

    /// "the 10 across at r2c1 must be 2+8 or 3+7", with the candidates that rule out its other sets.
    pub fn must_be(&self, sets: &[Vec<u8>]) -> Message {
        let is_rest = !self.cage.cage_type.allows_repeats() && self.empty.len() < self.marks.len();
        let fact = self.say(if is_rest { "step-needs" } else { "step-sets" }).with("sets", self.any_set_of(sets));
        match self.premises(|marks| self.sets(marks, sets.len()).is_some()) {
            cells if cells.is_empty() => fact,
            cells => Message::new("step-given").with("cells", self.wording.marked(cells)).with("fact", fact),
        }
    }

    /// Its empty cells with their candidates, and all the ways to fill them.
    pub fn can_only_be(&self, list: &[Vec<u8>]) -> Message {
        self.say("step-ways").with("cells", self.wording.marked(self.empty_cells())).with("ways", ways(Joint::Or, list))
    }

    /// The same with all its ways, if they are few enough to list.
    pub fn ways_left(&self) -> Message {
        self.ways(MOST_LISTED).map_or_else(|| self.in_full(), |ways| self.can_only_be(&ways))
    }

    /// Its empty cells with their candidates, and its sets too if they are few.
    pub fn in_full(&self) -> Message {
        let cells = self.wording.marked(self.empty_cells());
        match self.sets(&self.marks, MOST_LISTED / 2) {
            Some(sets) => self.say("step-cells-sets").with("cells", cells).with("sets", self.any_set_of(&sets)),
            None => self.say("step-cells").with("cells", cells),
        }
    }

    fn any_set_of(&self, sets: &[Vec<u8>]) -> Value {
        Joint::Or.join(sets.iter().map(|set| self.arithmetic(set)))
    }

    /// A set of digits, with the sign between them that makes the target.
    fn arithmetic(&self, set: &[u8]) -> Value {
        let suits = |&op: &Op| [op, Op::Hidden].contains(&self.cage.op) && op.reaches(self.cage.target, set);
        match Op::ARITHMETIC.into_iter().find(suits).unwrap_or(Op::Add) {
            op @ (Op::Subtract | Op::Divide) => numbers(op.sign(), set.iter().rev().copied()),
            op => numbers(op.sign(), set.iter().copied()),
        }
    }
}
