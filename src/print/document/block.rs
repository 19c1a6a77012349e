//! The blocks that parts and panels are made of.

use std::sync::Arc;

use super::code::Code;
use super::figure::{Feature, Figure};
use super::puzzle::{Answer, Exhibit, Reference};
use crate::print::frame::Finish;

#[derive(Debug, Clone)]
pub enum Block {
    Heading(Level, Vec<Span>, Align),
    Paragraph(Vec<Span>, Tone, Align),
    /// Centred lines, which are set smaller if they are many.
    Display(String, Prominence),
    /// One small line with a text at each end.
    Ends(String, String),
    List(Vec<Item>),
    Quote(Vec<Block>),
    /// Rows of cells. The first row is the head, which may be empty.
    Table(Vec<Vec<Vec<Block>>>),
    Rule,
    /// What follows starts a page, where there are pages.
    PageBreak,
    /// A space of so many ems.
    Space(f32),
    /// A share of whatever room is left over.
    Fill(f32),
    Figure(Figure),
    /// A figure with its text at its side, or above or under it where the page is narrow.
    Beside(Figure, Vec<Block>),
    /// The words under a panel's puzzle. They make room for its code, unless that stands at the side of the grid.
    Coded(Code, Vec<Block>),
    /// Blocks that share a page if one can hold them.
    Together(Vec<Block>),
    /// Numbers, each with a box to tick.
    Ticks(Vec<String>),
    /// Hints, each after a button that leads back to its puzzle. They stand only among a part's own blocks.
    Hints(Vec<(Reference, String)>),
    /// Some of a panel's puzzles, in its columns.
    Panes(Vec<Pane>),
    /// The document's outline, with page numbers.
    Contents,
    /// Lines to write on, down to the foot of the page.
    Lines,
    /// As many columns as there is room for. The number is a column's least width, in ems of small type.
    Columns(f32, Vec<Block>),
    /// Headings and `Ticks`, as large as their page allows.
    Tracker(Vec<Block>),
    /// Blocks that stay whole, and may change places to fill pages.
    Assorted(Vec<Block>),
    /// Puzzles, with as many to a page as suit them.
    Puzzles(Vec<Arc<Exhibit>>),
    /// Solutions, in rows of small grids.
    Solutions(Vec<Answer>),
}

impl Block {
    pub fn heading(level: Level, text: &str) -> Self {
        Self::Heading(level, vec![Span::plain(text)], Align::Left)
    }

    pub fn paragraph(text: impl Into<String>, tone: Tone) -> Self {
        Self::Paragraph(vec![Span::plain(text)], tone, Align::Left)
    }
}

/// Text in one face. A line feed in it ends the line.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    pub finish: Finish,
    /// Whether it is the number of a note, which the contents and the running heads leave out.
    pub is_note_mark: bool,
    /// The address that it leads to where it can be clicked. Paper ignores it.
    pub link: Option<String>,
}

impl Span {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self { is_bold: true, ..Self::plain(text) }
    }

    pub fn is_styled_like(&self, other: &Self) -> bool {
        let style = |it: &Self| (it.is_bold, it.is_italic, it.finish, it.is_note_mark);
        style(self) == style(other) && self.link == other.link
    }

    /// The words of some spans, in one line.
    pub fn words(spans: &[Self]) -> String {
        spans.iter().filter(|span| !span.is_note_mark).map(|span| span.text.replace('\n', " ")).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Opens a part.
    Part,
    Major,
    Minor,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Body,
    Small,
    /// Small and close, for what is looked up and not read through.
    Index,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

impl Align {
    /// The share of a line's spare room that stands before it.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// What a displayed line is, which decides its size and weight.
#[derive(Debug, Clone, Copy)]
pub enum Prominence {
    Title,
    Series,
    Subtitle,
    Author,
    /// The title on a section's opening page.
    Opener,
    Summary,
    Detail,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub marker: Marker,
    pub blocks: Vec<Block>,
}

/// What hangs before an item.
#[derive(Debug, Clone)]
pub enum Marker {
    Bullet,
    Text(Span),
}

/// A thing's first column and row, and how many of each it takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    pub at: [usize; 2],
    pub span: [usize; 2],
}

impl Seat {
    /// The first row below it.
    pub fn bottom(self) -> usize {
        self.at[1] + self.span[1]
    }
}

/// Some of a panel's columns, in one or more tiers. What starts in one tier starts level.
#[derive(Debug, Clone)]
pub struct Pane {
    pub seat: Seat,
    /// The puzzle that stands above its blocks.
    pub feature: Option<Arc<Feature>>,
    pub blocks: Vec<Block>,
}
