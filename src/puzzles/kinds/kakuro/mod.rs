//! Kakuro: carve a pattern of blocks, fill it with digits, then refine the digits.

mod digits;
mod looks;
mod pattern;

use crate::puzzles::digits::generator::repair::refine;
use crate::puzzles::digits::generator::{Context, Maker, Setup, bands};
use crate::puzzles::digits::puzzle::{CageType, DigitPuzzle, Topology};
use crate::puzzles::digits::rules::always;
use crate::puzzles::digits::statistics::white_share;
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Sides, Sizes, SpecError};
use digits::DigitEditor;
use looks::Looks;
use pattern::{Aim, carve};

const SIZES: Sizes =
    Sizes { made: Sides::Between(5, 31), read: Sides::Between(2, 100), usual: 10, example: 5, are_square: false };

pub static KIND: DigitKind = DigitKind {
    about: About {
        other_names: &["cross-sums", "kreuzsummen", "kakro"],
        options: &["block_density", "symmetry"],
        notations: &[Notation::Grid, Notation::Puzzlink],
        ..About::new("kakuro", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|rows, cols| Topology::open(rows, cols, 9)),
    cages: Some(CageType::Run),
    has_givens: false,
    is_symmetric: |_| true,
    rules: &[&[always("rules-kakuro")], &[always("rules-kakuro-clues")]],
    briefs: &[always("brief-kakuro")],
    maker: &Kakuro,
};

struct Kakuro;

/// The greatest `block_density`. With more, the white cells can hardly hang together.
const MOST_BLOCKS: f64 = 0.6;

/// The share of blocks and the mean run, as in published grids.
const BLOCKS: f64 = 0.28;
const MEAN_RUN: f64 = 3.2;

/// The mean run is only aimed for where the share of blocks is this near to the usual one.
const NEAR_BLOCKS: f64 = 0.03;

/// The percentage of runs with one combination, and of cells that are a way in. Published easy grids have 54 to 78 of
/// the first and 12 of the second, and medium ones 40 and 12.
fn preset(band: Band, context: &mut Context) -> (usize, usize) {
    let (sole, ways) = match band {
        Band::Kids | Band::Easy => (52 + context.rng.below(15), 12),
        Band::Medium => (39, 9),
        _ => (0, 0),
    };
    // Each push toward a higher score takes three points from the runs' share.
    usize::checked_add_signed(sole, -3 * context.push as isize).map_or((0, 0), |sole| (sole, ways))
}

/// The least and the greatest `block_density` that every band reaches. The larger an open grid, the harder it is to
/// make unique, and a small one with many blocks falls apart.
fn reach(rows: usize, cols: usize) -> (f64, f64) {
    let least = match (rows - 1) * (cols - 1) {
        ..=49 => 0.15,
        50..=100 => 0.2,
        101..=150 => 0.23,
        _ => 0.27,
    };
    let most = match rows.min(cols) {
        ..=5 => 0.4,
        6 => 0.45,
        7 => 0.55,
        _ => MOST_BLOCKS,
    };
    (least, most)
}

/// The share of blocks for an attempt. A share that is out of reach is tried a few times, or once in a huge grid, and
/// is then moved within reach. Only when the budget runs low does it move on toward the usual share.
fn density(asked: f64, (rows, cols): (usize, usize), context: &Context) -> f64 {
    let (least, most) = reach(rows, cols);
    let give = 0.02 * (context.attempts as usize * (rows * cols).div_ceil(100) / 4) as f64;
    let near = asked.clamp(least, most).clamp(asked - give, asked + give);
    near + (BLOCKS - near) * (2.0 * context.urgency()).min(1.0)
}

impl Maker for Kakuro {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        let density = setup.options.block_density.unwrap_or(0.0);
        let hint = format!("use a share from 0 to {MOST_BLOCKS}; published grids have 0.2 to 0.36");
        SpecError::check_value((0.0..=MOST_BLOCKS).contains(&density), "block_density", density, hint)
    }

    fn bands(&self, _: &Setup) -> (Vec<Band>, &'static str) {
        (bands::between(Band::Easy, Band::Expert), "no Kakuro can be solved without reasoning about its sums")
    }

    fn largest_target(&self, setup: &Setup) -> u64 {
        (1..=9).rev().take(setup.topology.rows().max(setup.topology.cols()) - 1).sum()
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let (rows, cols) = (setup.topology.rows(), setup.topology.cols());
        let blocks = setup.options.block_density.map_or(BLOCKS, |asked| density(asked, (rows, cols), context));
        let mean_run = ((blocks - BLOCKS).abs() <= NEAR_BLOCKS).then_some(MEAN_RUN);
        let aim = Aim { rows: rows - 1, cols: cols - 1, blocks, mean_run, symmetric: setup.symmetric };
        let model = digits::runs(setup, &carve(&aim, context)?);
        let (sole, ways) = preset(context.band, context);
        let aim = Looks::aim(&model, sole, ways);
        let draft = digits::fill(model, aim, context)?;
        let mut editor = DigitEditor::new(&draft, aim);
        refine(draft, &mut editor, context)
    }

    fn concession(&self, setup: &Setup, band: Band, puzzle: &DigitPuzzle) -> Option<String> {
        let asked = setup.options.block_density?;
        let excess = 1.0 - white_share(puzzle) - asked;
        let one_block = 1.0 / ((puzzle.rows() - 1) * (puzzle.cols() - 1)) as f64;
        let why = match excess > 0.0 {
            true => format!("more blocks: so open a grid could not be made unique and {band}"),
            false => "fewer blocks: with more, the white cells would not hang together".into(),
        };
        let ((least, most), rows, cols) = (reach(puzzle.rows(), puzzle.cols()), puzzle.rows(), puzzle.cols());
        let range = format!("{rows}×{cols} reaches {least} to {most}");
        // Within reach, blocks still come whole, and in a symmetric grid in pairs.
        let step = if setup.symmetric { 2.0 * one_block } else { one_block };
        let leeway = if (least..=most).contains(&asked) { step + 0.02 } else { one_block / 2.0 };
        (excess.abs() > leeway)
            .then(|| format!("`block_density = {asked}` was not met, and some grids have {why} ({range})"))
    }
}
