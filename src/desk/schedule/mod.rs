//! Decides which puzzle each section of a paper prints on each date, under which number, and with which solutions.
//!
//! The recipe says what should be printed, and the archive says what was. Every number and earlier solution comes from
//! the archive or from the same build. If the archive lacks a day, or the recipe contradicts it, the build is refused.
//!
//! A section's puzzle of one day is an appearance, and its appearances in order are its timeline.

mod contradictions;
mod days;
mod doubts;
mod guests;
mod lists;
mod panels;
mod remarks;
mod threads;
mod timeline;
mod unpublished;

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

pub use days::{AppearanceId, ScheduledDay};
pub use panels::Schedule;
pub use remarks::remarks;
pub use timeline::{Appearance, AppearanceState};

use crate::common::Result;
use crate::desk::archive::{Archive, ArchiveChange, Line};
use crate::desk::recipe::{Plan, Window};

/// The unpublished days that have a puzzle and come before the build's first day.
pub fn unpublished_days(plan: &Plan, archive: &Archive) -> Result<BTreeSet<Date>> {
    let Some(Window { start, .. }) = plan.window() else { return Ok(BTreeSet::new()) };
    Ok(unpublished::days(&timeline::all(plan, archive, start)?, start))
}

/// Returns the build's days if it is for a client that still takes a section, but has no puzzle on them.
pub fn idle_days(plan: &Plan, archive: &Archive) -> Result<Option<Window>> {
    let Some(window) = plan.window().filter(|_| plan.client.is_some()) else { return Ok(None) };
    let schedule = Schedule::ahead(plan, archive, window)?;
    schedule.check_take()?;
    Ok((schedule.count() == 0 && schedule.takes_any()).then_some(window))
}

/// Refuses a build that comes after an unpublished day.
pub fn refuse_unpublished(plan: &Plan, archive: &Archive) -> Result<()> {
    unpublished::refuse(plan, archive, &unpublished_days(plan, archive)?)
}

/// Records that these published days were never printed. The archive must be locked.
pub fn cancel(plan: &Plan, archive: Archive, dates: &BTreeSet<Date>) -> Result<ArchiveChange> {
    let histories = threads::assign(plan, &archive)?.into_iter().enumerate();
    let weekly = histories.filter(|(chapter, history)| match plan.sections.get(*chapter) {
        Some(section) => section.content.pattern().is_some_and(|pattern| !pattern.week.is_empty()),
        // A dropped section had a `week` unless `dates` asked for all of its puzzles.
        None => history.published.values().any(|line| !line.one_off),
    });
    let weekly = BTreeSet::from_iter(weekly.map(|(_, history)| history.thread));
    archive.cancel(dates, |thread| weekly.contains(thread))
}

/// Each published puzzle in the archive's order, with its section's present id. A dropped section keeps the stored id.
pub fn published<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<Vec<(&'a Line, &'a str)>> {
    let mut ids = HashMap::new();
    if plan.calendar.is_some() {
        for (section, history) in plan.sections.iter().zip(threads::assign(plan, archive)?) {
            ids.extend(history.published.values().map(|line| (line.thread(), section.id())));
        }
    }
    Ok(archive.lines.iter().map(|line| (line, ids.get(line.thread()).copied().unwrap_or(&line.section))).collect())
}
