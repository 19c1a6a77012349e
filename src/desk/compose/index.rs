//! The buttons in a tablet's contents, which lead to each puzzle.

use std::collections::BTreeMap;

use super::labels;
use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::document::Reference;

pub fn reference(book: &Book, index: usize) -> Reference {
    Reference { index, number: book.entries[index].number.to_string() }
}

/// Each section's title and its puzzles, if the contents have buttons. A class's copies are all numbered alike, so the
/// contents lead only to the copies.
pub fn sections(design: &Design, book: &Book) -> Vec<(String, Vec<Reference>)> {
    let mut chapters = BTreeMap::<usize, Vec<usize>>::new();
    for (index, entry) in book.entries.iter().enumerate().filter(|(_, it)| design.has_buttons() && it.copy.is_none()) {
        chapters.entry(entry.chapter).or_default().push(index);
    }
    let mut sections = Vec::from_iter(chapters.into_values());
    sections.sort();
    let section = |indexes: Vec<usize>| {
        let title = labels::section_title(design, book, indexes.iter().map(|&index| &book.entries[index]));
        (title, indexes.into_iter().map(|index| reference(book, index)).collect())
    };
    sections.into_iter().map(section).collect()
}
