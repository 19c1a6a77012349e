//! Sets of digits in the lanes of vectors, cut into bytes.
//!
//! A cell travels as two sets: its candidates, and its digit if it is placed. They take two bytes with up to 8 digits,
//! three with up to 12 in a small grid, and otherwise four. All the lanes' first bytes are one plane, their second
//! bytes another.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32, u16x16};

use super::routes::BLOCK;
use crate::puzzles::digits::engine::bits::Digits;

/// A set in each lane. With two planes `high` is a constant 0, so the compiler leaves out all work on it.
#[derive(Clone, Copy)]
pub struct Sets<S: Simd> {
    pub low: u8x32<S>,
    pub high: u8x32<S>,
}

impl<S: Simd> Sets<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self { low: u8x32::splat(simd, 0), high: u8x32::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn load(simd: S, [first, second]: [&[Digits; BLOCK]; 2]) -> Self {
        let (first, second) = (u16x16::load_array_ref(simd, first), u16x16::load_array_ref(simd, second));
        Self { low: first.narrow(second), high: (first >> 8).relaxed_narrow(second >> 8) }
    }

    /// The first sixteen sets, and the others.
    #[inline(always)]
    pub fn joined(self) -> [u16x16<S>; 2] {
        let ((low, next_low), (high, next_high)) = (self.low.widen(), self.high.widen());
        [low | high << 8, next_low | next_high << 8]
    }

    #[inline(always)]
    pub fn are_empty(self) -> mask8x32<S> {
        (self.low | self.high).simd_eq(0)
    }

    /// A bit for each lane that has a digit.
    #[inline(always)]
    pub fn occupied(self) -> u32 {
        !self.are_empty().to_bitmask() as u32
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self { low: self.low & !other.low, high: self.high & !other.high }
    }

    /// These sets in the lanes of `mask`, and `others` in the rest.
    #[inline(always)]
    pub fn where_or(self, mask: mask8x32<S>, others: Self) -> Self {
        Self { low: mask.select(self.low, others.low), high: mask.select(self.high, others.high) }
    }

    /// `bits::settled`, for each lane.
    #[inline(always)]
    pub fn settled(self) -> Self {
        let Self { low, high } = self;
        let is_settled = (low & (low - 1) | high & (high - 1) | low.min(high)).simd_eq(0);
        self.where_or(is_settled, Self::none(low.token()))
    }
}

macro_rules! plane_by_plane {
    ($($operator:ident $method:ident,)*) => {$(
        impl<S: Simd> $operator for Sets<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}

plane_by_plane! {
    BitAnd bitand,
    BitOr bitor,
    BitXor bitxor,
}

#[inline(always)]
pub fn pack<S: Simd, const PLANES: usize>(candidates: Sets<S>, placed: Sets<S>) -> [u8x32<S>; PLANES] {
    // x86 cannot shift single bytes. Shifting pairs does the same here, since no bit leaves its byte.
    let raised: u8x32<S> = (placed.high.bitcast::<u16x16<S>>() << 4).bitcast();
    let all =
        [candidates.low, placed.low, if PLANES == 3 { candidates.high | raised } else { candidates.high }, placed.high];
    *all.first_chunk().expect("there are four planes at most")
}

/// The candidates and the placed digits.
#[inline(always)]
pub fn unpack<S: Simd, const PLANES: usize>(planes: [u8x32<S>; PLANES]) -> (Sets<S>, Sets<S>) {
    let (high, placed_high) = match planes[..] {
        [_, _, both] => (both & 15, (both.bitcast::<u16x16<S>>() >> 4).bitcast::<u8x32<S>>() & 15),
        [_, _, high, placed_high] => (high, placed_high),
        _ => (u8x32::splat(planes[0].token(), 0), u8x32::splat(planes[0].token(), 0)),
    };
    (Sets { low: planes[0], high }, Sets { low: planes[1], high: placed_high })
}
