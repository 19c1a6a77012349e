//! Samurai: five Sudokus, of which the middle one shares a corner box with each of the others.

use std::sync::{Arc, LazyLock};

use crate::engine::{Model, Wide};
use crate::generator::givens::{self, Givens};
use crate::generator::{Context, Maker, Proved, Setup};
use crate::grade::Band;
use crate::puzzle::{Cell, Square, Topology};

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

pub fn topology() -> Topology {
    Topology::of_squares(FIELD, &SQUARES).with_boxes()
}

/// The givens that a puzzle aims for, by band. Published ones have about 130.
const GIVENS: [usize; 5] = [180, 142, 130, 126, 124];

/// So large a grid seldom needs its band by chance, so it is hardened for much longer than a small one.
const TRADES: usize = 2000;

pub struct Samurai;

impl Maker for Samurai {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        givens::bands(setup)
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let model = setup.blank::<Wide>();
        let solution = &context.fill(&model)?;
        let mut givens = Givens::new(model, solution, setup.symmetric);
        let aim = givens::aim(GIVENS[context.asked.max(context.band) as usize], context);
        givens.choose(aim, context)?;
        givens.harden(aim, TRADES, context)?;
        let dependent = if context.band >= Band::Medium { &SQUARES[..] } else { &[] };
        dependent.iter().try_for_each(|&square| make_dependent(&mut givens, square, solution, context))?;
        givens.pad(context, |givens, context| {
            dependent.iter().all(|&square| is_dependent(&givens.model, square, solution, context))
        });
        givens.inspect(context)
    }
}

fn cells(model: &Model<Wide>, square: Square) -> impl Iterator<Item = usize> {
    square.cells().map(|cell| model.topology.tops().index(cell))
}

/// Whether a square has several solutions on its own, so that no solver can finish it without its neighbours.
fn is_dependent(model: &Model<Wide>, square: Square, solution: &[u8], context: &mut Context) -> bool {
    static ALONE: LazyLock<Arc<Topology>> = LazyLock::new(|| Topology::boxed(9).into());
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
