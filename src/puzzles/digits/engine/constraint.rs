//! A cage or run, compiled for solving.

use std::array::from_fn;
use std::rc::Rc;

use smallvec::SmallVec;

use super::arithmetic::Arithmetic;
use super::bits::{ALL_DIGITS, Cells, Digits, HouseSet, MOST_CELLS, lowest};
use super::distinct_sum::DistinctSum;
use super::{Fillings, Houses};
use crate::puzzles::digits::puzzle::{CageType, Op};

/// The most fillings of a cage that a beginner will try cell by cell. A higher limit would grade harder cages as easy.
pub const FEW_FILLINGS: u32 = 12;

/// How much a propagator may deduce. The first two match the ladder's easy and medium bands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Bounds, sole combinations, a cage's digits, fitting few fillings, and signs against written digits.
    Simple,
    /// Also live combinations, fitting any number of fillings, and signs against candidates.
    Sifting,
    /// Everything that follows from one constraint.
    Exact,
}

#[derive(Debug, Clone)]
pub enum Rule {
    DistinctSum(&'static DistinctSum),
    Table(Rc<Fillings>),
    /// An arithmetic cage too large to list.
    Large(Rc<Arithmetic>),
}

#[derive(Debug, Clone)]
pub struct Constraint {
    /// In reading order.
    pub cells: SmallVec<[u16; 12]>,
    pub cage_type: CageType,
    pub op: Op,
    pub target: u64,
    pub rule: Rule,
    /// The cells again, in a grid with houses.
    pub mask: Cells,
    /// The houses that hold one of the cells, and those that hold two or more.
    pub houses: HouseSet,
    pub shared_houses: HouseSet,
}

fn arithmetic_rule(cells: &[u16], op: Op, target: u64, houses: &Houses) -> Rule {
    let clashes = (0..cells.len()).map(|at| {
        let peers = houses.peers[usize::from(cells[at])];
        (0..at).fold(0, |clashes, earlier| clashes | (peers >> cells[earlier] & 1) << earlier)
    });
    if cells.len() <= Fillings::MOST_CELLS {
        Rule::Table(Fillings::cached(clashes, houses.top_digit, op, target))
    } else {
        Rule::Large(Rc::new(Arithmetic { op, target, clashes: clashes.collect() }))
    }
}

impl Constraint {
    /// `cells` are indexes in reading order.
    #[inline(always)]
    pub fn new(
        cage_type: CageType,
        cells: impl IntoIterator<Item = usize>,
        op: Op,
        target: u64,
        houses: &Houses,
    ) -> Self {
        let cells: SmallVec<_> = cells.into_iter().map(|cell| cell as u16).collect();
        let rule = match cage_type {
            CageType::Sum | CageType::Run => Rule::DistinctSum(DistinctSum::of(cells.len(), target, houses.top_digit)),
            CageType::Arithmetic => arithmetic_rule(&cells, op, target, houses),
        };
        let mut constraint = Self { cells, cage_type, op, target, rule, mask: 0, houses: 0, shared_houses: 0 };
        for &cell in constraint.cells.iter().filter(|_| !houses.is_empty()) {
            constraint.mask |= 1 << cell;
            constraint.shared_houses |= constraint.houses & houses.of_cell[usize::from(cell)];
            constraint.houses |= houses.of_cell[usize::from(cell)];
        }
        constraint
    }

    pub fn indexes(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.cells.iter().map(|&cell| usize::from(cell))
    }

    /// Whether a run of two cells or more lies in a row.
    pub fn is_across(&self) -> bool {
        self.cells.get(1).is_some_and(|second| second - self.cells[0] == 1)
    }

    /// How many ways there are to fill it on an empty grid. A cage too large to list counts four a cell.
    pub fn fillings(&self) -> f64 {
        match &self.rule {
            Rule::DistinctSum(run) => {
                (1..=self.cells.len()).fold(run.combinations() as f64, |orders, n| orders * n as f64)
            }
            Rule::Table(fillings) => fillings.len() as f64,
            Rule::Large(_) => self.cells.iter().map(|_| 4.0).product(),
        }
    }

    /// Visits the fillings that gathered cells allow, some perhaps twice. `None` if there are too many choices to try.
    pub fn each_filling(&self, cells: &[Digits], mut visit: impl FnMut(&[u8])) -> Option<()> {
        match &self.rule {
            Rule::Table(table) => table.live(cells).for_each(|filling| {
                let digits: [u8; Fillings::MOST_CELLS] = from_fn(|at| lowest(Fillings::field(filling, at)));
                visit(&digits[..cells.len()]);
            }),
            _ if Arithmetic::has_too_many_choices(cells) => return None,
            Rule::Large(cage) => cage.each_filling(cells, &mut visit),
            Rule::DistinctSum(_) => {
                let clashes = (0..cells.len()).map(|at| (1 << at) - 1).collect();
                Arithmetic { op: Op::Add, target: self.target, clashes }.each_filling(cells, &mut visit);
            }
        }
        Some(())
    }

    /// The bits of a packed filling that belong to `cells`.
    pub fn fields_of(&self, cells: Cells) -> u64 {
        Fillings::pack(self.indexes().map(|cell| if cells >> cell & 1 != 0 { ALL_DIGITS } else { 0 }))
    }

    /// Gathers this constraint's cells: it copies their candidates out of those of the whole grid.
    #[inline]
    pub fn gather<'a>(&self, candidates: &[Digits], buffer: &'a mut [Digits; MOST_CELLS]) -> &'a mut [Digits] {
        let cells = &mut buffer[..self.cells.len()];
        cells.iter_mut().zip(self.indexes()).for_each(|(slot, cell)| *slot = candidates[cell]);
        cells
    }

    /// Keeps the digits that fit each cell of an arithmetic cage, and counts the fillings. `None` for a sum run.
    #[inline(always)]
    pub fn fit(&self, cells: &mut [Digits]) -> Option<u32> {
        match &self.rule {
            Rule::DistinctSum(_) => None,
            Rule::Table(fillings) => Some(fillings.narrow(cells)),
            Rule::Large(cage) => Some(cage.narrow(cells)),
        }
    }

    /// Narrows gathered cells. On a contradiction one of them ends up empty.
    #[inline(always)]
    pub fn narrow(&self, cells: &mut [Digits], strength: Strength) {
        match (&self.rule, strength) {
            (Rule::DistinctSum(run), Strength::Simple) => run.narrow_simply(cells),
            (Rule::DistinctSum(run), Strength::Sifting) => run.narrow_by_sifting(cells),
            (Rule::DistinctSum(run), Strength::Exact) => _ = run.narrow_by_matching(cells),
            (_, Strength::Simple) => {
                if self.fit(cells).is_some_and(|fillings| fillings > FEW_FILLINGS) {
                    let digits = cells.iter().fold(0, |digits, cell| digits | cell);
                    cells.fill(digits);
                }
            }
            _ => _ = self.fit(cells),
        }
    }
}
