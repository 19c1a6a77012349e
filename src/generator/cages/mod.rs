//! Cutting a square into cages.

mod cutter;
mod partition;

pub use cutter::Cutter;
pub use partition::partition;

use super::{Setup, SpecError};
use crate::engine::Model;
use crate::engine::bits::Cells;
use crate::rng::Rng;

/// What a partition should look like.
#[derive(Debug, Clone, Copy)]
pub struct CagePlan {
    pub cages: usize,
    pub largest: usize,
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

impl CagePlan {
    /// `ceiling` is the largest cage that the kind and its options allow.
    pub fn new(setup: &Setup, preset: Preset, ceiling: usize, attempts: u32, rng: &mut Rng) -> Self {
        let cells = setup.cells();
        let roomy_enough = |mean| (preset.largest..ceiling).find(|&largest| highest_mean(largest) >= mean);
        let needed = setup.options.mean_cage.map_or(Some(preset.largest), roomy_enough).unwrap_or(ceiling);
        let largest = setup.options.max_cage.map_or(needed, |most| most.0).min(ceiling);
        let mean = setup.options.mean_cage.unwrap_or(preset.mean.min(highest_mean(largest)).min(largest as f64 - 0.15));
        // Rounding at random keeps the mean over many puzzles.
        let cages = (cells as f64 / mean + rng.below(1000) as f64 / 1000.0) as usize;
        let cages = cages.clamp(cells.div_ceil(largest), cells);
        // One-cell cages are the last resort, for options that keep failing.
        let most_singles = (2 * cages).saturating_sub(cells) + preset.spare_singles + attempts as usize / 32;
        Self { cages, largest, most_singles, exact: setup.options.mean_cage.is_some() }
    }
}

/// Checks `max_cage` and `mean_cage` against the largest cage that the kind and its options allow.
pub fn check_sizes(setup: &Setup, most: usize, ceiling: usize) -> Result<(), SpecError> {
    let largest = setup.options.max_cage.map_or(most, |most| most.0);
    let message = format!("`max_cage` cannot be {largest}");
    SpecError::unless((2..=most).contains(&largest), "max_cage", message, format!("use 2 to {most}"))?;
    let Some(mean) = setup.options.mean_cage else { return Ok(()) };
    let (largest, highest) = (largest.min(ceiling), highest_mean(largest.min(ceiling)));
    let hint = format!("with cages of up to {largest} cells, use 1.2 to {highest}");
    SpecError::unless((1.2..=highest).contains(&mean), "mean_cage", format!("`mean_cage` cannot be {mean}"), hint)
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
    let singles = model.cages.iter().filter(|cage| cage.cells.len() == 1).count() - Cutter::singles(&old);
    let new = cutter.recut(old, if singles < plan.most_singles { 1 } else { 2 }, plan.largest, rng)?;
    Some([(own, new[0]), (other, new[1])])
}
