//! What does the work on the words of a set: plain code, or the processor's vectors.
//!
//! The compiler does not find the vectors in a long run of shifts and masks by itself. So a set carries its unit, and
//! code that is written once over any unit serves both.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

pub const WORD: usize = u64::BITS as usize;

/// Sets of more words are only for puzzles made elsewhere, and for the largest grids. Their operations are called and
/// not inlined, which would take most of the program's size and of the time to compile it.
pub const MOST_INLINED: usize = 8;

pub trait Unit: Copy {
    fn and<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W];

    fn or<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W];

    fn without<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W];

    /// Moves each bit to a higher place.
    fn up<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W];

    fn down<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W];
}

/// Evaluates `$body` with `$unit` as the quickest unit for sets of so many words. As in `with_simd`, whatever the body
/// calls with the unit must be inlined.
macro_rules! with_unit {
    ($words:expr, $unit:ident => $body:expr) => {
        match $crate::puzzles::vectors::Vectors::chosen() {
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Some(vectors) if const { $words % 4 == 0 && $words <= $crate::puzzles::marks::unit::MOST_INLINED } => {
                let $unit = vectors.common();
                $crate::puzzles::vectors::with_simd!(@in $unit, $body)
            }
            _ => {
                let $unit = $crate::puzzles::marks::Plain;
                $body
            }
        }
    };
}

pub(crate) use with_unit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plain;

impl Unit for Plain {
    #[inline(always)]
    fn and<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        word_by_word(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn or<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        word_by_word(a, b, |a, b| a | b)
    }

    #[inline(always)]
    fn without<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        word_by_word(a, b, |a, b| a & !b)
    }

    #[inline(always)]
    fn up<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W] {
        if W > MOST_INLINED { shift_by_call(&words, by as isize) } else { shift_up(words, by) }
    }

    #[inline(always)]
    fn down<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W] {
        if W > MOST_INLINED { shift_by_call(&words, -(by as isize)) } else { shift_down(words, by) }
    }
}

#[inline(always)]
pub fn word_by_word<const W: usize>(a: [u64; W], b: [u64; W], combine: impl Fn(u64, u64) -> u64) -> [u64; W] {
    #[inline(never)]
    fn by_call<const W: usize>(a: &[u64; W], b: &[u64; W], combine: impl Fn(u64, u64) -> u64) -> [u64; W] {
        combined(*a, *b, combine)
    }
    if W > MOST_INLINED { by_call(&a, &b, combine) } else { combined(a, b, combine) }
}

#[inline(always)]
fn combined<const W: usize>(mut a: [u64; W], b: [u64; W], combine: impl Fn(u64, u64) -> u64) -> [u64; W] {
    for at in 0..W {
        a[at] = combine(a[at], b[at]);
    }
    a
}

#[inline(never)]
fn shift_by_call<const W: usize>(words: &[u64; W], by: isize) -> [u64; W] {
    if by < 0 { shift_down(*words, by.unsigned_abs()) } else { shift_up(*words, by.unsigned_abs()) }
}

#[inline(always)]
fn shift_up<const W: usize>(words: [u64; W], by: usize) -> [u64; W] {
    // Most shifts are short, and the words then stay in their registers.
    let (near, bits) = (if by < WORD { words } else { words_down(words, -((by / WORD) as isize)) }, by % WORD);
    combined(near, words_down(near, -1), |own, below| own << bits | below >> 1 >> (WORD - 1 - bits))
}

#[inline(always)]
fn shift_down<const W: usize>(words: [u64; W], by: usize) -> [u64; W] {
    let (near, bits) = (if by < WORD { words } else { words_down(words, (by / WORD) as isize) }, by % WORD);
    combined(near, words_down(near, 1), |own, above| own >> bits | above << 1 << (WORD - 1 - bits))
}

/// Each word takes the place of the one so many below it. There are only zeros beyond either end.
#[inline(always)]
fn words_down<const W: usize>(words: [u64; W], by: isize) -> [u64; W] {
    let mut moved = [0; W];
    for (at, word) in moved.iter_mut().enumerate() {
        *word = words.get(at.wrapping_add_signed(by)).copied().unwrap_or(0);
    }
    moved
}

/// The words must come in fours, as `with_unit` sees to.
impl<S: Simd> Unit for S {
    #[inline(always)]
    fn and<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        by_fours(
            #[inline(always)]
            |at| four(self, &a, at) & four(self, &b, at),
        )
    }

    #[inline(always)]
    fn or<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        by_fours(
            #[inline(always)]
            |at| four(self, &a, at) | four(self, &b, at),
        )
    }

    #[inline(always)]
    fn without<const W: usize>(self, a: [u64; W], b: [u64; W]) -> [u64; W] {
        by_fours(
            #[inline(always)]
            |at| four(self, &a, at) & !four(self, &b, at),
        )
    }

    #[inline(always)]
    fn up<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W] {
        let (near, bits) = (whole_words_moved(self, words, by as isize), (by % WORD) as u32);
        by_fours(
            #[inline(always)]
            |at| {
                let own = four(self, &near, at);
                own << bits | four(self, &near, at.wrapping_sub(1)).slide::<3>(own) >> 1 >> (u64::BITS - 1 - bits)
            },
        )
    }

    #[inline(always)]
    fn down<const W: usize>(self, words: [u64; W], by: usize) -> [u64; W] {
        let (near, bits) = (whole_words_moved(self, words, -(by as isize)), (by % WORD) as u32);
        by_fours(
            #[inline(always)]
            |at| {
                let own = four(self, &near, at);
                own >> bits | own.slide::<1>(four(self, &near, at + 1)) << 1 << (u64::BITS - 1 - bits)
            },
        )
    }
}

/// The part of a shift that moves whole words, which most shifts lack.
#[inline(always)]
fn whole_words_moved<S: Simd, const W: usize>(simd: S, words: [u64; W], by: isize) -> [u64; W] {
    if by.unsigned_abs() < WORD {
        return words;
    }
    std::hint::cold_path();
    let copy: [u64; W] = by_fours(
        #[inline(always)]
        |at| four(simd, &words, at),
    );
    let moved = shift_by_call(&copy, by - by % WORD as isize);
    by_fours(
        #[inline(always)]
        |at| four(simd, &moved, at),
    )
}

/// There are only zeros beyond either end.
#[inline(always)]
fn four<S: Simd, const W: usize>(simd: S, words: &[u64; W], at: usize) -> u64x4<S> {
    match words.as_chunks().0.get(at) {
        Some(four) => u64x4::load_array_ref(simd, four),
        None => u64x4::splat(simd, 0),
    }
}

#[inline(always)]
fn by_fours<S: Simd, const W: usize>(make: impl Fn(usize) -> u64x4<S>) -> [u64; W] {
    let mut words = [0; W];
    for at in 0..W / 4 {
        make(at).store_array(&mut words.as_chunks_mut().0[at]);
    }
    words
}
