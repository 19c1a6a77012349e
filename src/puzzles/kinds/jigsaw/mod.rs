//! Jigsaw Sudoku: connected regions of each puzzle's own take the place of the boxes.

mod regions;

use crate::puzzles::digits::engine::Model;
use crate::puzzles::digits::engine::bits::members;
use crate::puzzles::digits::generator::{Context, Maker, Setup, bands, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Sides, Sizes};

const SIZES: Sizes =
    Sizes { made: Sides::Between(5, 9), read: Sides::Between(4, 9), usual: 9, example: 5, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["jigsaw-sudoku", "irregular-sudoku"],
        everyday_names: &[
            "jigsaw",
            "irregular",
            "irregulier",
            "chaos",
            "squiggly",
            "nonomino",
            "geometric",
            "freiform",
        ],
        options: &["symmetry", "givens", "symbols"],
        notations: &[Notation::Tatham, Notation::Ipuz],
        ..About::new("jigsaw", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| topology(size)),
    cages: None,
    has_givens: true,
    // Only a handful of symmetric 5×5 regions can be filled.
    is_symmetric: |size| size > 5,
    rules: &[&[always("rules-regions"), KEEP_GIVENS]],
    briefs: &[always("brief-jigsaw")],
    maker: &Jigsaw,
};

struct Jigsaw;

/// What cutting the regions costs for each cell, in the units of the budget.
const CUTTING_WORK_PER_CELL: u64 = 30;

fn topology(size: usize) -> Topology {
    Topology::latin(size).with_houses(&HouseType::REGION, Vec::<Vec<Cell>>::new())
}

/// The givens that a puzzle aims for, by band. Published 6×6s have about 7, and 9×9s about 25.
fn preset_givens(size: usize) -> [usize; 5] {
    match size {
        5 => [8, 6, 4, 4, 4],
        6 => [10, 8, 6, 6, 6],
        7 => [22, 14, 12, 10, 10],
        8 => [30, 20, 18, 16, 14],
        _ => [40, 28, 25, 24, 22],
    }
}

impl Maker for Jigsaw {
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        if setup.size() == 5 { bands::with_few_experts(setup) } else { bands::with_a_rung(setup) }
    }

    /// Not every set of regions can be filled with digits, so each attempt cuts its own.
    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let size = setup.size();
        context.spend(CUTTING_WORK_PER_CELL * setup.cells() as u64);
        let regions = regions::cut(size, setup.symmetric, context.rng)?;
        let regions = regions.into_iter().map(|region| members(region).map(|cell| Cell::at(cell, size)));
        let model: Model =
            Model::blank(setup.name, (*setup.topology).clone().with_houses(&HouseType::REGION, regions).into());
        givens::attempt(model, setup.symmetric, |band, _| preset_givens(size)[band as usize], context)
    }
}
