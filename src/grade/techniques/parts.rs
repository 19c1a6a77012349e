//! A house cut up by its cages. The house-wide techniques all decide which digit sets a part may still take.

use arrayvec::ArrayVec;

use super::locked::lanes_of;
use crate::engine::bits::{Cells, Digits, at_most, digit, first, members, settled, values};
use crate::engine::{DigitSets, Fillings, Rule};
use crate::grade::step::{Moves, Reason, Share};
use crate::grade::view::View;

/// The open cells that a cage has in a house. Those of a cage too large to list are a part each.
#[derive(Debug, Clone)]
pub struct Part {
    pub cage: usize,
    pub cells: Cells,
    /// The sets of digits that the cage's fillings put there.
    pub sets: ArrayVec<Digits, 126>,
}

/// Takes the sets that a part is limited to, and why.
pub type Limit<'a> = dyn FnMut(&Part, &DigitSets, Share) + 'a;

/// Limits a part to the sets that `allows`, unless that is all of them.
pub fn limit_part(part: &Part, allows: impl Fn(Digits) -> bool, share: impl FnOnce() -> Share, limit: &mut Limit) {
    if !part.sets.iter().all(|&set| allows(set)) {
        limit(part, &part.sets.iter().copied().filter(|&set| allows(set)).collect(), share());
    }
}

/// Each house's parts, kept until one of its cages changes.
#[derive(Debug, Default)]
pub struct Parts {
    of_house: [Vec<Part>; 27],
    pub stale: u32,
}

impl Parts {
    pub fn sift(&mut self, view: &View, moves: &mut Moves, technique: fn(&View, &[Part], &mut Limit)) {
        let open = view.open_cells();
        for (house, cells) in view.houses_of_changed_cages().map(|(number, house)| (number, house.mask & open)) {
            let parts = &mut self.of_house[house];
            if self.stale >> house & 1 != 0 {
                self.stale &= !(1 << house);
                cut(view, cells, open, parts);
            }
            technique(view, parts, &mut |part, allowed, share| {
                narrow(view, part, allowed, open, moves);
                moves.conclude(|| Reason::Share { house, cells: part.cells, share });
            });
        }
    }
}

fn cut(view: &View, mut uncut: Cells, open: Cells, parts: &mut Vec<Part>) {
    parts.clear();
    while uncut != 0 {
        let cell = first(uncut);
        let number = view.model.cages_of(cell).next().expect("cages cover the grid");
        let cage = &view.model.cages[number];
        let cells = if matches!(cage.rule, Rule::Large(_)) { 1 << cell } else { cage.mask & uncut };
        uncut &= !cells;
        parts.push(Part { cage: number, cells, sets: ArrayVec::new() });
        let sets = &mut parts.last_mut().expect("just pushed").sets;
        if at_most(cells, 1) {
            sets.extend(values(view.candidates[cell]).map(digit));
            continue;
        }
        let mut buffer = [0; 81];
        let gathered = cage.gather(view.candidates, &mut buffer);
        let family = match &cage.rule {
            Rule::SumRun(_) => {
                let candidates = |cells| members(cells).map(|cell| view.candidates[cell]);
                let (goal, outside) = (open_combinations(&cage.rule, gathered), cage.mask & open & !cells);
                if outside == 0 {
                    goal
                } else {
                    let grown = candidates(cells).fold(DigitSets::only(0), |sets, cell| sets.grown(cell));
                    grown & candidates(outside).fold(goal, |sets, cell| sets.shrunk(cell))
                }
            }
            Rule::Table(table) => {
                let lanes = lanes_of(cage, cells);
                table.live(gathered).map(|filling| Fillings::digits_of(filling & lanes)).collect()
            }
            Rule::Large(_) => DigitSets::NONE,
        };
        sets.extend(family.iter());
    }
}

/// The sets that the open cells of a sum run can take between them.
fn open_combinations(rule: &Rule, cells: &[Digits]) -> DigitSets {
    let Rule::SumRun(run) = rule else { return DigitSets::NONE };
    let placed = cells.iter().fold(0, |placed, &cell| placed | settled(cell));
    run.sets(run.live(cells)).map(|set| set & !placed).collect()
}

/// Keeps the candidates of the part's whole cage that go with one of the `allowed` sets.
fn narrow(view: &View, part: &Part, allowed: &DigitSets, open: Cells, moves: &mut Moves) {
    let cage = &view.model.cages[part.cage];
    let mut buffer = [0; 81];
    let gathered = cage.gather(view.candidates, &mut buffer);
    match &cage.rule {
        Rule::SumRun(_) => {
            let goal = open_combinations(&cage.rule, gathered);
            let rest = cage.mask & open & !part.cells;
            for (cells, from, to) in [(part.cells, &DigitSets::only(0), allowed), (rest, allowed, &goal)] {
                let mut kept: ArrayVec<Digits, 9> = members(cells).map(|cell| view.candidates[cell]).collect();
                from.fit_between(&mut kept, to);
                view.keep(members(cells), &kept, moves);
            }
        }
        Rule::Table(table) => {
            let lanes = lanes_of(cage, part.cells);
            let fitting = table.live(gathered).filter(|filling| allowed.contains(Fillings::digits_of(filling & lanes)));
            let union = fitting.fold(0, |union, filling| union | filling);
            Fillings::unpack(union, gathered);
            view.keep(cage.indexes(), gathered, moves);
        }
        Rule::Large(_) => view.keep(members(part.cells), &[allowed.iter().fold(0, |all, set| all | set)], moves),
    }
}
