//! Windoku: a Sudoku with four more boxes, the windows, each one cell in from a corner.

use crate::puzzles::digits::engine::Narrow;
use crate::puzzles::digits::generator::{Context, Maker, Setup, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Role, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Notation, Proved, Sides, Sizes};

const SIZES: Sizes = Sizes { made: Sides::Only(&[9]), read: Sides::Only(&[9]), usual: 9, example: 9, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["hyper-sudoku", "nrc-sudoku"],
        other_names: &["window-sudoku"],
        everyday_names: &["hyper", "hiper", "nrc", "fenster", "four-box", "four-square"],
        options: &["symmetry", "givens", "symbols"],
        notations: &[Notation::Line, Notation::Ipuz],
        ..About::new("windoku", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|_, _| topology()),
    cages: None,
    has_givens: true,
    is_symmetric: |_| false,
    rules: &[&[always("rules-boxes"), always("rules-windows"), KEEP_GIVENS]],
    briefs: &[always("brief-windoku")],
    maker: &Windoku,
};

struct Windoku;

const WINDOW: HouseType = HouseType { role: Role::Extra, nouns: ["window", "windows"], is_compact: true };

fn topology() -> Topology {
    let corners = [(1, 1), (1, 5), (5, 1), (5, 5)];
    Topology::boxed(9).with_houses(&WINDOW, corners.map(|corner| Cell::rectangle(corner, (3, 3))))
}

/// The givens that a puzzle aims for, by band. Published ones have about 16.
const GIVENS: [usize; 5] = [30, 18, 16, 16, 15];

impl Maker for Windoku {
    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        givens::attempt(setup.blank::<Narrow>(), setup.symmetric, |band, _| GIVENS[band as usize], context)
    }
}
