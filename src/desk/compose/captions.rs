//! A book's puzzles and solutions as a document holds them, each with its sketch and its words.

use super::{codes, labels, rules};
use crate::common::fold;
use crate::common::sketch::Sketcher;
use crate::desk::batch::{Book, Entry};
use crate::print::design::Design;
use crate::print::document::{Answer, Caption, CodeSize, Exhibit};

pub struct Captions<'a> {
    design: &'a Design,
    book: &'a Book,
    /// One for each entry, which its puzzle and its solution share.
    sketchers: Vec<Sketcher>,
    /// Whether the book's puzzles differ in kind and in size, so that captions must say which.
    has_kinds: bool,
    has_sizes: bool,
    code_size: Option<CodeSize>,
}

impl<'a> Captions<'a> {
    pub fn new(design: &'a Design, book: &'a Book) -> Self {
        let pairs = || book.entries.windows(2).map(|pair| (&pair[0].proved.puzzle, &pair[1].proved.puzzle));
        let has_kinds = pairs().any(|(a, b)| a.kind() != b.kind());
        let has_sizes = pairs().any(|(a, b)| (a.rows(), a.cols()) != (b.rows(), b.cols()));
        let sketchers = book.entries.iter().map(|entry| {
            let (puzzle, solution) = (entry.proved.puzzle.clone(), entry.proved.solution.clone());
            Sketcher::new(move || puzzle.sketch(Some(&solution)))
        });
        Self {
            design,
            book,
            sketchers: sketchers.collect(),
            has_kinds,
            has_sizes,
            code_size: codes::size_in(design, book),
        }
    }

    /// With `is_mixed`, the puzzle stands among other sections', and no heading names its own.
    pub fn exhibit(&self, index: usize, is_mixed: bool) -> Exhibit {
        let (design, entry) = (self.design, &self.book.entries[index]);
        let (brief, legend) = rules::brief(design, &entry.proved.puzzle);
        Exhibit {
            index,
            sketch: self.sketchers[index].clone(),
            caption: self.caption(entry, is_mixed),
            brief,
            legend,
            code: codes::code(design, self.book, entry, self.code_size),
            pupil: labels::pupil(self.book, entry).to_owned(),
            section: entry.chapter,
            per_page: self.book.chapters[entry.chapter].per_page.filter(|_| !design.has_buttons()),
        }
    }

    pub fn answer(&self, index: usize) -> Answer {
        let (entry, sketch) = (&self.book.entries[index], self.sketchers[index].clone());
        // With a calendar each section counts on its own, so a number needs its section.
        let name = match entry.date {
            Some(_) => labels::name(self.design, self.book, entry),
            None if let Some(theme) = entry.proved.puzzle.theme() => theme.title,
            None if self.has_kinds => labels::kind(self.design, &entry.proved.puzzle),
            None => "",
        };
        Answer {
            index,
            sketch,
            number: entry.number.to_string(),
            name: self.design.words.quoted(name),
            needs_name: entry.date.is_some(),
        }
    }

    fn caption(&self, entry: &Entry, is_mixed: bool) -> Caption {
        let (design, puzzle) = (self.design, &entry.proved.puzzle);
        let (kind, size) = (labels::kind(design, puzzle), labels::size(design, puzzle));
        let name = &*design.words.quoted(labels::name(design, self.book, entry));
        let sized = |text: &str| design.words.joined(&[text, &size]);
        let details = match entry.date {
            Some(date) if self.book.active_chapters.len() < 2 => {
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
        Caption { number: entry.number.to_string(), details, grade: labels::grade_of(design, self.book, entry) }
    }
}
