//! Sudoku: rows, columns and boxes, with givens and no cages.

use crate::puzzles::digits::engine::at_width;
use crate::puzzles::digits::generator::{Context, Maker, Setup, Wish, bands, givens};
use crate::puzzles::digits::puzzle::Topology;
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Rng, Sides, Sizes, SpecError};

const SIDES: Sides = Sides::Only(&[4, 6, 8, 9, 12, 16]);
const SIZES: Sizes = Sizes { made: SIDES, read: SIDES, usual: 9, example: 4, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        options: &["symmetry", "givens", "symbols"],
        notations: &[Notation::Line, Notation::Tatham, Notation::Ipuz, Notation::Puzzlink],
        ..About::new("sudoku", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| Topology::boxed(size)),
    cages: None,
    has_givens: true,
    is_symmetric: |_| true,
    rules: &[&[always("rules-boxes"), KEEP_GIVENS]],
    briefs: &[always("brief-sudoku")],
    maker: &Sudoku,
};

struct Sudoku;

/// The givens that a puzzle aims for, by band. Easier bands get more, as in newspapers.
fn preset_givens(size: usize, band: Band, rng: &mut Rng) -> usize {
    let by_band = match size {
        // Any one count allows fewer than 200 symmetric 4×4s, so it varies.
        4 => return rng.pick(if band == Band::Kids { &[6, 8, 8, 10] } else { &[4, 6, 6, 8] }),
        6 => [18, 14, 12, 10, 10],
        8 => [34, 26, 24, 22, 20],
        9 => [44, 33, 30, 28, 24],
        12 => [80, 66, 60, 58, 56],
        _ => [150, 124, 114, 110, 106],
    };
    by_band[band as usize]
}

/// The share of hard puzzles that are to need their band twice. The New York Times has 43%, which a book of a hundred
/// should reach whatever its seed.
const TWO_MOMENTS_PERCENT: usize = 48;

impl Maker for Sudoku {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        // Exhaustive searches have proved the first four. With fewer than the others, two digits could trade places.
        let least = match setup.size() {
            4 => 4,
            6 => 8,
            8 => 14,
            9 => 17,
            size => size - 1,
        };
        let givens = setup.options.givens.map_or(least, |givens| givens.0);
        let hint = format!("with fewer than {least}, no Sudoku of this size has just one solution");
        SpecError::check_value(givens >= least, "givens", givens, hint)
    }

    fn wish(&self, setup: &Setup, band: Band, rng: &mut Rng) -> Wish {
        let twice = band == Band::Hard && setup.size() >= 9 && rng.percent(TWO_MOMENTS_PERCENT);
        Wish { moments: if twice { 2 } else { 0 }, ..Wish::default() }
    }

    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        match setup.size() {
            4 => (vec![Band::Kids], "singles solve every 4×4"),
            6 if setup.symmetric => (
                vec![Band::Kids, Band::Medium, Band::Expert],
                "in so small a grid all singles count as kids, and hard ones need `symmetry = false`",
            ),
            _ => bands::with_a_rung(setup),
        }
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let preset = |band, rng: &mut Rng| preset_givens(setup.size(), band, rng);
        at_width!(&setup.topology, W => givens::attempt(setup.blank::<W>(), setup.symmetric, preset, context))
    }
}
