//! What a book, a panel or a cover says, in order, as plain data. Nothing here has a size or a place on a page.

mod block;
mod cover;
mod figure;

pub use block::{Align, Block, Item, Level, Marker, Pane, Prominence, Span, Tone};
pub use cover::{CoverText, SpineText};
pub use figure::{Example, Extent, Feature, Figure, Grade, Key, Size};

#[derive(Debug, Clone, Default)]
pub struct Document {
    pub parts: Vec<Part>,
    /// What the contents and the bookmarks list.
    pub outline: Vec<Signpost>,
}

/// Blocks that run on from page to page under one running head.
#[derive(Debug, Clone, Default)]
pub struct Part {
    /// For running heads.
    pub title: String,
    pub start: Start,
    /// Whether its pages do without heads and folios.
    pub is_bare: bool,
    /// Whether its pages make up answers.pdf.
    pub is_key: bool,
    /// Whether it is left out of the book. Such a part comes last, and its pages count from 1 again.
    pub is_apart: bool,
    /// Which of a class's copies it is part of, from 1.
    pub copy: Option<usize>,
    pub blocks: Vec<Block>,
}

impl Part {
    /// A part that opens with its title as a heading.
    pub fn titled(title: &str, start: Start, blocks: impl IntoIterator<Item = Block>) -> Self {
        let blocks = [Block::heading(Level::Part, title)].into_iter().chain(blocks).collect();
        Self { title: title.to_owned(), start, blocks, ..Self::default() }
    }

    pub fn bare(blocks: Vec<Block>) -> Self {
        Self { is_bare: true, blocks, ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Start {
    /// On the last page of the part before, if that is of this sort too and leaves room.
    Shared,
    #[default]
    Page,
    RightHandPage,
}

/// A line of the contents.
#[derive(Debug, Clone)]
pub struct Signpost {
    pub title: String,
    /// What stands after the title.
    pub note: String,
    /// Whether it is listed under the one before, and has no bookmark.
    pub is_minor: bool,
    pub target: Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Part(usize),
    /// A part, and a heading among its blocks.
    Heading(usize, usize),
    /// An entry of the book.
    Puzzle(usize),
}
