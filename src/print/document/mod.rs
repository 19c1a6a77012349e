//! What a book, a panel or a cover says, in order, as plain data. Nothing here has a size or a place on a page.

mod block;
mod code;
mod cover;
mod figure;
mod puzzle;

pub use block::{Align, Block, Item, Level, Marker, Pane, Prominence, Seat, Span, Tone};
pub use code::{Code, CodeSize};
pub use cover::{CoverText, SpineText};
pub use figure::{Example, Extent, Feature, Figure, Key, Size};
pub use puzzle::{Answer, Caption, Exhibit, Grade, Legend, Reference};

#[derive(Debug, Clone, Default)]
pub struct Document {
    pub parts: Vec<Part>,
    /// What the contents and the bookmarks list.
    pub outline: Vec<Signpost>,
    /// The puzzles under their sections' titles, where the contents have a button for each.
    pub index: Vec<(String, Vec<Reference>)>,
    /// The page that is added where the printer needs more pages.
    pub filler: Part,
    /// Every text that may stand in the head of a worksheet. Each head has room for the longest.
    pub briefs: Vec<String>,
}

/// A newspaper's box for one day.
pub struct Panel {
    /// In points, or 0 for as deep as it needs.
    pub height: f32,
    /// The ways to arrange it. The one that allows the largest grids is used.
    pub arrangements: Vec<Vec<Block>>,
}

/// Blocks that go on from page to page under one running head.
#[derive(Debug, Clone, Default)]
pub struct Part {
    /// For running heads.
    pub title: String,
    pub start: Start,
    /// Whether its pages do without heads and folios.
    pub is_bare: bool,
    /// Whether its pages make up answers.pdf.
    pub is_key: bool,
    /// Whether it is left out of book.pdf. Such a part comes last, and its pages count from 1 again.
    pub is_apart: bool,
    /// Which of a class's copies it is part of, from 1.
    pub copy: Option<usize>,
    /// Which of the user's art lies behind its pages.
    pub backing: Option<Backing>,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    Puzzles,
    Opener,
    Title,
}

impl Part {
    /// A part that opens with its title as a heading.
    pub fn titled(title: &str, start: Start, blocks: impl IntoIterator<Item = Block>) -> Self {
        let blocks = [Block::heading(Level::Part, title)].into_iter().chain(blocks).collect();
        Self { title: title.to_owned(), start, blocks, ..Self::default() }
    }

    pub fn has_contents(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Contents))
    }

    pub fn bare(blocks: Vec<Block>) -> Self {
        Self { is_bare: true, blocks, ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Start {
    /// On the last page of the part before, if that part is `Shared` too and leaves room.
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
    /// The `index` of a puzzle.
    Puzzle(usize),
}
