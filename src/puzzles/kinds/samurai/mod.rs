//! Samurai: five Sudokus, of which the middle one shares a corner box with each of the others.

use std::sync::{Arc, LazyLock};

use crate::puzzles::digits::engine::{Houses, Model, Wide, random_square};
use crate::puzzles::digits::generator::givens::{self, Givens};
use crate::puzzles::digits::generator::{Context, Maker, Setup};
use crate::puzzles::digits::puzzle::{Cell, Square, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Rng, Sides, Sizes};

const SIZES: Sizes =
    Sizes { made: Sides::Only(&[21]), read: Sides::Only(&[21]), usual: 21, example: 21, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["samurai-sudoku", "gattai-5"],
        everyday_names: &["samurai", "samourai", "gattai"],
        options: &["symmetry", "givens", "symbols"],
        notations: &[Notation::Line],
        part_side: Some(9),
        ..About::new("samurai", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|_, _| topology()),
    cages: None,
    has_givens: true,
    is_symmetric: |_| true,
    rules: &[&[always("rules-samurai"), KEEP_GIVENS], &[always("rules-shared-boxes")]],
    briefs: &[always("brief-samurai")],
    maker: &Samurai,
};

struct Samurai;

const FIELD: usize = 21;

const fn square(name: &'static str, row: u8, col: u8) -> Square {
    Square { corner: Cell { row, col }, side: 9, name }
}

const SQUARES: [Square; 5] = [
    square("top-left", 0, 0),
    square("top-right", 0, 12),
    square("middle", 6, 6),
    square("bottom-left", 12, 0),
    square("bottom-right", 12, 12),
];

fn topology() -> Topology {
    Topology::of_squares(FIELD, &SQUARES).with_boxes()
}

/// The givens that a puzzle aims for, by band. Published ones have about 130.
const GIVENS: [usize; 5] = [180, 142, 130, 126, 124];

/// So large a grid seldom needs its band by chance, so it is hardened for much longer than a small one.
const TRADES: usize = 2000;

/// It starts with this share fewer givens than it aims for, and gets them back once it needs its band. More would need
/// the band sooner, and leave more givens to be checked one by one.
const OVERSHOOT_PERCENT: usize = 8;

/// A square on its own.
static ALONE: LazyLock<Arc<Topology>> = LazyLock::new(|| Topology::boxed(9).into());

impl Maker for Samurai {
    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let model = setup.blank::<Wide>();
        let solution = &fill(&model, context.rng);
        let mut givens = Givens::new(model, solution, setup.symmetric);
        let aim = givens::aim(GIVENS[context.asked.max(context.band) as usize], context);
        let fewer = if context.band > Band::Kids { aim - aim * OVERSHOOT_PERCENT / 100 } else { aim };
        givens.choose(fewer, context)?;
        givens.harden(fewer, TRADES, context)?;
        let dependent = if context.band >= Band::Medium { &SQUARES[..] } else { &[] };
        dependent.iter().try_for_each(|&square| make_dependent(&mut givens, square, solution, context))?;
        givens.pad(aim, context, |givens, context| {
            dependent.iter().all(|&square| is_dependent(&givens.model, square, solution, context))
        });
        givens.inspect(context)
    }
}

fn cells(model: &Model<Wide>, square: Square) -> impl Iterator<Item = usize> {
    square.cells().map(|cell| model.topology.tops().index(cell))
}

/// A solved grid. Each square is filled on its own, and its digits are renamed to agree with the box that it shares.
fn fill(model: &Model<Wide>, rng: &mut Rng) -> Vec<u8> {
    let (houses, mut solution) = (Houses::of(&ALONE), vec![0; model.start.len()]);
    for square in [2, 0, 1, 3, 4].map(|middle_first| SQUARES[middle_first]) {
        let (digits, mut names) = (random_square(&houses, rng), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        let own = || cells(model, square).zip(digits.iter().map(|&digit| usize::from(digit)));
        own().filter(|&(cell, _)| solution[cell] != 0).for_each(|(cell, digit)| names[digit] = solution[cell]);
        own().for_each(|(cell, digit)| solution[cell] = names[digit]);
    }
    solution
}

/// Whether a square has several solutions on its own, so that no solver can finish it without its neighbours.
fn is_dependent(model: &Model<Wide>, square: Square, solution: &[u8], context: &mut Context) -> bool {
    let alone: Model = Model::blank("", ALONE.clone());
    let (position, digits): (Vec<_>, Vec<_>) = cells(model, square).map(|at| (model.start[at], solution[at])).unzip();
    context.finds_other(&alone, Some(&position), &digits)
}

/// Takes givens out of a square until it is dependent.
fn make_dependent(givens: &mut Givens<Wide>, square: Square, solution: &[u8], context: &mut Context) -> Option<()> {
    let mut order = Vec::from_iter(cells(&givens.model, square).filter(|&at| givens.model.start[at].is_power_of_two()));
    context.rng.shuffle(&mut order);
    while !is_dependent(&givens.model, square, solution, context) {
        while !givens.try_without(order.pop()?, context) {}
    }
    Some(())
}
