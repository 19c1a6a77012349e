//! How to play: the rules of each of the book's kinds, with a solved example.

use super::digits;
use crate::common::distinct;
use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::document::{Block, Figure, Item, Level, Marker, Span, Tone};

/// The kinds come in the order that the book first has them.
pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let kinds = distinct(book.entries.iter().map(|entry| entry.proved.puzzle.kind()));
    let item = |(sign, text): &(&str, String)| Item {
        marker: Marker::Text(Span::bold(*sign)),
        blocks: vec![Block::paragraph(text, Tone::Body)],
    };
    let rules = kinds.iter().map(|&kind| {
        let (paragraphs, example) = digits::rules(design, book, kind, kinds.len() == 1);
        let mut blocks = vec![Block::heading(Level::Major, design.words.get(kind.name()))];
        // Neighbouring paragraphs that have signs make one list.
        blocks.extend(paragraphs.chunk_by(|a, b| !a.0.is_empty() && !b.0.is_empty()).map(|alike| match alike {
            [("", text)] => Block::paragraph(text, Tone::Body),
            _ => Block::List(alike.iter().map(item).collect()),
        }));
        match example {
            Some(example) => Block::Beside(Figure::Example(Box::new(example)), blocks),
            None => Block::Together(blocks),
        }
    });
    rules.collect()
}
