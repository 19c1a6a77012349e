//! Sets of marks, and what is known of each mark.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

use super::unit::{Plain, Unit, WORD, word_by_word};
use crate::puzzles::Rng;

/// Runs some code with `$width` as the fewest words that hold so many marks. The code is compiled for each of the
/// listed widths, of which the last must hold any number that it is given.
macro_rules! at_width {
    ($marks:expr, $width:ident => $body:expr) => { at_width!($marks, $width in [2, 4, 16] => $body) };
    ($marks:expr, $width:ident in [$words:literal] => $body:expr) => {{
        const $width: usize = $words;
        $body
    }};
    ($marks:expr, $width:ident in [$words:literal, $($wider:literal),+] => $body:expr) => {
        match $marks <= 64 * $words {
            true => at_width!($marks, $width in [$words] => $body),
            false => at_width!($marks, $width in [$($wider),+] => $body),
        }
    };
}

pub(crate) use at_width;

/// A bit for each mark, in `W` words. Each kind numbers its own cells or edges from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marks<const W: usize, U = Plain>([u64; W], U);

impl<const W: usize, U: Unit> Marks<W, U> {
    /// The same marks, for another unit to work on.
    #[inline(always)]
    pub fn on<Other: Unit>(self, unit: Other) -> Marks<W, Other> {
        Marks(self.0, unit)
    }

    /// Adds to the number of each mark, or takes from it.
    #[inline(always)]
    pub fn moved(self, by: isize) -> Self {
        if by < 0 { self >> by.unsigned_abs() } else { self << by.unsigned_abs() }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn unit(self) -> U {
        self.1
    }
}

impl<const W: usize> Marks<W> {
    pub const NONE: Self = Self([0; W], Plain);
    pub const ALL: Self = Self([!0; W], Plain);

    #[inline]
    pub fn only(mark: usize) -> Self {
        Self(std::array::from_fn(|at| u64::from(at == mark / WORD) << (mark % WORD)), Plain)
    }

    #[inline]
    pub fn has(&self, mark: usize) -> bool {
        self.0[mark / WORD] >> (mark % WORD) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, mark: usize) {
        self.0[mark / WORD] |= 1 << (mark % WORD);
    }

    /// It takes no branch, which the processor could seldom predict.
    #[inline]
    pub fn toggle_if(&mut self, mark: usize, condition: bool) {
        self.0[mark / WORD] ^= u64::from(condition) << (mark % WORD);
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(at * WORD + self.0[at].trailing_zeros() as usize)
    }

    /// Its marks, from the lowest.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let mark = at * WORD + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(mark)
        })
    }

    /// One of its marks, at random.
    #[inline]
    pub fn pick(self, rng: &mut Rng) -> Option<usize> {
        self.iter().nth(rng.below(self.len()))
    }
}

impl<const W: usize> FromIterator<usize> for Marks<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(marks: I) -> Self {
        let mut set = Self::NONE;
        marks.into_iter().for_each(|mark| set.insert(mark));
        set
    }
}

impl<const W: usize, U: Unit> BitAnd for Marks<W, U> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.1.and(self.0, other.0), self.1)
    }
}

impl<const W: usize, U: Unit> BitOr for Marks<W, U> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.1.or(self.0, other.0), self.1)
    }
}

impl<const W: usize, U: Unit> BitOrAssign for Marks<W, U> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitXor for Marks<W> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(word_by_word(self.0, other.0, |a, b| a ^ b), Plain)
    }
}

impl<const W: usize, U: Unit> Sub for Marks<W, U> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.1.without(self.0, other.0), self.1)
    }
}

/// Adds to the number of each mark.
impl<const W: usize, U: Unit> Shl<usize> for Marks<W, U> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        Self(self.1.up(self.0, by), self.1)
    }
}

/// Takes from the number of each mark.
impl<const W: usize, U: Unit> Shr<usize> for Marks<W, U> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        Self(self.1.down(self.0, by), self.1)
    }
}

/// The marks that are known to be yes, and those known to be no. It also holds what a deduction adds to them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State<const W: usize> {
    pub yes: Marks<W>,
    pub no: Marks<W>,
}

impl<const W: usize> State<W> {
    pub const BLANK: Self = Self { yes: Marks::NONE, no: Marks::NONE };

    #[inline]
    pub fn all(marks: Marks<W>, value: bool) -> Self {
        if value { Self { yes: marks, ..Self::BLANK } } else { Self { no: marks, ..Self::BLANK } }
    }

    #[inline]
    pub fn with_value(&self, value: bool) -> Marks<W> {
        if value { self.yes } else { self.no }
    }

    #[inline]
    pub fn known(&self) -> Marks<W> {
        self.yes | self.no
    }

    /// What it says of these marks alone.
    #[inline]
    pub fn within(&self, marks: Marks<W>) -> Self {
        Self { yes: self.yes & marks, no: self.no & marks }
    }
}

impl<const W: usize> BitAnd for State<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { yes: self.yes & other.yes, no: self.no & other.no }
    }
}

impl<const W: usize> BitOr for State<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { yes: self.yes | other.yes, no: self.no | other.no }
    }
}

impl<const W: usize> BitOrAssign for State<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Sub for State<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { yes: self.yes - other.yes, no: self.no - other.no }
    }
}

#[cfg(test)]
mod tests {
    use super::Marks;
    use crate::puzzles::Rng;
    use crate::puzzles::marks::{Plain, Unit, with_unit};

    fn check_against_lists<const W: usize>(unit: impl Unit) {
        let (mut rng, end) = (Rng::derive(&["shifts"]), 64 * W);
        for by in 0..end {
            let [a, b] = [(); 2].map(|()| Vec::from_iter((0..end).filter(|_| rng.percent(30))));
            let [set, other] = [&a, &b].map(|marks| Marks::<W>::from_iter(marks.iter().copied()).on(unit));
            let (listed, all) = (|set: Marks<W, _>| set.on(Plain).iter(), || a.iter().copied());
            assert!(listed(set << by).eq(all().map(|mark| mark + by).filter(|&mark| mark < end)));
            assert!(listed(set >> by).eq(all().filter_map(|mark| mark.checked_sub(by))));
            assert!(listed(set & other).eq(all().filter(|mark| b.contains(mark))));
            assert!(listed(set - other).eq(all().filter(|mark| !b.contains(mark))));
            assert!(listed(set | other).eq((0..end).filter(|mark| a.contains(mark) || b.contains(mark))));
        }
    }

    #[test]
    fn sets_shift_and_combine_as_lists_of_numbers_do_on_every_unit() {
        check_against_lists::<4>(Plain);
        check_against_lists::<12>(Plain);
        with_unit!(4, unit => check_against_lists::<4>(unit));
        with_unit!(8, unit => check_against_lists::<8>(unit));
    }
}
