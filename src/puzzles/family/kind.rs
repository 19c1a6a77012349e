//! A kind of puzzle, as its family gives it to the table.

use std::any::Any;
use std::fmt::Display;

use super::{About, Options, Proved, Puzzle, Unreadable};
use crate::common::message::Message;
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

/// Only those rules of a kind that some of its puzzles need.
pub struct Rules {
    /// The rules in a line or two, for a worksheet or a panel.
    pub brief: Message,
    /// What the grid is filled with, if a reader would not assume it.
    pub legend: Option<Message>,
    /// The legend in a word or two, if the puzzle cannot be solved without it.
    pub least_legend: Option<Message>,
    /// The sentences of each paragraph, after the sign that hangs before it, if any.
    pub paragraphs: Vec<(Option<&'static str>, Vec<Message>)>,
    /// The signs that the puzzles show. A good example has all of them and no other.
    pub signs: Vec<&'static str>,
    /// Options that make such an example.
    pub example_options: Options,
    /// For a kind that is made from lists, this is the example's words, with commas between them.
    pub example_caption: Message,
    /// Options that give a lesson's puzzle the same rules as the first of these.
    pub lesson_options: Options,
}

impl Rules {
    /// The rules of a kind whose puzzles all have the same: the keys of their brief form and of their sentences.
    pub fn fixed(brief: &'static str, sentences: &[&'static str]) -> Self {
        Self {
            brief: Message::new(brief),
            legend: None,
            least_legend: None,
            paragraphs: vec![(None, sentences.iter().copied().map(Message::new).collect())],
            signs: Vec::new(),
            example_options: Options::default(),
            example_caption: Message::new("example"),
            lesson_options: Options::default(),
        }
    }
}

/// What is wrong with the recipe key or flag called `key`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpecError {
    pub key: &'static str,
    pub message: String,
    pub hint: String,
}

impl SpecError {
    pub fn unless(holds: bool, key: &'static str, message: String, hint: String) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { key, message, hint }) }
    }

    /// Refuses an option's value unless it is in range.
    pub fn check_value(is_in_range: bool, key: &'static str, value: impl Display, hint: String) -> Result<(), Self> {
        Self::unless(is_in_range, key, format!("`{key}` cannot be {value}"), hint)
    }
}
