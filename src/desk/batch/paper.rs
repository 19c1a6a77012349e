//! The puzzles of a calendar's dates, and the solutions that their panels print.

use std::collections::{BTreeMap, BTreeSet};

use super::book::{Book, BookDay, Entry};
use super::fill::Filler;
use super::slots::{DatedSlots, Filled, Slot};
use crate::common::Result;
use crate::desk::archive::{Known, Printing, Standing};
use crate::desk::recipe::Planned;
use crate::desk::schedule::{Appearance, AppearanceId, AppearanceState, Schedule, ScheduledDay};

/// Makes the puzzles of the build's dates. Returns them, and the book in which they are to be the entries.
pub fn make<'a>(
    filler: &mut Filler<'a>,
    schedule: &Schedule<'a>,
    tick: &(dyn Fn() + Sync),
) -> Result<(Vec<Filled<'a>>, Book)> {
    // A client makes all of the master's puzzles, even those that it does not print. No two may be the same, so
    // leaving one out could change another.
    let own = BTreeSet::from_iter(schedule.master.iter().flat_map(|day| &day.puzzles).copied());
    let solved = BTreeSet::from_iter(schedule.days.iter().flat_map(|day| &day.solutions).copied());
    // Only a draft generates earlier puzzles. They are filled apart from its own, as they will be in their own build.
    let all = fill(filler, schedule, &own, tick)?.into_iter().chain(fill(filler, schedule, &(&solved - &own), &|| ())?);
    let mut all = BTreeMap::from_iter(all.map(|one| ((one.entry.chapter, one.entry.date), one)));
    Ok(lay_out(schedule, |id| {
        let mut one = all.remove(&(id.0, Some(schedule.appearance(id).date))).expect("each appearance is filled");
        place(schedule, id, &mut one.entry);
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
        let mut generate = |week| {
            let rejected = timeline.history.withdrawn.get(&date).filter(|line| plan.rejects(line.fingerprint));
            let replaces = rejected.map(|line| [&line.replaces[..], &[line.fingerprint]].concat()).unwrap_or_default();
            slots.slot(chapter, schedule.appearance(id), week).map(|slot| open.push(Slot { replaces, ..slot }))
        };
        match state {
            AppearanceState::Recorded(line) | AppearanceState::Kept(line) => {
                filled.push(Filled::published(filler.archive, line, chapter)?);
            }
            AppearanceState::Planned(Planned::Guest(file)) => filled.push(filler.guest(chapter, date, file)?),
            AppearanceState::Planned(Planned::Special(_)) => generate(None)?,
            AppearanceState::Planned(Planned::Weekly(_)) => generate(timeline.pattern.map(|it| &it.week))?,
        }
    }
    // No generated puzzle may repeat a guest, even the guest of a date that is not in this build.
    let mut taken: Known = plan.files().map(|file| file.guest().puzzle.fingerprint().short()).collect();
    filler.generate(open, &mut filled, &mut taken, tick)?;
    filled.sort_by_key(|one| (one.entry.date, one.entry.chapter));
    filler.replace_rejected(&mut filled, &mut taken)?;
    Ok(filled)
}

/// Gives a puzzle its number, its width, its symbols and what the archive stores with it. `lay_out` adds the solutions.
fn place(schedule: &Schedule<'_>, (chapter, at): AppearanceId, entry: &mut Entry) {
    let (timeline, appearance) = (&schedule.timelines[chapter], schedule.appearance((chapter, at)));
    entry.number = appearance.number;
    entry.span = schedule.span(chapter, appearance.date);
    let record = &mut entry.record;
    // A puzzle from the archive keeps the symbols that readers saw, since a later day prints its solution.
    if let Some(planned) = appearance.planned() {
        entry.proved.puzzle.print_with(timeline.section.and_then(|section| section.symbols));
        record.one_off = !matches!(planned, Planned::Weekly(_));
    }
    let (thread, counted, panel) = timeline.terms(at);
    record.thread = Some(thread).filter(|thread| *thread != timeline.chapter.id);
    record.title = timeline.chapter.title.clone();
    if at < timeline.first {
        (record.standing, record.one_off) = (Some(Standing::Previous), false);
    } else {
        (record.counted, record.panel) = (counted, Some(panel));
    }
}

/// Puts the puzzles in the order of their days, and gives each day its solutions. `take` hands over each puzzle once.
fn lay_out<'a>(schedule: &Schedule<'_>, mut take: impl FnMut(AppearanceId) -> Filled<'a>) -> (Vec<Filled<'a>>, Book) {
    let own = Vec::from_iter(schedule.days.iter().flat_map(|day| &day.puzzles).copied());
    let mut places = BTreeMap::from_iter(own.iter().copied().zip(0..));
    let mut filled = Vec::from_iter(own.iter().map(|&id| take(id)));
    let mut book = Book {
        chapters: schedule.chapters(),
        active_chapters: schedule.active_chapters(),
        earlier_dates: schedule.earlier_dates.clone(),
        ..Book::default()
    };
    for ScheduledDay { date, puzzles, solutions } in &schedule.days {
        let entries = places[&puzzles[0]]..places[&puzzles[0]] + puzzles.len();
        let mut day = BookDay { date: *date, entries, solutions: Vec::new(), height: schedule.height(*date) };
        for &id in solutions {
            let at = *places.entry(id).or_insert_with(|| {
                book.earlier.push(take(id).entry);
                own.len() + book.earlier.len() - 1
            });
            let solved = filled.get(at).map_or_else(|| &book.earlier[at - own.len()], |one| &one.entry);
            let printing = Printing { number: solved.number, fingerprint: solved.proved.fingerprint };
            // The archive keeps a solution with its section's puzzle of the day, or else with the day's first.
            let holder = puzzles.iter().position(|puzzle| puzzle.0 == id.0).unwrap_or(0);
            filled[day.entries.start + holder].entry.record.panel.get_or_insert_default().add_solution(printing);
            day.solutions.push(at);
        }
        book.days.push(day);
    }
    (filled, book)
}
