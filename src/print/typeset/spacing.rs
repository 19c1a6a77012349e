//! How closely a book is set, and the steps by which one that is too thin for its printer is set more loosely.

use crate::common::in_words;
use crate::print::design::Design;

/// The most pages for notes that make up a thin book. With more, a buyer would feel cheated.
const MOST_NOTES: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spacing {
    /// Whether short parts share pages.
    pub shares: bool,
    /// The most solutions on a page, and the most puzzles where a section does not say.
    pub answers: usize,
    pub puzzles: usize,
    pub most_notes: usize,
}

impl Spacing {
    pub fn usual(design: &Design) -> Self {
        let layout = &design.template.layout;
        // The buttons of a page lead to one puzzle's hint and solution.
        let puzzles = if design.has_buttons() { 1 } else { layout.puzzles_per_page.0 };
        Self { shares: true, answers: layout.answers_per_page.0, puzzles, most_notes: 0 }
    }

    /// The next step, if there is one. Those that a reader notices least come first.
    pub fn looser(self, usual: Self) -> Option<Self> {
        Some(match self {
            Self { shares: true, .. } => Self { shares: false, ..self },
            _ if self.answers > usual.answers.div_ceil(2) => Self { answers: usual.answers.div_ceil(2), ..self },
            Self { puzzles: 2.., .. } => Self { puzzles: self.puzzles / 2, ..self },
            Self { most_notes: 0, .. } => Self { most_notes: MOST_NOTES, ..self },
            _ => return None,
        })
    }

    /// What has changed, in words.
    pub fn changes(self, usual: Self) -> String {
        let changes = [
            (!self.shares, "each part on a page of its own".to_owned()),
            (self.answers < usual.answers, format!("`answers_per_page = {}`", self.answers)),
            (self.puzzles < usual.puzzles, format!("`puzzles_per_page = {}`", self.puzzles)),
            (self.most_notes > 0, "pages for notes".to_owned()),
        ];
        in_words(changes.into_iter().filter_map(|(is_changed, words)| is_changed.then_some(words)), "and")
    }
}
