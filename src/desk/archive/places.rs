//! Finds the puzzle whose solution a panel names.

use std::collections::HashMap;

use jiff::civil::Date;

use super::folder::Archive;
use super::line::dated;
use super::slot::{Printing, Standing};
use crate::puzzles::Fingerprint;

/// A puzzle's place, which is its date and its thread. It stays the same when the puzzle is replaced or renumbered.
pub type ThreadDay<'a> = (Date, &'a str);

/// The number and place that each puzzle had when it was sent out. A reprinted puzzle has several.
pub struct Places<'a>(HashMap<Fingerprint, Vec<(u32, ThreadDay<'a>)>>);

impl<'a> Places<'a> {
    pub fn of(archive: &'a Archive) -> Self {
        let mut places: HashMap<_, Vec<_>> = HashMap::new();
        let mut add =
            |printing: Printing, place| places.entry(printing.fingerprint).or_default().push((printing.number, place));
        for line in archive.lines.iter().chain(archive.aside(Standing::Previous)) {
            for (date, puzzle) in dated(line.previous.as_deref().into_iter().chain([line])) {
                add(puzzle.printing(), (date, line.thread()));
            }
        }
        archive.ledger.stubs().for_each(|(date, stub)| add(stub.puzzle, (date, &stub.thread)));
        Self(places)
    }

    /// The place of a puzzle whose solution the panel of `date` prints. If the puzzle has run more than once by then,
    /// the place with the same number is preferred, and then the latest.
    pub fn find(&self, printing: Printing, date: Date) -> Option<ThreadDay<'a>> {
        let earlier = self.0.get(&printing.fingerprint)?.iter().filter(|(_, place)| place.0 <= date);
        earlier.max_by_key(|&&(number, place)| (number == printing.number, place.0)).map(|&(_, place)| place)
    }
}
