//! The bytes from which a digit puzzle's fingerprint is made.
//!
//! Archives store fingerprints, so what is spelt here must never change. A new sort of clue adds to the spelling only
//! where a puzzle has it.

use super::{Cell, DigitPuzzle, Role, Sign};
use crate::puzzles::Walk;

const NO_CAGE: u16 = u16::MAX;

impl DigitPuzzle {
    /// The least of the spellings of all turned and mirrored copies. Digits are renamed as far as the rules allow:
    /// freely where only houses of one size bind them, and only by counting from the top down where there are signs.
    ///
    /// A spelling is the extent, then the givens with the cages or signs, then the regions.
    pub(crate) fn least_spelling(&self) -> Vec<u8> {
        // Every field is named, so that a new one cannot be left out by mistake.
        let Self { name: _, signs: _, topology, cages, givens } = self;
        let mut owners = vec![[NO_CAGE; 2]; givens.digits().len()];
        for (number, cage) in cages.iter().enumerate() {
            for &cell in &cage.cells {
                let slots = &mut owners[givens.index(cell)];
                slots[usize::from(slots[0] != NO_CAGE)] = number as u16;
            }
        }
        let regions = topology.numbers_of(Role::Region);
        let (mut least, mut spelling, mut labels) = (Vec::new(), Vec::new(), Vec::new());
        let orders: &[bool] = if topology.takes_signs() { &[false, true] } else { &[false] };
        for (walk, is_reversed) in orders.iter().flat_map(|&order| self.walks().map(move |walk| (walk, order))) {
            let [rows, cols] = walk.extent();
            let mut spell = |walk: &Walk, spelling: &mut Vec<u8>| {
                spelling.clear();
                spelling.extend([0, rows, cols]);
                if !cages.is_empty() {
                    self.spell_cages(walk, &owners, &mut labels, spelling);
                } else if topology.takes_signs() {
                    self.spell_signs(walk, is_reversed, spelling);
                } else if topology.squares().is_empty() {
                    // Regions of several sizes hold different digits, so no renaming is safe.
                    spelling.extend(walk.cells().map(|index| givens.digits()[index]));
                } else {
                    walk.rename(givens, Some(0), spelling);
                }
            };
            // The first line alone shows that most walks are not the least. That shortcut does not work with signs,
            // which are spelt after all the givens.
            if !least.is_empty() && !topology.takes_signs() {
                spell(&walk.first_line(), &mut spelling);
                if spelling > least {
                    continue;
                }
            }
            spell(&walk, &mut spelling);
            regions.iter().for_each(|regions| walk.rename(regions, None, &mut spelling));
            if least.is_empty() || spelling < least {
                std::mem::swap(&mut least, &mut spelling);
            }
        }
        least
    }

    /// A walk for each symmetry, over the smallest rectangle that holds every white cell.
    fn walks(&self) -> impl Iterator<Item = Walk> {
        let (mut first, mut last) = (Cell::new(0, 0), Cell::new(self.rows() - 1, self.cols() - 1));
        if self.topology.has_blocks() {
            (first, last) = (last, first);
            for cell in self.givens.cells().filter(|&cell| self.topology.is_white(cell)) {
                first = Cell { row: first.row.min(cell.row), col: first.col.min(cell.col) };
                last = Cell { row: last.row.max(cell.row), col: last.col.max(cell.col) };
            }
        }
        self.topology.symmetries().iter().map(move |turn| turn.walk([first, last], self.cols()))
    }

    /// For each cell, its given and its cages. Cages are numbered as the walk meets them, and each is followed by its
    /// clue the first time.
    fn spell_cages(&self, walk: &Walk, owners: &[[u16; 2]], labels: &mut Vec<u16>, out: &mut Vec<u8>) {
        labels.clear();
        labels.resize(self.cages.len(), 0);
        let mut met = 0;
        walk.cells().for_each(|index| {
            let mut cages = owners[index];
            let count = cages.iter().filter(|&&cage| cage != NO_CAGE).count();
            if count == 2 && self.rank(cages[0], walk) > self.rank(cages[1], walk) {
                cages.reverse();
            }
            out.push(self.givens.digits()[index] << 2 | count as u8);
            for &number in &cages[..count] {
                let (label, cage) = (&mut labels[usize::from(number)], &self.cages[usize::from(number)]);
                out.extend(label.to_le_bytes());
                if *label == 0 {
                    met += 1;
                    *label = met;
                    out.push(cage.op.ascii() as u8);
                    out.extend(cage.target.to_le_bytes());
                }
            }
        });
    }

    /// The givens, then each sign as the places of its two cells in the walk. `is_reversed` counts the digits from the
    /// top down, which turns every sign round.
    fn spell_signs(&self, walk: &Walk, is_reversed: bool, out: &mut Vec<u8>) {
        let mut places = vec![0u16; self.givens.digits().len()];
        for (index, place) in walk.cells().zip(0..) {
            let given = self.givens.digits()[index];
            out.push(if is_reversed && given != 0 { self.top_digit() + 1 - given } else { given });
            places[index] = place;
        }
        let ends = |&Sign { less, greater }| if is_reversed { [greater, less] } else { [less, greater] };
        let mut signs =
            Vec::from_iter(self.signs.iter().map(|sign| ends(sign).map(|cell| places[self.givens.index(cell)])));
        signs.sort_unstable();
        out.extend(signs.into_iter().flatten().flat_map(u16::to_le_bytes));
    }

    /// Orders the two runs through a cell: the one along the walk, then the one across it, then any of one cell.
    fn rank(&self, run: u16, walk: &Walk) -> (u8, u64) {
        let run = &self.cages[usize::from(run)];
        match run.cells[..] {
            [a, b, ..] => (u8::from((a.row == b.row) != walk.goes_across()), run.target),
            _ => (2, run.target),
        }
    }
}
