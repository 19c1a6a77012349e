//! What a cover says and shows.

use crate::common::sketch::Sketch;

/// The words and the grids of a cover. A line that is not printed is empty.
#[derive(Debug, Clone)]
pub struct CoverText {
    pub title: String,
    /// The series with the volume.
    pub series: String,
    pub subtitle: String,
    pub author: String,
    pub count: String,
    pub levels: String,
    pub kinds: String,
    pub spine: SpineText,
    /// This and the next three are on the back.
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub facts: Vec<String>,
    pub publisher: String,
    /// Grids to show. The first is for the front, and the others for the back.
    pub samples: Vec<Sketch>,
    /// What the book's grids are filled with, for a design to scatter. There is at least one.
    pub symbols: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub struct SpineText {
    pub series: String,
    pub title: String,
    pub volume: String,
    pub author: String,
}
