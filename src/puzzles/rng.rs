//! Seeded randomness. Only `next_u64` comes from a crate, so no upgrade can change what a seed gives.

use std::hash::{BuildHasher, RandomState};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// Twelve digits that differ each time, so that no two people who start from one example make the same book.
pub fn fresh_seed() -> String {
    // The standard library keys each of these hashers from the system's randomness.
    (100_000_000_000 + RandomState::new().hash_one(()) % 900_000_000_000).to_string()
}

#[derive(Debug, Clone)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream that these words name. Each is hashed with its length, so no two lists share a stream.
    pub fn derive(words: &[&str]) -> Self {
        let mut hasher = blake3::Hasher::new();
        for word in words {
            hasher.update(&(word.len() as u64).to_le_bytes()).update(word.as_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(hasher.finalize().into()))
    }

    /// A number in `0..bound`. The bias, at most `bound` in 2⁶⁴, is not worth a retry loop.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The position of one of the set bits, of which there must be one.
    #[inline]
    pub fn member(&mut self, bits: u128) -> usize {
        (0..self.below(bits.count_ones() as usize)).fold(bits, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
    }

    /// An index, chosen in proportion to its weight. `None` if all are 0.
    pub fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let mut left = self.below(weights.iter().sum());
        weights.iter().position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
    }

    /// 0 half the time, 1 a quarter of the time, and so on: an exponential draw that needs no logarithm.
    pub fn halvings(&mut self) -> u32 {
        self.0.next_u64().leading_zeros()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
