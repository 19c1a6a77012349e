//! A page as a tree, which is the same whether a thing was written in Markdown or in HTML.

use crate::print::document::{Align, Size};
use crate::print::frame::Rise;

pub struct Node {
    pub element: Element,
    /// Its first byte in the translation.
    pub at: usize,
    pub traits: Vec<Trait>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(element: Element, at: usize) -> Self {
        Self { element, at, traits: Vec::new(), children: Vec::new() }
    }

    pub fn with(mut self, own: Trait) -> Self {
        self.traits.push(own);
        self
    }

    /// Whether it prints nothing at all.
    pub fn is_blank(&self) -> bool {
        match &self.element {
            Element::Text(text) => text.trim().is_empty(),
            Element::Span | Element::Division | Element::ParagraphEdge => self.children.iter().all(Self::is_blank),
            element => matches!(element, Element::Hidden),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Element {
    Text(String),
    /// An element within a paragraph that only passes its traits on to its children.
    Span,
    /// Like `Span`, but it holds whole paragraphs.
    Division,
    /// Where a paragraph of Markdown starts or ends. It has no children, since an HTML element may span several.
    ParagraphEdge,
    Hidden,
    Link(String),
    /// An address and a caption.
    Picture(String, String, Size),
    /// The size of the picture before it.
    Size(Size),
    /// Another page, or a picture, by Obsidian's short name for it.
    Embed(String, Size),
    Heading(usize),
    Quote,
    /// A list, with its first number unless it has bullets.
    List(Option<u64>),
    /// An item of a list, with its marker as typed if that is a number.
    Item(Option<String>),
    /// A marker that replaces the bullet of the item in which it stands first.
    Label(String),
    Table,
    Row,
    /// A table's cell, with how many columns and rows it spans.
    Cell {
        is_head: bool,
        span: [usize; 2],
    },
    Rule,
    PageBreak,
    /// A note whose text is written at its mark.
    Note,
    /// The mark and the text of a note that is written in two places. Its name pairs them.
    NoteMark(String),
    NoteText(String),
}

/// A style that an element gives to all that is in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Trait {
    Bold,
    Italic,
    Underlined,
    Struck,
    Highlighted,
    Shifted(Rise),
    Small,
    /// Its spaces and line ends are kept.
    Verbatim,
    Aligned(Align),
    StartsPage,
    EndsPage,
}
