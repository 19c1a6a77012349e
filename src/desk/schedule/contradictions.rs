//! Refuses a recipe that disagrees with a published day, and names the command that resolves it.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::timeline::{Appearance, Timeline, meets};
use crate::common::{Error, Result, few_or_range};
use crate::desk::archive::{Archive, Counted};
use crate::desk::recipe::{Exception, Pattern, Plan, Section, When, Window};

/// An entry for every year, such as `12-25`, is taken to mean its nearest date. So it says nothing about older days.
const HALF_A_YEAR: i64 = 183;

struct Judge<'a> {
    plan: &'a Plan,
    archive: &'a Archive,
    /// The build's dates.
    window: Window,
}

pub fn refuse(plan: &Plan, archive: &Archive, window: Window, timelines: &[Timeline<'_>]) -> Result<()> {
    let judge = Judge { plan, archive, window };
    let of_section = |timeline: &Timeline<'_>| {
        let (section, pattern) = timeline.section.zip(timeline.pattern)?;
        let checks = [Judge::single_dates, Judge::solution_days, Judge::previous, Judge::first_number];
        checks.iter().find_map(|check| check(&judge, timeline, section, pattern))
    };
    let fault = judge
        .holidays(timelines)
        .or_else(|| timelines.iter().find_map(of_section))
        .or_else(|| timelines.iter().find_map(|timeline| judge.enclosed_days(timeline)));
    fault.map_or(Ok(()), Err)
}

impl Judge<'_> {
    /// Whether this entry of the recipe is meant for a published date that it names.
    fn is_meant(&self, when: When, date: Date) -> bool {
        let now = self.archive.last_date().into_iter().fold(self.window.start, Date::max);
        matches!(when, When::Once(_)) || date.saturating_add(HALF_A_YEAR.days()) >= now
    }

    /// Says how to change the published days from `first` to `last`, which `them` names.
    fn withdraw(&self, first: Date, last: Date, them: &str) -> String {
        let command = self.plan.command("publish", format_args!("--withdraw {}", Window::between(first, last).flags()));
        format!("run {command} and publish {them} again")
    }

    /// The same for a change that moves the numbers or the solutions of all later days.
    fn withdraw_from(&self, date: Date) -> String {
        self.withdraw(date, self.archive.last_date().into_iter().fold(date, Date::max), "those days")
    }

    /// Days in `skip` that are published, or that are withdrawn while later published numbers still count them.
    fn holidays(&self, timelines: &[Timeline<'_>]) -> Option<Error> {
        let counted_on = timelines.iter().flat_map(|timeline| {
            let withdrawn = timeline.history.stubs.keys().filter(|&&date| timeline.next_published(date).is_some());
            let skipped = |&date: &Date| Some((self.plan.holiday(date)?, date));
            let published = timeline.history.published.keys().filter_map(skipped);
            published.filter(|&(when, date)| self.is_meant(when, date)).chain(withdrawn.filter_map(skipped))
        });
        let dates = BTreeSet::from_iter(counted_on.map(|(_, date)| date));
        if dates.is_empty() {
            return None;
        }
        let typed = Vec::from_iter(dates.iter().map(Date::to_string)).join(" ");
        let days = few_or_range(&dates, "day");
        Some(
            Error::refused(format!("the recipe skips what the archive counts as printed: {days}"))
                .hint(format!("if there was no paper, run {}", self.plan.command("cancel", typed)))
                .hint("if there was, take the day out of `skip`; a later year's can be written with its year"),
        )
    }

    /// An entry of `dates` that asks for something other than what its published day has.
    fn single_dates(&self, timeline: &Timeline<'_>, section: &Section, pattern: &Pattern) -> Option<Error> {
        let ledger = &self.archive.ledger;
        let single =
            pattern.dates.keys().filter_map(|when| if let When::Once(date) = when { Some(*date) } else { None });
        let dates = BTreeSet::from_iter(single.chain(timeline.history.published.keys().copied()));
        dates.into_iter().filter(|date| ledger.is_closed(*date) && !ledger.cancelled.contains(date)).find_map(|date| {
            let (when, exception) =
                When::look_up(&pattern.dates, date).filter(|&(when, _)| self.is_meant(when, date))?;
            let is_at_hand = matches!(when, When::Once(_)) || self.window.contains(date);
            let (fault, remedy) = match (timeline.history.published.get(&date), exception, pattern.on(date)) {
                (Some(_), Exception::Skip, _) => {
                    let (withdraw, cancel) = (self.withdraw_from(date), self.plan.command("cancel", date));
                    ("skips it", format!("{withdraw}; if the whole paper did not run, use {cancel}"))
                }
                (Some(line), _, Some(planned)) if is_at_hand && !meets(line, planned) => {
                    ("asks for another puzzle", self.withdraw(date, date, "it"))
                }
                (None, _, Some(_)) if pattern.has_begun(date) => ("adds a puzzle to it", self.withdraw_from(date)),
                _ => return None,
            };
            let error = section.refusal(format_args!("{date} is published, and `dates` {fault}"));
            Some(error.hint(format!("to change the day, {remedy}")).hint("to leave it as it is, remove that entry"))
        })
    }

    /// A new `solution_on` that would move a solution out of a published panel, or into one.
    fn solution_days(&self, timeline: &Timeline<'_>, section: &Section, pattern: &Pattern) -> Option<Error> {
        pattern.layouts.iter().find_map(|(when, layout)| {
            let (&When::Once(date), Some(day)) = (when, layout.solution_on) else { return None };
            let line = timeline.history.published.get(&date)?;
            let solving =
                self.archive.lines.iter().find(|other| other.solutions().any(|printing| printing == line.printing()));
            let first = match solving.and_then(|solving| solving.date) {
                _ if line.panel.as_ref().and_then(|panel| panel.solution_on) == Some(day) => return None,
                // If that day had no panel, the solution was rightly printed in the next one.
                Some(printed) if day <= printed && !self.has_panel(day..printed) => return None,
                Some(printed) => printed.min(day),
                None if self.has_panel(day..Date::MAX) => day,
                None => return None,
            };
            let error =
                section.refusal(format_args!("the `solution_on` of {date} changes {first}, which is published"));
            Some(error.hint(format!("to change it, {}", self.withdraw_from(first))))
        })
    }

    fn has_panel(&self, dates: std::ops::Range<Date>) -> bool {
        self.archive.lines.iter().any(|line| line.date.is_some_and(|date| dates.contains(&date)))
    }

    /// A `previous` puzzle whose solution the section's published first day does not have.
    fn previous(&self, timeline: &Timeline<'_>, section: &Section, pattern: &Pattern) -> Option<Error> {
        let (file, first) = pattern.previous.as_ref().zip(timeline.own().first())?;
        let (date, stored) = (first.date, timeline.history.previous.map(|line| line.fingerprint));
        (first.recorded().is_some() && stored != Some(file.guest().puzzle.fingerprint())).then(|| {
            section
                .refusal(format_args!("its first day, {date}, is published without the solution of {}", file.name))
                .hint(format!("to change the day, {}", self.withdraw(date, date, "it")))
                .hint("to leave it as it is, remove `previous`")
        })
    }

    /// A `start` or `first_number` that does not fit the published numbers.
    fn first_number(&self, timeline: &Timeline<'_>, section: &Section, pattern: &Pattern) -> Option<Error> {
        let &Pattern { start, first_number, has_own_start, .. } = pattern;
        let (_, latest) = timeline.history.published.last_key_value()?;
        let (earlier, later) = timeline.own().split_at(timeline.own().partition_point(|it| it.date < start));
        let &Appearance { date, number, .. } = later.first()?;
        let right = match earlier.last().filter(|_| timeline.next_published(date).is_none()) {
            // A section with its own `start` may jump to a higher number, but not to cover up unpublished days.
            Some(before) if has_own_start && number > before.number && !self.passes_over(pattern, before.date) => {
                number
            }
            Some(before) => before.number.saturating_add(1),
            None => number,
        };
        if right == first_number || latest.counted == Some(Counted { start, first_number }) {
            return None;
        }
        let mut error = section.refusal(format_args!(
            "`start` and `first_number` make {date} number {first_number}, and by the archive it is number {right}"
        ));
        if let Some(Counted { start, first_number }) = latest.counted.filter(|counted| counted.start != start) {
            let keys = format!("`start = {start}` and `first_number = {first_number}`");
            error = error.hint(format!("put back {keys}, and choose the days with --start"));
        }
        let mend = format!("if no puzzle has run that the archive lacks, set `first_number = {right}` in this section");
        Some(error.hint(mend).hint("to count afresh, give the section a new `id` and its own `start`"))
    }

    /// Whether the section's week has a puzzle on an unpublished day between `last` and the build.
    fn passes_over(&self, pattern: &Pattern, last: Date) -> bool {
        let mut between = last.series(1.day()).skip(1).take_while(|&day| day < self.window.start);
        between.any(|day| pattern.on(day).is_some() && !self.archive.ledger.is_closed(day))
    }

    /// A day among published ones that has gained or lost a puzzle, so that the later numbers would be wrong.
    fn enclosed_days(&self, timeline: &Timeline<'_>) -> Option<Error> {
        let stubs = &timeline.history.stubs;
        let lost = stubs.keys().filter(|&&date| timeline.find(date).is_none()).map(|&date| (date, "loses its puzzle"));
        let takes_a_later_number = |appearance @ &&Appearance { date, number, .. }: &&Appearance<'_>| {
            let is_new = appearance.recorded().is_none() && !stubs.contains_key(&date);
            let reaches_stub = || stubs.range(date..).next().is_some_and(|(_, stub)| number >= stub.puzzle.number);
            is_new && timeline.next_published(date).is_some_and(|(_, next)| number >= next.number || reaches_stub())
        };
        let gained = timeline.own().iter().filter(takes_a_later_number).map(|it| (it.date, "gains a puzzle"));
        let ((date, change), (next, _)) =
            lost.chain(gained).find_map(|change| Some(change).zip(timeline.next_published(change.0)))?;
        let message =
            format!("{}: {date} {change}, which would renumber {next}, a published day", timeline.chapter.label);
        Some(Error::refused(message).hint(format!("to change the later days too, {}", self.withdraw_from(date))))
    }
}
