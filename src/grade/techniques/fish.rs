//! Fish: a digit confined in some rows to as many columns leaves the rest of those columns, and the other way round.

use super::subsets::{each_subset, transpose};
use crate::engine::bits::{HouseSet, count, digit, digits_up_to};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

pub fn find(view: &View, moves: &mut Moves, fish_size: usize) {
    let houses = &*view.model.houses;
    let size = houses.size();
    for (value, places) in (1..).zip(view.places()) {
        let rows: [u16; 9] = std::array::from_fn(|row| (places >> (row * size)) as u16 & digits_up_to(size as u8));
        // With fewer lines open, the lines left over make a smaller fish with the same result.
        if count(rows.iter().fold(0, |columns, row| columns | row)) < 2 * fish_size {
            continue;
        }
        for (matrix, line_shift, crossed_shift) in [(rows, 0, size), (transpose(&rows), size, 0)] {
            each_subset(&matrix, fish_size, |lines, crossed| {
                let (lines, crossed) = (HouseSet::from(lines) << line_shift, HouseSet::from(crossed) << crossed_shift);
                let victims = places & houses.cells_of(crossed) & !houses.cells_of(lines);
                moves.strike(victims, digit(value), view.candidates);
                moves.conclude(|| Reason::Fish { digit: value, lines, crossed });
            });
        }
    }
}
