//! Sudoku: givens and no cages.

mod unavoidable;

use super::givens::Givens;
use super::{Maker, Order, Proved, Spec, Workshop, bands_between};
use crate::engine::{Model, random_square};
use crate::grade::{Band, Features};

use crate::rng::Rng;
use unavoidable::unavoidable_sets;

pub struct Sudoku;

/// The givens that a puzzle aims for. Easier bands get more, as in newspapers.
fn preset_givens(size: usize, band: Band, rng: &mut Rng) -> usize {
    let by_band = match size {
        // Any one count allows fewer than 200 symmetric 4×4s, so it varies.
        4 => return rng.pick(if band == Band::Kids { &[6, 8, 8, 10] } else { &[4, 6, 6, 8] }),
        6 => [18, 14, 12, 10, 10],
        _ => [44, 33, 30, 28, 24],
    };
    by_band[band as usize]
}

impl Maker for Sudoku {
    fn sizes(&self) -> Vec<usize> {
        vec![4, 6, 9]
    }

    fn options(&self) -> &'static [&'static str] {
        &["symmetry"]
    }

    fn features(&self) -> Features {
        Features { houses: true, boxes: true, sum_runs: false, arithmetic: false }
    }

    fn bands(&self, spec: &Spec) -> (Vec<Band>, &'static str) {
        match spec.rows {
            4 => (vec![Band::Kids], "singles solve every 4×4"),
            6 if spec.is_symmetric() => (
                vec![Band::Kids, Band::Medium, Band::Expert],
                "in so small a grid all singles count as kids, and hard ones need `symmetry = false`",
            ),
            6 => (
                vec![Band::Kids, Band::Medium, Band::Hard, Band::Expert],
                "in so small a grid all singles count as kids",
            ),
            _ => (bands_between(Band::Kids, Band::Expert), ""),
        }
    }

    fn largest_target(&self, spec: &Spec) -> u64 {
        spec.rows as u64
    }

    fn attempt(&self, order: &Order, workshop: &mut Workshop) -> Option<Proved> {
        let spec = &order.spec;
        let model = Model::blank(spec.kind, spec.rows, spec.cols);
        let solution = random_square(model.houses, workshop.rng);
        let mut givens = Givens { model, solution: &solution, symmetric: spec.is_symmetric() };
        let aim = preset_givens(spec.rows, order.asked.max(order.band), workshop.rng);
        let unavoidable = unavoidable_sets(givens.model.houses, &solution);
        givens.scatter(aim, &unavoidable, workshop);
        givens.complete(workshop)?;
        givens.thin_out(aim, &unavoidable, workshop);
        if workshop.climb_to_floor(&givens.model) < workshop.margin {
            return None;
        }
        workshop.inspect(&givens.model, &solution)
    }
}
