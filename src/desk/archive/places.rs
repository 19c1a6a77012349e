//! Finds the puzzle whose solution a panel names.

use std::collections::HashMap;

use jiff::civil::Date;

use super::folder::Archive;
use super::line::{Line, Standing};
use super::slot::Mark;
use crate::puzzles::digits::puzzle::Fingerprint;

/// A puzzle's date and thread. It stays the same when the puzzle is replaced or renumbered.
pub type Place<'a> = (Date, &'a str);

/// Where each puzzle stood when it was sent out. A reprinted one has several places.
#[derive(Default)]
pub struct Places<'a>(HashMap<Fingerprint, Vec<(u32, Place<'a>)>>);

impl<'a> Places<'a> {
    pub fn of(archive: &'a Archive) -> Self {
        let mut places = Self::default();
        for line in archive.lines.iter().chain(archive.aside(Standing::Previous)) {
            let unpublished = line.previous.as_deref();
            for Line { date, number, fingerprint, .. } in unpublished.into_iter().chain([line]) {
                let mark = Mark { number: *number, fingerprint: *fingerprint };
                date.iter().for_each(|&date| places.add(mark, (date, line.thread())));
            }
        }
        for (&date, stubs) in &archive.ledger.withdrawn {
            stubs.iter().for_each(|stub| places.add(stub.puzzle, (date, &stub.thread)));
        }
        places
    }

    fn add(&mut self, mark: Mark, place: Place<'a>) {
        self.0.entry(mark.fingerprint).or_default().push((mark.number, place));
    }

    /// The place of the puzzle that the panel of `date` knows by this mark.
    pub fn find(&self, mark: Mark, date: Date) -> Option<Place<'a>> {
        let earlier = self.0.get(&mark.fingerprint)?.iter().filter(|(_, place)| place.0 <= date);
        earlier.max_by_key(|&&(number, place)| (number == mark.number, place.0)).map(|&(_, place)| place)
    }
}
