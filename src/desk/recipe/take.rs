//! Which of its master's puzzles a client's edition prints, and how large.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::calendar::{Week, When};
use super::files::RecipeFile;
use super::keys::{TakeKeys, value};
use crate::common::diagnostic::Position;
use crate::common::error::Result;
use crate::common::word::Word;

/// The default takes everything, as a master does.
#[derive(Debug, Clone, Default)]
pub struct Take {
    /// Each choice by the day from which it holds. Ids are in lower case.
    sections: BTreeMap<Date, BTreeSet<String>>,
    weekdays: BTreeMap<Date, BTreeSet<usize>>,
    skip: BTreeSet<When>,
    start: Option<Date>,
    spans: BTreeMap<String, usize>,
    pub heights: BTreeMap<When, f32>,
    /// Each id that it names, and where. Only the archive can say whether one is a dropped section's.
    pub named: Vec<(String, Position)>,
}

impl Take {
    /// `files` has the master first. Each key comes from the last file that sets it.
    pub(super) fn read(files: &[RecipeFile]) -> Result<Self> {
        let mut take = Self::default();
        for (file, keys) in files.iter().filter_map(|file| Some((file, file.keys.take.as_ref()?))) {
            if files[0].keys.calendar.is_none() {
                let error = file.origin.blame(keys, "[take] needs a master with a [calendar]");
                return Err(error.hint("a book's client prints all of its puzzles"));
            }
            take.apply(keys.get_ref(), file)?;
        }
        Ok(take)
    }

    fn apply(&mut self, keys: &TakeKeys, RecipeFile { origin, .. }: &RecipeFile) -> Result<()> {
        let mut name = |id: &str, at: usize| {
            self.named.push((id.trim().to_owned(), origin.source.position(at)));
            id.trim().to_lowercase()
        };
        let mut choices = vec![(Date::MIN, &keys.sections, &keys.weekdays)];
        for (day, choice) in keys.from.iter().flatten() {
            let from = Date::read(day.get_ref().trim()).map_err(|problem| origin.blame(day, problem))?;
            choices.push((from, &choice.sections, &choice.weekdays));
        }
        for (from, sections, weekdays) in choices {
            if let Some(ids) = sections {
                self.sections.insert(from, ids.iter().map(|id| name(&id.value.0, id.span.start)).collect());
            }
            if let Some(days) = weekdays {
                self.weekdays.insert(from, days.iter().map(|day| day.value.0).collect());
            }
        }
        for (id, span) in keys.span.iter().flatten() {
            self.spans.insert(name(id.get_ref(), id.span().start), span.value.0);
        }
        if let Some(days) = &keys.skip {
            self.skip = days.iter().map(|when| when.value).collect();
        }
        for (day, height) in keys.height.iter().flatten() {
            let when = When::read(day.get_ref().trim()).map_err(|problem| origin.blame(day, problem))?;
            self.heights.insert(when, height.0);
        }
        self.start = value(&keys.start).or(self.start);
        Ok(())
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
