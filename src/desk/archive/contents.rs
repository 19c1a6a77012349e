//! Compares two versions of the same days' panels.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::slot::Printing;

/// What one panel holds. The archive stores each solution with one of the day's puzzles, and it does not matter which.
#[derive(Default, PartialEq)]
pub struct Contents {
    puzzles: BTreeSet<Printing>,
    solutions: BTreeSet<Printing>,
}

/// Groups puzzles by date. Each comes with the solutions that are stored with it.
pub fn by_day(
    puzzles: impl Iterator<Item = (Date, Printing, impl IntoIterator<Item = Printing>)>,
) -> BTreeMap<Date, Contents> {
    let mut days: BTreeMap<Date, Contents> = BTreeMap::new();
    for (date, puzzle, solutions) in puzzles {
        let day = days.entry(date).or_default();
        day.puzzles.insert(puzzle);
        day.solutions.extend(solutions);
    }
    days
}

/// The days that are in both versions and differ between them.
pub fn changed(before: &BTreeMap<Date, Contents>, now: &BTreeMap<Date, Contents>) -> BTreeSet<Date> {
    now.iter().filter(|&(date, now)| before.get(date).is_some_and(|was| was != now)).map(|(&date, _)| date).collect()
}
