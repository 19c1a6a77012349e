//! Notes on a schedule that is correct but may surprise its editor.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::panels::Schedule;
use crate::common::{Diagnostic, few_or_range};
use crate::desk::recipe::{Planned, Window};

pub fn remarks(schedule: &Schedule<'_>) -> Vec<Diagnostic> {
    let mut notes = closed_days(schedule);
    notes.extend(kept_days(schedule).into_iter().chain(last_panel(schedule)).chain(few_lists(schedule)));
    notes
}

/// Names the days that were published without a puzzle that the recipe now asks for.
fn closed_days(schedule: &Schedule<'_>) -> Vec<Diagnostic> {
    let notes = schedule.taken().filter_map(|timeline| {
        let (section, pattern) = timeline.section.zip(timeline.pattern)?;
        let is_empty =
            |date: &Date| timeline.find(*date).is_none() && !schedule.archive.ledger.cancelled.contains(date);
        let dates = BTreeSet::from_iter(pattern.dates_in(schedule.window).filter(is_empty));
        if dates.is_empty() {
            return None;
        }
        let days = few_or_range(&dates, "day");
        let note = section.note(format_args!("it has no puzzle on {days}, since none was published there"));
        Some(note.hint("to add one, withdraw all published days from there on"))
    });
    notes.collect()
}

fn kept_days(schedule: &Schedule<'_>) -> Option<Diagnostic> {
    let kept =
        schedule.days.iter().filter(|day| day.puzzles.iter().all(|&id| schedule.appearance(id).kept().is_some()));
    let dates = BTreeSet::from_iter(kept.map(|day| day.date));
    (!dates.is_empty()).then(|| {
        Diagnostic::note(format!("withdrawn days keep their puzzles: {}", few_or_range(&dates, "day")))
            .hint("to change one, reject it, or give its date an entry in `dates`")
    })
}

/// A paper with `dates` and no `week` may have no later panel yet for its last solution.
fn last_panel(schedule: &Schedule<'_>) -> Option<Diagnostic> {
    let mut patterns = schedule.taken().filter_map(|timeline| timeline.pattern);
    if patterns.any(|pattern| !pattern.week.is_empty() || pattern.has_dates_after(schedule.window.last())) {
        return None;
    }
    let last = schedule.days.last()?;
    let is_owed = |id: &(usize, usize)| !last.solutions.contains(id) && schedule.timelines[id.0].due(id.1).is_some();
    last.puzzles.iter().any(is_owed).then(|| {
        Diagnostic::note(format!("the recipe has no panel after {} yet, to print that day's solution", last.date))
            .hint("if none is to follow, place its `-solution` file from assets/, or set `solution_after = 0`")
    })
}

/// Tells of each section whose lists will not last through the next build of as many days.
fn few_lists(schedule: &Schedule<'_>) -> Vec<Diagnostic> {
    let notes = schedule.taken().filter_map(|timeline| {
        let (section, pattern) = timeline.section.filter(|section| section.lists.is_some()).zip(timeline.pattern)?;
        let last = schedule.archive.last_date().into_iter().fold(schedule.window.last(), Date::max);
        let next = pattern.dates_in(Window { start: last.tomorrow().ok()?, ..schedule.window });
        let date =
            next.filter(|&date| pattern.on(date).and_then(Planned::order).is_some()).nth(timeline.spare_lists)?;
        Some(section.note(format_args!("its lists will run out on {date}")))
    });
    notes.collect()
}
