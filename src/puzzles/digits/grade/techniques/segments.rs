//! A house cut up by its cages. The house-wide techniques all decide which digit sets a segment may still take.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{
    Cells, Digits, HouseSet, MOST_CELLS, MOST_HOUSES, at_most, digit, first, members, settled, values,
};
use crate::puzzles::digits::engine::{DigitSets, Fillings, Rule};
use crate::puzzles::digits::grade::step::{Moves, Reason, Share};
use crate::puzzles::digits::grade::view::View;

/// The open cells that a cage has in a house. A cell in no cage, or in one too large to list, is a segment alone.
#[derive(Debug, Clone)]
pub struct Segment {
    /// `None` for a cell that is a segment alone.
    pub cage: Option<usize>,
    pub cells: Cells,
    /// The sets of digits that the cage's fillings put there.
    pub sets: ArrayVec<Digits, 126>,
}

/// Takes the sets that a segment is limited to, and why.
pub type Limit<'a> = dyn FnMut(&Segment, &DigitSets, Share) + 'a;

/// Limits a segment to the sets that `allows`, unless that is all of them.
pub fn limit_segment(segment: &Segment, allows: impl Fn(Digits) -> bool, share: Share, limit: &mut Limit) {
    if !segment.sets.iter().all(|&set| allows(set)) {
        limit(segment, &segment.sets.iter().copied().filter(|&set| allows(set)).collect(), share);
    }
}

/// Each house's segments, kept until one of its cages changes.
#[derive(Debug, Default)]
pub struct Segments {
    of_house: [Vec<Segment>; MOST_HOUSES],
    pub stale: HouseSet,
}

impl Segments {
    pub fn sift(&mut self, view: &View, moves: &mut Moves, technique: fn(&View, &[Segment], &mut Limit)) {
        let open = view.open_cells();
        for (house, cells) in view.houses_of_changed_cages().map(|(number, house)| (number, house.mask & open)) {
            let segments = &mut self.of_house[house];
            if self.stale >> house & 1 != 0 {
                self.stale &= !(1 << house);
                cut(view, cells, open, segments);
            }
            technique(view, segments, &mut |segment, allowed, share| {
                narrow(view, segment, allowed, open, moves);
                moves.conclude(|| Reason::Share { house, cells: segment.cells, share });
            });
        }
    }
}

fn cut(view: &View, mut uncut: Cells, open: Cells, segments: &mut Vec<Segment>) {
    segments.clear();
    while uncut != 0 {
        let cell = first(uncut);
        let number = view.model.cages_of(cell).find(|&cage| !matches!(view.model.cages[cage].rule, Rule::Large(_)));
        let cage = number.map(|number| &view.model.cages[number]);
        let cells = cage.map_or(1 << cell, |cage| cage.mask & uncut);
        uncut &= !cells;
        segments.push(Segment { cage: number, cells, sets: ArrayVec::new() });
        let sets = &mut segments.last_mut().expect("just pushed").sets;
        let Some(cage) = cage.filter(|_| !at_most(cells, 1)) else {
            values(view.candidates[cell]).for_each(|value| sets.push(digit(value)));
            continue;
        };
        let mut buffer = [0; MOST_CELLS];
        let gathered = cage.gather(view.candidates, &mut buffer);
        let family = match &cage.rule {
            Rule::DistinctSum(_) => {
                let candidates = |cells| members(cells).map(|cell| view.candidates[cell]);
                let (goal, outside) = (open_combinations(&cage.rule, gathered), cage.mask & open & !cells);
                if outside == 0 {
                    goal
                } else {
                    let singles = values(view.candidates[cell]).map(digit).collect();
                    let grown = candidates(cells & (cells - 1)).fold(singles, |sets: DigitSets, cell| sets.grown(cell));
                    grown & candidates(outside).fold(goal, |sets, cell| sets.shrunk(cell))
                }
            }
            Rule::Table(table) => {
                let fields = cage.fields_of(cells);
                table.live(gathered).map(|filling| Fillings::digits_of(filling & fields)).collect()
            }
            Rule::Large(_) => DigitSets::NONE,
        };
        family.iter().for_each(|set| sets.push(set));
    }
}

/// The sets that the open cells of a sum run can take between them.
fn open_combinations(rule: &Rule, cells: &[Digits]) -> DigitSets {
    let Rule::DistinctSum(run) = rule else { return DigitSets::NONE };
    let placed = cells.iter().fold(0, |placed, &cell| placed | settled(cell));
    run.sets(run.live(cells)).map(|set| set & !placed).collect()
}

/// Keeps the candidates of the segment's whole cage that go with one of the `allowed` sets.
fn narrow(view: &View, segment: &Segment, allowed: &DigitSets, open: Cells, moves: &mut Moves) {
    let Some(cage) = segment.cage.map(|cage| &view.model.cages[cage]) else {
        return view.keep(members(segment.cells), &[allowed.iter().fold(0, |all, set| all | set)], moves);
    };
    let mut buffer = [0; MOST_CELLS];
    let gathered = cage.gather(view.candidates, &mut buffer);
    match &cage.rule {
        Rule::DistinctSum(_) => {
            let goal = open_combinations(&cage.rule, gathered);
            let rest = cage.mask & open & !segment.cells;
            for (cells, from, to) in [(segment.cells, &DigitSets::only(0), allowed), (rest, allowed, &goal)] {
                let mut kept: ArrayVec<Digits, 9> = members(cells).map(|cell| view.candidates[cell]).collect();
                from.fit_between(&mut kept, to);
                view.keep(members(cells), &kept, moves);
            }
        }
        Rule::Table(table) => {
            let fields = cage.fields_of(segment.cells);
            let fitting =
                table.live(gathered).filter(|filling| allowed.contains(Fillings::digits_of(filling & fields)));
            let union = fitting.fold(0, |union, filling| union | filling);
            Fillings::unpack(union, gathered);
            view.keep(cage.indexes(), gathered, moves);
        }
        Rule::Large(_) => {}
    }
}
