//! What each kind offers, and how its puzzles are made.

mod cages;
mod calcudoku;
mod givens;
mod kakuro;
mod killer;
mod operations;
mod order;
mod repair;
mod shape;
mod spec;
mod sudoku;
mod workshop;

use crate::grade::{Band, Features, Rating, Technique};
use crate::puzzle::{Fingerprint, Grid, Kind, Puzzle};

pub use operations::Operations;
pub use order::Order;
pub use shape::{Shape, shape};
pub use spec::{Options, Spec, SpecError};
use workshop::Workshop;

/// Goes up whenever a seed would give other puzzles, or the same puzzles in another order.
pub const GENERATOR_VERSION: u32 = 2;

/// A puzzle that has been proved to have one solution, with its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct Proved {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub rating: Rating,
    pub fingerprint: Fingerprint,
    /// Fresh grids that the generator started on; 0 for a puzzle made elsewhere.
    pub attempts: u32,
}

/// What a kind tells the rest of the program.
trait Maker {
    /// The sides that a grid may have.
    fn sizes(&self) -> Vec<usize>;

    /// The section options that it takes, besides `needs`.
    fn options(&self) -> &'static [&'static str];

    fn features(&self) -> Features;

    /// Refuses values that are out of range or contradict each other.
    fn check(&self, _spec: &Spec) -> Result<(), SpecError> {
        Ok(())
    }

    /// The bands that exist, and why the others do not.
    fn bands(&self, spec: &Spec) -> (Vec<Band>, &'static str);

    /// A number at least as wide as any clue.
    fn largest_target(&self, spec: &Spec) -> u64;

    /// Works on one fresh grid until it is a puzzle or is given up.
    fn attempt(&self, order: &Order, workshop: &mut Workshop) -> Option<Proved>;

    /// Where a puzzle falls short of what was ordered.
    fn concession(&self, _order: &Order, _puzzle: &Puzzle) -> Option<String> {
        None
    }
}

fn maker(kind: Kind) -> &'static dyn Maker {
    match kind {
        Kind::Calcudoku => &calcudoku::Calcudoku,
        Kind::Kakuro => &kakuro::Kakuro,
        Kind::Killer => &killer::Killer,
        Kind::Sudoku => &sudoku::Sudoku,
    }
}

/// The sides that can be generated. A Kakuro's rows and columns may differ.
pub fn sizes(kind: Kind) -> Vec<usize> {
    maker(kind).sizes()
}

/// The techniques that a puzzle of this kind can need.
pub fn techniques(kind: Kind) -> Vec<Technique> {
    maker(kind).features().techniques().collect()
}

/// The bands from `easiest` to `hardest`.
fn bands_between(easiest: Band, hardest: Band) -> Vec<Band> {
    Band::ALL.into_iter().filter(|band| (easiest..=hardest).contains(band)).collect()
}

#[cfg(test)]
mod tests;
