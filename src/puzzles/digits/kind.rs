//! What a kind of digit puzzle says about itself.

use std::sync::{Arc, OnceLock};

use super::generator::{Maker, Setup};
use super::grade::Features;
use super::puzzle::{CageType, Topology};
use super::rules::RuleText;
use crate::puzzles::{About, Request};

pub struct DigitKind {
    pub about: About,
    pub topologies: Topologies,
    /// The type of its cages. They cover every white cell, except in a Killer that was made elsewhere.
    pub cages: Option<CageType>,
    /// Whether a puzzle may have given digits.
    pub has_givens: bool,
    /// The default of the option `symmetry`, for a grid of so many rows.
    pub is_symmetric: fn(usize) -> bool,
    /// The paragraphs of "How to play".
    pub rules: &'static [&'static [RuleText]],
    /// Versions of the rules in a line or two. The first that applies to the puzzles is printed, so the last must
    /// always apply.
    pub briefs: &'static [RuleText],
    pub maker: &'static dyn Maker,
}

/// The empty grids of a kind. Each square size below 32 is built once and then shared.
pub struct Topologies {
    build: fn(usize, usize) -> Topology,
    shared: [OnceLock<Arc<Topology>>; 32],
}

impl Topologies {
    /// `build` takes the numbers of rows and columns. It leaves out black cells and irregular regions, since those
    /// differ from puzzle to puzzle.
    pub const fn new(build: fn(usize, usize) -> Topology) -> Self {
        Self { build, shared: [const { OnceLock::new() }; _] }
    }
}

impl DigitKind {
    /// The empty grid. The size must be one that `about.sizes.read` allows.
    pub fn topology(&self, rows: usize, cols: usize) -> Arc<Topology> {
        let build = || Arc::new((self.topologies.build)(rows, cols));
        let shared = self.topologies.shared.get(rows).filter(|_| rows == cols);
        shared.map_or_else(build, |shared| shared.get_or_init(build).clone())
    }

    /// The empty grid in the usual size. Every size has the same types of house, so this one can be used to look them
    /// up.
    pub fn usual_topology(&self) -> Arc<Topology> {
        self.topology(self.about.sizes.usual, self.about.sizes.usual)
    }

    pub(super) fn setup<'a>(&self, Request { rows, cols, options, .. }: Request<'a>) -> Setup<'a> {
        let topology = self.topology(rows, cols);
        let features = Features::new(&topology, self.cages.as_slice());
        let symmetric = options.symmetry.unwrap_or((self.is_symmetric)(rows));
        Setup { name: self.about.name, topology, features, options, symmetric }
    }
}
