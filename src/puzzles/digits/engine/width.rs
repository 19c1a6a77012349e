//! The two widths for which the engine and the techniques are compiled.
//!
//! Wider sets slow every loop over them, so a grid uses the narrow ones if it fits. Only narrow grids have cages, signs
//! and the techniques that count lines against regions.

use std::fmt::Debug;

use super::bit_set::{BitSet, Words};
use super::bits::{self, Cells, Digits, HouseSet, MOST_CELLS, MOST_HOUSES};
use crate::puzzles::digits::puzzle::Topology;

/// A type that exists at each width. It lets generic code ask for the narrow form, which the compiler then settles.
pub trait AtWidth {
    type At<W: Width>;
}

pub trait Width: Copy + Debug + Default + 'static {
    /// Cells, a bit each in reading order.
    type Cells: BitSet;
    /// Houses, a bit each in the order of `Houses::list`.
    type HouseSet: BitSet;
    /// An item for each digit, or for each cell of a house.
    type PerDigit<T: Copy + Default>: Copy + Default + AsRef<[T]> + AsMut<[T]>;

    const IS_NARROW: bool;
    const MOST_CELLS: usize;
    const MOST_HOUSES: usize;
    const MOST_DIGITS: usize;
    /// The length of a `table`. It is a power of two, and has room for every cell and then every crossing.
    const SLOTS: usize;

    /// The value itself, if this is the narrow width.
    fn as_narrow<T: AtWidth>(value: &T::At<Self>) -> Option<&T::At<Narrow>>;

    /// Whichever of the two has this width.
    fn pick<'a, T: AtWidth>(narrow: &'a mut T::At<Narrow>, wide: &'a mut T::At<Wide>) -> &'a mut T::At<Self>;

    fn count(digits: Digits) -> usize;

    fn table<T: Copy + Default>() -> impl AsMut<[T]>;

    /// An index into a `table`, in a form that shows the compiler that it is within bounds.
    #[inline(always)]
    fn slot(index: u16) -> usize {
        usize::from(index) % Self::SLOTS
    }

    /// Whether the sets can hold a grid. A grid without houses uses no sets, so it always fits.
    fn holds(topology: &Topology) -> bool {
        topology.house_types().is_empty()
            || topology.rows() * topology.cols() <= Self::MOST_CELLS
                && topology.houses().len() <= Self::MOST_HOUSES
                && usize::from(topology.top_digit()) <= Self::MOST_DIGITS
    }
}

/// Up to 9×9, or any grid without houses.
#[derive(Debug, Clone, Copy, Default)]
pub struct Narrow;

impl Width for Narrow {
    type Cells = Cells;
    type HouseSet = HouseSet;
    type PerDigit<T: Copy + Default> = [T; 9];

    const IS_NARROW: bool = true;
    const MOST_CELLS: usize = MOST_CELLS;
    const MOST_HOUSES: usize = MOST_HOUSES;
    const MOST_DIGITS: usize = 9;
    const SLOTS: usize = 256;

    #[inline(always)]
    fn as_narrow<T: AtWidth>(value: &T::At<Self>) -> Option<&T::At<Narrow>> {
        Some(value)
    }

    fn pick<'a, T: AtWidth>(narrow: &'a mut T::At<Narrow>, _: &'a mut T::At<Wide>) -> &'a mut T::At<Self> {
        narrow
    }

    #[inline(always)]
    fn count(digits: Digits) -> usize {
        bits::count(digits)
    }

    #[inline(always)]
    fn table<T: Copy + Default>() -> impl AsMut<[T]> {
        [T::default(); Self::SLOTS]
    }
}

/// Up to 21×21, and 16 digits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wide;

impl Width for Wide {
    type Cells = Words<7>;
    type HouseSet = Words<3>;
    type PerDigit<T: Copy + Default> = [T; 16];

    const IS_NARROW: bool = false;
    const MOST_CELLS: usize = 448;
    const MOST_HOUSES: usize = 192;
    const MOST_DIGITS: usize = 16;
    const SLOTS: usize = 1024;

    #[inline(always)]
    fn as_narrow<T: AtWidth>(_: &T::At<Self>) -> Option<&T::At<Narrow>> {
        None
    }

    fn pick<'a, T: AtWidth>(_: &'a mut T::At<Narrow>, wide: &'a mut T::At<Wide>) -> &'a mut T::At<Self> {
        wide
    }

    #[inline(always)]
    fn count(digits: Digits) -> usize {
        bits::count(digits) + bits::count(digits >> 9)
    }

    #[inline(always)]
    fn table<T: Copy + Default>() -> impl AsMut<[T]> {
        [T::default(); Self::SLOTS]
    }
}

/// Evaluates `$body` with `$width` standing for the narrower width that holds a topology.
macro_rules! at_width {
    ($topology:expr, $width:ident => $body:expr) => {
        if <$crate::puzzles::digits::engine::Narrow as $crate::puzzles::digits::engine::Width>::holds($topology) {
            type $width = $crate::puzzles::digits::engine::Narrow;
            $body
        } else {
            type $width = $crate::puzzles::digits::engine::Wide;
            $body
        }
    };
}

pub(crate) use at_width;
