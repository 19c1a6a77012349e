//! How the archive names a slot, which is a book's place for one puzzle, and what it keeps about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::puzzles::Fingerprint;

/// How the key of a puzzle made elsewhere starts.
const INCLUDED: &str = "file ";

/// Names a slot, both for seeding it and in the archive. In a calendar, it is unique only together with the date.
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
        Self { key: format!("{INCLUDED}{fingerprint}").into(), index: 0 }
    }

    pub fn is_included(&self) -> bool {
        self.key.starts_with(INCLUDED)
    }
}

/// What the archive keeps about a filled slot, besides the puzzle.
#[derive(Debug, Clone, Default)]
pub struct SlotRecord {
    pub id: SlotId,
    /// The rejected puzzles that filled this slot before.
    pub replaces: Vec<Fingerprint>,
    /// Stored with the puzzle, so that the proof sheet says the same before and after it is published.
    pub shortcomings: BTreeMap<Shortcoming, String>,
    /// The rest is set only in a calendar. `Line` says what each means.
    pub standing: Option<Standing>,
    pub thread: Option<String>,
    pub title: Option<String>,
    pub one_off: bool,
    pub counted: Option<Counted>,
    pub panel: Option<PanelRecord>,
}

/// Why a file keeps a puzzle that does not count as published.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Its day waits to be published again.
    Withdrawn,
    /// Its day was never printed.
    Cancelled,
    /// Another supplier made it, and its section's first panel printed its solution.
    Previous,
}

/// A way in which a generated puzzle is not quite what was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortcoming {
    /// An option of the section was not met.
    Option,
    /// Its score is not in the range that separates it from other days of its band.
    DayScore,
    /// Its score is not in the range that separates it from the week's other bands.
    BandScore,
}

/// Identifies a printed puzzle. The number tells apart two printings of the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Printing {
    pub number: u32,
    pub fingerprint: Fingerprint,
}

/// When a dated puzzle's own solution is due, and which other solutions were printed with it. A day's panel prints the
/// solutions that are listed with any of its puzzles.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct PanelRecord {
    pub solution_after: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_on: Option<Date>,
    /// The first solution. Older files have only this field, so any more are in `also`.
    shows: Option<Printing>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also: Vec<Printing>,
}

impl PanelRecord {
    pub fn new(solution_after: Option<usize>, solution_on: Option<Date>) -> Self {
        Self { solution_after, solution_on, ..Self::default() }
    }

    pub fn solutions(&self) -> impl Iterator<Item = Printing> {
        self.shows.into_iter().chain(self.also.iter().copied())
    }

    pub fn add_solution(&mut self, printing: Printing) {
        match self.shows {
            None => self.shows = Some(printing),
            Some(_) => self.also.push(printing),
        }
    }

    pub fn set_solutions(&mut self, printings: impl IntoIterator<Item = Printing>) {
        let mut printings = printings.into_iter();
        (self.shows, self.also) = (printings.next(), printings.collect());
    }
}

/// Where a section's numbers were counted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    pub start: Date,
    pub first_number: u32,
}
