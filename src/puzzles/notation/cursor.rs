//! A cursor over the lines of a file, which also carries what is known of the next puzzle's kind.

use super::naming::Naming;
use super::split::{is_gap, offset};
use crate::puzzles::Kind;

pub const MAX_LINE_BYTES: usize = 10_000;

#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    /// The kind that the user asked for.
    pub expected: Option<Kind>,
    /// What the titles and the line itself say of the puzzle that comes next.
    pub named: Naming,
    /// Whether this file's Killers have `+` in their clues, which otherwise marks a Calcudoku.
    pub has_signed_killers: bool,
    /// The first byte not yet read.
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, expected: Option<Kind>) -> Self {
        Self { text, expected, named: Naming::default(), has_signed_killers: false, at: 0 }
    }

    /// Everything not yet read.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Goes to the start of `part`, which is a slice of the text.
    pub fn seek(&mut self, part: &str) {
        self.at = offset(self.text, part);
    }

    /// The next line, even if it is blank.
    pub fn next_raw(&mut self) -> Option<&'a str> {
        let line = self.rest().split_inclusive('\n').next()?;
        self.at += line.len();
        Some(line.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}'))
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The line above `line`, even if it is blank.
    pub fn above(&self, line: &str) -> Option<&'a str> {
        self.text[..offset(self.text, line)].trim_end_matches('\u{feff}').lines().next_back()
    }

    pub fn is_after_blank(&self, line: &str) -> bool {
        self.above(line).is_some_and(|above| above.chars().all(is_gap))
    }

    /// Goes to the next line that holds more than gaps, and then back over up to `most - 1` lines that do not.
    pub fn rewind_over_gaps(&mut self, most: usize) {
        let above = |line: &&'a str| self.above(line).filter(|above| above.chars().all(is_gap));
        if let Some(line) = std::iter::successors(self.peek(), above).take(most).last() {
            self.seek(line);
        }
    }

    /// Whether nothing after `line` has been read.
    pub fn has_read_only(&self, line: &str) -> bool {
        self.text[offset(self.text, line)..self.at].trim_end().len() <= line.len()
    }
}

/// The lines that hold more than gaps.
impl<'a> Iterator for Cursor<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.next_raw()).find(|line| !line.chars().all(is_gap))
    }
}
