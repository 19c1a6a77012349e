//! Steps that suppose a digit and follow what it forces, with the reason for each link.

use super::fillings::Caged;
use super::names::{Wording, aside};
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::Effect;
use crate::puzzles::digits::engine::bits::{Digits, count, digit, is_settled, values};
use crate::puzzles::digits::engine::signs::{above, below};
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::Candidate;

/// The rule through which a supposed digit acts on other cells.
#[derive(Clone, Copy, PartialEq)]
enum Means {
    /// It leaves the cells that it sees.
    Sight,
    Cage(usize),
    Sign,
}

/// One side of a ring: a run, and two corners that it holds.
struct RingSide<'a, W: Width> {
    run: Caged<'a, W>,
    from: usize,
    to: usize,
}

impl<W: Width> RingSide<'_, W> {
    /// What the run leaves its far corner when the near one has one of these digits.
    fn leaves(&self, digits: Digits) -> Digits {
        let after = self.run.supposing(&self.run.marks, self.run.place_of(self.from), digits);
        if after.contains(&0) { 0 } else { after[self.run.place_of(self.to)] }
    }
}

fn forces(start: Message, links: Vec<Value>) -> Message {
    Message::new("step-forces").with("start", start).with("links", Joint::Key("step-then").join(links))
}

impl<W: Width> Wording<'_, W> {
    pub(super) fn chain(&self, links: &[Candidate]) -> Message {
        let (first, last) = (links[0], links[links.len() - 1]);
        let (start, mut told) = (self.at(digit(first.1), self.cell(first.0)), Vec::new());
        for pair in links.windows(2) {
            // A story's position may differ from the one where the chain was found, and end it sooner.
            let (link, is_dead_end) = self.link(pair[0], pair[1]);
            told.push(link);
            if is_dead_end {
                return forces(start, told);
            }
        }
        let clash = Message::new("step-clash").with("fact", forces(start.clone(), told)).with("start", start);
        let rules_out = |(_, after): &(Means, Vec<Digits>)| after[usize::from(last.0)] & digit(last.1) == 0;
        match self.consequences(first).into_iter().find(rules_out) {
            Some((Means::Sight, _)) | None => clash,
            Some((means, _)) => {
                let by = self.by(means, (first.0.into(), digit(first.1)), last.0.into(), !digit(last.1));
                Message::new("step-aside").with("fact", clash).with("aside", by)
            }
        }
    }

    /// The candidates that a digit would leave, through each rule alone.
    fn consequences(&self, (cell, value): Candidate) -> Vec<(Means, Vec<Digits>)> {
        let (model, cell, supposed) = (self.view.model, usize::from(cell), digit(value));
        let mut before = self.view.candidates.to_vec();
        before[cell] = supposed;
        let (mut seen, mut signed) = (before.clone(), before.clone());
        (0..seen.len()).filter(|&other| self.sees(cell, other)).for_each(|other| seen[other] &= !supposed);
        for [less, greater] in model.signs.iter().map(|sign| sign.map(usize::from)) {
            signed[greater] &= if less == cell { above(supposed) } else { !0 };
            signed[less] &= if greater == cell { below(supposed) } else { !0 };
        }
        let caged = model.cages_of(cell).map(|cage| {
            let (caged, mut after) = (self.caged(cage), before.clone());
            let kept = caged.supposing(&caged.marks, caged.place_of(cell), supposed);
            caged.cage.indexes().zip(kept).for_each(|(other, kept)| after[other] = kept);
            (Means::Cage(cage), after)
        });
        [(Means::Sight, seen), (Means::Sign, signed)].into_iter().chain(caged).collect()
    }

    /// Names the clue by which `supposed` digits in one cell leave `target` at most `left`, with the candidates needed.
    fn by(&self, means: Means, (cell, supposed): (usize, Digits), target: usize, left: Digits) -> Message {
        let Means::Cage(cage) = means else { return Message::new("step-by-sign") };
        let caged = self.caged(cage);
        let holds = |marks: &[Digits]| {
            caged.supposing(marks, caged.place_of(cell), supposed)[caged.place_of(target)] & !left == 0
        };
        match caged.premises(holds) {
            cells if cells.is_empty() => Message::new("step-by").with("cage", caged.name_with_sets()),
            cells => {
                Message::new("step-by-with").with("cage", caged.name_with_sets()).with("cells", self.marked(cells))
            }
        }
    }

    /// What one digit of a chain forces and why, and whether that is a contradiction already.
    fn link(&self, from: Candidate, (to, value): Candidate) -> (Value, bool) {
        let (to, forced, supposed) = (usize::from(to), digit(value), (usize::from(from.0), digit(from.1)));
        let (houses, candidates) = (&self.view.model.houses, self.view.candidates);
        let consequences = self.consequences(from);
        for &(means, ref after) in &consequences {
            let emptied =
                (0..after.len()).find(|&cell| cell != supposed.0 && after[cell] == 0 && candidates[cell] != 0);
            let (cell, left) = emptied.map_or((to, forced), |cell| (cell, 0));
            if after[cell] == left {
                let name = if matches!(means, Means::Cage(_)) { self.cell(cell) } else { self.marked([cell]) };
                let link = emptied.map_or_else(
                    || self.at(left, name.clone()),
                    |_| Message::new("step-dead-end").with("cell", name.clone()),
                );
                let link =
                    if means == Means::Sight { link.into() } else { aside(link, self.by(means, supposed, cell, left)) };
                return (link, emptied.is_some());
            }
        }
        let link = self.at(forced, self.cell(to));
        for &(means, ref after) in &consequences {
            for house in houses.of_cell.get(to).into_iter().flat_map(|own| own.members()) {
                let others = Vec::from_iter(self.places(&[house], forced).filter(|&cell| cell != to));
                if others.iter().all(|&cell| after[cell] & forced == 0) {
                    let Some(&first) = others.first() else { return (aside(link, self.room(&[house], forced)), false) };
                    let fact = Message::new("step-last-place").with("house", self.house(house));
                    let mut reasons = vec![fact.with("cells", self.cells(Joint::And, others))];
                    reasons.extend((means != Means::Sight).then(|| self.by(means, supposed, first, !forced)));
                    return (aside(link, Joint::Sign(" ").join(reasons)), false);
                }
            }
        }
        (link.into(), false)
    }

    /// Follows the struck digits round the four corners. Each run holds the corner at its own place and the next.
    pub(super) fn ring(&self, corners: [usize; 4], runs: [usize; 4], effects: &[Effect]) -> Message {
        let trials = effects.iter().flat_map(|&Effect { at, candidates }| {
            let first = corners.iter().take_while(|&&corner| corner != usize::from(at)).count();
            let sides = [0, 1, 2, 3].map(|side| (first + side) % 4).map(|at| RingSide {
                run: self.caged(runs[at]),
                from: corners[at],
                to: corners[(at + 1) % 4],
            });
            // The digits of one cell go round together, unless one of them leads to another.
            match self.round(&sides, candidates) {
                Some(together) => vec![together],
                None => values(candidates).filter_map(|value| self.round(&sides, digit(value))).collect(),
            }
        });
        Message::new("step-ring").with("trials", Joint::Key("semicolon").join(trials))
    }

    /// What some digits in the first corner force in the others. `None` if one of them comes round again.
    fn round(&self, sides: &[RingSide<W>; 4], struck: Digits) -> Option<Message> {
        // For the far corner of each side, the digits that would lead back to the struck ones.
        let mut wanted = [struck; 4];
        for at in (1..4).rev() {
            let leads_on = |&value: &Digits| sides[at].leaves(value) & wanted[at] != 0;
            wanted[at - 1] = values(self.plain_marks(sides[at].from)).map(digit).filter(leads_on).sum();
        }
        let (start, mut supposed, mut links) = (self.at(struck, self.cell(sides[0].from)), struck, Vec::new());
        for (side, wanted) in sides.iter().zip(wanted) {
            let (mut left, cell) = (side.leaves(supposed), self.cell(side.to));
            let link = if left == 0 {
                Message::new("step-dead-end").with("cell", cell)
            } else if left & wanted == 0 && (1..count(left)).contains(&count(wanted)) {
                // What matters is that these few digits go, and a list of the others would hide that.
                left = self.plain_marks(side.to) & !wanted;
                Message::new("step-none-at").with("digits", self.digits(Joint::Nor, wanted)).with("cell", cell)
            } else {
                self.at(left, cell)
            };
            links.push(aside(link, self.by(Means::Cage(side.run.number), (side.from, supposed), side.to, left)));
            supposed = left;
            if left == 0 {
                return Some(forces(start, links));
            } else if left == struck && is_settled(left) && self.sees(side.to, sides[0].from) {
                supposed = 0;
                break;
            }
        }
        let clash = Message::new("step-clash").with("fact", forces(start.clone(), links)).with("start", start);
        (supposed & struck == 0).then_some(clash)
    }
}
