//! What days' panels hold, in a form that two accounts of them can be compared in.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::slot::Mark;

/// One panel. It does not matter which of its puzzles the archive keeps a solution with.
#[derive(Default, PartialEq)]
pub struct Contents {
    puzzles: BTreeSet<Mark>,
    solutions: BTreeSet<Mark>,
}

/// Gathers dated puzzles, each with the solutions that are kept with it.
pub fn by_day(puzzles: impl Iterator<Item = (Date, Mark, impl IntoIterator<Item = Mark>)>) -> BTreeMap<Date, Contents> {
    let mut days: BTreeMap<Date, Contents> = BTreeMap::new();
    for (date, puzzle, solutions) in puzzles {
        let day = days.entry(date).or_default();
        day.puzzles.insert(puzzle);
        day.solutions.extend(solutions);
    }
    days
}

/// The days that both accounts have, and on which they disagree.
pub fn changed(before: &BTreeMap<Date, Contents>, now: &BTreeMap<Date, Contents>) -> BTreeSet<Date> {
    now.iter().filter(|&(date, now)| before.get(date).is_some_and(|was| was != now)).map(|(&date, _)| date).collect()
}
