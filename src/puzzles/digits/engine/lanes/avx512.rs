//! The lanes, in AVX-512 instructions.
#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Cells, Digits, HouseSet, MOST_CELLS, MOST_HOUSES, digits_up_to};

const LANES: usize = 32;
const REGISTERS: usize = MOST_CELLS.div_ceil(LANES);

/// A cell and a house that no grid has. Their lanes stay 0, so they pad the tables.
const NO_CELL: u16 = (REGISTERS * LANES - 1) as u16;
const NO_HOUSE: u16 = MOST_HOUSES as u16;

type Row = [u16; LANES];
type Registers = [__m512i; REGISTERS];

#[derive(Debug)]
pub struct Lanes {
    members: ArrayVec<Row, 9>,
    /// The digits that each house needs.
    wanted: Row,
    /// The cells of each house, as a low and a high word of bits.
    masks: [[u64; LANES]; 2],
    homes: ArrayVec<[Row; REGISTERS], 8>,
    /// For each cell, the others that it touches.
    neighbours: ArrayVec<[Row; REGISTERS], 8>,
}

/// Puts `value` in the first layer of a table that has room for it at `cell`.
fn enter(table: &mut ArrayVec<[Row; REGISTERS], 8>, cell: u16, value: u16, none: u16) -> Option<()> {
    let (register, lane) = (usize::from(cell) / LANES, usize::from(cell) % LANES);
    if table.last().is_none_or(|layer| layer[register][lane] != none) {
        table.try_push([[none; LANES]; REGISTERS]).ok()?;
    }
    table.iter_mut().map(|layer| &mut layer[register][lane]).find(|slot| **slot == none).map(|slot| *slot = value)
}

impl Lanes {
    /// `None` if the processor lacks the instructions, or the grid does not fit.
    pub fn new<'a>(cells: usize, houses: impl Iterator<Item = &'a [u16]>, touching: &[[u16; 2]]) -> Option<Self> {
        if cells > MOST_CELLS || !is_x86_feature_detected!("avx512bw") {
            return None;
        }
        let mut lanes = Self {
            members: ArrayVec::new(),
            wanted: [0; _],
            masks: [[0; _]; _],
            homes: ArrayVec::new(),
            neighbours: ArrayVec::new(),
        };
        for (house, cells) in houses.enumerate() {
            *lanes.wanted[..MOST_HOUSES].get_mut(house)? = digits_up_to(cells.len() as u8);
            for (at, &cell) in cells.iter().enumerate() {
                if at == lanes.members.len() {
                    lanes.members.try_push([NO_CELL; LANES]).ok()?;
                }
                lanes.members[at][house] = cell;
                lanes.masks[usize::from(cell / 64)][house] |= 1 << (cell % 64);
                enter(&mut lanes.homes, cell, house as u16, NO_HOUSE)?;
            }
        }
        for (cell, other) in touching.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            enter(&mut lanes.neighbours, cell, other, NO_CELL)?;
        }
        Some(lanes)
    }

    /// As `singles::settle`.
    #[inline]
    pub fn settle(&self, candidates: &mut [Digits]) -> Result<Cells, usize> {
        // SAFETY: `new` has found the instructions.
        unsafe { self.sweep_to_rest(candidates) }
    }

    /// The houses that have one empty cell, and those with a digit that has one place left.
    #[inline]
    pub fn promising(&self, candidates: &[Digits], placed: &[Digits]) -> [HouseSet; 2] {
        // SAFETY: `new` has found the instructions.
        unsafe { self.survey(candidates, placed) }
    }

    /// Removes `digits` from those of the first 64 candidates that `cells` names, and returns the ones that changed.
    #[inline]
    pub fn strike(&self, candidates: &mut [Digits], cells: u64, digits: Digits) -> u64 {
        // SAFETY: `new` has found the instructions.
        unsafe { strike(candidates, cells, digits) }
    }

    /// As `Houses::meeting`.
    #[inline]
    pub fn meeting(&self, cells: [u64; 2]) -> HouseSet {
        // SAFETY: `new` has found the instructions.
        unsafe { self.test_masks(cells) }
    }

    #[target_feature(enable = "avx512bw")]
    fn test_masks(&self, cells: [u64; 2]) -> HouseSet {
        let eight = |word: usize, at: usize| {
            // SAFETY: both are 64 bytes, of which any value is valid.
            let masks = unsafe { std::mem::transmute::<[u64; 8], __m512i>(self.masks[word].as_chunks().0[at]) };
            _mm512_test_epi64_mask(masks, _mm512_set1_epi64(cells[word] as i64))
        };
        (0..LANES / 8).fold(0, |houses, at| houses | HouseSet::from(eight(0, at) | eight(1, at)) << (8 * at))
    }

    #[target_feature(enable = "avx512bw")]
    fn sweep_to_rest(&self, candidates: &mut [Digits]) -> Result<Cells, usize> {
        let (start, present) = (load(candidates), (1 << candidates.len()) - 1);
        let mut grid = start;
        let outcome = loop {
            let before = match self.sweep(&grid) {
                Ok(next) => std::mem::replace(&mut grid, next),
                Err(house) => break Err(house),
            };
            let empty = present & !differences(&grid, &[_mm512_setzero_si512(); REGISTERS]);
            if empty != 0 {
                break Err(self.home_of(empty));
            }
            if differences(&before, &grid) == 0 {
                break Ok(differences(&start, &grid));
            }
        };
        (0..REGISTERS).for_each(|at| store_register(candidates, at, grid[at]));
        outcome
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn sweep(&self, grid: &Registers) -> Result<Registers, usize> {
        let (mut digits, mut placed) = (Tally::new(), Tally::new());
        for members in &self.members {
            let cells = pick(grid, members);
            digits.add(cells);
            placed.add(settled(cells));
        }
        let faults = _mm512_or_si512(_mm512_andnot_si512(digits.seen, row(&self.wanted)), placed.repeated);
        if any(faults) != 0 {
            return Err(any(faults).trailing_zeros() as usize);
        }
        let written = [settled(grid[0]), settled(grid[1]), settled(grid[2])];
        let [mut lone, mut taken] = [[_mm512_setzero_si512(); REGISTERS]; 2];
        if !self.neighbours.is_empty() {
            for layer in &self.neighbours {
                (0..REGISTERS).for_each(|at| taken[at] = _mm512_or_si512(taken[at], pick(&written, &layer[at])));
            }
            let clashing = cells_where(|at| any(_mm512_and_si512(taken[at], written[at])));
            if clashing != 0 {
                return Err(self.home_of(clashing));
            }
        }
        for layer in &self.homes {
            for at in 0..REGISTERS {
                lone[at] = _mm512_or_si512(lone[at], _mm512_permutexvar_epi16(row(&layer[at]), digits.once()));
                taken[at] = _mm512_or_si512(taken[at], _mm512_permutexvar_epi16(row(&layer[at]), placed.seen));
            }
        }
        let narrowed = |at: usize| {
            let lone = _mm512_and_si512(grid[at], lone[at]);
            let left = _mm512_or_si512(_mm512_andnot_si512(taken[at], grid[at]), written[at]);
            _mm512_mask_mov_epi16(left, any(lone), settled(lone))
        };
        Ok([narrowed(0), narrowed(1), narrowed(2)])
    }

    /// The first house of the first of some cells.
    fn home_of(&self, cells: Cells) -> usize {
        self.homes[0].as_flattened()[cells.trailing_zeros() as usize].into()
    }

    #[target_feature(enable = "avx512bw")]
    fn survey(&self, candidates: &[Digits], placed: &[Digits]) -> [HouseSet; 2] {
        // Above the nine digits, a bit marks the empty cells, so that one tally answers both questions.
        let (cells, empty) = (candidates.len(), _mm512_set1_epi16(i16::MIN));
        let (candidates, placed) = (load(candidates), load(placed));
        let open = |at: usize| {
            let digits = _mm512_xor_si512(candidates[at], placed[at]);
            _mm512_mask_add_epi16(digits, within(cells, at) & !any(placed[at]), digits, empty)
        };
        let (grid, mut tally) = ([open(0), open(1), open(2)], Tally::new());
        self.members.iter().for_each(|members| tally.add(pick(&grid, members)));
        [any(_mm512_and_si512(empty, tally.once())), any(_mm512_andnot_si512(empty, tally.once()))]
    }
}

#[target_feature(enable = "avx512bw")]
fn strike(candidates: &mut [Digits], cells: u64, digits: Digits) -> u64 {
    let (digits, mut changed) = (_mm512_set1_epi16(digits as i16), 0);
    for at in 0..2 {
        let old = load_register(candidates, at);
        let holding = _mm512_mask_test_epi16_mask((cells >> (at * LANES)) as u32, old, digits);
        store_register(candidates, at, _mm512_mask_mov_epi16(old, holding, _mm512_andnot_si512(digits, old)));
        changed |= u64::from(holding) << (at * LANES);
    }
    changed
}

/// `bits::Tally`, for each lane.
struct Tally {
    seen: __m512i,
    repeated: __m512i,
}

impl Tally {
    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn new() -> Self {
        Self { seen: _mm512_setzero_si512(), repeated: _mm512_setzero_si512() }
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn add(&mut self, digits: __m512i) {
        self.repeated = _mm512_or_si512(self.repeated, _mm512_and_si512(self.seen, digits));
        self.seen = _mm512_or_si512(self.seen, digits);
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn once(&self) -> __m512i {
        _mm512_andnot_si512(self.repeated, self.seen)
    }
}

/// The lanes that are not 0.
#[inline]
#[target_feature(enable = "avx512bw")]
fn any(lanes: __m512i) -> u32 {
    _mm512_test_epi16_mask(lanes, lanes)
}

/// `bits::settled`, for each lane.
#[inline]
#[target_feature(enable = "avx512bw")]
fn settled(cells: __m512i) -> __m512i {
    _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(cells, _mm512_sub_epi16(cells, _mm512_set1_epi16(1))), cells)
}

/// The cells with these numbers. One instruction picks from two registers at most.
#[inline]
#[target_feature(enable = "avx512bw")]
fn pick(grid: &Registers, numbers: &Row) -> __m512i {
    let numbers = row(numbers);
    let in_third = _mm512_test_epi16_mask(numbers, _mm512_set1_epi16(2 * LANES as i16));
    _mm512_mask_permutexvar_epi16(_mm512_permutex2var_epi16(grid[0], numbers, grid[1]), in_third, numbers, grid[2])
}

#[inline(always)]
fn cells_where(lanes: impl Fn(usize) -> u32) -> Cells {
    Cells::from(lanes(0)) | Cells::from(lanes(1)) << LANES | Cells::from(lanes(2)) << (2 * LANES)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn differences(a: &Registers, b: &Registers) -> Cells {
    cells_where(|at| _mm512_cmpneq_epi16_mask(a[at], b[at]))
}

#[inline(always)]
fn row(row: &Row) -> __m512i {
    // SAFETY: both are 64 bytes, of which any value is valid.
    unsafe { std::mem::transmute(*row) }
}

/// The lanes of a register that lie within so many cells.
#[inline(always)]
fn within(cells: usize, register: usize) -> u32 {
    ((1u64 << cells.saturating_sub(register * LANES).min(LANES)) - 1) as u32
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn load(cells: &[Digits]) -> Registers {
    [load_register(cells, 0), load_register(cells, 1), load_register(cells, 2)]
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn load_register(cells: &[Digits], at: usize) -> __m512i {
    // SAFETY: the mask keeps to the slice, and memory outside a mask is not touched.
    unsafe { _mm512_maskz_loadu_epi16(within(cells.len(), at), cells.as_ptr().wrapping_add(at * LANES).cast()) }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn store_register(cells: &mut [Digits], at: usize, register: __m512i) {
    let (place, mask) = (cells.as_mut_ptr().wrapping_add(at * LANES), within(cells.len(), at));
    // SAFETY: as in `load_register`.
    unsafe { _mm512_mask_storeu_epi16(place.cast(), mask, register) }
}
