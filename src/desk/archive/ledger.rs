//! What a book's file remembers besides its puzzles: the dates that were published, and from which recipe.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::line::Stub;
use crate::desk::recipe::{Plan, Window};

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    pub publications: Vec<Coverage>,
    /// What each withdrawn date's panel held. A date leaves this list once it, or a later date, is published.
    pub withdrawn: BTreeMap<Date, Vec<Stub>>,
    /// The published dates that were never printed.
    pub cancelled: BTreeSet<Date>,
}

/// The dates that were published from one recipe.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coverage {
    /// Format 1 did not record it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Provenance>,
    /// The first and last day of each stretch, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dates: Vec<[Date; 2]>,
}

/// The parts of a recipe by which the archive recognises its book.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provenance {
    pub seed: String,
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub isbn: Option<String>,
}

impl Provenance {
    pub fn of(plan: &Plan) -> Self {
        let start = plan.calendar.as_ref().map(|calendar| calendar.origin);
        let digits: String = plan.design.isbn.chars().filter(char::is_ascii_alphanumeric).collect();
        let isbn = Some(digits).filter(|digits| !digits.is_empty() && start.is_none());
        Self { seed: plan.seed.clone(), title: plan.title.clone(), start, isbn }
    }
}

impl Coverage {
    pub fn new(recipe: Option<Provenance>, dates: BTreeSet<Date>) -> Self {
        let dates = Vec::from_iter(dates);
        let stretches = dates.chunk_by(|&day, &next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == next));
        Self { recipe, dates: stretches.map(|days| [days[0], days[days.len() - 1]]).collect() }
    }

    fn covers(&self, date: Date) -> bool {
        let stretch = self.dates.get(self.dates.partition_point(|&[_, last]| last < date));
        stretch.is_some_and(|&[first, _]| first <= date)
    }

    fn edit_dates(&mut self, edit: impl FnOnce(&mut BTreeSet<Date>)) {
        let mut dates = self.dates.iter().flat_map(|&[first, last]| Window::between(first, last).dates()).collect();
        edit(&mut dates);
        *self = Self::new(self.recipe.take(), dates);
    }
}

impl Ledger {
    /// Every withdrawn puzzle with its date.
    pub fn stubs(&self) -> impl Iterator<Item = (Date, &Stub)> {
        self.withdrawn.iter().flat_map(|(&date, stubs)| stubs.iter().map(move |stub| (date, stub)))
    }

    pub fn recipes(&self) -> impl DoubleEndedIterator<Item = &Provenance> {
        self.publications.iter().filter_map(|coverage| coverage.recipe.as_ref())
    }

    /// Whether this date is published or cancelled. A published date need not have a puzzle.
    pub fn is_closed(&self, date: Date) -> bool {
        self.cancelled.contains(&date) || self.publications.iter().any(|coverage| coverage.covers(date))
    }

    /// Records that this recipe published these dates, and makes it the latest recipe. A book without a calendar has no
    /// dates.
    pub fn cover(&mut self, recipe: &Provenance, dates: BTreeSet<Date>) {
        let known = self.publications.iter().position(|coverage| coverage.recipe.as_ref() == Some(recipe));
        let mut coverage = match known {
            Some(at) => self.publications.remove(at),
            None => Coverage::new(Some(recipe.clone()), BTreeSet::new()),
        };
        coverage.edit_dates(|covered| covered.extend(dates));
        self.publications.push(coverage);
    }

    /// Makes these dates unpublished again.
    pub fn reopen(&mut self, window: Window) {
        self.cancelled.retain(|&date| !window.contains(date));
        for coverage in &mut self.publications {
            coverage.edit_dates(|covered| covered.retain(|&date| !window.contains(date)));
        }
        // The recipes identify the paper, so they are forgotten only when no published day is left.
        if self.publications.iter().all(|coverage| coverage.dates.is_empty()) {
            self.publications.clear();
        }
    }
}
