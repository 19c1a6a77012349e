//! Sudoku X: a Sudoku whose two long diagonals are houses too.

use crate::puzzles::digits::engine::Narrow;
use crate::puzzles::digits::generator::{Context, Maker, Proved, Setup, bands, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Role, Topology};
use crate::puzzles::ladder::Band;
use crate::puzzles::rng::Rng;

const DIAGONAL: HouseType = HouseType { role: Role::Extra, nouns: ["diagonal", "diagonals"], is_compact: false };

pub fn topology(size: usize) -> Topology {
    let diagonal = |rises| (0..size).map(move |row| Cell::new(row, if rises { size - 1 - row } else { row }));
    Topology::boxed(size).with_houses(&DIAGONAL, [false, true].map(diagonal))
}

/// The givens that a puzzle aims for, by band. Published 9×9s have about 24.
fn preset_givens(size: usize, band: Band, rng: &mut Rng) -> usize {
    match size {
        // Any one count allows only a few hundred of the harder symmetric 6×6s, so it varies.
        6 => [14, 10, 8, 8, 8][band as usize] + rng.pick(&[0, 2]),
        _ => [40, 28, 24, 24, 22][band as usize],
    }
}

pub struct SudokuX;

impl Maker for SudokuX {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        if setup.size() == 6 { bands::with_few_experts(setup) } else { bands::with_a_rung(setup) }
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        givens::attempt(
            setup.blank::<Narrow>(),
            setup.symmetric,
            |band, rng| preset_givens(setup.size(), band, rng),
            context,
        )
    }
}
