//! How the archive names a slot, which is a book's place for one puzzle, and what it keeps about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::puzzle::Fingerprint;

/// Names a slot in seeds and in the archive. In a calendar, the date completes it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct SlotId {
    /// `Order::key`, for a generated puzzle.
    pub key: Arc<str>,
    /// Counts the slots with this key and date.
    pub index: usize,
}

impl SlotId {
    /// For a puzzle made elsewhere.
    pub fn included(fingerprint: Fingerprint) -> Self {
        Self { key: format!("file {fingerprint}").into(), index: 0 }
    }
}

/// What the archive keeps about a filled slot, besides the puzzle.
#[derive(Debug, Clone, Default)]
pub struct SlotRecord {
    pub id: SlotId,
    /// The rejected puzzles that stood here.
    pub replaces: Vec<Fingerprint>,
    /// Stored with the puzzle, so that the proof sheet says the same before and after it is published.
    pub shortcomings: BTreeMap<Shortcoming, String>,
    /// These three are set only in a calendar.
    pub thread: Option<String>,
    pub counted: Option<Counted>,
    pub panel: Option<Panel>,
}

impl SlotRecord {
    pub fn new(id: SlotId) -> Self {
        Self { id, ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortcoming {
    /// An option of the section was not met.
    Option,
    /// Its score does not set it apart from another day of its band.
    DayScore,
    /// Its score does not set it apart from the week's other bands.
    BandScore,
}

/// A puzzle as a reader knows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub number: u32,
    pub fingerprint: Fingerprint,
}

/// The solution that was printed with a dated puzzle.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Panel {
    pub solution_after: Option<usize>,
    pub shows: Option<Mark>,
}

impl Panel {
    /// Format 1 has no panel, and always printed the solution of the puzzle before.
    pub fn delay(panel: Option<Self>) -> Option<usize> {
        panel.map_or(Some(1), |panel| panel.solution_after)
    }
}

/// Where a section's numbers were counted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub start: Date,
    pub first_number: u32,
}
