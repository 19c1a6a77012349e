//! Exposes private code to the benchmarks and the fuzzer. It needs the `internals` feature and is not a stable
//! interface.

use std::ops::Range;
use std::path::Path;

use crate::common::Result;
use crate::desk::archive::Archive;
use crate::desk::build;
use crate::desk::recipe::Overrides;
use crate::puzzles::digits::engine::{Board, Model, Strength};
use crate::puzzles::digits::grade::{Ladder, Technique, Weights};
use crate::puzzles::marks_grade;
use crate::{Graded, Kind};

pub use crate::api::read_as;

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

    pub fn score(&mut self) -> f64 {
        self.ladder.rate(&self.model, self.graded.solution(), &Weights::FITTED).score
    }
}

/// Scores one puzzle again and again, with any weights.
pub struct Scorer {
    pub score: Rescore,
    /// The weights that its kind has, and the plain ones from which a fit starts.
    pub fitted: Vec<f64>,
    pub guesses: Vec<f64>,
    /// Those of them that are the costs of bands, from the easiest.
    pub bands: Range<usize>,
}

type Rescore = Box<dyn FnMut(&[f64]) -> f64>;

impl Scorer {
    pub fn new(graded: Graded) -> Self {
        if let Some((grade, costs)) = marks_grade(graded.puzzle()) {
            let (score, guesses) = (Box::new(move |costs: &[f64]| grade.score(costs)), vec![2.0, 4.0, 8.0, 16.0, 32.0]);
            return Self { score, fitted: costs.into(), guesses, bands: 0..5 };
        }
        let Subject { graded, model, mut ladder, .. } = Subject::new(graded);
        let score = move |weights: &[f64]| {
            let [line_single, naked_single, easy, medium, hard, expert, sifting, looseness] =
                weights.try_into().expect("a fit takes the puzzles of one family");
            let weights = Weights { line_single, naked_single, easy, medium, hard, expert, sifting, looseness };
            ladder.rate(&model, graded.solution(), &weights).score
        };
        let Weights { line_single, naked_single, easy, medium, hard, expert, sifting, looseness } = Weights::FITTED;
        Self {
            score: Box::new(score),
            fitted: vec![line_single, naked_single, easy, medium, hard, expert, sifting, looseness],
            guesses: vec![0.4, 0.3, 1.0, 4.0, 16.0, 64.0, 2.0, 1.0],
            bands: 2..6,
        }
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
