//! The table of kinds. A kind is one row here, and one folder beside this file.

pub(super) mod binary;
pub(super) mod bridges;
mod calcudoku;
mod futoshiki;
mod jigsaw;
mod kakuro;
pub(super) mod killer;
pub(super) mod samurai;
pub(super) mod slitherlink;
pub(super) mod star_battle;
mod sudoku;
mod sudoku_x;
mod suguru;
pub(super) mod tracks;
mod windoku;
mod word_search;

#[cfg(feature = "internals")]
mod calibration;
#[cfg(test)]
mod digit_tests;
mod kind;
mod order;
mod puzzle;
mod rungs;
mod spec;
#[cfg(test)]
mod tests;

#[cfg(feature = "internals")]
pub use calibration::marks_grade;
pub use order::Order;
pub use spec::Spec;

use crate::puzzles::Family;

/// Declares `Kind` with a variant for each row.
macro_rules! table {
    ($($(#[doc = $doc:literal])* $variant:ident => $family:expr,)*) => {
        /// A sort of puzzle.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind { $($(#[doc = $doc])* $variant,)* }

        impl Kind {
            pub(crate) const COUNT: usize = [$(Self::$variant,)*].len();
            pub(crate) const ALL: [Self; Self::COUNT] = [$(Self::$variant,)*];

            pub(crate) fn family(self) -> &'static dyn Family {
                match self { $(Self::$variant => &$family,)* }
            }
        }
    };
}

table! {
    /// A Latin square with arithmetic cages.
    Calcudoku => calcudoku::KIND,
    /// Crossing runs of distinct digits with given sums.
    Kakuro => kakuro::KIND,
    /// Sudoku with sum cages in which no digit repeats.
    Killer => killer::KIND,
    /// Rows, columns and boxes, with given digits.
    Sudoku => sudoku::KIND,
    /// Sudoku whose two long diagonals hold every digit too.
    SudokuX => sudoku_x::KIND,
    /// Sudoku with irregular regions in place of its boxes.
    Jigsaw => jigsaw::KIND,
    /// Sudoku with four more, shaded boxes.
    Windoku => windoku::KIND,
    /// A Latin square with signs that say which of two neighbours is the greater.
    Futoshiki => futoshiki::KIND,
    /// Small regions, each holding the digits up to its size, in which equal digits never touch.
    Suguru => suguru::KIND,
    /// Five Sudokus, of which the middle one shares a box with each of the others.
    Samurai => samurai::KIND,
    /// The words of a list, hidden along straight lines in a grid of letters.
    WordSearch => word_search::KIND,
    /// Stars that never touch, with equally many in each row, column and region.
    StarBattle => star_battle::KIND,
    /// Two symbols, with equally many of each in every line and never three alike side by side.
    Binary => binary::KIND,
    /// Train Tracks: one track from A to B, with its cells counted in each row and column.
    Tracks => tracks::KIND,
    /// Islands that are all joined by straight bridges, of which each has its number.
    Bridges => bridges::KIND,
    /// One loop along the grid's lines, which uses so many sides of each numbered cell.
    Slitherlink => slitherlink::KIND,
}
