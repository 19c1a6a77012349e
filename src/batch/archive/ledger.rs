//! What a book's file remembers besides its puzzles: the dates that were published, and from which recipe.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::line::Stub;

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    pub publications: Vec<Publication>,
    /// Dates withdrawn from before the last published one, each with what its panel held.
    /// A date stays here until a publication fills it or passes over it.
    pub withdrawn: BTreeMap<Date, Vec<Stub>>,
}

/// All that was published with one seed, title and start.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Publication {
    /// Format 1 did not record it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Provenance>,
    /// The first and last day of each stretch that was covered, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dates: Vec<[Date; 2]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provenance {
    pub seed: String,
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Date>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Open,
    /// Between the first and the last date of a file of format 1, which does not say what it passed over.
    Assumed,
    Covered,
}

impl Publication {
    fn covers(&self, date: Date) -> bool {
        let stretch = self.dates.get(self.dates.partition_point(|&[_, last]| last < date));
        stretch.is_some_and(|&[first, _]| first <= date)
    }

    fn edit_dates(&mut self, edit: impl FnOnce(&mut BTreeSet<Date>)) {
        let days = |&[first, last]: &[Date; 2]| first.series(1.day()).take_while(move |&day| day <= last);
        let mut dates = self.dates.iter().flat_map(days).collect();
        edit(&mut dates);
        self.dates = stretches(dates);
    }
}

/// The first and last of each run of consecutive days.
fn stretches(dates: BTreeSet<Date>) -> Vec<[Date; 2]> {
    let dates = Vec::from_iter(dates);
    let runs = dates.chunk_by(|&day, &next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == next));
    runs.map(|run| [run[0], run[run.len() - 1]]).collect()
}

impl Ledger {
    /// For a file of format 1 with these dates.
    pub fn assumed(dates: impl Iterator<Item = Date> + Clone) -> Self {
        let stretch = dates.clone().min().zip(dates.max());
        let publication = stretch.map(|(first, last)| Publication { recipe: None, dates: vec![[first, last]] });
        Self { publications: publication.into_iter().collect(), ..Self::default() }
    }

    pub fn recipes(&self) -> impl DoubleEndedIterator<Item = &Provenance> {
        self.publications.iter().filter_map(|publication| publication.recipe.as_ref())
    }

    pub fn coverage(&self, date: Date) -> Coverage {
        match self.publications.iter().find(|publication| publication.covers(date)) {
            None => Coverage::Open,
            Some(Publication { recipe: None, .. }) => Coverage::Assumed,
            Some(_) => Coverage::Covered,
        }
    }

    /// Records a publication of these dates, or with none of a book without a calendar.
    pub fn cover(&mut self, recipe: Provenance, mut dates: BTreeSet<Date>) {
        let is_dated = !dates.is_empty();
        dates.retain(|&date| self.coverage(date) != Coverage::Covered);
        if is_dated && dates.is_empty() {
            return;
        }
        self.uncover(&dates);
        let recipe = Some(recipe);
        match self.publications.iter_mut().find(|publication| publication.recipe == recipe) {
            Some(publication) => publication.edit_dates(|covered| covered.extend(dates)),
            None => self.publications.push(Publication { recipe, dates: stretches(dates) }),
        }
    }

    pub fn uncover(&mut self, dates: &BTreeSet<Date>) {
        self.publications.retain_mut(|publication| {
            let is_dated = !publication.dates.is_empty();
            publication.edit_dates(|covered| covered.retain(|date| !dates.contains(date)));
            !is_dated || !publication.dates.is_empty()
        });
    }
}
