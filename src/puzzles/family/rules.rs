//! How to play, as a kind words it for some of its puzzles.

use super::Options;
use crate::common::message::Message;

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
