//! What a technique reports: why, and which candidates go.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Technique;
use crate::engine::bits::{Cells, Digits, HouseSet};
use crate::engine::sum_run::Combinations;
use crate::engine::{BitSet, HiddenHouse, Leftovers};

/// The most digits that a chain may force after its start. More would leave fewer puzzles beyond the ladder, and
/// bring expert nearer to guessing.
pub const LONGEST_CHAIN: usize = 4;

/// A cell's index and one of its digits.
pub type Candidate = (u16, u8);

/// Some cells of one house, a bit for each place in its list.
pub type Positions = u16;

/// The facts behind a step. Houses, cages and cells are indexes into the model.
#[derive(Debug, Clone)]
pub enum Reason {
    /// A single, seen in this house.
    House(usize),
    /// A cell with one candidate.
    Cell,
    /// The last cell of this cage.
    Cage(usize),
    Bounds {
        cage: usize,
        rest: i32,
    },
    Combinations {
        cage: usize,
        live: Combinations,
    },
    /// `digits` are those in some filling.
    Fillings {
        cage: usize,
        digits: Digits,
        fillings: u32,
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
    /// `places` are all that the house has for the digit.
    Crossover {
        house: usize,
        digit: u8,
        places: Positions,
    },
    Leftovers(Leftovers),
    /// Signs lead from the first cell to the last, which can go no further than `limit`.
    Signs {
        cells: ArrayVec<u16, 9>,
        /// Whether the first cell is the least.
        rising: bool,
        limit: u8,
        is_written: bool,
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
    Area {
        runs: usize,
        digit: u8,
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
    Wing {
        pivot: usize,
        pincers: [usize; 2],
        digit: u8,
    },
    /// The start, then what it forces in turn, as far as that fits.
    Chain {
        links: ArrayVec<Candidate, { LONGEST_CHAIN + 1 }>,
        length: usize,
    },
}

#[derive(Debug, Clone, Copy)]
pub enum Share {
    Including(Digits),
    Parity {
        odd: bool,
    },
    /// The least and greatest product.
    Product(u32, u32),
    /// Bit `n` stands for a total of `n`.
    Totals(u64),
    /// Digits that leave these other cells a filling.
    Sparing(Cells),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub cell: u16,
    /// The digit that a single places, or the candidates that any other technique removes.
    pub digits: Digits,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub technique: Technique,
    pub reason: Reason,
    effects: Range<usize>,
}

impl Step {
    /// How many fillings, combinations or links a person goes through.
    pub fn sifted(&self) -> u32 {
        // Nobody lists more fillings than this. A higher cap would let one vague cage make the whole score.
        const MOST_FILLINGS: u32 = 500;
        match self.reason {
            Reason::Combinations { live, .. } => live.count_ones(),
            Reason::Fillings { fillings, .. } => fillings.min(MOST_FILLINGS),
            Reason::Remainder { houses, cells, .. } => houses.count_ones() * cells.count_ones(),
            Reason::Area { runs, .. } => runs as u32,
            Reason::Signs { ref cells, .. } => cells.len() as u32 - 1,
            Reason::Chain { length, .. } => length as u32,
            _ => 1,
        }
    }
}

/// The steps of one technique that are open in one position.
#[derive(Debug, Clone)]
pub struct Moves {
    pub technique: Technique,
    steps: Vec<Step>,
    effects: Vec<Effect>,
    /// What earlier steps already do to each cell, so that no two steps say the same.
    claimed: Vec<Digits>,
}

impl Default for Moves {
    fn default() -> Self {
        Self { technique: Technique::LastCell, steps: Vec::new(), effects: Vec::new(), claimed: Vec::new() }
    }
}

impl Moves {
    pub fn begin(&mut self, technique: Technique, cells: usize) {
        self.technique = technique;
        self.steps.clear();
        self.effects.drain(..).for_each(|effect| self.claimed[usize::from(effect.cell)] = 0);
        self.claimed.resize(cells, 0);
    }

    /// Adds to the step under way: `digits` must be among the cell's candidates.
    #[inline]
    pub fn affect(&mut self, cell: usize, digits: Digits) {
        let digits = digits & !self.claimed[cell];
        if digits != 0 {
            self.claimed[cell] |= digits;
            self.effects.push(Effect { cell: cell as u16, digits });
        }
    }

    pub fn strike(&mut self, cells: impl BitSet, digits: Digits, candidates: &[Digits]) {
        cells.members().for_each(|cell| self.affect(cell, candidates[cell] & digits));
    }

    /// Ends the step under way, which counts only if it does something.
    #[inline]
    pub fn conclude(&mut self, reason: impl FnOnce() -> Reason) {
        let effects = self.steps.last().map_or(0, |step| step.effects.end)..self.effects.len();
        if !effects.is_empty() {
            self.steps.push(Step { technique: self.technique, reason: reason(), effects });
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub fn effects_of(&self, step: &Step) -> &[Effect] {
        &self.effects[step.effects.clone()]
    }
}
