//! Which of its master's puzzles a client's edition prints, and how large.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::calendar::When;
use super::files::RecipeFile;
use super::pattern::Week;
use crate::common::settings::{Place, merged};
use crate::common::{Location, Result};

/// The default takes everything, as a master does.
#[derive(Debug, Clone, Default)]
pub struct Take {
    /// The chosen ids, in lower case, and the chosen weekdays, each under the day from which the choice holds.
    sections: BTreeMap<Date, BTreeSet<String>>,
    weekdays: BTreeMap<Date, BTreeSet<usize>>,
    skip: BTreeSet<When>,
    start: Option<Date>,
    spans: BTreeMap<String, usize>,
    pub heights: BTreeMap<When, f32>,
    /// Each id that it names, and where. They are checked later, because only the archive knows dropped sections.
    pub named: Vec<(String, Location)>,
}

impl Take {
    /// `files` has the master first. Each key comes from the last file that sets it.
    pub(super) fn read(files: &[RecipeFile]) -> Result<Self> {
        let mut take = Self::default();
        let Some(keys) = merged(files.iter().flat_map(|file| &file.keys.take)) else { return Ok(take) };
        if files[0].keys.calendar.is_none() {
            let error = keys.place.error("[take] needs a master with a [calendar]");
            return Err(error.hint("a book's client prints all of its puzzles"));
        }
        let keys = keys.value;
        let mut name = |id: &str, place: &Place| {
            take.named.push((id.to_owned(), place.position()));
            id.to_lowercase()
        };
        let later = keys.from.into_iter().flat_map(|it| it.0).map(|(day, choice)| (day.value, choice));
        for (from, choice) in [(Date::MIN, keys.choice)].into_iter().chain(later) {
            if let Some(ids) = choice.sections {
                take.sections.insert(from, ids.iter().map(|id| name(&id.value.0, &id.place)).collect());
            }
            if let Some(days) = choice.weekdays {
                take.weekdays.insert(from, days.iter().map(|day| day.0).collect());
            }
        }
        for (id, span) in keys.span.into_iter().flat_map(|it| it.0) {
            take.spans.insert(name(&id.value, &id.place), span.0);
        }
        take.heights.extend(keys.height.into_iter().flat_map(|it| it.0).map(|(day, height)| (day.value, height.0)));
        take.skip.extend(keys.skip.into_iter().flatten());
        take.start = keys.start;
        Ok(take)
    }

    /// Whether it prints a section's puzzle of this date. `ids` are those by which a client may know the section, in
    /// lower case.
    pub fn has(&self, ids: &[String], date: Date) -> bool {
        self.start.is_none_or(|start| start <= date)
            && self.weekdays.range(..=date).next_back().is_none_or(|(_, days)| days.contains(&Week::day_of(date)))
            && When::among(&self.skip, date).is_none()
            && self.chooses(ids, date)
    }

    /// Whether it prints the section at any time.
    pub fn has_section(&self, ids: &[String]) -> bool {
        self.sections.keys().chain([&Date::MIN]).any(|&date| self.chooses(ids, date))
    }

    fn chooses(&self, ids: &[String], date: Date) -> bool {
        self.sections.range(..=date).next_back().is_none_or(|(_, taken)| ids.iter().any(|id| taken.contains(id)))
    }

    pub fn span(&self, ids: &[String]) -> Option<usize> {
        ids.iter().find_map(|id| self.spans.get(id)).copied()
    }
}
