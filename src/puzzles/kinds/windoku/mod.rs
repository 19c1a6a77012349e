//! Windoku: a Sudoku with four more boxes, the windows, each one cell in from a corner.

use crate::puzzles::digits::engine::Narrow;
use crate::puzzles::digits::generator::{Context, Maker, Proved, Setup, bands, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Role, Topology};
use crate::puzzles::ladder::Band;

const WINDOW: HouseType = HouseType { role: Role::Extra, nouns: ["window", "windows"], is_compact: true };

pub fn topology() -> Topology {
    let corners = [(1, 1), (1, 5), (5, 1), (5, 5)];
    Topology::boxed(9).with_houses(&WINDOW, corners.map(|corner| Cell::rectangle(corner, (3, 3))))
}

/// The givens that a puzzle aims for, by band. Published ones have about 16.
const GIVENS: [usize; 5] = [30, 18, 16, 16, 15];

pub struct Windoku;

impl Maker for Windoku {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        bands::with_a_rung(setup)
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        givens::attempt(setup.blank::<Narrow>(), setup.symmetric, |band, _| GIVENS[band as usize], context)
    }
}
