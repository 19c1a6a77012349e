//! The table of kinds. A kind is one row here, and one folder beside this file.

mod calcudoku;
mod futoshiki;
mod jigsaw;
mod kakuro;
pub(super) mod killer;
pub(super) mod samurai;
mod sudoku;
mod sudoku_x;
mod suguru;
mod windoku;
mod word_search;

#[cfg(test)]
mod digit_tests;
mod kind;
mod order;
mod spec;
#[cfg(test)]
mod tests;
#[cfg(test)]
#[path = "../../../tests/toy/kind.rs"]
mod toy;

pub use order::Order;
pub use spec::Spec;

use crate::puzzles::Family;

/// Declares `Kind` with a variant for each row.
macro_rules! table {
    ($($(#[doc = $doc:literal])* $(#[cfg($only:meta)])? $variant:ident => $family:expr,)*) => {
        /// A sort of puzzle.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind { $($(#[doc = $doc])* $(#[cfg($only)])? $variant,)* }

        impl Kind {
            pub(crate) const COUNT: usize = [$($(#[cfg($only)])? Self::$variant,)*].len();
            pub(crate) const ALL: [Self; Self::COUNT] = [$($(#[cfg($only)])? Self::$variant,)*];

            pub(crate) fn family(self) -> &'static dyn Family {
                match self { $($(#[cfg($only)])? Self::$variant => &$family,)* }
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
    /// A kind that shows the unit tests how little a family needs.
    #[cfg(test)]
    Toy => toy::KIND,
}
