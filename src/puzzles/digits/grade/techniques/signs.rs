//! Signs: one at a time, in chains, and against several cells of a line.
//!
//! Each deduction works both ways. `rising` says that the signs lead up from the cell that loses digits.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{
    Cells, Digits, MOST_CELLS, at_most, count, digit, highest, is_settled, lowest, members, ones, unsettled, values,
};
use crate::puzzles::digits::engine::signs::{above, below, tighten, unmarked};
use crate::puzzles::digits::engine::{BitSet, House};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// Each sign as the cell that it leads from, and the one that it leads to.
fn arrows(view: &View, rising: bool) -> impl Iterator<Item = (usize, usize)> + Clone {
    let ends = view.model.signs.iter().map(|sign| sign.map(usize::from));
    ends.map(move |[less, greater]| if rising { (less, greater) } else { (greater, less) })
}

/// The digits that stop short of one of `digits`.
fn short_of(digits: Digits, rising: bool) -> Digits {
    if rising { below(digits) } else { above(digits) }
}

/// The digits that go past one of `digits`.
fn past(digits: Digits, rising: bool) -> Digits {
    short_of(digits, !rising)
}

fn furthest(digits: Digits, rising: bool) -> u8 {
    if rising { highest(digits) } else { lowest(digits) }
}

/// One sign, against the digits that are written in.
pub fn single(view: &View, moves: &mut Moves) {
    each_sign(view, moves, &unmarked(view.candidates, view.model.top_digit));
}

/// One sign, against the candidates of its other cell.
pub fn range(view: &View, moves: &mut Moves) {
    each_sign(view, moves, view.candidates);
}

fn each_sign(view: &View, moves: &mut Moves, known: &[Digits]) {
    for rising in [true, false] {
        for (from, to) in arrows(view, rising) {
            moves.affect(from, view.candidates[from] & !short_of(known[to], rising));
            moves.conclude(|| reason([from as u16, to as u16].into_iter().collect(), known[to], rising));
        }
    }
}

fn reason(cells: ArrayVec<u16, 9>, last: Digits, rising: bool) -> Reason {
    Reason::Signs { cells, rising, limit: furthest(last, rising) }
}

/// Each sign of a chain takes a digit, so its first cell stays that many short of where its last can go.
pub fn chain(view: &View, moves: &mut Moves) {
    let known = unmarked(view.candidates, view.model.top_digit);
    let mut ranges = known;
    tighten(&view.model.signs, &mut ranges);
    for rising in [true, false] {
        let limit = |cell: usize| furthest(ranges[cell], rising);
        let next = |&cell: &usize| {
            let binds = |&(from, to): &(usize, usize)| from == cell && limit(from).abs_diff(limit(to)) == 1;
            arrows(view, rising).find(binds).map(|(_, to)| to).filter(|_| !is_settled(known[cell]))
        };
        for (cell, &candidates) in view.candidates.iter().enumerate() {
            moves.affect(cell, candidates & past(digit(limit(cell)), rising));
            moves.conclude(|| {
                let cells: ArrayVec<u16, 9> = std::iter::successors(Some(cell), next).map(|cell| cell as u16).collect();
                let last = known[usize::from(cells[cells.len() - 1])];
                reason(cells, last, rising)
            });
        }
    }
}

/// Where signs put one cell below several cells of a line, it must leave them enough different digits above its own. If
/// they are all the places that the line has for a digit, it is below that digit. The same holds the other way up.
pub fn subsets(view: &View, moves: &mut Moves) {
    let places = view.places();
    for rising in [true, false] {
        let reach = reach(view, rising);
        for cell in members(view.open_cells()).filter(|&cell| reach[cell] != 0) {
            for (house, line) in view.model.houses.list.iter().enumerate() {
                let beyond = reach[cell] & line.mask;
                let mut limit = |cells: Cells, kept: Digits, digit| {
                    moves.affect(cell, view.candidates[cell] & !kept);
                    moves.conclude(|| Reason::SignSubset { house, places: line.positions(cells), rising, digit });
                };
                if !at_most(beyond, 1) {
                    each_group(line, beyond, |group| limit(group, room_for(view, cell, group, rising), None));
                }
                let open = members(beyond).fold(0, |digits, other| digits | unsettled(view.candidates[other]));
                for value in values(open) {
                    let holders = places[usize::from(value - 1)] & line.mask;
                    if holders & !beyond & !Cells::only(cell) == 0 {
                        let own = if holders.has(cell) { digit(value) } else { 0 };
                        limit(holders & beyond, short_of(digit(value), rising) | own, Some(value));
                    }
                }
            }
        }
    }
}

/// For each cell, all those that signs lead to from it.
fn reach(view: &View, rising: bool) -> [Cells; MOST_CELLS] {
    let mut reach = [0; MOST_CELLS];
    let mut grows = true;
    while std::mem::take(&mut grows) {
        for (from, to) in arrows(view, rising) {
            let further = reach[from] | reach[to] | 1 << to;
            grows |= std::mem::replace(&mut reach[from], further) != further;
        }
    }
    reach
}

/// Visits every two, then every three of `cells`.
fn each_group(line: &House, cells: Cells, mut visit: impl FnMut(Cells)) {
    let positions = line.positions(cells);
    let after = |at: usize| ones(positions & !1 << at);
    let pairs = || ones(positions).flat_map(|a| after(a).map(move |b| (1 << a | 1 << b, b)));
    let triples = pairs().flat_map(|(pair, b)| after(b).map(move |c| pair | 1 << c));
    pairs().map(|(pair, _)| pair).chain(triples).for_each(|group: u16| visit(line.cells_at(group)));
}

/// The digits of `cell` that leave a group beyond it enough different ones.
fn room_for(view: &View, cell: usize, group: Cells, rising: bool) -> Digits {
    let digits = view.digits_in(group);
    let has_room = |&own: &Digits| count(digits & past(own, rising)) >= group.size();
    values(view.candidates[cell]).map(digit).filter(has_room).fold(0, |kept, own| kept | own)
}
