//! Locked candidates: a digit that one group must put where it overlaps another.

use super::parts::{Limit, Part, limit_part};
use crate::engine::bits::{ALL_DIGITS, Cells, digit, members, ones, unsettled, values};
use crate::engine::{Constraint, Fillings, Rule};
use crate::grade::step::{Moves, Reason, Share};
use crate::grade::view::View;

pub fn box_line(view: &View, moves: &mut Moves) {
    let houses = view.model.houses;
    // Any `u8` indexes this, so nothing checks bounds.
    let mut held = [0; 256];
    for (digits, crossing) in held.iter_mut().zip(&houses.crossings) {
        *digits = crossing.cells.iter().fold(0, |all, &cell| all | unsettled(view.candidates[usize::from(cell)]));
    }
    for (&here, crossing) in held.iter().zip(&houses.crossings) {
        let elsewhere = [0, 1].map(|side| crossing.siblings[side].iter().fold(0, |all, &o| all | held[usize::from(o)]));
        for side in [0, 1] {
            let digits = here & !elsewhere[side] & elsewhere[1 - side];
            if digits != 0 {
                let [within, crossing] = [side, 1 - side].map(|side| usize::from(crossing.houses[side]));
                moves.strike(houses.list[crossing].mask & !houses.list[within].mask, digits, view.candidates);
                moves.conclude(|| Reason::BoxLine { within, crossing, digits });
            }
        }
    }
}

/// A digit that every filling of a cage puts in one house leaves the rest of that house.
pub fn cage_line(view: &View, moves: &mut Moves) {
    let houses = view.model.houses;
    let mut buffer = [0; 81];
    view.each_changed_cage(|number, cage| {
        let cells = cage.gather(view.candidates, &mut buffer);
        let open_digits = cells.iter().fold(0, |digits, &cell| digits | unsettled(cell));
        let mut lock = |house: usize, digits| {
            moves.strike(houses.list[house].mask & !cage.mask, digits, view.candidates);
            moves.conclude(|| Reason::CageLine { cage: number, house, digits });
        };
        match &cage.rule {
            _ if open_digits == 0 => {}
            Rule::SumRun(run) => {
                for needed in values(run.span(run.live(cells)).1 & open_digits).map(digit) {
                    let holders = cage.indexes().filter(|&cell| view.candidates[cell] & needed != 0);
                    let around = holders.fold(!0, |around, cell| around & houses.of_cell[cell]);
                    ones(around).for_each(|house| lock(house, needed));
                }
            }
            Rule::Table(table) => {
                for house in ones(cage.shared_houses) {
                    let mask = houses.list[house].mask;
                    let lanes = lanes_of(cage, mask);
                    let wanted = open_digits & view.digits_in(mask & !cage.mask);
                    let locked = table.live(cells).try_fold(wanted, |locked, filling| {
                        Some(locked & Fillings::digits_of(filling & lanes)).filter(|&locked| locked != 0)
                    });
                    locked.into_iter().for_each(|digits| lock(house, digits));
                }
            }
            Rule::Large(_) => {}
        }
    });
}

/// The bits of a packed filling that belong to `cells`.
pub fn lanes_of(cage: &Constraint, cells: Cells) -> u64 {
    Fillings::pack(cage.indexes().map(|cell| if cells >> cell & 1 != 0 { ALL_DIGITS } else { 0 }))
}

/// The reverse: a digit that has no other place in the house must be in the cage.
pub fn line_cage(view: &View, parts: &[Part], limit: &mut Limit) {
    let all = parts.iter().fold(0, |all, part| all | part.cells);
    for part in parts.iter().filter(|part| members(part.cells).nth(1).is_some()) {
        let needed = view.digits_in(part.cells) & !view.digits_in(all & !part.cells);
        limit_part(part, |set| set & needed == needed, || Share::Including(needed), limit);
    }
}
