//! Sudoku X: a Sudoku whose two long diagonals are houses too.

use crate::puzzles::digits::engine::Narrow;
use crate::puzzles::digits::generator::{Context, Maker, Setup, bands, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Role, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Rng, Sides, Sizes};

const SIZES: Sizes =
    Sizes { made: Sides::Only(&[6, 9]), read: Sides::Only(&[6, 9]), usual: 9, example: 6, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["x-sudoku", "diagonal-sudoku"],
        everyday_names: &["diagonal", "diagonale", "diagonalen", "diagonaux", "diag"],
        options: &["symmetry", "givens", "symbols"],
        notations: &[Notation::Line, Notation::Tatham, Notation::Ipuz],
        ..About::new("sudoku-x", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| topology(size)),
    cages: None,
    has_givens: true,
    is_symmetric: |_| true,
    rules: &[&[always("rules-boxes"), always("rules-diagonals"), KEEP_GIVENS]],
    briefs: &[always("brief-sudoku-x")],
    maker: &SudokuX,
};

struct SudokuX;

const DIAGONAL: HouseType = HouseType { role: Role::Extra, nouns: ["diagonal", "diagonals"], is_compact: false };

fn topology(size: usize) -> Topology {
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

impl Maker for SudokuX {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        if setup.size() == 6 { bands::with_few_experts(setup) } else { bands::with_a_rung(setup) }
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let preset = |band, rng: &mut Rng| preset_givens(setup.size(), band, rng);
        givens::attempt(setup.blank::<Narrow>(), setup.symmetric, preset, context)
    }
}
