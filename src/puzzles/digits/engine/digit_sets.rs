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

/// Repeats the body with the index of each digit as a constant, which makes every shift and move a fixed one.
macro_rules! each_index {
    ($index:ident => $body:expr) => {
        each_index!($index => $body; 0 1 2 3 4 5 6 7 8)
    };
    ($index:ident => $body:expr; $($value:literal)*) => {
        $({ let $index: usize = $value; $body; })*
    };
}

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
        let filled = self.0.iter().rev().fold(0u8, |filled, &word| filled << 1 | u8::from(word != 0));
        ones(filled).flat_map(|word| ones(self.0[word]).map(move |bit| (word * 64 + bit) as Digits))
    }

    #[inline(always)]
    fn with(&self, index: usize) -> Self {
        match LACKING.get(index) {
            Some(lacking) => Self(from_fn(|word| (self.0[word] & lacking) << (1 << index))),
            None => {
                let step = 1 << (index - 6);
                Self(from_fn(|word| if word & step != 0 { self.0[(word ^ step) & 7] } else { 0 }))
            }
        }
    }

    #[inline(always)]
    fn without(&self, index: usize) -> Self {
        match LACKING.get(index) {
            Some(lacking) => Self(from_fn(|word| self.0[word] >> (1 << index) & lacking)),
            None => {
                let step = 1 << (index - 6);
                Self(from_fn(|word| if word & step == 0 { self.0[(word | step) & 7] } else { 0 }))
            }
        }
    }

    /// Adds `other` if the digit with this index is among `digits`. Trying all nine beats a branch on each.
    #[inline(always)]
    fn add_if(&mut self, digits: Digits, index: usize, other: Self) {
        let mask = u64::from(digits >> index & 1).wrapping_neg();
        (0..8).for_each(|word| self.0[word] |= other.0[word] & mask);
    }

    /// Every set with one more digit, taken from `digits`.
    pub fn grown(&self, digits: Digits) -> Self {
        let mut sets = Self::NONE;
        each_index!(index => sets.add_if(digits, index, self.with(index)));
        sets
    }

    /// Every set with one of `digits` taken out.
    pub fn shrunk(&self, digits: Digits) -> Self {
        let mut sets = Self::NONE;
        each_index!(index => sets.add_if(digits, index, self.without(index)));
        sets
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
        each_index!(index => {
            let leading = after.without(index) & *self;
            *cell &= !(Digits::from(leading.0.iter().fold(0, |any, word| any | word) == 0) << index);
            before.add_if(*cell, index, leading);
        });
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
