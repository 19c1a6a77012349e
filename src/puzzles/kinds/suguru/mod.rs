//! Suguru: a region of k cells holds the digits 1 to k, and equal digits never touch.

mod regions;

use std::sync::Arc;

use crate::puzzles::digits::engine::{BitSet, Model, Width, at_width};
use crate::puzzles::digits::generator::givens::{self, Givens};
use crate::puzzles::digits::generator::{Context, Maker, Setup};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Proved, Sides, Sizes};
use regions::{Filled, LARGEST};

const SIZES: Sizes =
    Sizes { made: Sides::Between(5, 12), read: Sides::Between(2, 21), usual: 8, example: 5, are_square: false };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["tectonic"],
        everyday_names: &["tectonic"],
        options: &["givens", "symbols"],
        ..About::new("suguru", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(topology),
    cages: None,
    has_givens: true,
    is_symmetric: |_| false,
    rules: &[&[always("rules-suguru"), KEEP_GIVENS], &[always("rules-touching")]],
    briefs: &[always("brief-suguru")],
    maker: &Suguru,
};

struct Suguru;

fn topology(rows: usize, cols: usize) -> Topology {
    Topology::open(rows, cols, LARGEST as u8)
        .without_touching()
        .with_houses(&HouseType::REGION, Vec::<Vec<Cell>>::new())
}

/// The givens that a puzzle aims for, by band, for each hundred cells. Published 8×8s have as few as 8.
const GIVENS_PERCENT: [usize; 5] = [45, 26, 16, 12, 12];

/// The most that it may have from hard up, which is 14 in an 8×8. Fewer would take more grids to find.
const MOST_GIVENS_PERCENT: usize = 22;

/// The least percentage of regions with five cells. A grid under 6×6 has so few that two smaller ones make a third.
fn least_percent_largest(cells: usize) -> usize {
    if cells < 36 { 60 } else { 70 }
}

impl Maker for Suguru {
    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let cols = setup.topology.cols();
        let filled = Filled::random(setup.topology.rows(), cols, context.rng);
        if filled.percent_largest() < least_percent_largest(setup.cells()) {
            return None;
        }
        let regions =
            filled.cut(context)?.into_iter().map(|region| region.into_iter().map(|cell| Cell::at(cell, cols)));
        let topology = Arc::new((*setup.topology).clone().with_houses(&HouseType::REGION, regions));
        at_width!(&topology, W => choose_givens(Model::<W>::blank(setup.name, topology), &filled.digits, context))
    }
}

fn choose_givens<W: Width>(model: Model<W>, solution: &[u8], context: &mut Context) -> Option<Proved> {
    let share = |percent: usize| solution.len() * percent / 100;
    let mut givens = Givens::new(model, solution, false);
    context.try_often(givens::CHOICES, |context| {
        let aim = givens::aim(share(GIVENS_PERCENT[context.asked.max(context.band) as usize]), context);
        givens.choose(aim, context)?;
        let is_capped = context.band >= Band::Hard && context.demand.givens.is_none();
        if is_capped && givens.cells.size() > share(MOST_GIVENS_PERCENT) {
            return None;
        }
        givens.finish(aim, context)
    })
}
