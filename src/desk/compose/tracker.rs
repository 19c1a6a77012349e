//! The table in which a reader ticks off the puzzles that are solved.

use super::labels;
use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::document::{Block, Level};

/// The numbers under each section's name. A class's copies are all numbered alike, so the first stands for all.
pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let mut sections: Vec<(&str, Vec<String>)> = Vec::new();
    for entry in book.entries.iter().take_while(|entry| entry.copy.is_none_or(|copy| copy == 1)) {
        let name = labels::name(design, book, entry);
        match sections.iter_mut().find(|(known, _)| *known == name) {
            Some((_, numbers)) => numbers.push(entry.number.to_string()),
            None => sections.push((name, vec![entry.number.to_string()])),
        }
    }
    sections
        .into_iter()
        .flat_map(|(name, numbers)| [Block::heading(Level::Minor, &design.words.quoted(name)), Block::Ticks(numbers)])
        .collect()
}
