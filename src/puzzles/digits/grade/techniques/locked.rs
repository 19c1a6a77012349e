//! Locked candidates: a digit that one group must put where it overlaps another.

use super::segments::{Limit, Segment, limit_segment};
use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, digit, members, ones, unsettled, values};
use crate::puzzles::digits::engine::{BitSet, Fillings, Rule, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason, Share};
use crate::puzzles::digits::grade::view::View;

/// A house needs each digit once. If all its places for one lie where it crosses another house, the digit is in the
/// crossing, and so nowhere else in that other house.
pub fn box_line<W: Width>(view: &View<W>, moves: &mut Moves) {
    let (houses, crossings) = (&view.model.houses.list, view.model.houses.crossings());
    // The open digits of each piece.
    let mut held = W::table::<Digits>();
    let held = held.as_mut();
    held.iter_mut().zip(view.candidates).for_each(|(digits, &cell)| *digits = unsettled(cell));
    let union = |held: &[Digits], pieces: &[u16]| pieces.iter().fold(0, |all, &at| all | held[W::slot(at)]);
    let numbered = || (W::MOST_CELLS..W::SLOTS).zip(crossings);
    for (piece, crossing) in numbered() {
        held[piece] = if crossing.is_small { union(held, &crossing.cells[..3]) } else { union(held, &crossing.cells) };
    }
    for (piece, crossing) in numbered() {
        let [first, second] = &crossing.rest;
        let elsewhere = match crossing.is_small {
            true => [union(held, &first[..2]), union(held, &second[..2])],
            false => [union(held, first), union(held, second)],
        };
        if held[piece] & (elsewhere[0] ^ elsewhere[1]) == 0 {
            continue;
        }
        for side in [0, 1] {
            let digits = held[piece] & !elsewhere[side] & elsewhere[1 - side];
            if digits != 0 {
                let [within, crossing]: [usize; 2] = [crossing.houses[side].into(), crossing.houses[1 - side].into()];
                moves.strike(houses[crossing].mask & !houses[within].mask, digits, view.candidates);
                moves.conclude(|| Reason::BoxLine { within, crossing, digits });
            }
        }
    }
}

/// A house needs each digit in one of its places. A cell that is a peer of every one of those places would take
/// the digit from them all, so it cannot hold it.
pub fn crossover<W: Width>(view: &View<W>, moves: &mut Moves) {
    let (peers, places) = (&view.model.houses.peers, view.places());
    for (number, house) in view.changed_houses() {
        for (value, &anywhere) in (1..).zip(&places.as_ref()[..house.cells.len()]) {
            let cells = anywhere & house.mask;
            let narrowed = |seeing: W::Cells, cell: usize| Some(seeing & peers[cell]).filter(|some| !some.is_empty());
            if let Some(seeing) = cells.members().try_fold(anywhere, narrowed).filter(|_| !cells.is_empty()) {
                moves.strike(seeing, digit(value), view.candidates);
                moves.conclude(|| Reason::Crossover { house: number, digit: value });
            }
        }
    }
}

/// A digit that every filling of a cage puts in one house leaves the rest of that house.
pub fn cage_line(view: &View, moves: &mut Moves) {
    let houses = &*view.model.houses;
    let mut buffer = [0; MOST_CELLS];
    view.each_changed_cage(|number, cage| {
        let cells = cage.gather(view.candidates, &mut buffer);
        let open_digits = cells.iter().fold(0, |digits, &cell| digits | unsettled(cell));
        let mut lock = |house: usize, digits| {
            moves.strike(houses.list[house].mask & !cage.mask, digits, view.candidates);
            moves.conclude(|| Reason::CageLine { cage: number, house, digits });
        };
        match &cage.rule {
            _ if open_digits == 0 => {}
            Rule::DistinctSum(run) => {
                for needed in values(run.span(run.live(cells)).1 & open_digits).map(digit) {
                    let holders = cage.indexes().filter(|&cell| view.candidates[cell] & needed != 0);
                    let around = holders.fold(!0, |around, cell| around & houses.of_cell[cell]);
                    ones(around).for_each(|house| lock(house, needed));
                }
            }
            Rule::Table(table) => {
                for house in ones(cage.shared_houses) {
                    let mask = houses.list[house].mask;
                    let fields = cage.fields_of(mask);
                    let wanted = open_digits & view.digits_in(mask & !cage.mask);
                    let locked = table.live(cells).try_fold(wanted, |locked, filling| {
                        Some(locked & Fillings::digits_of(filling & fields)).filter(|&locked| locked != 0)
                    });
                    locked.into_iter().for_each(|digits| lock(house, digits));
                }
            }
            Rule::Large(_) => {}
        }
    });
}

/// The reverse: a digit that has no other place in the house must be in the cage.
pub fn line_cage(view: &View, segments: &[Segment], limit: &mut Limit) {
    let all = segments.iter().fold(0, |all, segment| all | segment.cells);
    for segment in segments.iter().filter(|segment| members(segment.cells).nth(1).is_some()) {
        let needed = view.digits_in(segment.cells) & !view.digits_in(all & !segment.cells);
        limit_segment(segment, |set| set & needed == needed, Share::Including(needed), limit);
    }
}
