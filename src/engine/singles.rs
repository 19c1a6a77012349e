//! Singles in every house at once.
//!
//! Visiting only the houses that changed does less work but is slower, because each visit mispredicts its branches.
//! This sweep has none, and with the grid's shape known at compile time it unrolls and vectorises.

use super::Houses;
use super::bits::{Digits, digits_up_to, settled};

/// Strikes placed digits from their houses and places each digit that has one cell left, until nothing changes.
/// Returns whether anything did, or fails with a house that can no longer hold every digit once.
pub fn settle(houses: &Houses, candidates: &mut [Digits]) -> Result<bool, usize> {
    dispatch(houses.size, houses.boxes() != 0, candidates)
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+avx512bw", "x86_64+avx2"))]
fn dispatch(size: usize, boxed: bool, candidates: &mut [Digits]) -> Result<bool, usize> {
    match (size, boxed) {
        (9, true) => settle_shape::<9, 3, 3>(candidates),
        (6, true) => settle_shape::<6, 2, 3>(candidates),
        (4, true) => settle_shape::<4, 2, 2>(candidates),
        (9, _) => settle_shape::<9, 0, 0>(candidates),
        (8, _) => settle_shape::<8, 0, 0>(candidates),
        (7, _) => settle_shape::<7, 0, 0>(candidates),
        (6, _) => settle_shape::<6, 0, 0>(candidates),
        (5, _) => settle_shape::<5, 0, 0>(candidates),
        (4, _) => settle_shape::<4, 0, 0>(candidates),
        (3, _) => settle_shape::<3, 0, 0>(candidates),
        (2, _) => settle_shape::<2, 0, 0>(candidates),
        _ => settle_shape::<1, 0, 0>(candidates),
    }
}

/// Two tallies in one: candidates in the low half of each word, placed digits in the high half.
#[derive(Clone, Copy, Default)]
struct Tallies {
    seen: u32,
    repeated: u32,
}

impl Tallies {
    #[inline(always)]
    fn merge(&mut self, other: Self) {
        self.repeated |= other.repeated | self.seen & other.seen;
        self.seen |= other.seen;
    }

    /// Digits with one place in the low half, placed digits in the high half.
    #[inline(always)]
    fn once(self) -> u32 {
        self.seen & !self.repeated
    }

    /// Digits that are missing or placed twice.
    #[inline(always)]
    fn faults(self, size: usize) -> u32 {
        !self.seen & u32::from(digits_up_to(size as u8)) | self.repeated >> 16
    }
}

/// Boxes are `TALL` by `WIDE`, or 0 where there are none.
#[inline(always)]
fn settle_shape<const SIZE: usize, const TALL: usize, const WIDE: usize>(
    candidates: &mut [Digits],
) -> Result<bool, usize> {
    let mut changed = false;
    while sweep::<SIZE, TALL, WIDE>(&mut candidates[..SIZE * SIZE])? {
        changed = true;
    }
    Ok(changed)
}

#[inline(always)]
fn sweep<const SIZE: usize, const TALL: usize, const WIDE: usize>(candidates: &mut [Digits]) -> Result<bool, usize> {
    let mut both = [0u32; 81];
    for (word, &cell) in both.iter_mut().zip(&*candidates) {
        *word = u32::from(cell) | u32::from(settled(cell)) << 16;
    }
    let box_of = |row: usize, col: usize| row / TALL.max(1) * TALL + col / WIDE.max(1);
    let [mut rows, mut cols, mut boxes] = [[Tallies::default(); SIZE]; 3];
    for row in 0..SIZE {
        let cell = |col: usize| Tallies { seen: both[row * SIZE + col], repeated: 0 };
        (0..SIZE).for_each(|col| cols[col].merge(cell(col)));
        if WIDE == 0 {
            (0..SIZE).for_each(|col| rows[row].merge(cell(col)));
        }
        for stack in 0..TALL {
            let mut segment = Tallies::default();
            (0..WIDE).for_each(|col| segment.merge(cell(stack * WIDE + col)));
            rows[row].merge(segment);
            boxes[box_of(row, stack * WIDE)].merge(segment);
        }
    }
    let all = || rows.iter().chain(&cols).chain(&boxes[..TALL * WIDE]);
    if all().fold(0, |faults, house| faults | house.faults(SIZE)) != 0 {
        return Err(all().position(|house| house.faults(SIZE) != 0).unwrap_or(0));
    }
    for row in 0..SIZE {
        for col in 0..SIZE {
            let in_box = if WIDE == 0 { 0 } else { boxes[box_of(row, col)].once() };
            both[row * SIZE + col] = rows[row].once() | cols[col].once() | in_box;
        }
    }
    let (mut lost, mut least) = (0, Digits::MAX);
    for (cell, &once) in candidates.iter_mut().zip(&both) {
        let lone = *cell & once as Digits;
        let next = if lone != 0 { settled(lone) } else { *cell & !(once >> 16) as Digits | settled(*cell) };
        (lost, least) = (lost | *cell ^ next, least.min(next));
        *cell = next;
    }
    if least == 0 { Err(candidates.iter().position(|&cell| cell == 0).unwrap_or(0) / SIZE) } else { Ok(lost != 0) }
}
