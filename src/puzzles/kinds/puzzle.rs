//! What a puzzle can tell by looking its kind up in the table.

use super::Kind;
use crate::puzzles::lists::{List, Theme};
use crate::puzzles::{Puzzle, Rating, Rules};

impl Puzzle {
    /// Which sort of puzzle this is.
    pub fn kind(&self) -> Kind {
        Kind::named(self.kind_name).expect("a puzzle is named by its kind")
    }

    /// As in `6×6 calcudoku`.
    pub(crate) fn describe(&self) -> String {
        format!("{}×{} {}", self.rows(), self.cols(), self.kind_name)
    }

    /// The rules that it alone needs.
    pub(crate) fn rules(&self) -> Rules {
        self.kind().family().rules(&[self], None)
    }

    /// Its title and its words, if it is made from a list.
    pub(crate) fn theme(&self) -> Option<Theme<'_>> {
        self.kind().family().with_lists()?.theme(self)
    }

    /// Why it is not a puzzle of this list as the list is now. The text stands alone as a clause.
    pub(crate) fn departure_from(&self, list: &List) -> Option<String> {
        list.theme().change_since(&self.theme()?).or_else(|| {
            let word = self.kind().family().with_lists()?.blocked_word(self, list)?;
            Some(format!("`block` now has a word that is in the grid, {word}"))
        })
    }

    /// Roughly how long it takes, where that can be estimated.
    pub(crate) fn minutes(&self, rating: &Rating) -> Option<u32> {
        Some((rating.score * self.kind().about().minutes_per_point?).ceil().max(1.0) as u32)
    }
}
