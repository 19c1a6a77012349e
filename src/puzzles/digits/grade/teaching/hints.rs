//! Where a hint sends a reader, and for which cell or digit.

use super::reader::Reader;
use crate::common::distinct;
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::Hint;
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Reason};

/// The most cages that a hint names, if it has another way to say where to look.
const MOST_CAGES: usize = 3;

impl<W: Width> Reader<'_, W> {
    /// "the 4 in rows 2 and 7", "the 3 around r1c1", "r1c9, from row 1" or just a cell.
    pub fn target(&self, step: &Deduction) -> Message {
        let square = self.square_of(step);
        let (wording, houses, cages) = (self.wording(square), step.reason.houses(), step.reason.cages());
        let place = match (houses.is_empty(), cages.len()) {
            (false, _) => Some(wording.houses(houses)),
            (true, 1..=MOST_CAGES) => Some(wording.cages(cages)),
            _ => None,
        };
        // Where each digit has a reason of its own, a story tells only of those that it uses.
        let digits = match (step.technique(), &step.reason) {
            (Technique::BoxSingle | Technique::LineSingle | Technique::BoxLine | Technique::CageLine, _)
            | (_, Reason::HiddenHouse { has_them: true, .. }) => Some(step.digits()),
            (_, reason) => reason.digits(),
        };
        let cell =
            wording.cell(step.reason.cells().first().copied().filter(|_| place.is_none()).unwrap_or(step.cell()));
        let target = match (digits.map(|digits| wording.digits(Joint::And, digits)), place) {
            (Some(digits), Some(place)) => Message::new("hint-digits").with("digits", digits).with("place", place),
            (Some(digits), None) => Message::new("hint-around").with("digits", digits).with("cell", cell),
            (None, Some(place)) => Message::new("hint-from").with("target", cell).with("place", place),
            (None, None) => Message::new("hint-at").with("cell", cell),
        };
        let Some(square) = square else { return target };
        Message::new(format!("grid-{}", square.name)).with("place", target)
    }

    /// The hint for a single that needs at most a look at some cages. It names no technique.
    pub fn plain_hint(&self, readings: &[Deduction], single: &Deduction) -> Hint {
        let (wording, mut target) = (self.wording(None), Value::from(self.target(single)));
        if !readings.is_empty() {
            let cages = distinct(readings.iter().filter_map(|step| step.reason.cage()));
            let (goal, place) = match single.reason {
                Reason::House(_) if cages.len() > MOST_CAGES => (target, Message::new("hint-its-cages").into()),
                Reason::House(_) => (target, wording.cages(cages)),
                _ => (wording.cell(single.cell()), wording.cages(cages)),
            };
            target = Message::new("hint-from").with("target", goal).with("place", place).into();
        }
        Hint { text: Message::new("hint-start").with("place", target), note: wording.about_digits("hint-singles") }
    }
}
