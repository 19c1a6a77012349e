//! What is drawn only with its page, since it needs page numbers or would fill memory.

use std::ops::Range;
use std::sync::Arc;

use super::berth::Berth;
use crate::print::document::{Answer, Exhibit, Reference};
use crate::print::frame::{Rect, Style};

#[derive(Debug, Clone)]
pub enum Deferred {
    Puzzles(PuzzlePage),
    Answers(Vec<Shelved>),
    /// The button before a hint, which leads back to its puzzle.
    Hint(Reference),
    /// A row of buttons that lead to puzzles, with this distance from one to the next.
    Buttons(Vec<Reference>, f32),
    Leader(Leader),
}

/// A line of dots in the contents, and the page number that it leads to.
#[derive(Debug, Clone)]
pub struct Leader {
    /// Where the dots start.
    pub from: f32,
    /// The index in the document's outline of the signpost whose page it gives.
    pub signpost: usize,
    pub style: Style,
    /// Whether the page number is a button.
    pub has_button: bool,
}

#[derive(Debug, Clone)]
pub struct PuzzlePage {
    pub puzzles: Vec<Arc<Exhibit>>,
    /// The width of each one's grid. Any further widths are those of places that stay empty.
    pub widths: Vec<f32>,
    pub rows: Vec<Range<usize>>,
    pub stance: Stance,
    pub berth: Berth,
    /// Whether its one grid is turned on its side.
    pub is_turned: bool,
    /// The height of a worksheet's head, or else 0.
    pub head: f32,
}

/// Where a puzzle's list of words stands.
#[derive(Debug, Clone, Copy)]
pub enum Stance {
    /// Under the grid. It may take this width, or the grid's if that is more.
    Under(f32),
    Beside,
    /// The same as `Under`, in small type and set close, for a page that has no room otherwise.
    Crowded(f32),
}

/// A solution in its row.
#[derive(Debug, Clone)]
pub struct Shelved {
    pub answer: Answer,
    /// The top edge of the slots that it takes, as a rectangle without height.
    pub place: Rect,
    /// The width of its grid.
    pub width: f32,
}

/// The pages of a puzzle, its solution and its hint, counted from 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Folios {
    pub page: usize,
    /// If the book has no solutions, this is a page of answers.pdf.
    pub answer_page: usize,
    /// Known only where hints have buttons.
    pub hint_page: Option<usize>,
}
