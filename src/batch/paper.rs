//! The puzzles of a calendar's dates, each tied to the solution that its panel prints.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;

use super::archive::{Archive, Counted, Known, Line, Mark, Panel};
use super::book::{Book, Entry};
use super::fill::{Filled, Filler};
use super::schedule::{Run, Schedule, Timeline};
use super::slots::Wanted;
use crate::cold::Sort;
use crate::error::Result;
use crate::recipe::Plan;

/// What a build of a calendar needs: its own dates, and earlier puzzles for their solutions.
pub struct Needs<'a> {
    own: Wanted<'a>,
    earlier: Wanted<'a>,
}

impl<'a> Needs<'a> {
    pub fn new(plan: &'a Plan, schedule: &Schedule<'a>) -> Self {
        let (mut own, mut earlier) = (Vec::new(), BTreeMap::new());
        for (chapter, timeline) in schedule.timelines.iter().enumerate() {
            for at in timeline.in_window() {
                own.push((chapter, timeline.runs[at]));
                let solved = timeline.solved_with(at).filter(|run| run.date < schedule.window.start);
                earlier.extend(solved.map(|run| ((chapter, run.date), (chapter, run))));
            }
        }
        Self { own: Wanted::dated(plan, own), earlier: Wanted::dated(plan, earlier.into_values()) }
    }

    /// The build's puzzles and the earlier ones, each in the order of date and section.
    pub fn fill(
        &'a self,
        plan: &Plan,
        filler: &mut Filler<'a>,
        tick: &(dyn Fn() + Sync),
    ) -> Result<[Vec<Filled<'a>>; 2]> {
        // No generated puzzle may repeat a guest, even the guest of a date that is not in this build.
        let files = plan.sections.iter().flat_map(|section| section.content.files());
        let guests: Known = files.map(|file| file.guest().puzzle.fingerprint().short()).collect();
        let mut fill = |wanted, tick| {
            let mut taken = guests.clone();
            let mut filled = filler.fill(wanted, &mut taken, tick)?;
            filled.order_by_key(|one| (one.entry.date, one.entry.chapter));
            filler.replace_rejected(&mut filled, &mut taken).map(|()| filled)
        };
        // The earlier ones must come out as another build printed them, so they are not checked against this one's.
        Ok([fill(&self.own, tick)?, fill(&self.earlier, &|| ())?])
    }
}

/// Finds a run's puzzle among a build's, which are counted on through the earlier ones.
pub struct Index(HashMap<(usize, Option<Date>), (usize, Mark)>);

impl Index {
    pub fn new<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        Self(entries.enumerate().map(|(at, entry)| ((entry.chapter, entry.date), (at, entry.mark()))).collect())
    }

    fn find(&self, chapter: usize, run: Run<'_>) -> Option<(usize, Mark)> {
        self.0.get(&(chapter, Some(run.date))).copied()
    }

    /// Gives each of the build's entries the puzzle that it solves, and records its place in the calendar.
    pub fn link(&self, schedule: &Schedule<'_>, filled: &mut [Filled<'_>]) {
        for (chapter, timeline @ Timeline { section, pattern, thread, .. }) in schedule.timelines.iter().enumerate() {
            let find = |run| self.find(chapter, run).expect("each run that a build needs is filled");
            for at in timeline.in_window() {
                let Filled { entry, record, .. } = &mut filled[find(timeline.runs[at]).0];
                let (solves, shows) = timeline.solved_with(at).map(find).unzip();
                entry.solves = solves;
                record.thread = (*thread != section.id).then(|| thread.clone());
                record.counted = Some(Counted { start: pattern.start, first_number: pattern.first_number });
                record.panel = Some(Panel { solution_after: timeline.solution_after(at), shows });
            }
        }
    }

    /// The published puzzles whose panels now hold another solution than they were sent with, as they are to be stored.
    pub fn corrections(&self, schedule: &Schedule<'_>, archive: &Archive) -> Vec<Line> {
        // A withdrawn day that stays empty moves the solutions after it, even before the build's dates.
        let first = archive.ledger().withdrawn.keys().copied().fold(schedule.window.start, Date::min);
        let mut corrected = Vec::new();
        for (chapter, timeline) in schedule.timelines.iter().enumerate() {
            for at in timeline.runs.partition_point(|run| run.date < first)..timeline.runs.len() {
                let (Some(line), solved) = (timeline.runs[at].line(), timeline.solved_with(at)) else { continue };
                let mark = |run: Run<'_>| run.line().map(Line::mark).or(self.find(chapter, run).map(|found| found.1));
                // A puzzle that is neither published nor built is not settled yet.
                let Some(shows) = solved.map_or(Some(None), |run| mark(run).map(Some)) else { continue };
                let differs = match (line.panel, &line.previous) {
                    (Some(panel), _) => panel.shows != shows,
                    // Format 1 recorded only the solutions of unpublished puzzles.
                    (None, Some(previous)) => shows.is_some_and(|shows| shows != previous.mark()),
                    (None, None) => solved.is_some_and(|run| run.line().is_none()),
                };
                if differs {
                    let mut line = line.clone();
                    (line.panel, line.previous) =
                        (Some(Panel { solution_after: timeline.solution_after(at), shows }), None);
                    corrected.push(line);
                }
            }
        }
        corrected
    }
}

/// The build's dates that were withdrawn, and whose panels are not what they were.
pub fn changed_since_withdrawal(archive: &Archive, book: &Book) -> BTreeSet<Date> {
    let days = book.days().filter_map(|(date, day)| {
        let was = archive.ledger().withdrawn.get(&date)?;
        let was: BTreeSet<_> = was.iter().map(|stub| (stub.puzzle, stub.panel.and_then(|panel| panel.shows))).collect();
        let now = day.iter().map(|entry| (entry.mark(), book.solved_with(entry).map(Entry::mark))).collect();
        (was != now).then_some(date)
    });
    days.collect()
}
