//! Sets of marks, and what is known of each mark.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

use crate::puzzles::Rng;

const WORD: usize = u64::BITS as usize;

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
pub struct Marks<const W: usize>([u64; W]);

impl<const W: usize> Marks<W> {
    pub const NONE: Self = Self([0; W]);
    pub const ALL: Self = Self([!0; W]);

    #[inline]
    pub fn only(mark: usize) -> Self {
        Self(std::array::from_fn(|at| u64::from(at == mark / WORD) << (mark % WORD)))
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

    /// Adds to the number of each mark, or takes from it.
    #[inline(always)]
    pub fn moved(self, by: isize) -> Self {
        if by < 0 { self >> by.unsigned_abs() } else { self << by.unsigned_abs() }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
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

    #[inline(always)]
    fn with_each(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for at in 0..W {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }

    /// Each word takes the place of the one so many below it. There are only zeros beyond either end.
    #[inline(always)]
    fn words_down(self, by: isize) -> Self {
        let mut moved = Self::NONE;
        for at in 0..W {
            moved.0[at] = self.0.get(at.wrapping_add_signed(by)).copied().unwrap_or(0);
        }
        moved
    }
}

impl<const W: usize> FromIterator<usize> for Marks<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(marks: I) -> Self {
        let mut set = Self::NONE;
        marks.into_iter().for_each(|mark| set.insert(mark));
        set
    }
}

impl<const W: usize> BitAnd for Marks<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.with_each(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for Marks<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.with_each(other, |a, b| a | b)
    }
}

impl<const W: usize> BitOrAssign for Marks<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitXor for Marks<W> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.with_each(other, |a, b| a ^ b)
    }
}

impl<const W: usize> Sub for Marks<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.with_each(other, |a, b| a & !b)
    }
}

/// Adds to the number of each mark.
impl<const W: usize> Shl<usize> for Marks<W> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        // Most shifts are short, and the words then stay in their registers.
        let (near, bits) = (if by < WORD { self } else { self.words_down(-((by / WORD) as isize)) }, by % WORD);
        near.with_each(near.words_down(-1), |own, below| own << bits | below >> 1 >> (WORD - 1 - bits))
    }
}

/// Takes from the number of each mark.
impl<const W: usize> Shr<usize> for Marks<W> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        let (near, bits) = (if by < WORD { self } else { self.words_down((by / WORD) as isize) }, by % WORD);
        near.with_each(near.words_down(1), |own, above| own >> bits | above << 1 << (WORD - 1 - bits))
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

    #[test]
    fn a_shift_moves_every_mark_and_drops_those_that_leave_the_set() {
        let mut rng = Rng::derive(&["shifts"]);
        for by in 0..256 {
            let marks = Vec::from_iter((0..256).filter(|_| rng.percent(30)));
            let set = Marks::<4>::from_iter(marks.iter().copied());
            assert!((set << by).iter().eq(marks.iter().map(|mark| mark + by).filter(|&mark| mark < 256)));
            assert!((set >> by).iter().eq(marks.iter().filter_map(|mark| mark.checked_sub(by))));
        }
    }
}
