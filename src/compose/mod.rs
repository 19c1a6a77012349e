//! What a book says about its puzzles, as plain data: names, rules with examples, hints and solving paths.
//!
//! This is the last phase that generates or solves anything.

mod hints;
pub mod labels;
mod rules;

pub use hints::HintTexts;
pub use rules::{Example, Lesson, brief};

use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::grade;

/// The pages that help a reader to solve.
pub struct Guide {
    /// Empty if the template prints no rules.
    pub lessons: Vec<Lesson>,
    pub hints: Option<HintTexts>,
}

pub fn guide(design: &Design, book: &Book) -> Guide {
    Guide {
        lessons: if design.template.layout.rules.0 { rules::lessons(design, book) } else { Vec::new() },
        hints: design.hints.then(|| hints::hints(design, book)),
    }
}

/// The paragraphs that explain a puzzle's solve. They are not in `Guide`, since a large book's would fill memory.
pub fn solving_path(entry: &Entry) -> Vec<String> {
    grade::paragraphs(&entry.proved.puzzle)
}
