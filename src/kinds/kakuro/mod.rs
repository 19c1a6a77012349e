//! Kakuro: carve a pattern of blocks, fill it with digits, then refine the digits.

mod digits;
mod pattern;

use super::statistics::white_share;
use crate::generator::repair::refine;
use crate::generator::{Context, Maker, Options, Proved, Setup, SpecError, bands_between};
use crate::grade::Band;
use crate::puzzle::Puzzle;
use digits::DigitEditor;
use pattern::{Aim, carve};

pub struct Kakuro;

/// The greatest `block_density`. With more, the white cells can hardly hang together.
const MOST_BLOCKS: f64 = 0.6;

/// The share of blocks, and the mean run. Harder puzzles are more open, as published ones are.
fn preset(band: Band) -> (f64, f64) {
    match band {
        Band::Kids | Band::Easy => (0.335, 3.02),
        Band::Medium => (0.33, 3.04),
        _ => (0.32, 3.12),
    }
}

impl Maker for Kakuro {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        let density = setup.options.block_density.unwrap_or(0.0);
        let hint = format!("use a share from 0 to {MOST_BLOCKS}; published grids have 0.2 to 0.36");
        let message = format!("`block_density` cannot be {density}");
        SpecError::unless((0.0..=MOST_BLOCKS).contains(&density), "block_density", message, hint)
    }

    fn bands(&self, _: &Setup) -> (Vec<Band>, &'static str) {
        (bands_between(Band::Easy, Band::Expert), "no Kakuro can be solved without reasoning about its sums")
    }

    fn largest_target(&self, setup: &Setup) -> u64 {
        (1..=9).rev().take(setup.topology.rows().max(setup.topology.cols()) - 1).sum()
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let (rows, cols) = (setup.topology.rows(), setup.topology.cols());
        let (blocks, mean_run) = preset(context.band);
        let asked = setup.options.block_density.unwrap_or(blocks);
        // A pattern that keeps failing is too open, or too small for so many blocks, so it moves toward the preset.
        let give = 0.02 * f64::from(context.attempts / 4);
        let blocks = if asked < blocks { blocks.min(asked + give) } else { blocks.max(asked - give) };
        let mean_run = setup.options.block_density.is_none().then_some(mean_run);
        let aim = Aim { rows: rows - 1, cols: cols - 1, blocks, mean_run, symmetric: setup.symmetric };
        context.spend(20 * setup.cells() as u64);
        let pattern = carve(&aim, context.rng)?;
        let draft = digits::fill(setup, &pattern, context.rng)?;
        let mut editor = DigitEditor::new(&draft);
        refine(draft, &mut editor, context)
    }

    fn concession(&self, options: &Options, band: Band, puzzle: &Puzzle) -> Option<String> {
        let asked = options.block_density?;
        let excess = 1.0 - white_share(puzzle) - asked;
        let one_pair = 2.0 / ((puzzle.rows() - 1) * (puzzle.cols() - 1)) as f64;
        let why = match excess > 0.0 {
            true => {
                format!("more blocks: so open a grid could not be made unique and {band}")
            }
            false => "fewer blocks: with more, the white cells would not hang together".into(),
        };
        (excess.abs() > one_pair + 0.02)
            .then(|| format!("`block_density = {asked}` was not met, and some grids have {why}"))
    }
}
