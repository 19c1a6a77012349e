//! Futoshiki: a Latin square with signs between some neighbours.
//!
//! A draft has every sign. It gets its givens, and then loses the signs that the ladder can do without.

mod square;

use crate::puzzles::digits::engine::signs::SignCells;
use crate::puzzles::digits::engine::{BitSet, Model, random_square};
use crate::puzzles::digits::generator::givens::{self, Givens};
use crate::puzzles::digits::generator::{Context, Maker, Setup, bands};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::Topology;
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Rng, Sides, Sizes, SpecError};

const SIZES: Sizes =
    Sizes { made: Sides::Between(4, 9), read: Sides::Between(3, 9), usual: 5, example: 4, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["unequal"],
        other_names: &["hutoshiki", "hutosiki"],
        everyday_names: &["unequal", "inequality"],
        options: &["givens"],
        notations: &[Notation::Tatham, Notation::Ipuz, Notation::Puzzlink],
        ..About::new("futoshiki", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| Topology::latin(size).with_room_for_signs()),
    cages: None,
    has_givens: true,
    is_symmetric: |_| false,
    rules: &[&[always("rules-lines"), KEEP_GIVENS], &[always("rules-signs")]],
    briefs: &[always("brief-futoshiki")],
    maker: &Futoshiki,
};

struct Futoshiki;

/// The givens that a puzzle aims for, by band. Published 5×5s have about 3, and 7×7s about 8.
fn preset_givens(size: usize, band: Band, rng: &mut Rng) -> usize {
    let by_band = match size {
        4 => [3, 2, 0, 0, 0],
        5 => [5, 4, 2, 1, 0],
        6 => [9, 6, 4, 3, 2],
        7 => [0, 10, 8, 6, 5],
        8 => [0, 15, 12, 10, 9],
        _ => [0, 21, 18, 15, 13],
    };
    by_band[band as usize] + rng.below(2)
}

/// How far chance may change the order in which signs are tried, as a difference between their digits. More would keep
/// more signs between distant digits, which tell little, and so more signs in all.
const ORDER_NOISE: usize = 3;

/// What filling and ranking cost for each cell, in the units of the budget.
const RANKING_WORK_PER_CELL: u64 = 20;

impl Maker for Futoshiki {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        let (givens, most) = (setup.options.givens.map_or(0, |givens| givens.0), setup.cells() / 2);
        let hint = format!("use 0 to {most}: with more, the signs would have nothing to tell");
        SpecError::check_value(givens <= most, "givens", givens, hint)
    }

    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        match setup.size() {
            // Single signs tell only the ends from the middle, so givens must tell the digits between them apart.
            size @ 4..=6 if setup.options.givens.is_some_and(|givens| givens.0 < size - 2) => {
                (bands::between(Band::Easy, Band::Expert), "with so few givens, it takes chains of signs")
            }
            4..=6 => (bands::between(Band::Kids, Band::Expert), ""),
            _ => (bands::between(Band::Easy, Band::Expert), "above 6×6, the singles that it needs count as easy"),
        }
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let mut model: Model = setup.blank();
        let (mut solution, exact) = (random_square(&model.houses, context.rng), setup.options.givens.map(|n| n.0));
        if exact.is_some_and(|givens| givens < setup.size()) {
            square::suit_to_signs(&mut model, &mut solution, context);
        }
        let solution = &solution;
        model.signs = ranked_signs(setup.size(), solution, context.rng);
        context.spend(RANKING_WORK_PER_CELL * setup.cells() as u64);
        let preset = preset_givens(setup.size(), context.asked.max(context.band), context.rng);
        let aim = exact.unwrap_or(givens::aim(preset, context));
        let mut givens = Givens::new(model, solution, false);
        givens.complete(context)?;
        givens.thin_out(aim, context);
        if exact.is_some() && givens.cells.size() > aim {
            return None;
        }
        givens.scatter(aim, context);
        thin_signs(&mut givens.model, solution, context);
        givens.inspect(context).filter(|proved| proved.rating.steps(Technique::Sign.rung()) > 0)
    }
}

/// Every sign. Those between close digits come first, since they tell most.
fn ranked_signs(size: usize, solution: &[u8], rng: &mut Rng) -> Vec<SignCells> {
    let ranked = square::every_sign(size, solution).map(|sign| {
        let [less, greater] = sign.map(|cell| usize::from(solution[usize::from(cell)]));
        (256 * (greater - less) + rng.below(256 * ORDER_NOISE), sign)
    });
    let mut ranked: Vec<(usize, SignCells)> = ranked.collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, sign)| sign).collect()
}

/// Takes out each sign that the ladder can do without, from the last to the first.
fn thin_signs(model: &mut Model, solution: &[u8], context: &mut Context) {
    for at in (0..model.signs.len()).rev() {
        let sign = model.signs.remove(at);
        if !context.solves(model, solution) {
            model.signs.insert(at, sign);
        }
    }
}
