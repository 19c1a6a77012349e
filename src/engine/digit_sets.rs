//! Families of digit sets: 512 bits, one for each subset of 1 to 9.
//!
//! Adding digit `d` to a set that lacks it raises the set's number by `2^(d-1)`, so one shift extends a whole family.

use std::array::from_fn;
use std::ops::BitAnd;

use super::bits::{Digits, ones};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DigitSets([u64; 8]);

/// The bits of a word whose sets lack digit 1, 2, … 6. Digits 7 to 9 choose the word.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

impl DigitSets {
    pub const NONE: Self = Self([0; 8]);

    pub fn only(set: Digits) -> Self {
        Self::from_iter([set])
    }

    pub fn insert(&mut self, set: Digits) {
        self.0[usize::from(set >> 6) & 7] |= 1 << (set & 63);
    }

    pub fn contains(&self, set: Digits) -> bool {
        self.0[usize::from(set >> 6) & 7] >> (set & 63) & 1 != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = Digits> {
        (0..8).flat_map(|word| ones(self.0[word]).map(move |bit| (word * 64 + bit) as Digits))
    }

    fn with(&self, index: usize) -> Self {
        match LACKING.get(index) {
            Some(lacking) => Self(self.0.map(|word| (word & lacking) << (1 << index))),
            None => {
                let step = 1 << (index - 6);
                Self(from_fn(|word| if word & step != 0 { self.0[(word ^ step) & 7] } else { 0 }))
            }
        }
    }

    fn without(&self, index: usize) -> Self {
        match LACKING.get(index) {
            Some(lacking) => Self(self.0.map(|word| word >> (1 << index) & lacking)),
            None => {
                let step = 1 << (index - 6);
                Self(from_fn(|word| if word & step == 0 { self.0[(word | step) & 7] } else { 0 }))
            }
        }
    }

    fn union(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    /// Every set with one more digit, taken from `digits`.
    pub fn grown(&self, digits: Digits) -> Self {
        ones(digits).fold(Self::NONE, |sets, index| sets.union(self.with(index)))
    }

    /// Every set with one of `digits` taken out.
    pub fn shrunk(&self, digits: Digits) -> Self {
        ones(digits).fold(Self::NONE, |sets, index| sets.union(self.without(index)))
    }

    /// Keeps the candidates with which `cells`, taking distinct digits, can grow a set of `self` into one of `goal`.
    pub fn fit_between(&self, cells: &mut [Digits], goal: &Self) {
        let Some((cell, rest)) = cells.split_first_mut() else { return };
        self.fit_next(cell, rest, goal);
    }

    /// Returns the sets from which this cell and the rest reach the goal.
    fn fit_next(&self, cell: &mut Digits, rest: &mut [Digits], goal: &Self) -> Self {
        let after = match rest.split_first_mut() {
            Some((next, rest)) => self.grown(*cell).fit_next(next, rest, goal),
            None => *goal,
        };
        let mut before = Self::NONE;
        for index in ones(*cell) {
            let leading = after.without(index) & *self;
            *cell &= !(Digits::from(leading.0.iter().fold(0, |any, word| any | word) == 0) << index);
            before = before.union(leading);
        }
        before
    }
}

impl BitAnd for DigitSets {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Digits> for DigitSets {
    fn from_iter<I: IntoIterator<Item = Digits>>(sets: I) -> Self {
        let mut family = Self::NONE;
        sets.into_iter().for_each(|set| family.insert(set));
        family
    }
}
