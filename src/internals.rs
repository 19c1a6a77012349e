//! Exposes private code to the benchmarks and the fuzzer. It needs the `internals` feature and is not a stable
//! interface.

use std::path::Path;

use crate::common::Result;
use crate::desk::archive::Archive;
use crate::desk::build;
use crate::desk::recipe::Overrides;
use crate::puzzles::digits::engine::{Board, Model, Strength};
use crate::puzzles::digits::grade::{Ladder, Technique};
use crate::{Graded, Kind};

pub use crate::api::read_as;
pub use crate::puzzles::digits::grade::Weights;

pub const KINDS: &[Kind] = &Kind::ALL;

/// A puzzle compiled once, with buffers to solve it again and again.
pub struct Subject {
    graded: Graded,
    model: Model,
    board: Board,
    ladder: Ladder,
}

impl Subject {
    pub fn new(graded: Graded) -> Self {
        let model = Model::new(graded.puzzle().as_digits().expect("the benchmarks take digit puzzles"));
        Self { graded, model, board: Board::default(), ladder: Ladder::default() }
    }

    /// Propagates from the clues, and returns the cells left open.
    pub fn propagate(&mut self) -> usize {
        self.board.reset(&self.model, &self.model.start);
        self.board.propagate(&self.model, Strength::Sifting).map_or(0, |()| self.board.open_cells())
    }

    /// Applies every rung until none makes progress, without grading, and returns how many cells are still open.
    pub fn exhaust(&mut self) -> usize {
        self.ladder.start(&self.model, &self.model.start);
        self.ladder.exhaust(&self.model, Technique::Chain);
        self.ladder.open_cells()
    }

    pub fn score(&mut self, weights: &Weights) -> f64 {
        self.ladder.rate(&self.model, self.graded.solution(), weights).score
    }
}

/// Makes a recipe's puzzles, and returns a function that typesets them in memory and counts the bytes.
pub fn typesetter(recipe: &Path) -> Result<impl Fn() -> Result<usize>> {
    let plan = build::plan(recipe, &Overrides::default())?;
    let book = build::batch(&plan, &Archive::open(&plan)?, &|| ())?.book;
    Ok(move || {
        let mut written = 0;
        build::printed_files(&plan, &book, &mut |_, bytes| {
            written += bytes.len();
            Ok(())
        })?;
        Ok(written)
    })
}
