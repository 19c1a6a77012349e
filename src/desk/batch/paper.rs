//! The puzzles of a calendar's dates, and the solutions that their panels print.

use std::collections::{BTreeMap, BTreeSet};

use super::book::{BookDay, Chapter};
use super::fill::Filler;
use super::slots::{DatedSlots, Filled, Slot};
use crate::common::Result;
use crate::desk::archive::{Known, Line, Standing};
use crate::desk::recipe::Planned;
use crate::desk::schedule::{Appearance, AppearanceId, AppearanceState, Day, Schedule, Timeline, is_rejected};

/// An edition's puzzles, in the form that a book holds them.
pub struct Paper<'a> {
    pub filled: Vec<Filled<'a>>,
    pub earlier: Vec<Filled<'a>>,
    pub days: Vec<BookDay>,
}

/// Makes the puzzles of the build's dates, and finds the earlier ones whose solutions it prints.
pub fn make<'a>(filler: &mut Filler<'a>, schedule: &Schedule<'a>, tick: &(dyn Fn() + Sync)) -> Result<Paper<'a>> {
    // A client makes all of the master's puzzles, since each one limits what the others may be.
    let own = BTreeSet::from_iter(schedule.master.iter().flat_map(|day| &day.puzzles).copied());
    let solved = BTreeSet::from_iter(schedule.days.iter().flat_map(|day| &day.solutions).copied());
    // Only a draft generates earlier puzzles. They are filled apart from its own, as they will be in their own build.
    let all = fill(filler, schedule, &own, tick)?.into_iter().chain(fill(filler, schedule, &(&solved - &own), &|| ())?);
    let mut all = BTreeMap::from_iter(all.map(|one| ((one.entry.chapter, one.entry.date), one)));
    Ok(Paper::of(schedule, |id| {
        let mut one = all.remove(&(id.0, Some(schedule.appearance(id).date))).expect("each appearance is filled");
        place(schedule, id, &mut one);
        one
    }))
}

fn fill<'a>(
    filler: &mut Filler<'a>,
    schedule: &Schedule<'a>,
    ids: &BTreeSet<AppearanceId>,
    tick: &(dyn Fn() + Sync),
) -> Result<Vec<Filled<'a>>> {
    let (plan, slots, mut filled, mut open) = (filler.plan, DatedSlots::new(filler.plan), Vec::new(), Vec::new());
    for &id @ (chapter, _) in ids {
        let (Appearance { date, state, .. }, timeline) = (schedule.appearance(id), &schedule.timelines[chapter]);
        let mut generate = |order, week| {
            let rejected = timeline.history.withdrawn.get(&date).filter(|line| is_rejected(plan, line));
            let replaces = rejected.map(|line| [&line.replaces[..], &[line.fingerprint]].concat()).unwrap_or_default();
            open.push(Slot { replaces, ..slots.slot(chapter, date, order, week) });
        };
        match state {
            AppearanceState::Recorded(line) | AppearanceState::Kept(line) => {
                filled.push(Filled::published(filler.archive, line, chapter)?);
            }
            AppearanceState::Planned(Planned::Guest(file)) => filled.push(filler.guest(chapter, date, file)?),
            AppearanceState::Planned(Planned::Special(special)) => generate(&special.order, None),
            AppearanceState::Planned(Planned::Weekly(order)) => generate(order, timeline.pattern.map(|it| &it.week)),
        }
    }
    // No generated puzzle may repeat a guest, even the guest of a date that is not in this build.
    let files = plan.sections.iter().flat_map(|section| section.content.files());
    let mut taken: Known = files.map(|file| file.guest().puzzle.fingerprint().short()).collect();
    filler.generate(open, &mut filled, &mut taken, tick)?;
    filled.sort_by_key(|one| (one.entry.date, one.entry.chapter));
    filler.replace_rejected(&mut filled, &mut taken)?;
    Ok(filled)
}

/// Gives a puzzle its number, its width and what the archive stores with it. `Paper::of` adds the solutions.
fn place(schedule: &Schedule<'_>, (chapter, at): AppearanceId, Filled { entry, record, .. }: &mut Filled<'_>) {
    let (timeline, appearance) = (&schedule.timelines[chapter], schedule.appearance((chapter, at)));
    let (thread, counted, panel) = timeline.terms(at);
    (entry.number, entry.span) = (appearance.number, schedule.span(chapter, appearance.date));
    record.thread = Some(thread).filter(|thread| thread != timeline.id());
    (record.title, record.counted, record.panel) = (timeline.title().cloned(), counted, Some(panel));
    if let AppearanceState::Planned(planned) = appearance.state {
        record.one_off = !matches!(planned, Planned::Weekly(_));
    }
}

impl<'a> Paper<'a> {
    fn of(schedule: &Schedule<'_>, mut take: impl FnMut(AppearanceId) -> Filled<'a>) -> Self {
        let own = Vec::from_iter(schedule.days.iter().flat_map(|day| &day.puzzles).copied());
        let mut places = BTreeMap::from_iter(own.iter().copied().zip(0..));
        let (mut filled, mut earlier) = (Vec::from_iter(own.iter().map(|&id| take(id))), Vec::new());
        let mut days = Vec::new();
        for Day { date, puzzles, solutions } in &schedule.days {
            let entries = places[&puzzles[0]]..places[&puzzles[0]] + puzzles.len();
            let mut day = BookDay { date: *date, entries, solutions: Vec::new(), height: schedule.height(*date) };
            for &id in solutions {
                let at = *places.entry(id).or_insert_with(|| {
                    earlier.push(take(id));
                    own.len() + earlier.len() - 1
                });
                let mark = filled.get(at).unwrap_or_else(|| &earlier[at - own.len()]).entry.mark();
                // The archive keeps a solution with its section's puzzle of the day, or else with the day's first.
                let holder = puzzles.iter().position(|puzzle| puzzle.0 == id.0).unwrap_or(0);
                filled[day.entries.start + holder].record.panel.get_or_insert_default().add_solution(mark);
                day.solutions.push(at);
            }
            days.push(day);
        }
        Self { filled, earlier, days }
    }

    /// The lines for the puzzles of other suppliers whose solutions it prints.
    pub fn previous_lines(&self, schedule: &Schedule<'_>) -> Vec<Line> {
        let line = |Filled { entry, record, .. }: &Filled<'_>| {
            let timeline = &schedule.timelines[entry.chapter];
            let is_previous = timeline.find(entry.date?)? < timeline.first;
            is_previous.then(|| {
                let mut line = entry.line(timeline.id(), record.clone());
                (line.standing, line.one_off, line.counted, line.panel) = (Some(Standing::Previous), false, None, None);
                line
            })
        };
        self.earlier.iter().filter_map(line).collect()
    }
}

/// A chapter for each timeline. A section is listed once its first puzzle is due, and a dropped section for as long as
/// the panels print something of it.
pub fn chapters(schedule: &Schedule<'_>) -> Vec<Chapter> {
    let printed = schedule.days.iter().flat_map(|day| day.puzzles.iter().chain(&day.solutions));
    let printed = BTreeSet::from_iter(printed.map(|&(chapter, _)| chapter));
    let last = schedule.master.last().map(|day| day.date);
    let chapter = |(chapter, timeline): (usize, &Timeline<'_>)| match timeline.section {
        Some(section) => {
            let has_begun = timeline.own().first().is_some_and(|first| Some(first.date) <= last);
            Chapter { is_listed: has_begun && schedule.takes(chapter), ..Chapter::of(section) }
        }
        None => Chapter {
            id: timeline.id().to_owned(),
            label: timeline.label(),
            title: timeline.title().cloned(),
            is_listed: printed.contains(&chapter),
            ..Chapter::default()
        },
    };
    schedule.timelines.iter().enumerate().map(chapter).collect()
}
