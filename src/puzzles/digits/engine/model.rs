//! A puzzle as constraints over numbered cells. Generators edit it in place.

use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::bits::{Digits, MOST_HOUSES, digit, digits_up_to, lowest};
use super::signs::SignCells;
use super::width::AtWidth;
use super::{BitSet, Constraint, Houses, Narrow, Width};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Sign, Topology};

/// The bits of a `ConstraintSet` that a change to one cell sets: its first word, and two bits in later words.
#[derive(Debug, Clone, Copy)]
pub struct Watchers {
    pub houses: u64,
    pub cage_bits: [u16; 2],
}

/// A cell that lacks a cage sets this bit instead, so that queueing needs no branch.
const UNUSED_BIT: u16 = MOST_HOUSES as u16;
const FIRST_CAGE_BIT: u16 = 64;

#[derive(Debug, Clone)]
pub struct Model<W: Width = Narrow> {
    name: &'static str,
    pub topology: Arc<Topology>,
    pub cols: usize,
    pub top_digit: u8,
    pub houses: Rc<Houses<W>>,
    /// Each cell's candidates before any reasoning: one for a given, none for a block.
    pub start: Vec<Digits>,
    /// The cells that have one candidate without being given: those that are a house of their own.
    pub lone_cells: Vec<usize>,
    pub cages: Vec<Constraint>,
    pub signs: Vec<SignCells>,
    /// Each type of cage that has been added, once.
    pub cage_types: ArrayVec<CageType, 3>,
    pub watchers: Vec<Watchers>,
}

impl AtWidth for Model {
    type At<W: Width> = Model<W>;
}

impl<W: Width> Model<W> {
    /// A grid with no clues, for puzzles of the kind with this name.
    pub fn blank(name: &'static str, topology: Arc<Topology>) -> Self {
        let houses = Houses::<W>::of(&topology);
        let start: Vec<Digits> = topology.tops().digits().iter().map(|&top| digits_up_to(top)).collect();
        let watch = |cell| {
            let houses = houses.of_cell.get(cell).map_or(0, |houses: &W::HouseSet| houses.word(0));
            Watchers { houses, cage_bits: [UNUSED_BIT; 2] }
        };
        let watchers = (0..start.len()).map(watch).collect();
        let alone = houses.list.iter().filter(|house| house.cells.len() < houses.size().min(2));
        let lone_cells = alone.map(|house| house.cells[0].into()).collect();
        let (cols, top_digit) = (topology.cols(), topology.top_digit());
        Self {
            name,
            topology,
            cols,
            top_digit,
            houses,
            start,
            lone_cells,
            cages: Vec::new(),
            signs: Vec::new(),
            cage_types: ArrayVec::new(),
            watchers,
        }
    }

    pub fn new(puzzle: &DigitPuzzle) -> Self {
        let mut model = Self::blank(puzzle.name, puzzle.topology.clone());
        assert!(W::IS_NARROW || puzzle.cages.is_empty() && puzzle.signs.is_empty(), "a wide grid has givens alone");
        model.cages.reserve(puzzle.cages.len());
        for cage in &puzzle.cages {
            let cells = cage.cells.iter().map(|&cell| puzzle.givens.index(cell));
            if let Some(narrow) = model.as_narrow() {
                model.add(Constraint::new(cage.cage_type, cells, cage.op, cage.target, &narrow.houses));
            }
        }
        let cells = |sign: &Sign| [sign.less, sign.greater].map(|cell| puzzle.givens.index(cell) as u16);
        model.signs.extend(puzzle.signs.iter().map(cells));
        model.lone_cells.retain(|&cell| puzzle.givens.digits()[cell] == 0);
        for (start, &given) in model.start.iter_mut().zip(puzzle.givens.digits()).filter(|(_, given)| **given != 0) {
            *start = digit(given);
        }
        model
    }

    /// This model, if it is narrow. The test costs nothing at run time.
    #[inline(always)]
    pub fn as_narrow(&self) -> Option<&Model> {
        W::as_narrow::<Model>(self)
    }

    /// The cage of a cell, or its one or two runs.
    pub fn cages_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<W> {
        self.watchers[cell].cage_bits.into_iter().filter_map(|bit| bit.checked_sub(FIRST_CAGE_BIT)).map(usize::from)
    }

    /// The run that crosses `run` in a cell.
    pub fn crossing_run(&self, run: usize, cell: usize) -> Option<usize> {
        self.cages_of(cell).find(|&other| other != run)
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
    pub fn to_puzzle(&self) -> DigitPuzzle {
        let cage = |cage: &Constraint| Cage {
            cage_type: cage.cage_type,
            op: cage.op,
            target: cage.target,
            cells: cage.indexes().map(|index| self.cell(index)).collect(),
        };
        let mut cages: Vec<Cage> = self.cages.iter().map(cage).collect();
        if !self.cage_types.contains(&CageType::Run) {
            cages.sort_by_key(|cage| cage.cells[0]);
        }
        let sign =
            |&[less, greater]: &SignCells| Sign { less: self.cell(less.into()), greater: self.cell(greater.into()) };
        let mut signs: Vec<Sign> = self.signs.iter().map(sign).collect();
        signs.sort_by_key(|sign| sign.place());
        let mut givens = self.grid(&self.start);
        self.lone_cells.iter().for_each(|&cell| givens[self.cell(cell)] = 0);
        DigitPuzzle { name: self.name, topology: self.topology.clone(), cages, signs, givens }
    }

    pub fn add(&mut self, cage: Constraint) {
        if !self.cage_types.contains(&cage.cage_type) {
            self.cage_types.push(cage.cage_type);
        }
        self.cages.push(cage);
        self.watch(self.cages.len() - 1);
    }

    /// Puts `cage` in the place of another of its type, and returns that one. A run must keep its cells.
    pub fn replace(&mut self, number: usize, cage: Constraint) -> Constraint {
        let old = std::mem::replace(&mut self.cages[number], cage);
        if old.cage_type != CageType::Run {
            self.watch(number);
        }
        old
    }

    /// Makes a cage's cells queue it. It replaces any cage that they had, but a run is added to the run that crosses
    /// it.
    fn watch(&mut self, number: usize) {
        let cage = &self.cages[number];
        for cell in cage.indexes() {
            let watchers = &mut self.watchers[cell];
            let second = cage.cage_type == CageType::Run && watchers.cage_bits[0] != UNUSED_BIT;
            watchers.cage_bits[usize::from(second)] = FIRST_CAGE_BIT + number as u16;
            watchers.houses = u64::from(watchers.houses as u32) | u64::from(cage.houses) << 32;
        }
    }
}
