//! Sudoku X: a Sudoku whose two long diagonals are houses too.

use crate::generator::{Context, Maker, Proved, Setup, givens};
use crate::grade::Band;
use crate::puzzle::{Cell, HouseType, Role, Topology};

const DIAGONAL: HouseType = HouseType { role: Role::Extra, nouns: ["diagonal", "diagonals"], is_compact: false };

pub fn topology(size: usize) -> Topology {
    let diagonal = |rises| (0..size).map(move |row| Cell::new(row, if rises { size - 1 - row } else { row }));
    Topology::boxed(size).with_houses(&DIAGONAL, [false, true].map(diagonal))
}

/// The givens that a puzzle aims for, by band. Published 9×9s have about 24.
fn preset_givens(size: usize) -> [usize; 5] {
    if size == 6 { [14, 10, 8, 8, 6] } else { [40, 28, 24, 24, 22] }
}

pub struct SudokuX;

impl Maker for SudokuX {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        givens::bands(setup)
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        givens::attempt(setup.blank(), setup.symmetric, |band, _| preset_givens(setup.size())[band as usize], context)
    }
}
