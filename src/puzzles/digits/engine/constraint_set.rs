//! Sets of houses and cages, laid out so that a change to a cell marks all that it affects in three ORs.
//!
//! ```text
//! word 0   bits 0–30: houses   bit 31: unused   bits 32–62: houses that a cage of the set reaches into
//! word 1…  a bit for each cage or run
//! ```
//!
//! A wide grid has no cages, and all its words are houses. Signs need no bits, since they are applied with the houses.

use super::bits::{HouseSet, ones};
use super::{BitSet, Model, Width};

#[derive(Debug, Clone, Default)]
pub struct ConstraintSet(pub(super) Vec<u64>);

impl ConstraintSet {
    pub const NONE: &Self = &Self(Vec::new());

    pub fn set_all<W: Width>(&mut self, model: &Model<W>) {
        let cages = model.cages.len();
        self.set_houses::<W>(model.houses.all);
        self.0.extend((0..cages).step_by(64).map(|first| u64::MAX >> (first + 64).saturating_sub(cages)));
    }

    /// Just these houses, as if cages that reach into them were in the set too.
    pub fn set_houses<W: Width>(&mut self, houses: W::HouseSet) {
        self.set_words((0..W::HouseSet::WORDS).map(|word| houses.word(word)));
        if W::IS_NARROW {
            self.0[0] |= self.0[0] << 32;
        }
    }

    pub fn set_cage(&mut self, cage: usize) {
        self.set_words(std::iter::repeat_n(0, 1 + cage / 64).chain([1 << (cage % 64)]));
    }

    /// The words of the set. They mean nothing outside the engine, but the union of two sets is the OR of their words.
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn set_words(&mut self, words: impl Iterator<Item = u64>) {
        self.0.clear();
        self.0.extend(words);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The houses of the set. Bits beyond the grid's houses may be set too.
    pub fn houses<W: Width>(&self) -> W::HouseSet {
        W::HouseSet::from_words(|word| self.0[word])
    }

    /// The houses that its cages reach into.
    pub fn houses_of_cages(&self) -> HouseSet {
        (self.0[0] >> 32) as HouseSet
    }

    #[inline]
    pub fn each_cage(&self, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.0[1..].iter().enumerate() {
            ones(bits).for_each(|bit| visit(word * 64 + bit));
        }
    }
}
