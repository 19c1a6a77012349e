//! The puzzles of a calendar's dates, and the solutions that their panels print.

use std::collections::{BTreeMap, BTreeSet};

use super::book::{BookDay, Chapter};
use super::fill::{Filled, Filler};
use super::slots::Wanted;
use crate::common::error::Result;
use crate::desk::archive::{Known, Line, Standing};
use crate::desk::recipe::{Plan, Planned};
use crate::desk::schedule::{AppearanceId, AppearanceState, Day, Schedule, Timeline};

/// What a build of a calendar needs: the master's puzzles of its dates, and earlier ones for their solutions.
/// A client needs those that it does not take too, since one of them may have taken another's first choice.
pub struct Needs<'a> {
    own: Wanted<'a>,
    earlier: Wanted<'a>,
}

/// An edition's puzzles, as a book holds them.
pub struct Paper<'a> {
    pub filled: Vec<Filled<'a>>,
    pub earlier: Vec<Filled<'a>>,
    pub days: Vec<BookDay>,
}

impl<'a> Needs<'a> {
    pub fn new(plan: &'a Plan, schedule: &Schedule<'a>) -> Self {
        let own = BTreeSet::from_iter(schedule.master.iter().flat_map(|day| &day.puzzles).copied());
        let solved = schedule.days.iter().flat_map(|day| &day.solutions).copied();
        let earlier = BTreeSet::from_iter(solved.filter(|appearance| !own.contains(appearance)));
        Self { own: Wanted::dated(plan, schedule, own), earlier: Wanted::dated(plan, schedule, earlier) }
    }

    pub fn fill(
        &'a self,
        plan: &Plan,
        schedule: &Schedule<'a>,
        filler: &mut Filler<'a>,
        tick: &(dyn Fn() + Sync),
    ) -> Result<Paper<'a>> {
        // No generated puzzle may repeat a guest, even the guest of a date that is not in this build.
        let files = plan.sections.iter().flat_map(|section| section.content.files());
        let guests: Known = files.map(|file| file.guest().puzzle.fingerprint().short()).collect();
        let mut all = BTreeMap::new();
        // Only a draft has earlier puzzles to generate. They are not checked against its own, as their build will not be.
        for (wanted, tick) in [(&self.own, tick), (&self.earlier, &|| ())] {
            let mut taken = guests.clone();
            let mut filled = filler.fill(wanted, &mut taken, tick)?;
            filled.sort_by_key(|one| (one.entry.date, one.entry.chapter));
            filler.replace_rejected(&mut filled, &mut taken)?;
            all.extend(filled.into_iter().map(|one| ((one.entry.chapter, one.entry.date), one)));
        }
        let take = |appearance @ (chapter, _): AppearanceId| {
            let mut one = all
                .remove(&(chapter, Some(schedule.appearance(appearance).date)))
                .expect("each run that is needed is filled");
            place(schedule, appearance, &mut one);
            one
        };
        Ok(Paper::of(schedule, take))
    }
}

/// Gives a puzzle all that follows from its place in the schedule, apart from the solutions beside it.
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
        let (mut filled, mut earlier) = (Vec::from_iter(own.iter().map(|&appearance| take(appearance))), Vec::new());
        let mut days = Vec::new();
        for Day { date, puzzles, solutions } in &schedule.days {
            let entries = places[&puzzles[0]]..places[&puzzles[0]] + puzzles.len();
            let mut day = BookDay { date: *date, entries, solutions: Vec::new(), height: schedule.height(*date) };
            for &appearance in solutions {
                let at = *places.entry(appearance).or_insert_with(|| {
                    earlier.push(take(appearance));
                    own.len() + earlier.len() - 1
                });
                let mark = filled.get(at).unwrap_or_else(|| &earlier[at - own.len()]).entry.mark();
                // The archive keeps a solution with its section's puzzle of the day, or else with the day's first.
                let holder = puzzles.iter().position(|puzzle| puzzle.0 == appearance.0).unwrap_or(0);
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

/// A chapter for each timeline. A section is listed from its first puzzle on, and a dropped one while it is printed.
pub fn chapters(schedule: &Schedule<'_>) -> Vec<Chapter> {
    let printed = schedule.days.iter().flat_map(|day| day.puzzles.iter().chain(&day.solutions));
    let printed = BTreeSet::from_iter(printed.map(|&(chapter, _)| chapter));
    let last = schedule.master.last().map(|day| day.date);
    let chapter = |(chapter, timeline): (usize, &Timeline<'_>)| match timeline.section {
        Some(section) => {
            let has_begun = timeline.own_appearances().next().is_some_and(|(_, first)| Some(first.date) <= last);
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
