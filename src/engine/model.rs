//! A puzzle as constraints over numbered cells. Generators edit it in place.

use super::bits::{Digits, digit, digits_up_to, lowest};
use super::{Constraint, Houses};
use crate::puzzle::{Cage, Cell, Grid, Kind, Puzzle};

/// Sets of constraints are words of bits, so that a change to a cell marks all that it affects in three ORs.
///
/// ```text
/// word 0   bits 0–26: houses   bit 31: unused   bits 32–58: houses that the cell's cage reaches into
/// word 1…  a bit for each cage or run
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Watchers {
    pub houses: u64,
    pub cage_bits: [u16; 2],
}

const UNUSED_BIT: u16 = 31;
const FIRST_CAGE_BIT: u16 = 64;

#[derive(Debug, Clone)]
pub struct Model {
    kind: Kind,
    pub cols: usize,
    pub top_digit: u8,
    pub houses: &'static Houses,
    /// Each cell's candidates before any reasoning: one for a given, none for a block.
    pub start: Vec<Digits>,
    pub cages: Vec<Constraint>,
    pub watchers: Vec<Watchers>,
}

impl Model {
    /// A grid with no clues. A Kakuro starts as all blocks.
    pub fn blank(kind: Kind, rows: usize, cols: usize) -> Self {
        let (top_digit, houses, open) = match kind {
            Kind::Kakuro => (9, Houses::none(), 0),
            _ => (rows as u8, Houses::square(rows, kind.box_shape(rows)), digits_up_to(rows as u8)),
        };
        let watch = |cell| {
            let houses = houses.of_cell.get(cell).map_or(0, |&houses: &u32| houses.into());
            Watchers { houses, cage_bits: [UNUSED_BIT; 2] }
        };
        let watchers = (0..rows * cols).map(watch).collect();
        Self { kind, cols, top_digit, houses, start: vec![open; rows * cols], cages: Vec::new(), watchers }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let mut model = Self::blank(puzzle.kind, puzzle.rows(), puzzle.cols());
        for cage in &puzzle.cages {
            let cells = cage.cells.iter().map(|&cell| puzzle.givens.index(cell));
            model.add(match puzzle.kind {
                Kind::Calcudoku => Constraint::arithmetic(cells, cage.op, cage.target, model.houses),
                _ => Constraint::sum_run(cells, cage.target, model.houses),
            });
        }
        for (start, &given) in model.start.iter_mut().zip(puzzle.givens.digits()).filter(|(_, given)| **given != 0) {
            *start = digit(given);
        }
        model
    }

    pub fn add(&mut self, cage: Constraint) {
        for cell in cage.indexes() {
            self.start[cell] = digits_up_to(self.top_digit);
        }
        self.cages.push(cage);
        self.watch(self.cages.len() - 1);
    }

    /// Puts `cage` in the place of another, and returns that one. In a grid with houses, the cells may differ.
    pub fn replace(&mut self, number: usize, cage: Constraint) -> Constraint {
        let old = std::mem::replace(&mut self.cages[number], cage);
        if self.houses.size > 0 {
            self.watch(number);
        }
        old
    }

    fn watch(&mut self, number: usize) {
        let cage = &self.cages[number];
        for cell in cage.indexes() {
            let watchers = &mut self.watchers[cell];
            let second = self.houses.size == 0 && watchers.cage_bits[0] != UNUSED_BIT;
            watchers.cage_bits[usize::from(second)] = FIRST_CAGE_BIT + number as u16;
            watchers.houses = u64::from(watchers.houses as u32) | u64::from(cage.houses) << 32;
        }
    }

    /// The cage of a cell, or its one or two runs.
    pub fn cages_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.watchers[cell].cage_bits.into_iter().filter_map(|bit| bit.checked_sub(FIRST_CAGE_BIT)).map(usize::from)
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.cols)
    }

    /// The digits of the cells that have one candidate.
    pub fn grid(&self, candidates: &[Digits]) -> Grid {
        let value = |&cell: &Digits| if cell.is_power_of_two() { lowest(cell) } else { 0 };
        Grid::from_digits(self.cols, candidates.iter().map(value).collect())
    }

    /// The clues. Cages come in reading order; runs stay in the order in which they were added.
    pub fn to_puzzle(&self) -> Puzzle {
        let cage = |cage: &Constraint| Cage {
            op: cage.op,
            target: cage.target,
            cells: cage.indexes().map(|index| self.cell(index)).collect(),
        };
        let mut cages: Vec<Cage> = self.cages.iter().map(cage).collect();
        if self.houses.size > 0 {
            cages.sort_by_key(|cage| cage.cells[0]);
        }
        Puzzle { kind: self.kind, cages, givens: self.grid(&self.start) }
    }
}
