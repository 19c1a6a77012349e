//! Innies and outies. Whole houses have a known total; take away the sum cages inside them, and what is left is the
//! total of the remaining cells inside. Add the cages that stick out, and the excess is the total of the cells outside.

use arrayvec::ArrayVec;

use super::balance::keep_balance;
use crate::engine::HouseSpan;
use crate::engine::bits::{
    Cells, Digits, MOST_HOUSES, at_most, digit, members, ones, sums_of, total, unsettled, values,
};
use crate::engine::sum_run::SumRun;
use crate::grade::step::{MOST_TERMS, Moves, Reason};
use crate::grade::view::View;
use crate::puzzle::Op;

/// The most cells that a total may be left for. More would tell little, and ask for more than a person sifts.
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

/// More cells left over, or more boxes.
pub fn large_regions(view: &View, moves: &mut Moves) {
    let spans = view.model.houses.spans().iter().chain(view.model.houses.large_spans());
    find(view, moves, changed(view, spans), MOST_LEFT_FOR_EXPERTS);
}

/// A cage that sticks out may be left out, which leaves its innies, or counted, which adds its outies. With some cages
/// taken each way, the innies and the outies differ by a known amount.
pub fn differences(view: &View, moves: &mut Moves) {
    let ledger = Ledger::new(view);
    for span in changed(view, view.model.houses.spans()) {
        let Some((across, sum)) = ledger.sticking_out(span) else { continue };
        for counted in 1..1u32 << across.len() {
            let (mut innies, mut outies, mut total) = (span.mask & ledger.unsummed, 0, sum);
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
struct Ledger {
    open: Cells,
    /// The open cells that are in no sum cage.
    unsummed: Cells,
    /// Open cells and their total. A cage with two open cells or more has a bit in the sets below.
    sums: ArrayVec<(Cells, i32), 64>,
    sums_in_house: [u64; MOST_HOUSES],
    house_totals: [i32; MOST_HOUSES],
}

impl Ledger {
    fn new(view: &View) -> Self {
        let (houses, open) = (&*view.model.houses, view.open_cells());
        let mut ledger = Self {
            open,
            unsummed: open,
            sums: ArrayVec::new(),
            sums_in_house: [0; MOST_HOUSES],
            house_totals: [0; MOST_HOUSES],
        };
        for cage in view.model.cages.iter().filter(|cage| cage.op == Op::Add && !at_most(cage.mask & open, 1)) {
            ones(cage.houses).for_each(|house| ledger.sums_in_house[house] |= 1 << ledger.sums.len());
            ledger.sums.push((cage.mask & open, view.rest_of_sum(cage)));
            ledger.unsummed &= !cage.mask;
        }
        for (sum, house) in ledger.house_totals.iter_mut().zip(&houses.list) {
            *sum = total(house.cells.iter().fold(0, |all, &cell| all | unsettled(view.candidates[usize::from(cell)])));
        }
        ledger
    }

    /// The cages that lie across the edge of a span, if they and its cells without a sum are few enough, and what
    /// the cages inside leave of its total.
    fn sticking_out(&self, span: &HouseSpan) -> Option<(ArrayVec<(Cells, i32), MOST_TERMS>, i32)> {
        let room = MOST_TERMS.checked_sub((span.mask & self.unsummed).count_ones() as usize)?;
        let (mut across, mut rest) = (ArrayVec::new(), ones(span.houses).map(|house| self.house_totals[house]).sum());
        let touching = ones(span.houses).fold(0, |touching, house| touching | self.sums_in_house[house]);
        for (cells, sum) in ones(touching).map(|at| self.sums[at]).filter(|(cells, _)| cells & span.mask != 0) {
            match cells & !span.mask {
                0 => rest -= sum,
                _ if across.len() < room => across.push((cells, sum)),
                _ => return None,
            }
        }
        Some((across, rest))
    }
}

fn find<'a>(view: &View, moves: &mut Moves, spans: impl Iterator<Item = &'a HouseSpan>, most_cells: usize) {
    let ledger = Ledger::new(view);
    for span in spans.filter(|span| at_most(span.mask & ledger.unsummed, most_cells)) {
        let (mut inner_sum, mut touching) = (0, 0);
        for house in ones(span.houses) {
            inner_sum += ledger.house_totals[house];
            touching |= ledger.sums_in_house[house];
        }
        let (mut innies, mut outies, mut outer_sum) = (span.mask & ledger.open, 0, -inner_sum);
        for (cells, sum) in ones(touching).map(|at| ledger.sums[at]) {
            let (touches, inside) = (cells & span.mask != 0, cells & !span.mask == 0);
            innies &= if inside { !cells } else { !0 };
            inner_sum -= if inside { sum } else { 0 };
            outies |= if touches { cells & !span.mask } else { 0 };
            outer_sum += if touches { sum } else { 0 };
        }
        let outies = if span.mask & ledger.unsummed == 0 { outies } else { 0 };
        for (cells, sum, outside) in [(innies, inner_sum, false), (outies, outer_sum, true)] {
            if cells != 0 && at_most(cells, most_cells) {
                keep_sum(view, moves, cells, sum);
                moves.conclude(|| Reason::Remainder { houses: span.houses, cells, outside, sum });
            }
        }
    }
}

fn keep_sum(view: &View, moves: &mut Moves, cells: Cells, sum: i32) {
    let mut kept: ArrayVec<Digits, MOST_LEFT_FOR_EXPERTS> = members(cells).map(|cell| view.candidates[cell]).collect();
    if view.model.houses.around(cells) != 0 {
        SumRun::of(kept.len(), sum as u64, view.model.top_digit).narrow_by_matching(&mut kept);
    } else {
        for at in 0..kept.len() {
            let others = (0..kept.len()).filter(|&other| other != at);
            let sums = others.fold(1, |sums, other| sums_of(sums, u64::from(kept[other]) << 1));
            let completes = |value: &u8| sums.checked_shr((sum - i32::from(*value)) as u32).is_some_and(|s| s & 1 != 0);
            kept[at] = values(kept[at]).filter(completes).fold(0, |fits, value| fits | digit(value));
        }
    }
    view.keep(members(cells), &kept, moves);
}
