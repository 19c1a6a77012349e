//! Decides what each day's panel holds: its puzzles, and the solutions that are due.
//!
//! A published panel holds what the archive says. Every solution that no published panel prints is still owed. It goes
//! in the first unpublished panel on or after the day on which it is due.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::timeline::Timeline;
use crate::desk::archive::{Archive, Line, Places, Stub};

/// The index of a timeline, and the index of an appearance in it.
pub type AppearanceId = (usize, usize);

#[derive(Debug, Clone)]
pub struct ScheduledDay {
    pub date: Date,
    /// Both are in the order of the sections.
    pub puzzles: Vec<AppearanceId>,
    pub solutions: Vec<AppearanceId>,
}

/// The master's panels, in the order of their dates.
pub fn of_master(timelines: &[Timeline<'_>], archive: &Archive) -> Vec<ScheduledDay> {
    let mut days: BTreeMap<Date, ScheduledDay> = BTreeMap::new();
    for (chapter, timeline) in timelines.iter().enumerate() {
        for (at, appearance) in (timeline.first..).zip(timeline.own()) {
            let empty = || ScheduledDay { date: appearance.date, puzzles: Vec::new(), solutions: Vec::new() };
            days.entry(appearance.date).or_insert_with(empty).puzzles.push((chapter, at));
        }
    }
    let mut days = Vec::from_iter(days.into_values());
    let printed = add_recorded(&mut days, timelines, archive);
    let open = Vec::from_iter((0..days.len()).filter(|&day| !archive.ledger.is_closed(days[day].date)));
    for (chapter, timeline) in timelines.iter().enumerate() {
        for at in (0..timeline.appearances.len()).filter(|&at| !printed.contains(&(chapter, at))) {
            let first = timeline.due(at).map(|due| open.partition_point(|&day| days[day].date < due));
            if let Some(&day) = first.and_then(|first| open.get(first)) {
                days[day].solutions.push((chapter, at));
            }
        }
    }
    days.iter_mut().for_each(|day| day.solutions.sort());
    days
}

/// Gives the panels up to the last published one the solutions that the archive records. Returns all those solutions.
fn add_recorded(days: &mut [ScheduledDay], timelines: &[Timeline<'_>], archive: &Archive) -> HashSet<AppearanceId> {
    let mut chapters = HashMap::new();
    for (chapter, Timeline { history, .. }) in timelines.iter().enumerate() {
        let published = history.published.values().map(|line| line.thread());
        chapters.extend(published.chain(history.stubs.values().map(|stub| &*stub.thread)).map(|it| (it, chapter)));
    }
    let (places, mut printed) = (Places::of(archive), HashSet::new());
    for ScheduledDay { date, puzzles, solutions } in
        days.iter_mut().take_while(|day| Some(day.date) <= archive.last_date())
    {
        let lines = puzzles.iter().filter_map(|&(chapter, at)| timelines[chapter].appearances[at].recorded());
        let stubs = archive.ledger.withdrawn.get(date).into_iter().flatten();
        let appearances =
            lines.flat_map(Line::solutions).chain(stubs.flat_map(Stub::solutions)).filter_map(|printing| {
                let (day, thread) = places.find(printing, *date)?;
                let chapter = *chapters.get(thread)?;
                Some((chapter, timelines[chapter].find(day)?))
            });
        solutions.extend(appearances);
        printed.extend(solutions.iter().copied());
    }
    printed
}

/// A client's panels, which hold only the appearances that it takes. A solution goes in the client's first panel on or
/// after the day on which the master prints it, so that no client gives it away early.
pub fn of_client(master: &[ScheduledDay], takes: impl Fn(AppearanceId) -> bool) -> Vec<ScheduledDay> {
    let mut waiting = Vec::new();
    let own = |day: &ScheduledDay| {
        waiting.extend(day.solutions.iter().copied().filter(|&id| takes(id)));
        let puzzles = Vec::from_iter(day.puzzles.iter().copied().filter(|&id| takes(id)));
        if puzzles.is_empty() {
            return None;
        }
        waiting.sort();
        waiting.dedup();
        Some(ScheduledDay { date: day.date, puzzles, solutions: std::mem::take(&mut waiting) })
    };
    master.iter().filter_map(own).collect()
}
