//! Fish: a digit confined in some rows of a square to as many columns leaves the rest of those columns, and the other
//! way round.

use arrayvec::ArrayVec;

use super::subsets::{each_subset, transpose};
use crate::puzzles::digits::engine::bits::{digit, digits_up_to, ones};
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

pub fn find<W: Width>(view: &View<W>, moves: &mut Moves, fish_size: usize) {
    let (houses, all_places) = (&*view.model.houses, view.places());
    let cells_of = |lines: &[u8]| houses.cells_of(W::HouseSet::of(lines.iter().map(|&line| line.into())));
    for [rows, columns] in &houses.squares {
        for (value, &places) in (1..=houses.top_digit).zip(all_places.as_ref()) {
            let mut by_row = W::PerDigit::<u16>::default();
            for (bits, &row) in by_row.as_mut().iter_mut().zip(rows) {
                *bits =
                    places.sixteen_from(houses.list[usize::from(row)].cells[0].into()) & digits_up_to(houses.top_digit);
            }
            // With fewer lines open, the lines left over make a smaller fish with the same result.
            if W::count(by_row.as_ref().iter().fold(0, |columns, row| columns | row)) < 2 * fish_size {
                continue;
            }
            for (matrix, along, across) in [(by_row, rows, columns), (transpose::<W>(&by_row), columns, rows)] {
                each_subset::<W>(&matrix, fish_size, |lines, crossed| {
                    let lines: ArrayVec<u8, 3> = ones(lines).map(|at| along[at]).collect();
                    let crossed: ArrayVec<u8, 3> = ones(crossed).map(|at| across[at]).collect();
                    moves.strike(places & cells_of(&crossed) & !cells_of(&lines), digit(value), view.candidates);
                    moves.conclude(|| Reason::Fish { digit: value, lines, crossed });
                });
            }
        }
    }
}
