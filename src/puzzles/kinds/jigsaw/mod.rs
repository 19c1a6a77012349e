//! Jigsaw Sudoku: connected regions of each puzzle's own take the place of the boxes.

mod regions;

use crate::puzzles::digits::engine::Model;
use crate::puzzles::digits::engine::bits::members;
use crate::puzzles::digits::generator::{Context, Maker, Proved, Setup, bands, givens};
use crate::puzzles::digits::puzzle::{Cell, HouseType, Topology};
use crate::puzzles::ladder::Band;

/// What cutting the regions costs for each cell, in the units of the budget.
const CUTTING_WORK_PER_CELL: u64 = 30;

pub fn topology(size: usize) -> Topology {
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

pub struct Jigsaw;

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
