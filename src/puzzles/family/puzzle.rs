//! A puzzle of any kind.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Fields, Symbols};
use crate::common::board::Board;
use crate::common::sketch::{PICTURES, Sketch};
use crate::puzzles::{Fingerprint, Grid, Rating, Teacher};

/// What one puzzle can do. No method has a default, so a new family cannot inherit one that is wrong for it.
///
/// An answer is a `Grid` of the puzzle's size, and the family decides what its numbers mean.
pub trait Clues: Any + Debug + Send + Sync + RefUnwindSafe {
    /// Writes the fields of its record that stand between its size and its solution.
    fn write(&self, fields: &mut Fields);

    /// Writes an answer as the field `key`, or that there is none.
    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields);

    /// The clues, or else an answer, for a person to read. There is no last line end.
    fn text(&self, answer: Option<&Grid>, symbols: Option<Symbols>) -> String;

    /// Bytes that are the same for all its turned and mirrored copies, and for no other puzzle of its kind. Archives
    /// store their hash, so they must never change.
    fn spell(&self) -> Vec<u8>;

    /// Why an answer is wrong, if it is. The text completes "the answer …". It must share no code with `solve`.
    fn check(&self, answer: &Grid) -> Option<String>;

    fn solve(&self) -> Solutions;

    /// What can be seen to keep it from having exactly one solution, as a clause.
    fn flaw(&self) -> Option<String>;

    /// Grades a puzzle whose only solution is this.
    fn rate(&self, solution: &Grid) -> Rating;

    /// Its picture, with an answer drawn in if there is one.
    fn sketch(&self, answer: Option<&Grid>) -> Sketch;

    /// What a solver marks on that picture.
    fn board(&self, solution: &Grid) -> Board;

    /// What explains it, gives hints and finds examples for lessons. A kind that needs no reasoning has none.
    fn teacher(&self, symbols: Option<Symbols>) -> Option<Box<dyn Teacher + '_>>;

    /// How many of the first symbols of its sketch the option `symbols` replaces, which is 0 if it takes none.
    fn symbol_count(&self) -> usize;

    /// Figures about its look, under their columns in `stats.csv`. All puzzles of a family have the same columns.
    fn statistics(&self) -> Vec<(&'static str, Option<String>)>;
}

/// The clues of one puzzle.
#[derive(Debug, Clone)]
pub struct Puzzle {
    pub(crate) kind_name: &'static str,
    extent: [usize; 2],
    pub(crate) clues: Arc<dyn Clues>,
    /// What is printed in place of its digits or marks. No rule depends on it.
    pub(crate) symbols: Option<Symbols>,
}

impl Puzzle {
    pub(crate) fn new(kind_name: &'static str, extent: [usize; 2], clues: impl Clues) -> Self {
        Self { kind_name, extent, clues: Arc::new(clues), symbols: None }
    }

    /// The height in cells. A Kakuro's includes its clue row.
    pub fn rows(&self) -> usize {
        self.extent[0]
    }

    /// The width in cells. A Kakuro's includes its clue column.
    pub fn cols(&self) -> usize {
        self.extent[1]
    }

    /// The same for every turned or mirrored copy, and for a copy with its digits renamed as far as the rules allow.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.kind_name, &self.clues.spell())
    }

    /// Whether `grid` is complete and obeys every rule and clue.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        [grid.rows(), grid.cols()] == self.extent && self.clues.check(grid).is_none()
    }

    /// Why these numbers, in reading order, are not its solution. The text completes "the answer …".
    pub(crate) fn fault(&self, answer: Vec<u8>) -> Option<String> {
        match self.rows() * self.cols() {
            cells if cells == answer.len() => self.clues.check(&Grid::from_digits(self.cols(), answer)),
            cells => Some(format!("has {} cells, not {cells}", answer.len())),
        }
    }

    /// Takes as many of the symbols as it needs. If they are too few, or it takes none, it keeps its own.
    pub(crate) fn print_with(&mut self, symbols: Option<Symbols>) {
        self.symbols = symbols.and_then(|symbols| symbols.first(self.clues.symbol_count()));
    }

    pub(crate) fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        let mut sketch = self.clues.sketch(answer);
        if let Some(symbols) = self.symbols {
            sketch.symbols.iter_mut().zip(symbols.characters()).for_each(|(own, new)| *own = new.to_string());
        }
        sketch
    }

    pub(crate) fn teacher(&self) -> Option<Box<dyn Teacher + '_>> {
        self.clues.teacher(self.symbols)
    }

    pub(crate) fn text(&self, answer: Option<&Grid>) -> String {
        // Text cannot show a picture, so the digits stand in.
        self.clues.text(answer, self.symbols.filter(|symbols| !PICTURES.contains(&symbols.of(1))))
    }

    /// Solves and grades a puzzle made elsewhere. The error completes "the puzzle …".
    pub(crate) fn prove(&self) -> Result<Proved, &'static str> {
        match self.clues.solve() {
            Solutions::One(solution) => Ok(Proved::new(self.clone(), self.clues.rate(&solution), solution, 0)),
            Solutions::None => Err("has no solution"),
            Solutions::Several(..) => Err("has more than one solution"),
            Solutions::Undecided => Err("could not be proved within the solver's work budget"),
        }
    }

    /// Its clues as their own type, for their family and for the notations that hold them.
    pub(in crate::puzzles) fn clues_as<C: Clues>(&self) -> Option<&C> {
        (&*self.clues as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let content = |puzzle: &Self| {
            let mut fields = Fields::new();
            puzzle.clues.write(&mut fields);
            (puzzle.kind_name, puzzle.extent, puzzle.symbols, fields)
        };
        content(self) == content(other)
    }
}

impl Eq for Puzzle {}

/// How many solutions a puzzle has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// The clues contradict each other.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions, of which there may be more.
    Several(Grid, Grid),
    /// The work budget ran out first.
    Undecided,
}

impl Solutions {
    /// What a solver that ran to its end has shown by finding these.
    pub(crate) fn found(grids: impl IntoIterator<Item = Grid>) -> Self {
        let mut grids = grids.into_iter();
        match (grids.next(), grids.next()) {
            (Some(first), Some(second)) => Self::Several(first, second),
            (Some(only), None) => Self::One(only),
            (None, _) => Self::None,
        }
    }
}

/// A puzzle that has been proved to have one solution, with its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct Proved {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub rating: Rating,
    pub fingerprint: Fingerprint,
    /// How many attempts the generator made, which is 0 for a puzzle made elsewhere.
    pub attempts: u32,
    /// Where the generator had to fall short of the options, in a sentence for a warning.
    pub concession: Option<String>,
}

impl Proved {
    pub fn new(puzzle: Puzzle, rating: Rating, solution: Grid, attempts: u32) -> Self {
        Self { fingerprint: puzzle.fingerprint(), puzzle, solution, rating, attempts, concession: None }
    }
}
