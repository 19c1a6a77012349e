//! Singles: the only steps that write a digit in.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, Tally, digit, lowest, ones, settled, values};
use crate::puzzles::digits::engine::{House, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

fn cells<W: Width>(house: &House<W>) -> impl DoubleEndedIterator<Item = usize> {
    house.cells.iter().map(|&cell| usize::from(cell))
}

/// The one cell that is not yet written in, if there is just one.
fn only_empty<W: Width>(view: &View<W>, cells: impl Iterator<Item = usize>) -> Option<usize> {
    let (empty, sum) = cells.fold((0, 0), |(empty, sum), cell| {
        let is_empty = usize::from(view.placed[cell] == 0);
        (empty + is_empty, sum + cell * is_empty)
    });
    (empty == 1).then_some(sum)
}

pub fn last_cell<W: Width>(view: &View<W>, moves: &mut Moves) {
    let [with_last_cell, _] = view.promising(view.changed_house_set());
    for (number, house) in view.houses(with_last_cell) {
        if let Some(cell) = only_empty(view, cells(house)) {
            moves.affect(cell, view.candidates[cell]);
            moves.conclude(|| Reason::House(number));
        }
    }
    let Some(view) = &view.as_narrow() else { return };
    view.each_changed_cage(|number, cage| {
        let Some(last) = only_empty(view, cage.indexes()) else { return };
        let mut digits = ArrayVec::<u8, MOST_CELLS>::new();
        cage.indexes().filter(|&cell| cell != last).for_each(|cell| digits.push(lowest(view.placed[cell])));
        let mut fitting = 0;
        for value in values(view.candidates[last]) {
            digits.push(value);
            fitting |= if cage.op.reaches(cage.target, &digits) { digit(value) } else { 0 };
            digits.pop();
        }
        moves.affect(last, settled(fitting));
        moves.conclude(|| Reason::Cage(number));
    });
}

/// The digits with one place left in a house.
fn lone_digits<W: Width>(view: &View<W>, house: &House<W>) -> Digits {
    let mut tally = Tally::default();
    cells(house).for_each(|cell| tally.add(view.unplaced(cell)));
    tally.once()
}

pub fn hidden<W: Width>(view: &View<W>, moves: &mut Moves, houses: W::HouseSet) {
    let [_, with_lone_digit] = view.promising(view.changed_house_set() & houses);
    for (number, house) in view.houses(with_lone_digit) {
        let lone = lone_digits(view, house);
        if lone == 0 {
            continue;
        }
        let holders =
            cells(house).rev().fold(0u16, |holders, cell| holders << 1 | u16::from(view.unplaced(cell) & lone != 0));
        for cell in ones(holders).map(|at| usize::from(house.cells[at])) {
            moves.affect(cell, view.unplaced(cell) & lone);
            moves.conclude(|| Reason::House(number));
        }
    }
}

pub fn naked<W: Width>(view: &View<W>, moves: &mut Moves) {
    for cell in 0..view.candidates.len() {
        if view.unplaced(cell).is_power_of_two() {
            moves.affect(cell, view.candidates[cell]);
            moves.conclude(|| Reason::Cell);
        }
    }
}

/// How many ways there are to see a single in a position. A cell counts once for each way.
#[derive(Debug, Clone, Copy, Default)]
pub struct OpenSingles {
    pub in_boxes: usize,
    pub in_lines: usize,
    pub naked: usize,
}

impl OpenSingles {
    pub fn count<W: Width>(view: &View<W>) -> Self {
        let naked = view.candidates.iter().zip(view.placed).map(|(c, p)| u16::from(settled(c ^ p) != 0)).sum::<u16>();
        let mut open = Self { naked: naked.into(), ..Self::default() };
        let [_, with_lone_digit] = view.promising(view.model.houses.all);
        for (_, house) in view.houses(with_lone_digit) {
            let tally = if house.house_type.is_compact { &mut open.in_boxes } else { &mut open.in_lines };
            *tally += W::count(lone_digits(view, house));
        }
        open
    }
}
