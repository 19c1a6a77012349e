//! For each section of a paper and each date: what runs, under which number, and with whose solution.
//!
//! The recipe says what should run and the archive what did. Where they differ, the archive is right.

mod continuity;
mod guests;
mod threads;
mod timeline;

use std::collections::{BTreeSet, HashMap};

pub use timeline::{Run, RunState, Timeline};

use super::archive::{Archive, Line, dropped_warning};
use crate::diagnostic::{Diagnostic, Problem};
use crate::error::{Error, Result};
use crate::recipe::{Plan, Window};

/// Every day of every section's history is walked, so their sum bounds the time and the memory.
const MAX_SECTION_DAYS: i64 = 10_000_000;

pub struct Schedule<'a> {
    pub window: Window,
    /// One for each section.
    pub timelines: Vec<Timeline<'a>>,
    pub diagnostics: Vec<Diagnostic>,
    /// Says which earlier days the build counts on though they are not published.
    pub unpublished: Option<Problem>,
}

impl<'a> Schedule<'a> {
    /// `None` for a recipe without a calendar. It refuses dates on which there is nothing to build.
    pub fn new(plan: &'a Plan, archive: &'a Archive) -> Result<Option<Self>> {
        let Some(window) = plan.window() else { return Ok(None) };
        let threads::Histories { sections: histories, mut strays, mut diagnostics } = threads::assign(plan, archive);
        let patterns = plan.sections.iter().filter_map(|section| Some((section, section.content.pattern()?)));
        let sections: Vec<_> = patterns.zip(histories).collect();
        let days = sections.iter().map(|((_, pattern), history)| {
            let dates = history.lines.iter().map(|&(date, _)| date).chain([pattern.start, window.start, window.last()]);
            dates.clone().min().zip(dates.max()).map_or(0, |(first, last)| last.duration_since(first).as_hours() / 24)
        });
        if days.sum::<i64>() > MAX_SECTION_DAYS {
            return Err(Error::invalid(format!(
                "the days that the sections count from their starts add up to over the limit of {MAX_SECTION_DAYS}"
            ))
            .hint("use a later `start`, with the `first_number` of that day"));
        }
        let timeline =
            |((section, pattern), history)| Timeline::new(section, pattern, history, archive.ledger(), window);
        let timelines: Vec<_> = sections.into_iter().map(timeline).collect();
        strays.retain(|line| line.date.is_none_or(|date| window.contains(date)));
        diagnostics.extend(dropped_warning(&strays, true));
        let (mut pending, runs_on) = (BTreeSet::new(), timelines.iter().any(Timeline::restarts_in_step));
        for timeline in &timelines {
            diagnostics.extend(continuity::faults(timeline, archive.ledger(), runs_on));
            pending.extend(continuity::unpublished_days(timeline, archive.ledger()));
        }
        let unpublished = plan.archive.as_ref().and_then(|_| continuity::explain_unpublished(pending, &timelines));
        let schedule = Self { window, timelines, diagnostics, unpublished };
        schedule.check_window()?;
        guests::refuse_repeats(&schedule.timelines, archive)?;
        Ok(Some(schedule))
    }

    fn check_window(&self) -> Result<()> {
        for timeline in &self.timelines {
            if let Some(run) = timeline.in_window().map(|at| &timeline.runs[at]).find(|run| run.number == 0) {
                return Err(Error::invalid(format!(
                    "{}: {} is before this section's puzzle number 1",
                    timeline.section.label, run.date
                ))
                .hint("use a later --start, an earlier `start` or a higher `first_number`"));
            }
        }
        if self.count() > 0 {
            return Ok(());
        }
        let is_closed = self.timelines.iter().any(|timeline| timeline.closed_dates().next().is_some());
        let error = Error::invalid("no section has a puzzle on these days").hint("change --start or --days");
        Err(if is_closed { error.hint("the archive has them as published without one") } else { error })
    }

    pub fn count(&self) -> usize {
        self.timelines.iter().map(|timeline| timeline.in_window().len()).sum()
    }
}

/// Each published puzzle in the order of the archive, with the id that its section has now if it has one.
pub fn published<'a>(plan: &'a Plan, archive: &'a Archive) -> Vec<(&'a Line, &'a str)> {
    let histories = threads::assign(plan, archive).sections;
    let sections = plan.sections.iter().zip(&histories);
    let ids: HashMap<_, _> = sections
        .flat_map(|(section, history)| history.lines.iter().map(|(_, line)| (line.thread(), &*section.id)))
        .collect();
    archive.lines().iter().map(|line| (line, ids.get(line.thread()).copied().unwrap_or(&line.section))).collect()
}
