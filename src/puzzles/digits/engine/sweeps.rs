//! The sweep for singles in plain code, for processors and grids that `lanes` does not serve.
//!
//! Visiting only the houses that changed does less work but is slower, because each visit mispredicts its branches.
//! A sweep over all houses has none.

use super::bits::{Digits, digits_up_to, settled};
use super::{BitSet, Houses, Width};

/// As `singles::settle`.
pub fn settle_grid<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    let mut before = W::table::<Digits>();
    let before = &mut before.as_mut()[..candidates.len()];
    before.copy_from_slice(candidates);
    Ok(if sweep_to_rest(houses, candidates)? { differences(before, candidates) } else { W::Cells::NONE })
}

fn differences<Set: BitSet>(before: &[Digits], after: &[Digits]) -> Set {
    Set::from_words(|word| {
        let pairs = before.iter().zip(after).skip(64 * word).take(64);
        pairs.enumerate().fold(0, |all, (at, (old, new))| all | u64::from(old != new) << at)
    })
}

/// Sweeps until nothing changes, and says whether anything did.
pub fn sweep_to_rest<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<bool, usize> {
    let mut changed = false;
    loop {
        let (mut both, mut once) = (W::table::<u32>(), W::table::<u32>());
        let (both, once) = (both.as_mut(), once.as_mut());
        both.iter_mut().zip(&*candidates).for_each(|(word, &cell)| *word = Tallies::word(cell));
        for (number, house) in houses.list.iter().enumerate() {
            let mut tallies = Tallies::default();
            house.cells.iter().for_each(|&cell| tallies.add(both[W::slot(cell)]));
            if tallies.faults(house.cells.len()) != 0 {
                return Err(number);
            }
            house.cells.iter().for_each(|&cell| once[W::slot(cell)] |= tallies.once());
        }
        let house_of = |cell: usize| houses.of_cell[cell].first();
        for [a, b] in houses.touching.iter().map(|pair| pair.map(W::slot)) {
            if both[a] & both[b] & Tallies::PLACED != 0 {
                return Err(house_of(a));
            }
            once[a] |= both[b] & Tallies::PLACED;
            once[b] |= both[a] & Tallies::PLACED;
        }
        // A cell outside the squares has no candidate, which would look like a contradiction, so it is given one.
        houses.outside.iter().for_each(|&cell| candidates[usize::from(cell)] = 1);
        let applied = apply(candidates, once);
        houses.outside.iter().for_each(|&cell| candidates[usize::from(cell)] = 0);
        if !applied.map_err(house_of)? {
            return Ok(changed);
        }
        changed = true;
    }
}

/// Two tallies in one: candidates in the low half of each word, placed digits in the high half.
#[derive(Clone, Copy, Default)]
struct Tallies {
    seen: u32,
    repeated: u32,
}

impl Tallies {
    const PLACED: u32 = u32::MAX << 16;

    #[inline(always)]
    fn word(cell: Digits) -> u32 {
        u32::from(cell) | u32::from(settled(cell)) << 16
    }

    #[inline(always)]
    fn add(&mut self, word: u32) {
        self.repeated |= self.seen & word;
        self.seen |= word;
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

/// Narrows each cell by what stands `once` in its houses. Returns whether any changed, or fails with an empty one.
#[inline(always)]
fn apply(candidates: &mut [Digits], once: &[u32]) -> Result<bool, usize> {
    let (mut lost, mut least) = (0, Digits::MAX);
    for (cell, &once) in candidates.iter_mut().zip(once) {
        let lone = *cell & once as Digits;
        let next = if lone != 0 { settled(lone) } else { *cell & !(once >> 16) as Digits | settled(*cell) };
        (lost, least) = (lost | *cell ^ next, least.min(next));
        *cell = next;
    }
    if least == 0 { Err(candidates.iter().position(|&cell| cell == 0).unwrap_or(0)) } else { Ok(lost != 0) }
}
