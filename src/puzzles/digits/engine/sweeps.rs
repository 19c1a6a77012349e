//! The sweeps for singles that any processor can run.
//!
//! Visiting only the houses that changed does less work but is slower, because each visit mispredicts its branches.
//! A sweep over all houses has none. For a square with only lines and boxes there is a second form of it, whose shape
//! is known at compile time, so that it unrolls and vectorises.

use super::bits::{Cells, Digits, digits_up_to, settled};
use super::tiles::TileCells;
use super::{BitSet, Houses, Width};

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn settle_grid<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<W::Cells, usize> {
    let mut before = W::table::<Digits>();
    let before = &mut before.as_mut()[..candidates.len()];
    before.copy_from_slice(candidates);
    Ok(if settle_any_shape(houses, candidates)? { differences(before, candidates) } else { W::Cells::NONE })
}

#[inline(always)]
fn differences<Set: BitSet>(before: &[Digits], after: &[Digits]) -> Set {
    let mut words = [0; 8];
    for (at, (old, new)) in before.chunks(32).zip(after.chunks(32)).enumerate() {
        let differing =
            (0..old.len().min(new.len())).fold(0, |all, cell| all | u32::from(old[cell] != new[cell]) << cell);
        words[at / 2] |= u64::from(differing) << (at % 2 * 32);
    }
    Set::from_words(|word| words[word])
}

#[inline(always)]
fn settle_any_shape<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<bool, usize> {
    match houses.plain_shape {
        Some((16, 4, 4)) if !W::IS_NARROW => settle_shape::<16, 4, 4>(candidates),
        Some((12, 3, 4)) if !W::IS_NARROW => settle_shape::<12, 3, 4>(candidates),
        _ if !W::IS_NARROW => settle_listed(houses, candidates),
        Some((9, 3, 3)) => settle_shape::<9, 3, 3>(candidates),
        Some((8, 2, 4)) => settle_shape::<8, 2, 4>(candidates),
        Some((6, 2, 3)) => settle_shape::<6, 2, 3>(candidates),
        Some((4, 2, 2)) => settle_shape::<4, 2, 2>(candidates),
        Some((9, 0, 0)) => settle_shape::<9, 0, 0>(candidates),
        Some((8, 0, 0)) => settle_shape::<8, 0, 0>(candidates),
        Some((7, 0, 0)) => settle_shape::<7, 0, 0>(candidates),
        Some((6, 0, 0)) => settle_shape::<6, 0, 0>(candidates),
        Some((5, 0, 0)) => settle_shape::<5, 0, 0>(candidates),
        Some((4, 0, 0)) => settle_shape::<4, 0, 0>(candidates),
        Some((3, 0, 0)) => settle_shape::<3, 0, 0>(candidates),
        _ => settle_listed(houses, candidates),
    }
}

/// The general sweep, which reads each house's cells from its list.
#[inline(never)]
pub fn settle_listed<W: Width>(houses: &Houses<W>, candidates: &mut [Digits]) -> Result<bool, usize> {
    let mut changed = false;
    loop {
        let (mut both, mut once) = (W::table::<u32>(), W::table::<u32>());
        let (both, once) = (both.as_mut(), once.as_mut());
        both.iter_mut().zip(&*candidates).for_each(|(word, &cell)| *word = Tallies::word(cell));
        for (number, house) in houses.list.iter().enumerate() {
            let mut tallies = Tallies::default();
            house.cells.iter().for_each(|&cell| tallies.merge(Tallies { seen: both[W::slot(cell)], repeated: 0 }));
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

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn settle_tile(cells: &mut TileCells) -> Result<Cells, usize> {
    let before = *cells;
    settle_shape::<9, 3, 3>(cells).map(|_| differences(&before, cells))
}

#[inline(always)]
fn sweep<const SIZE: usize, const TALL: usize, const WIDE: usize>(candidates: &mut [Digits]) -> Result<bool, usize> {
    let mut both = [[0u32; SIZE]; SIZE];
    let both = both.as_flattened_mut();
    for (word, &cell) in both.iter_mut().zip(&*candidates) {
        *word = Tallies::word(cell);
    }
    let box_of = |row: usize, col: usize| row / TALL.max(1) * TALL + col / WIDE.max(1);
    let [mut rows, mut cols, mut boxes] = [[Tallies::default(); SIZE]; 3];
    for row in 0..SIZE {
        let cell = |col: usize| Tallies { seen: both[row * SIZE + col], repeated: 0 };
        // These are plain loops, since an iterator's methods may stay out of line and so lose the vector instructions.
        for (col, tallies) in cols.iter_mut().enumerate() {
            tallies.merge(cell(col));
        }
        if WIDE == 0 {
            for col in 0..SIZE {
                rows[row].merge(cell(col));
            }
        }
        for stack in 0..TALL {
            let mut segment = Tallies::default();
            for col in 0..WIDE {
                segment.merge(cell(stack * WIDE + col));
            }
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
    apply(candidates, both).map_err(|cell| cell / SIZE)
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
