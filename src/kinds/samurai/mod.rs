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

pub struct Samurai;

impl Maker for Samurai {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        givens::bands(setup)
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let model = setup.blank::<Wide>();
        let solution = &context.fill(&model)?;
        let mut givens = Givens::new(model, solution, setup.symmetric);
        let aim = GIVENS[context.asked.max(context.band) as usize];
        givens.choose(aim, context)?;
        givens.harden(aim, context)?;
        if context.band >= Band::Medium {
            SQUARES.into_iter().try_for_each(|square| make_dependent(&mut givens, square, solution, context))?;
        }
        givens.inspect(context)
    }
}

/// Takes givens out of a square until it has several solutions on its own, so that no solver can finish it without
/// its neighbours.
fn make_dependent(givens: &mut Givens<Wide>, square: Square, solution: &[u8], context: &mut Context) -> Option<()> {
    static ALONE: LazyLock<Arc<Topology>> = LazyLock::new(|| Topology::boxed(9).into());
    let alone: Model = Model::blank("", ALONE.clone());
    let cells = Vec::from_iter(square.cells().map(|cell| givens.model.topology.tops().index(cell)));
    let digits = Vec::from_iter(cells.iter().map(|&cell| solution[cell]));
    let mut order = Vec::from_iter(cells.iter().copied().filter(|&cell| givens.model.start[cell].is_power_of_two()));
    context.rng.shuffle(&mut order);
    loop {
        let position = Vec::from_iter(cells.iter().map(|&cell| givens.model.start[cell]));
        if context.finds_other(&alone, Some(&position), &digits) {
            return Some(());
        }
        while !givens.try_without(order.pop()?, context) {}
    }
}
