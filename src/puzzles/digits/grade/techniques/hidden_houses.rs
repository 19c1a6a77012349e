//! Techniques that compare a group of lines with the houses across it. `engine::overlaps` says why the counts agree.

use crate::puzzles::digits::engine::bits::{Cells, Digits, Tally, digit, members, settled, unsettled, values};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// The digits that some cells are known to hold, and a tally of the candidates of the others.
fn survey(view: &View, cells: Cells) -> (Digits, Tally) {
    let (mut known, mut open) = (0, Tally::default());
    for candidates in members(cells).map(|cell| view.candidates[cell]) {
        known |= settled(candidates);
        open.add(unsettled(candidates));
    }
    (known, open)
}

/// Takes every other candidate from the one of `cells` that has `wanted`.
fn place(view: &View, moves: &mut Moves, cells: Cells, wanted: Digits) {
    for cell in members(cells).filter(|&cell| view.candidates[cell] & wanted != 0) {
        moves.affect(cell, view.candidates[cell] & !wanted);
    }
}

/// A hidden house is used as any house is: a digit that it has leaves its other cells, and a digit with one place goes
/// there.
pub fn hidden_house(view: &View, moves: &mut Moves) {
    let open_cells = view.open_cells();
    for &house in view.model.houses.hidden() {
        let (known, open) = survey(view, house.mask);
        moves.strike(house.mask & open_cells, known, view.candidates);
        moves.conclude(|| Reason::HiddenHouse { house, digits: known & open.seen, has_them: true });
        for lone in values(open.once() & !known).map(digit) {
            place(view, moves, house.mask, lone);
            moves.conclude(|| Reason::HiddenHouse { house, digits: lone, has_them: false });
        }
    }
}

/// The law of leftovers. The two sides hold the same digits, so a digit that one side cannot have leaves the other, and
/// a digit that one side has goes to its only place in the other.
pub fn leftovers(view: &View, moves: &mut Moves) {
    for &leftovers in view.model.houses.leftovers() {
        let surveys = leftovers.sides.map(|cells| survey(view, cells));
        for (side, cells) in leftovers.sides.into_iter().enumerate() {
            let [(known, open), (known_there, open_there)] = [surveys[side], surveys[1 - side]];
            moves.strike(cells, !(known_there | open_there.seen), view.candidates);
            values(known_there & !known & open.once()).for_each(|value| place(view, moves, cells, digit(value)));
        }
        moves.conclude(|| Reason::Leftovers(leftovers));
    }
}
