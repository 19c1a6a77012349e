//! Innies and outies. Whole houses have a known total; take away the sum cages inside them, and what is left is the
//! total of the remaining cells inside. Add the cages that stick out, and the excess is the total of the cells outside.

use arrayvec::ArrayVec;

use super::balance::keep_balance;
use crate::puzzles::digits::engine::bits::{
    Cells, Digits, HouseSet, MOST_HOUSES, at_most, digit, members, ones, sums_of, total, unsettled, values,
};
use crate::puzzles::digits::engine::distinct_sum::DistinctSum;
use crate::puzzles::digits::engine::{House, HouseSpan};
use crate::puzzles::digits::grade::step::{MOST_TERMS, Moves, Reason};
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::digits::puzzle::Op;

/// The most innies or outies in one step. A total over more cells says little, and has too many ways for a person.
const MOST_LEFT: usize = 4;
/// The same for `large-region`.
const MOST_LEFT_FOR_EXPERTS: usize = 5;

pub fn one_cell(view: &View, moves: &mut Moves) {
    let houses = &*view.model.houses;
    let changed = view.houses_of_changed_cages().map(|(number, _)| &houses.spans()[number]);
    find(view, moves, changed, 1);
}

/// The spans that a changed cage reaches into.
fn changed<'a>(view: &View, spans: impl IntoIterator<Item = &'a HouseSpan>) -> impl Iterator<Item = &'a HouseSpan> {
    let houses = view.houses_of_changed_cages().fold(0, |set, (number, _)| set | 1 << number);
    spans.into_iter().filter(move |span| span.houses & houses != 0)
}

pub fn several_cells(view: &View, moves: &mut Moves) {
    find(view, moves, changed(view, view.model.houses.spans()), MOST_LEFT);
}

/// Like `several_cells`, but with more cells left over or more boxes.
pub fn large_regions(view: &View, moves: &mut Moves) {
    let spans = view.model.houses.spans().iter().chain(view.model.houses.large_spans());
    find(view, moves, changed(view, spans), MOST_LEFT_FOR_EXPERTS);
}

/// A cage that sticks out may be left out, which leaves its innies, or counted, which adds its outies. With some cages
/// taken each way, the innies and the outies differ by a known amount.
pub fn differences(view: &View, moves: &mut Moves) {
    let open_sums = OpenSums::new(view);
    for span in changed(view, view.model.houses.spans()) {
        let Some((across, sum)) = open_sums.sticking_out(view, span) else { continue };
        for counted in 1..1u32 << across.len() {
            let (mut innies, mut outies, mut total) = (span.mask & open_sums.unsummed, 0, sum);
            for (at, &(cells, sum)) in across.iter().enumerate() {
                match counted >> at & 1 {
                    0 => innies |= cells & span.mask,
                    _ => (outies, total) = (outies | cells & !span.mask, total - sum),
                }
            }
            if innies != 0 && at_most(innies | outies, MOST_TERMS) {
                let side = |cells, sign| members(cells).map(move |cell| (cell as u16, sign));
                let terms = side(innies, 1).chain(side(outies, -1)).collect();
                keep_balance(view, moves, &terms, total);
                moves.conclude(|| Reason::Difference { houses: span.houses, terms, total });
            }
        }
    }
}

/// What is still open in each sum cage and each house.
struct OpenSums {
    open: Cells,
    /// The open cells that are in no sum cage.
    unsummed: Cells,
    /// Open cells and their total. A cage with two open cells or more has a bit in the sets below.
    sums: ArrayVec<(Cells, i32), 64>,
    /// The sums that have an open cell in each house.
    sums_in_house: [u64; MOST_HOUSES],
}

impl OpenSums {
    fn new(view: &View) -> Self {
        let (houses, open) = (&*view.model.houses, view.open_cells());
        let mut open_sums = Self { open, unsummed: open, sums: ArrayVec::new(), sums_in_house: [0; MOST_HOUSES] };
        for cage in view.model.cages.iter().filter(|cage| cage.op == Op::Add && !at_most(cage.mask & open, 1)) {
            ones(houses.meeting(cage.mask & open))
                .for_each(|house| open_sums.sums_in_house[house] |= 1 << open_sums.sums.len());
            open_sums.sums.push((cage.mask & open, view.rest_of_sum(cage)));
            open_sums.unsummed &= !cage.mask;
        }
        open_sums
    }

    fn sums_in(&self, houses: HouseSet) -> u64 {
        ones(houses).fold(0, |sums, house| sums | self.sums_in_house[house])
    }

    /// Whether a span has open cells, and so few cages across its edge that each could leave one of `most` cells.
    fn may_leave(&self, span: &HouseSpan, most: usize) -> bool {
        let across = || Cells::from(self.sums_in(span.houses) & self.sums_in(span.rest));
        span.mask & self.open != 0 && at_most(span.mask & self.unsummed, most) && at_most(across(), most)
    }

    /// The cages that lie across the edge of a span, if they and its cells without a sum are few enough, and what
    /// the cages inside leave of its total.
    fn sticking_out(&self, view: &View, span: &HouseSpan) -> Option<(ArrayVec<(Cells, i32), MOST_TERMS>, i32)> {
        if !self.may_leave(span, MOST_TERMS) {
            return None;
        }
        let room = MOST_TERMS - (span.mask & self.unsummed).count_ones() as usize;
        let (mut across, mut rest) = (ArrayVec::new(), open_total(view, span));
        for (cells, sum) in ones(self.sums_in(span.houses)).map(|at| self.sums[at]) {
            match cells & !span.mask {
                0 => rest -= sum,
                _ if across.len() < room => across.push((cells, sum)),
                _ => return None,
            }
        }
        Some((across, rest))
    }
}

/// What the open cells of a span add up to.
fn open_total(view: &View, span: &HouseSpan) -> i32 {
    let missing =
        |house: &House| house.cells.iter().fold(0, |all, &cell| all | unsettled(view.candidates[usize::from(cell)]));
    view.houses(span.houses).map(|(_, house)| total(missing(house))).sum()
}

fn find<'a>(view: &View, moves: &mut Moves, spans: impl Iterator<Item = &'a HouseSpan>, most_cells: usize) {
    let open_sums = OpenSums::new(view);
    for span in spans.filter(|span| open_sums.may_leave(span, most_cells)) {
        let (mut innies, mut outies, mut inside_sum, mut touching_sum) = (span.mask & open_sums.open, 0, 0, 0);
        for (cells, sum) in ones(open_sums.sums_in(span.houses)).map(|at| open_sums.sums[at]) {
            let is_inside = cells & !span.mask == 0;
            innies &= if is_inside { !cells } else { !0 };
            inside_sum += if is_inside { sum } else { 0 };
            outies |= cells & !span.mask;
            touching_sum += sum;
        }
        let outies = if span.mask & open_sums.unsummed == 0 { outies } else { 0 };
        for (cells, outside) in [(innies, false), (outies, true)] {
            if cells != 0 && at_most(cells, most_cells) {
                let sum =
                    if outside { touching_sum - open_total(view, span) } else { open_total(view, span) - inside_sum };
                keep_sum(view, moves, cells, sum);
                moves.conclude(|| Reason::Remainder { houses: span.houses, cells, outside, sum });
            }
        }
    }
}

fn keep_sum(view: &View, moves: &mut Moves, cells: Cells, sum: i32) {
    let mut kept: ArrayVec<Digits, MOST_LEFT_FOR_EXPERTS> = members(cells).map(|cell| view.candidates[cell]).collect();
    if view.model.houses.around(cells) != 0 {
        DistinctSum::of(kept.len(), sum as u64, view.model.top_digit).narrow_by_matching(&mut kept);
    } else {
        keep_total(&mut kept, sum);
    }
    view.keep(members(cells), &kept, moves);
}

/// Keeps the candidates with which the cells can make `sum`, where digits may repeat.
fn keep_total(cells: &mut [Digits], sum: i32) {
    for at in 0..cells.len() {
        let others = (0..cells.len()).filter(|&other| other != at);
        let sums = others.fold(1, |sums, other| sums_of(sums, u64::from(cells[other]) << 1));
        let completes = |value: &u8| sums.checked_shr((sum - i32::from(*value)) as u32).is_some_and(|s| s & 1 != 0);
        cells[at] = values(cells[at]).filter(completes).fold(0, |fits, value| fits | digit(value));
    }
}
