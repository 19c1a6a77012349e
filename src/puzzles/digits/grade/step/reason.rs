//! Why a step holds.

use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};

use crate::puzzles::digits::engine::bits::{Cells, Digits, HouseSet, digit, members, ones};
use crate::puzzles::digits::engine::{HiddenHouse, Leftovers, Strength};

/// The most digits that a chain may force after its start. More would leave fewer puzzles beyond the ladder, and
/// bring expert nearer to guessing.
pub const LONGEST_CHAIN: usize = 4;

/// A cell's index and one of its digits.
pub type Candidate = (u16, u8);

/// Some cells of one house, a bit for each place in its list.
pub type Positions = u16;

/// A cell, and 1 if its digit is added or -1 if it is taken away.
pub type Term = (u16, i32);

/// A person weighs no more cells than these against each other.
pub const MOST_TERMS: usize = 3;

pub type Terms = ArrayVec<Term, MOST_TERMS>;

/// The facts behind a step. Houses, cages and cells are indexes into the model.
#[derive(Debug, Clone)]
pub enum Reason {
    /// A single, seen in this house.
    House(usize),
    /// A cell with one candidate.
    Cell,
    /// The last cell of this cage.
    Cage(usize),
    /// One cage or run alone. `sifted` counts the combinations or fillings that a person goes through.
    Fillings {
        cage: usize,
        sifted: u32,
    },
    /// All that a reader sees in one cage or run at a good look. Only a story has these.
    Reading {
        cage: usize,
        strength: Strength,
        /// Roughly how many sets of digits the reader must list, and the digits in those sets.
        choices: usize,
        listed: Digits,
    },
    BoxLine {
        within: usize,
        crossing: usize,
        digits: Digits,
    },
    /// The house has `digits` already, or else one place for them.
    HiddenHouse {
        house: HiddenHouse,
        digits: Digits,
        has_them: bool,
    },
    /// Each cell that loses the digit sees every place that the house has for it.
    Crossover {
        house: usize,
        digit: u8,
    },
    Leftovers(Leftovers),
    /// Signs lead from the first cell to the last, which can go no further than `limit`.
    Signs {
        cells: ArrayVec<u16, 9>,
        /// Whether the first cell is the least.
        rising: bool,
        limit: u8,
    },
    /// Signs lead from one cell to these of a house. They hold `digit` between them, or else just differ.
    SignSubset {
        house: usize,
        places: Positions,
        rising: bool,
        digit: Option<u8>,
    },
    /// Cells that must all differ, and as many digits.
    TouchSubset {
        cells: ArrayVec<u16, 4>,
        digits: Digits,
    },
    CageLine {
        cage: usize,
        house: usize,
        digits: Digits,
    },
    /// `cells` are the open cells inside or outside these houses that no whole cage accounts for.
    Remainder {
        houses: HouseSet,
        cells: Cells,
        outside: bool,
        sum: i32,
    },
    /// The innies of these houses less their outies come to `total`.
    Difference {
        houses: HouseSet,
        terms: Terms,
        total: i32,
    },
    /// The across totals of these runs less their down totals leave `total` for the cells that lead out of them.
    Area {
        runs: Vec<u16>,
        terms: Terms,
        total: i32,
    },
    /// The first cage or cell must leave the second a filling.
    Crossing {
        cages: [Option<usize>; 2],
        cells: [Cells; 2],
    },
    /// Clockwise from the top left. Each run holds the corner at its place and the next.
    Ring {
        corners: [usize; 4],
        runs: [usize; 4],
    },
    Subset {
        house: usize,
        places: Positions,
        digits: Digits,
    },
    /// The rest of the house leaves these cells, all of one cage, only what `share` says.
    Share {
        house: usize,
        cells: Cells,
        share: Share,
    },
    Fish {
        digit: u8,
        lines: ArrayVec<u8, 3>,
        crossed: ArrayVec<u8, 3>,
    },
    /// Each pincer comes with the digit that it shares with the pivot. Its other candidate is `digit`.
    Wing {
        pivot: usize,
        pincers: [Candidate; 2],
        digit: u8,
    },
    /// The two cells cannot both be `bridge`, which would leave the house no place for it.
    WWing {
        cells: [usize; 2],
        house: usize,
        bridge: u8,
        digit: u8,
    },
    /// The first house has the digit at `end` or at `base`, and `base` leaves the second house only the places `left`.
    Turbot {
        digit: u8,
        houses: [usize; 2],
        end: usize,
        base: usize,
        left: Positions,
    },
    Colours {
        digit: u8,
        colours: Box<[Vec<u16>; 2]>,
    },
    /// The start, then what it forces in turn, as far as that fits.
    Chain {
        links: ArrayVec<Candidate, { LONGEST_CHAIN + 1 }>,
        length: usize,
    },
}

impl Reason {
    /// The cage whose cells are all that the step rests on.
    pub fn cage(&self) -> Option<usize> {
        match *self {
            Self::Cage(cage)
            | Self::Fillings { cage, .. }
            | Self::Reading { cage, .. }
            | Self::CageLine { cage, .. } => Some(cage),
            _ => None,
        }
    }

    /// The cages or runs that the step reads.
    pub fn cages(&self) -> Vec<usize> {
        match *self {
            Self::Crossing { cages, .. } => cages.into_iter().flatten().collect(),
            Self::Area { ref runs, .. } => runs.iter().map(|&run| run.into()).collect(),
            Self::Ring { runs, .. } => runs.into(),
            _ => self.cage().into_iter().collect(),
        }
    }

    /// The houses in which the step is seen.
    pub fn houses(&self) -> SmallVec<[usize; 4]> {
        match *self {
            Self::House(house)
            | Self::BoxLine { within: house, .. }
            | Self::Crossover { house, .. }
            | Self::SignSubset { house, .. }
            | Self::Subset { house, .. }
            | Self::Share { house, .. } => smallvec![house],
            Self::Turbot { houses, .. } => houses.into_iter().collect(),
            Self::Remainder { houses, .. }
            | Self::Difference { houses, .. }
            | Self::HiddenHouse { house: HiddenHouse { whole: houses, .. }, .. }
            | Self::Leftovers(Leftovers { lines: houses, .. }) => ones(houses).collect(),
            Self::Fish { ref lines, .. } => lines.iter().map(|&line| line.into()).collect(),
            _ => SmallVec::new(),
        }
    }

    /// The cells of a pattern that lies in no one house or cage, from the one that a reader starts at.
    pub fn cells(&self) -> Vec<usize> {
        match *self {
            Self::Wing { pivot, pincers: [(a, _), (b, _)], .. } => vec![pivot, a.into(), b.into()],
            Self::WWing { cells, .. } => cells.into(),
            Self::TouchSubset { ref cells, .. } => cells.iter().map(|&cell| cell.into()).collect(),
            Self::Colours { ref colours, .. } => colours.iter().flatten().map(|&cell| cell.into()).collect(),
            Self::Chain { ref links, .. } => links.iter().map(|link| link.0.into()).collect(),
            Self::HiddenHouse { house, .. } => members(house.mask).collect(),
            _ => Vec::new(),
        }
    }

    /// The digits that the pattern is made of. `None` if it is about sums or signs, and so about any digits.
    pub fn digits(&self) -> Option<Digits> {
        match *self {
            Self::BoxLine { digits, .. }
            | Self::HiddenHouse { digits, .. }
            | Self::TouchSubset { digits, .. }
            | Self::CageLine { digits, .. }
            | Self::Subset { digits, .. }
            | Self::Share { share: Share::Including(digits), .. } => Some(digits),
            Self::Crossover { digit: value, .. }
            | Self::Fish { digit: value, .. }
            | Self::Wing { digit: value, .. }
            | Self::WWing { digit: value, .. }
            | Self::Turbot { digit: value, .. }
            | Self::Colours { digit: value, .. } => Some(digit(value)),
            Self::Chain { ref links, .. } => Some(digit(links[0].1)),
            _ => None,
        }
    }
}

/// What the rest of a house asks of the cells that one cage has in it.
#[derive(Debug, Clone, Copy)]
pub enum Share {
    /// These digits, which have no other place in the house.
    Including(Digits),
    /// A total that is odd or even, as the house needs.
    Parity,
    /// What is left of the house's product.
    Product,
    /// What is left of the house's total.
    Total,
    /// Digits that leave one or two other groups of cells a filling.
    Sparing([Cells; 2]),
}
