//! Random solved grids.

use super::Houses;
use super::bits::{Digits, MOST_HOUSES, count, digits_up_to, lowest, ones};
use crate::puzzles::Rng;

/// After this many steps the fill starts again, since a few starts lead into a very deep dead end. A lower limit would
/// also give up more starts that were nearly done.
const STEPS_PER_CELL: usize = 8;

/// A random Latin square, or Sudoku grid if there are boxes, in reading order.
///
/// Backtracking can reach every square, which shuffling the rows and columns of one cannot. With further houses or in a
/// wide grid it would meet too many dead ends, so those are for `Search::random_solution`.
pub fn random_square(houses: &Houses, rng: &mut Rng) -> Vec<u8> {
    let mut filler = Filler { houses, digits: vec![0; houses.of_cell.len()], used: [0; _], steps_left: 0 };
    loop {
        filler.steps_left = STEPS_PER_CELL * filler.digits.len();
        if filler.fill_from(0, rng) {
            return filler.digits;
        }
    }
}

struct Filler<'a> {
    houses: &'a Houses,
    digits: Vec<u8>,
    used: [Digits; MOST_HOUSES],
    steps_left: usize,
}

impl Filler<'_> {
    fn fill_from(&mut self, cell: usize, rng: &mut Rng) -> bool {
        let Some(&houses) = self.houses.of_cell.get(cell) else { return true };
        let mut free = ones(houses).fold(digits_up_to(self.houses.top_digit), |free, house| free & !self.used[house]);
        while free != 0 && self.steps_left > 0 {
            self.steps_left -= 1;
            let rest = (0..rng.below(count(free))).fold(free, |rest, _| rest & (rest - 1));
            let choice = rest & rest.wrapping_neg();
            free ^= choice;
            self.digits[cell] = lowest(choice);
            ones(houses).for_each(|house| self.used[house] ^= choice);
            if self.fill_from(cell + 1, rng) {
                return true;
            }
            ones(houses).for_each(|house| self.used[house] ^= choice);
        }
        false
    }
}
