//! What stands above each of a book's puzzles.

use super::labels;
use crate::common::source::fold;
use crate::desk::batch::{Book, Entry};
use crate::print::design::Design;
use crate::print::document::Grade;

pub struct Wording {
    pub number: String,
    /// What may stand between the number and the band, from the fullest to the least that the reader needs.
    pub details: Vec<String>,
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy)]
pub struct Captions<'a> {
    design: &'a Design,
    book: &'a Book,
    /// Whether the book's puzzles differ in kind and in size, so that captions must say which.
    pub has_kinds: bool,
    has_sizes: bool,
}

impl<'a> Captions<'a> {
    pub fn new(design: &'a Design, book: &'a Book) -> Self {
        let differ = |a: fn(&Entry) -> (usize, usize)| book.entries.windows(2).any(|pair| a(&pair[0]) != a(&pair[1]));
        let has_kinds = differ(|entry| (entry.proved.puzzle.kind() as usize, 0));
        let has_sizes = differ(|entry| (entry.proved.puzzle.rows(), entry.proved.puzzle.cols()));
        Self { design, book, has_kinds, has_sizes }
    }

    /// With `is_mixed`, the puzzle stands among other sections', and no heading names its own.
    pub fn of(&self, entry: &Entry, is_mixed: bool) -> Wording {
        let (design, puzzle) = (self.design, &entry.proved.puzzle);
        let (kind, size) = (labels::kind(design, puzzle), labels::size(design, puzzle));
        let name = labels::name(design, self.book, entry);
        let sized = |text: &str| design.words.joined(&[text, &size]);
        let details = match entry.date {
            Some(date) if self.book.listed_chapters().nth(1).is_none() => {
                let short = design.words.date("short-date", date);
                vec![sized(&design.words.date("date", date)), sized(&short), short]
            }
            Some(_) => vec![sized(name), name.to_owned()],
            None if is_mixed && name != kind => {
                let fullest = design.words.joined(&[name, &labels::kind_and_size(design, puzzle)]);
                let says_kind = fold(name).contains(&fold(kind));
                vec![fullest, design.words.joined(&[name, if says_kind { "" } else { kind }])]
            }
            None if self.has_kinds => vec![labels::kind_and_size(design, puzzle), kind.to_owned()],
            None if self.has_sizes => vec![size, String::new()],
            None => Vec::new(),
        };
        Wording { number: entry.number.to_string(), details, grade: labels::grade_of(design, self.book, entry) }
    }
}
