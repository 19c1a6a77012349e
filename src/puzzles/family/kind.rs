//! A kind of puzzle, as its family gives it to the table.

use std::any::Any;

use super::{About, Options, Proved, Puzzle, Rules, SpecError, Unreadable};
use crate::puzzles::lists::{List, Theme};
use crate::puzzles::{Band, Rng, Rung};

/// How a family makes and reads one of its kinds. No method has a default.
pub trait Family: Any + Sync {
    fn about(&self) -> &About;

    /// The techniques of the whole family, from the easiest up.
    fn ladder(&self) -> &'static [Rung];

    /// The band that a rung has in such a grid. `None` if no such grid can need it.
    fn band_of(&self, request: Request<'_>, rung: &Rung) -> Option<Band>;

    /// Refuses options that are out of range or contradict each other. It returns the options without those that only
    /// spell out a default, since that must not change the puzzles.
    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError>;

    /// The bands that can be made, and why the others cannot.
    fn bands(&self, request: Request<'_>) -> (Vec<Band>, &'static str);

    /// The next puzzle of this stream, or `None` if the work budget runs out first. It must be of `band`, and `asked`
    /// is the band that the user wanted, which may still choose its look.
    fn generate(&self, request: Request<'_>, asked: Band, band: Band, rng: &mut Rng) -> Option<Proved>;

    /// Clues that take as much room in print as those of any such puzzle. They are only measured, never solved.
    fn widest(&self, request: Request<'_>) -> Puzzle;

    /// The puzzle in a record's JSON, and the numbers of its `solution` if it has one.
    fn read(&self, record: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable>;

    /// How to play some puzzles of this kind, and the example that is printed beside them.
    fn rules(&self, puzzles: &[&Puzzle], example: Option<&Puzzle>) -> Rules;

    /// What more it can do, if each of its puzzles is made from one of the user's lists.
    fn with_lists(&self) -> Option<&dyn FromLists>;
}

/// A kind whose puzzles are made from lists of words.
pub trait FromLists {
    /// The rows and columns for a list: those `asked` for, or else ones that suit it. The error names the list's file.
    fn size_for(&self, list: &List, band: Band, asked: Option<[usize; 2]>) -> crate::common::Result<[usize; 2]>;

    /// The title and the words that one of its puzzles prints.
    fn theme<'a>(&self, puzzle: &'a Puzzle) -> Option<Theme<'a>>;

    /// A word of the list's `block` that can be read in a puzzle, with its place.
    fn blocked_word(&self, puzzle: &Puzzle, list: &List) -> Option<String>;
}

/// A size that the kind is made in, and options that it takes.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub rows: usize,
    pub cols: usize,
    pub options: &'a Options,
    /// For a kind that is made from lists, the puzzle's own, once it has been given one.
    pub list: Option<&'a List>,
}
