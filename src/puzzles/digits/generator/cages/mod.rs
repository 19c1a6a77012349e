//! Cutting a square into cages.

mod cutter;
mod partition;

pub use cutter::Cutter;
pub use partition::partition;

use super::{Context, Setup};
use crate::puzzles::digits::engine::Model;
use crate::puzzles::digits::engine::bits::{Cells, at_most};
use crate::puzzles::digits::puzzle::DigitPuzzle;
use crate::puzzles::{Rng, SpecError};

/// What a partition should look like.
#[derive(Debug, Clone, Copy)]
pub struct CagePlan {
    pub cages: usize,
    pub smallest: usize,
    pub largest: usize,
    /// The most cages of one cell, which is 0 if `smallest` is above 1.
    pub most_singles: usize,
    /// Whether the user set the mean, so that a partition with more cages is no good.
    pub exact: bool,
}

/// A band's cages where the section says nothing else.
#[derive(Debug, Clone, Copy)]
pub struct Preset {
    pub mean: f64,
    pub largest: usize,
    /// One-cell cages beyond those that the mean makes necessary.
    pub spare_singles: usize,
}

/// Cages cannot all have the largest size and still leave room for repairs.
fn highest_mean(largest: usize) -> f64 {
    [1.0, 1.0, 2.0, 2.7, 3.4, 4.2, 4.5, 4.8, 5.0, 5.0][largest.min(9)]
}

/// How far the mean must lie above the smallest size, since repairs need cages of several sizes.
const ROOM_ABOVE_SMALLEST: f64 = 0.25;

/// What each step of `Context::push` adds to a preset's mean, as a share of it.
const PUSH_SHARE: f64 = 0.03;

fn smallest(setup: &Setup) -> usize {
    setup.options.min_cage.map_or(1, |least| least.0)
}

impl CagePlan {
    /// `ceiling` is the largest cage that the kind and its options allow.
    pub fn new(setup: &Setup, preset: Preset, ceiling: usize, context: &mut Context) -> Self {
        let (cells, smallest, options) = (setup.cells(), smallest(setup), setup.options);
        let pushed = (preset.mean * (1.0 + PUSH_SHARE * f64::from(context.push))).max(1.2);
        let lowest = if smallest > 1 { smallest as f64 + ROOM_ABOVE_SMALLEST } else { 0.0 };
        let least_room = options.mean_cage.unwrap_or(if context.push > 0 { pushed.max(lowest) } else { lowest });
        let needed = (preset.largest..ceiling).find(|&largest| highest_mean(largest) >= least_room).unwrap_or(ceiling);
        let largest = options.max_cage.map_or(needed, |most| most.0).min(ceiling);
        let mean =
            options.mean_cage.unwrap_or(pushed.min(highest_mean(largest)).min(largest as f64 - 0.15).max(lowest));
        // Rounding at random keeps the mean over many puzzles.
        let cages = (cells as f64 / mean + context.rng.below(1000) as f64 / 1000.0) as usize;
        let cages = cages.clamp(cells.div_ceil(largest), cells / smallest);
        // One-cell cages are the last resort, for options that keep failing.
        let singles = (2 * cages).saturating_sub(cells) + preset.spare_singles + context.attempts as usize / 32;
        let most_singles = if smallest > 1 { 0 } else { singles };
        Self { cages, smallest, largest, most_singles, exact: options.mean_cage.is_some() }
    }
}

/// Checks `min_cage`, `max_cage` and `mean_cage` against the largest cage that the kind and its options allow.
pub fn check_sizes(setup: &Setup, most: usize, ceiling: usize) -> Result<(), SpecError> {
    let (smallest, largest) = (smallest(setup), setup.options.max_cage.map_or(most, |most| most.0));
    SpecError::check_value((2..=most).contains(&largest), "max_cage", largest, format!("use 2 to {most}"))?;
    let (largest, cells) = (largest.min(ceiling), setup.cells());
    let hint = format!("the largest cage has {largest} cells, so use 1 to {largest}");
    SpecError::check_value(smallest <= largest, "min_cage", smallest, hint)?;
    let message = format!("{cells} cells cannot be cut into cages of at least {smallest} and at most {largest}");
    let hint = "lower `min_cage`, or allow larger cages".into();
    SpecError::unless(cells.div_ceil(largest) <= cells / smallest, "min_cage", message, hint)?;
    let Some(mean) = setup.options.mean_cage else { return Ok(()) };
    let lowest = (smallest as f64).max(1.2);
    let highest = highest_mean(largest).max((lowest + ROOM_ABOVE_SMALLEST).min(largest as f64));
    let least = if smallest > 1 { smallest.to_string() } else { "up".into() };
    let hint = format!("with cages of {least} to {largest} cells, use {lowest} to {highest}");
    SpecError::check_value((lowest..=highest).contains(&mean), "mean_cage", mean, hint)
}

/// Says so if a puzzle's count of cages is not one of the two that come nearest to `mean_cage`.
pub fn missed_mean(setup: &Setup, puzzle: &DigitPuzzle) -> Option<String> {
    let (asked, cells, cages) = (setup.options.mean_cage?, setup.cells() as f64, puzzle.cages.len() as f64);
    let advice = "leave more room between it and `min_cage` or `max_cage`";
    ((cages - cells / asked).abs() >= 1.0)
        .then(|| format!("`mean_cage = {asked}` was not met, and a grid has a mean of {:.2}; {advice}", cells / cages))
}

/// Picks a neighbour of the cage at `cell` and cuts the two anew. Returns their numbers and new cells.
pub fn recut_near(
    model: &Model,
    cutter: &Cutter,
    plan: &CagePlan,
    cell: usize,
    rng: &mut Rng,
) -> Option<[(usize, Cells); 2]> {
    let own = model.cages_of(cell).next()?;
    let border = Some(cutter.border(model.cages[own].mask)).filter(|&border| border != 0)?;
    let other = model.cages_of(rng.member(border)).next()?;
    let old = [own, other].map(|number| model.cages[number].mask);
    let singles = model.cages.iter().filter(|cage| cage.cells.len() == 1).count();
    let other_singles = singles - old.iter().filter(|&&cage| at_most(cage, 1)).count();
    let smallest = if other_singles < plan.most_singles { 1 } else { plan.smallest.max(2) };
    let new = cutter.recut(old, smallest, plan.largest, rng)?;
    Some([(own, new[0]), (other, new[1])])
}
