//! A position, as techniques see it.

use super::step::{Moves, Reason};
use crate::puzzles::digits::engine::bits::{Digits, MOST_CELLS, is_settled, settled, total, unsettled};
use crate::puzzles::digits::engine::{BitSet, Constraint, ConstraintSet, House, Model, Narrow, Width};

pub struct View<'a, W: Width = Narrow> {
    pub model: &'a Model<W>,
    pub candidates: &'a [Digits],
    /// The digit written in each cell. A cell may have one candidate and still be empty.
    pub placed: &'a [Digits],
    /// The constraints that changed since this technique last looked.
    pub changed: &'a ConstraintSet,
}

impl<'a, W: Width> View<'a, W> {
    /// The same position, for the techniques that only narrow grids have.
    #[inline(always)]
    pub fn as_narrow(&self) -> Option<View<'a>> {
        let Self { model, candidates, placed, changed } = *self;
        Some(View { model: model.as_narrow()?, candidates, placed, changed })
    }

    pub fn houses(&self, set: W::HouseSet) -> impl Iterator<Item = (usize, &'a House<W>)> + use<'a, W> {
        let houses = &*self.model.houses;
        (set & houses.all).members().map(|number| (number, &houses.list[number]))
    }

    /// The houses among `set` that may have one empty cell, and those that may have a digit with one place left.
    #[inline]
    pub fn promising(&self, set: W::HouseSet) -> [W::HouseSet; 2] {
        self.model.houses.promising(set & self.model.houses.all, self.candidates, self.placed)
    }

    pub fn changed_house_set(&self) -> W::HouseSet {
        self.changed.houses::<W>()
    }

    pub fn changed_houses(&self) -> impl Iterator<Item = (usize, &'a House<W>)> + use<'a, W> {
        self.houses(self.changed_house_set())
    }

    /// Removes from each of `cells` what its entry in `kept` lacks.
    #[inline]
    pub fn keep(&self, cells: impl Iterator<Item = usize>, kept: &[Digits], moves: &mut Moves) {
        cells.zip(kept).for_each(|(cell, keep)| moves.affect(cell, self.candidates[cell] & !keep));
    }

    /// The candidates of a cell that is not yet written in.
    #[inline]
    pub fn unplaced(&self, cell: usize) -> Digits {
        self.candidates[cell] ^ self.placed[cell]
    }

    /// The cells whose candidates pass `test`, in a grid with houses.
    #[inline(always)]
    pub fn cells_where(&self, test: impl Fn(Digits) -> bool) -> W::Cells {
        let mut chunks = self.candidates.chunks(64);
        let word = |cells: &[Digits]| cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(test(cell)));
        W::Cells::from_words(|_| chunks.next().map_or(0, word))
    }

    /// The cells with several candidates.
    pub fn open_cells(&self) -> W::Cells {
        self.cells_where(|cell| !is_settled(cell))
    }

    pub fn digits_in(&self, cells: W::Cells) -> Digits {
        cells.members().fold(0, |digits, cell| digits | self.candidates[cell])
    }

    /// For each digit from 1, the open cells that may hold it, in a grid with houses.
    pub fn places(&self) -> W::PerDigit<W::Cells> {
        // One bit from each of four 16-bit fields, multiplied together into the top four bits.
        const FIELDS: u64 = 0x0001_0001_0001_0001;
        const COLLECT: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;
        let mut words = [W::PerDigit::<u64>::default(); 8];
        for (group, four) in self.candidates.chunks(4).enumerate() {
            let fields = four.iter().rev().fold(0, |fields, &cell| fields << 16 | u64::from(unsettled(cell)));
            for (index, word) in words[group / 16].as_mut().iter_mut().enumerate() {
                *word |= (fields >> index & FIELDS).wrapping_mul(COLLECT) >> 60 << (group % 16 * 4);
            }
        }
        let mut places = W::PerDigit::<W::Cells>::default();
        for (index, cells) in places.as_mut().iter_mut().enumerate() {
            *cells = W::Cells::from_words(|word| words[word].as_ref()[index]);
        }
        places
    }
}

/// Cages, which only narrow grids have.
impl<'a> View<'a> {
    /// The houses that a changed cage reaches into.
    pub fn houses_of_changed_cages(&self) -> impl Iterator<Item = (usize, &'a House)> + use<'a> {
        self.houses(self.changed.houses_of_cages())
    }

    #[inline]
    pub fn each_changed_cage(&self, mut visit: impl FnMut(usize, &'a Constraint)) {
        self.changed.each_cage(|number| visit(number, &self.model.cages[number]));
    }

    /// Lets `rule` narrow a copy of each changed cage's cells, and makes a step of whatever goes.
    #[inline]
    pub fn narrow_cages(
        &self,
        moves: &mut Moves,
        mut rule: impl FnMut(usize, &Constraint, &mut [Digits]) -> Option<Reason>,
    ) {
        let mut buffer = [0; MOST_CELLS];
        self.each_changed_cage(|number, cage| {
            let cells = cage.gather(self.candidates, &mut buffer);
            if cells.iter().fold(0, |open, &cell| open | unsettled(cell)) != 0
                && let Some(reason) = rule(number, cage, cells)
            {
                self.keep(cage.indexes(), cells, moves);
                moves.conclude(|| reason);
            }
        });
    }

    /// What the open cells of a sum must add up to.
    pub fn rest_of_sum(&self, cage: &Constraint) -> i32 {
        cage.indexes().fold(cage.target as i32, |rest, cell| rest - total(settled(self.candidates[cell])))
    }
}
