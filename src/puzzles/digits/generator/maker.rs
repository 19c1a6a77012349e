//! What each kind adds to the shared generator.

use super::{Context, Setup, Wish, bands, cages};
use crate::puzzles::digits::puzzle::DigitPuzzle;
use crate::puzzles::{Band, Proved, Rng, SpecError};

pub trait Maker: Sync {
    /// Refuses options that are out of range or contradict each other.
    fn check(&self, _setup: &Setup) -> Result<(), SpecError> {
        Ok(())
    }

    /// The bands that exist, and why the others do not.
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        bands::with_a_rung(setup)
    }

    /// A number at least as wide as any clue.
    fn largest_target(&self, setup: &Setup) -> u64 {
        setup.topology.top_digit().into()
    }

    /// What to try for in the next puzzle of a band.
    fn wish(&self, _setup: &Setup, _band: Band, _rng: &mut Rng) -> Wish {
        Wish::default()
    }

    /// Works on one fresh grid until it is a puzzle or is given up.
    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved>;

    /// Where a puzzle of this band falls short of the options. Most kinds can miss only `mean_cage`.
    fn concession(&self, setup: &Setup, _band: Band, puzzle: &DigitPuzzle) -> Option<String> {
        cages::missed_mean(setup, puzzle)
    }
}
