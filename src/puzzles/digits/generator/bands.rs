//! Which bands a grid has.

use super::Setup;
use crate::puzzles::Band;

/// The bands from `easiest` to `hardest`.
pub fn between(easiest: Band, hardest: Band) -> Vec<Band> {
    Band::ALL.into_iter().filter(|band| (easiest..=hardest).contains(band)).collect()
}

/// Every band that has a rung of its own in a grid of this size.
pub fn with_a_rung(setup: &Setup) -> (Vec<Band>, &'static str) {
    let has_rung = |&band: &Band| setup.features.techniques().any(|rung| rung.band(&setup.topology) == band);
    (Band::ALL.into_iter().filter(has_rung).collect(), "in so small a grid all singles count as kids")
}

/// The same for a grid in which fewer than 200 symmetric expert puzzles turn up, which is too few for a book.
pub fn with_few_experts(setup: &Setup) -> (Vec<Band>, &'static str) {
    let (mut bands, why) = with_a_rung(setup);
    if !setup.symmetric {
        return (bands, why);
    }
    bands.retain(|&band| band != Band::Expert);
    (bands, "in so small a grid all singles count as kids, and expert ones need `symmetry = false`")
}
