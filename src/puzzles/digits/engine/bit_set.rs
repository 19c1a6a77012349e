//! Sets of small numbers as bits: in one integer, or in several words.

use std::array::from_fn;
use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

pub trait BitSet:
    Copy
    + Eq
    + Debug
    + Default
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const WORDS: usize;

    /// The numbers from `64 * at`, a bit each.
    fn word(self, at: usize) -> u64;

    fn from_words(word: impl FnMut(usize) -> u64) -> Self;

    fn only(number: usize) -> Self;

    fn has(self, number: usize) -> bool;

    /// Which of the sixteen numbers from `first` it has, a bit each.
    fn sixteen_from(self, first: usize) -> u16;

    /// The numbers, rising.
    fn members(self) -> impl Iterator<Item = usize> + Clone;

    /// The least number, of which there must be one.
    fn first(self) -> usize;

    /// Whether there are `limit` numbers or fewer. For a small limit this beats counting.
    fn at_most(self, limit: usize) -> bool;

    /// Visits the numbers, rising. It goes a word at a time, which is quicker than `members` for many.
    #[inline(always)]
    fn each(self, mut visit: impl FnMut(usize)) {
        for at in 0..Self::WORDS {
            let mut word = self.word(at);
            while word != 0 {
                visit(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn size(self) -> usize {
        (0..Self::WORDS).map(|at| self.word(at).count_ones() as usize).sum()
    }

    fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        numbers.into_iter().fold(Self::NONE, |set, number| set | Self::only(number))
    }
}

macro_rules! integer_sets {
    ($($type:ty),*) => {$(
        impl BitSet for $type {
            const NONE: Self = 0;
            const WORDS: usize = Self::BITS.div_ceil(64) as usize;

            #[inline(always)]
            fn word(self, at: usize) -> u64 {
                (self >> (64 * at)) as u64
            }

            #[inline(always)]
            fn from_words(mut word: impl FnMut(usize) -> u64) -> Self {
                (0..Self::WORDS).fold(0, |set, at| set | (word(at) as Self) << (64 * at))
            }

            #[inline(always)]
            fn only(number: usize) -> Self {
                1 << number
            }

            #[inline(always)]
            fn has(self, number: usize) -> bool {
                self >> number & 1 != 0
            }

            #[inline(always)]
            fn sixteen_from(self, first: usize) -> u16 {
                (self >> first) as u16
            }

            #[inline(always)]
            fn members(mut self) -> impl Iterator<Item = usize> + Clone {
                std::iter::from_fn(move || {
                    let number = (self != 0).then(|| self.first())?;
                    self &= self - 1;
                    Some(number)
                })
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn at_most(self, limit: usize) -> bool {
                (0..limit).fold(self, |rest, _| rest & rest.wrapping_sub(1)) == 0
            }
        }
    )*};
}

integer_sets!(u32, u128);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Words<const N: usize>([u64; N]);

impl<const N: usize> BitSet for Words<N> {
    const NONE: Self = Self([0; N]);
    const WORDS: usize = N;

    fn word(self, at: usize) -> u64 {
        self.0[at]
    }

    fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(from_fn(word))
    }

    fn only(number: usize) -> Self {
        Self(from_fn(|at| u64::from(at == number / 64) << (number % 64)))
    }

    fn has(self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    fn sixteen_from(self, first: usize) -> u16 {
        let word = |at: usize| u128::from(self.0.get(at).copied().unwrap_or(0));
        (word(first / 64) | word(first / 64 + 1) << 64).sixteen_from(first % 64)
    }

    fn members(self) -> impl Iterator<Item = usize> + Clone {
        let (mut at, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                at += 1;
                bits = *self.0.get(at)?;
            }
            let number = 64 * at + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(number)
        })
    }

    fn first(self) -> usize {
        self.members().next().unwrap_or(64 * N)
    }

    fn at_most(self, limit: usize) -> bool {
        self.members().nth(limit).is_none()
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl<const N: usize> Default for Words<N> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const N: usize> Not for Words<N> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident $assigning:ident $assign:ident,)*) => {$(
        impl<const N: usize> $operator for Words<N> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }

        impl<const N: usize> $assigning for Words<N> {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
}
