//! Sets of digits, and the narrow sets of cells and houses, as bits.

use super::BitSet;

/// Bit `d - 1` stands for digit `d`.
pub type Digits = u16;

/// Cells of a grid with houses, a bit each in reading order.
pub type Cells = u128;

/// Houses, a bit each in the order of `Houses::list`.
pub type HouseSet = u32;

/// What these sets can hold in a grid with houses. `Wide` has those for larger grids.
pub const MOST_CELLS: usize = 81;
/// The last bit of a `HouseSet` is kept free, since `ConstraintSet` needs one unused bit.
pub const MOST_HOUSES: usize = HouseSet::BITS as usize - 1;

/// The digits of sums and of narrow grids.
pub const ALL_DIGITS: Digits = 0x1ff;

pub const fn digit(value: u8) -> Digits {
    1 << (value - 1)
}

pub const fn digits_up_to(top: u8) -> Digits {
    ((1u32 << top) - 1) as Digits
}

/// The digits from `low` to `high`, either of which may be far out of range.
pub fn digits_between(low: i32, high: i32) -> Digits {
    digits_up_to(high.clamp(0, 9) as u8) & !digits_up_to((low - 1).clamp(0, 9) as u8)
}

/// Whether at most one digit is left.
pub const fn is_settled(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The digit of a settled cell, or nothing for an open one.
pub const fn settled(digits: Digits) -> Digits {
    if is_settled(digits) { digits } else { 0 }
}

/// The candidates of an open cell, or nothing for a settled one.
pub const fn unsettled(digits: Digits) -> Digits {
    digits ^ settled(digits)
}

pub const fn lowest(digits: Digits) -> u8 {
    digits.trailing_zeros() as u8 + 1
}

pub const fn highest(digits: Digits) -> u8 {
    16 - digits.leading_zeros() as u8
}

/// Size and total of every set. The baseline x86-64 has no instruction to count bits.
static COUNT_AND_TOTAL: [(u8, u8); 512] = {
    let mut table = [(0, 0); 512];
    let mut set = 1;
    while set < 512 {
        let (count, total) = table[set & (set - 1)];
        table[set] = (count + 1, total + lowest(set as Digits));
        set += 1;
    }
    table
};

/// How many of the digits 1 to 9 there are. `Width::count` is for any digits.
pub const fn count(digits: Digits) -> usize {
    COUNT_AND_TOTAL[(digits & ALL_DIGITS) as usize].0 as usize
}

pub const fn total(digits: Digits) -> i32 {
    COUNT_AND_TOTAL[(digits & ALL_DIGITS) as usize].1 as i32
}

/// The digits of a set, rising.
pub fn values(digits: Digits) -> impl Iterator<Item = u8> + Clone {
    ones(digits).map(|index| index as u8 + 1)
}

/// The positions of the set bits, rising.
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// The cells of a set, in reading order.
pub fn members(cells: Cells) -> impl Iterator<Item = usize> + Clone {
    cells.members()
}

pub fn first(cells: Cells) -> usize {
    cells.first()
}

pub fn at_most(cells: Cells, limit: usize) -> bool {
    cells.at_most(limit)
}

/// Which digits occur in a group of cells, and which more than once.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub seen: Digits,
    pub repeated: Digits,
}

impl Tally {
    pub fn add(&mut self, digits: Digits) {
        self.repeated |= self.seen & digits;
        self.seen |= digits;
    }

    pub fn once(self) -> Digits {
        self.seen & !self.repeated
    }
}

/// Every sum of a number in `a` and one in `b`, where bit `n` stands for the number `n`.
pub fn sums_of(a: u64, b: u64) -> u64 {
    ones(b).fold(0, |sums, shift| sums | a << shift)
}
