//! Notes on a schedule that is right, and may still surprise its editor.

use std::collections::BTreeSet;

use super::Schedule;
use crate::common::diagnostic::{Diagnostic, few_or_range};
use crate::desk::archive::Archive;
use crate::desk::recipe::Window;

pub fn remarks(schedule: &Schedule<'_>, archive: &Archive, window: Window) -> Vec<Diagnostic> {
    let mut notes = closed_days(schedule, archive, window);
    notes.extend(kept_days(schedule).into_iter().chain(last_panel(schedule, window)));
    notes
}

/// Days on which a section's week has a puzzle now, and that were published without it.
fn closed_days(schedule: &Schedule<'_>, archive: &Archive, window: Window) -> Vec<Diagnostic> {
    let taken = schedule.timelines.iter().enumerate().filter(|&(chapter, _)| schedule.takes(chapter));
    let notes = taken.filter_map(|(_, timeline)| {
        let (section, pattern) = timeline.section.zip(timeline.pattern)?;
        let planned = window.dates().filter(|&date| pattern.has_begun(date) && pattern.on(date).is_some());
        let empty =
            planned.filter(|&date| timeline.find(date).is_none() && !archive.ledger().cancelled.contains(&date));
        let dates = Some(BTreeSet::from_iter(empty)).filter(|dates| !dates.is_empty())?;
        let days = few_or_range(&dates, "day");
        let note = section.note(format_args!("it has no puzzle on {days}, since none was published there"));
        Some(note.hint("to add one, withdraw all published days from there on"))
    });
    notes.collect()
}

fn kept_days(schedule: &Schedule<'_>) -> Option<Diagnostic> {
    let keeps =
        |day: &&super::Day| day.puzzles.iter().all(|&appearance| schedule.appearance(appearance).kept().is_some());
    let dates = BTreeSet::from_iter(schedule.days.iter().filter(keeps).map(|day| day.date));
    (!dates.is_empty()).then(|| {
        Diagnostic::note(format!("withdrawn days keep their puzzles: {}", few_or_range(&dates, "day")))
            .hint("to change one, reject it, or give its date an entry in `dates`")
    })
}

/// A paper of single dates may have no panel yet to which its last solution can go.
fn last_panel(schedule: &Schedule<'_>, window: Window) -> Option<Diagnostic> {
    let taken = schedule.timelines.iter().enumerate().filter(|&(chapter, _)| schedule.takes(chapter));
    let mut patterns = taken.filter_map(|(_, timeline)| timeline.pattern);
    let goes_on = patterns.any(|pattern| !pattern.week.is_empty() || pattern.has_dates_after(window.last()));
    let last = schedule.days.last().filter(|_| !goes_on)?;
    let is_owed = |appearance @ &(chapter, at): &_| {
        !last.solutions.contains(appearance) && schedule.timelines.get(chapter).is_some_and(|it| it.due(at).is_some())
    };
    last.puzzles.iter().any(is_owed).then(|| {
        Diagnostic::note(format!("the recipe has no panel after {} yet, to print that day's solution", last.date))
            .hint("if none is to follow, place its `-solution` file from assets/, or set `solution_after = 0`")
    })
}
