//! The rungs of the ladder, from the easiest up.

use std::fmt;

use crate::puzzles::digits::puzzle::Topology;
use crate::puzzles::{Band, Rung};

macro_rules! techniques {
    ($($variant:ident $name:literal $band:ident $summary:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($variant,)* }

        impl Technique {
            pub const COUNT: usize = [$($name,)*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant,)*];
        }

        pub static RUNGS: [Rung; Technique::COUNT] = [$(Rung { name: $name, band: Band::$band, summary: $summary },)*];
    };
}

techniques! {
    LastCell "last-cell" Kids "the last empty cell of a house, cage or run",
    BoxSingle "box-single" Kids "a digit with one place left in a box or another compact house",
    SoleSet "sole-set" Kids "an arithmetic cage that only one set of digits can make",
    LineSingle "line-single" Easy "a digit with one place left in a row, column or diagonal",
    NakedSingle "naked-single" Easy "a cell with one digit left",
    Sign "sign" Easy "a digit too large or too small for one sign",
    SignChain "sign-chain" Easy "a digit that leaves too little room for a chain of signs",
    SumBounds "sum-bounds" Easy "a digit too large or too small for its sum",
    SoleCombination "sole-combination" Easy "a sum that only one combination can complete",
    CageDigits "cage-digits" Easy "a digit in no filling of an arithmetic cage",
    CageFit "cage-fit" Easy "which digit fits which cell, in a cage with a dozen fillings or fewer",
    SignRange "sign-range" Medium "a sign against the least or the most that its other cell can still be",
    SumCombination "sum-combination" Medium "the combinations of a sum that its cells still allow",
    CageSift "cage-sift" Medium "which digit fits which cell, in a cage with more fillings",
    BoxLine "box-line" Medium "a digit confined to where a box and a line, or two other houses, cross",
    Touch "touch" Medium "a cell that touches every place left for a digit in a region",
    HiddenHouse "hidden-house" Medium "cells that hold every digit because the houses around them do",
    CageLine "cage-line" Medium "a digit that a cage must put in one row, column or box",
    InnieOutie "innie-outie" Medium "one cell from the total of a row, column or box",
    NakedPair "naked-pair" Hard "two cells of a house with the same two digits",
    HiddenPair "hidden-pair" Hard "two digits with the same two places in a house",
    Crossover "crossover" Hard "a cell that sees every place left for a digit in a house",
    Leftovers "leftovers" Hard "the cells that stick out of some lines hold the same digits as those that stick in",
    RunMatching "run-matching" Hard "which digit fits which cell of a sum, over all its combinations",
    LineCage "line-cage" Hard "a digit that a house can only get from one cage",
    NakedTriple "naked-triple" Hard "three cells of a house with three digits between them",
    HiddenTriple "hidden-triple" Hard "three digits with three places between them in a house",
    SignSubset "sign-subset" Hard "a cell above or below several cells of one line, which need different digits",
    TouchSubset "touch-subset" Hard "cells that all touch or share a region, with as many digits between them",
    AreaSum "area-sum" Hard "one cell from the across and down totals of an area",
    RegionSum "region-sum" Hard "innies and outies of several cells or several houses",
    LineParity "line-parity" Hard "odd or even, from the total of a house",
    LineProduct "line-product" Hard "a cage's share of the product of a house",
    LineSum "line-sum" Hard "a cage's share of the total of a house",
    CagePair "cage-pair" Hard "a filling that leaves none for another cage or cell in the house",
    XWing "x-wing" Expert "a digit confined to the same two places in two lines",
    Swordfish "swordfish" Expert "a digit confined to the same three places in three lines",
    XyWing "xy-wing" Expert "a two-digit cell that forces the same digit into one of two others",
    XyzWing "xyz-wing" Expert "a three-digit cell that takes a digit or forces it into one of two others",
    NakedQuad "naked-quad" Expert "four cells of a house with four digits between them",
    HiddenQuad "hidden-quad" Expert "four digits with four places between them in a house",
    InnieDifference "innie-difference" Expert "the difference between the innies and the outies of some houses",
    LargeRegion "large-region" Expert "innies and outies of four or five boxes, or five cells of them",
    AreaCut "area-cut" Expert "two cells from the across and down totals of an area",
    TurbotFish "turbot-fish" Expert "a digit with two places in each of two houses: a skyscraper or a kite",
    GroupedTurbot "grouped-turbot" Expert "the same with more places in one house: an empty rectangle or a finned X-wing",
    WWing "w-wing" Expert "two cells with the same two digits, which cannot both take one of them",
    SimpleColouring "simple-colouring" Expert "the places that take turns to hold a digit, marked in two colours",
    CageTriple "cage-triple" Expert "a filling that leaves none for two other cages or cells in the house together",
    CageCrossing "cage-crossing" Expert "a filling that leaves none for a cage or cell that it sees through several houses",
    RunCrossing "run-crossing" Expert "the four cells where two runs cross two others",
    Chain "chain" Expert "a short line of forced digits that contradicts its start",
}

impl Technique {
    /// `None` for a rung of another family.
    pub fn of(rung: &Rung) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| std::ptr::eq(technique.rung(), rung))
    }

    pub fn rung(self) -> &'static Rung {
        &RUNGS[self as usize]
    }

    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        self.rung().name
    }

    /// Whether its steps write digits in, where the others remove candidates.
    pub fn places_digits(self) -> bool {
        self <= Self::NakedSingle && self != Self::SoleSet
    }

    pub(crate) fn is_naked_subset(self) -> bool {
        matches!(self, Self::NakedPair | Self::NakedTriple | Self::NakedQuad)
    }

    /// The smallest house that can need it. In a smaller one, a lower rung finds the same on the remaining cells.
    pub fn smallest_house(self) -> u8 {
        match self {
            Self::HiddenQuad => 9,
            Self::NakedQuad => 8,
            Self::HiddenTriple => 7,
            Self::NakedTriple | Self::Swordfish => 6,
            Self::HiddenPair => 5,
            _ => 1,
        }
    }

    /// Roughly what a look for it costs, in sixteenths of a unit of work.
    pub fn work_per_cell(self) -> u64 {
        match self {
            Self::Chain => 128,
            Self::LargeRegion | Self::CageTriple | Self::CageCrossing | Self::RunCrossing => 48,
            _ if self >= Self::NakedPair => 8,
            _ => 1,
        }
    }

    /// The band in any grid but a small square.
    pub fn usual_band(self) -> Band {
        self.rung().band
    }

    /// In a square of up to 6×6, every single and every one sign is plain to see.
    pub fn band(self, topology: &Topology) -> Band {
        let is_small = topology.top_digit() <= 6 && !topology.squares().is_empty();
        if is_small && self <= Self::Sign { Band::Kids } else { self.usual_band() }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
