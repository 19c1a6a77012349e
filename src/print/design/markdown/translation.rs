//! A page's text while its dialects are translated, with the way back to each place as it was typed.

use std::ops::Range;

/// A tag that prints nothing. At the start of a line it stops the parser from opening a block, such as a block of HTML,
/// in which it would not read Markdown.
pub const INLINE: &str = "<wbr>";

/// Changes to a text, in any order. A change that starts inside another is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, span: Range<usize>, text: impl Into<String>) {
        self.0.push((span, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn remove(&mut self, span: Range<usize>) {
        self.replace(span, "");
    }
}

pub struct Translation {
    pub text: String,
    /// For each round of edits, the bytes at which each edit's text now lies, and the bytes that it replaced.
    rounds: Vec<Vec<[Range<usize>; 2]>>,
}

impl Translation {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), rounds: Vec::new() }
    }

    pub fn apply(&mut self, Edits(mut edits): Edits) {
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut round, mut copied) = (String::new(), Vec::new(), 0);
        for (span, new) in edits {
            if span.start >= copied {
                text.push_str(&self.text[copied..span.start]);
                copied = span.end;
                round.push([text.len()..text.len() + new.len(), span]);
                text.push_str(&new);
            }
        }
        self.text = text + &self.text[copied..];
        self.rounds.push(round);
    }

    /// Where a byte stood in the typed text. A byte that an edit put in maps to the start of what it replaced.
    pub fn origin(&self, at: usize) -> usize {
        self.rounds.iter().rev().fold(at, |at, round| {
            match round[..round.partition_point(|[new, _]| new.start <= at)].last() {
                None => at,
                Some([new, old]) if at < new.end => old.start,
                Some([new, old]) => old.end + at - new.end,
            }
        })
    }
}
