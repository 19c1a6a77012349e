//! What every kind's generator is made of. Nothing here knows which kind it is working on.

mod attempts;
pub mod bands;
pub mod cages;
mod context;
mod demand;
pub mod givens;
mod operations;
mod options;
pub mod repair;
mod setup;
mod unavoidable;

use crate::puzzles::digits::grade::Rating;
use crate::puzzles::digits::puzzle::{Fingerprint, Grid, Puzzle};
use crate::puzzles::ladder::Band;
use crate::puzzles::rng::Rng;

pub use attempts::generate;
pub use context::{Context, random_open_cell};
pub use demand::{CELLS_PER_OPEN_CELL, Wish};
pub use operations::Operations;
pub use options::Options;
pub(crate) use options::with_options;
pub use setup::{Setup, SpecError};

/// Goes up whenever a seed would give other puzzles, or the same puzzles in another order.
pub const GENERATOR_VERSION: u32 = 4;

/// A puzzle that has been proved to have one solution, with its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct Proved {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub rating: Rating,
    pub fingerprint: Fingerprint,
    /// Attempts that the generator made; 0 for a puzzle made elsewhere.
    pub attempts: u32,
}

/// One kind's generator.
pub trait Maker: Sync {
    /// Refuses options that are out of range or contradict each other.
    fn check(&self, _setup: &Setup) -> Result<(), SpecError> {
        Ok(())
    }

    /// The bands that exist, and why the others do not.
    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str);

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

    /// Where a puzzle of this band falls short of the options.
    fn concession(&self, _setup: &Setup, _band: Band, _puzzle: &Puzzle) -> Option<String> {
        None
    }
}
