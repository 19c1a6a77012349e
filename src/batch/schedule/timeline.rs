//! One section's puzzles in the order of their dates: the published ones, and between them those still to come.

use std::collections::BTreeMap;
use std::ops::{Bound, Range};

use jiff::ToSpan;
use jiff::civil::Date;

use super::threads::History;
use crate::batch::archive::{Coverage, Ledger, Line, Panel, Stub};
use crate::recipe::{Pattern, Planned, Section, Window};

#[derive(Debug, Clone, Copy)]
pub enum RunState<'a> {
    Published(&'a Line),
    Pending(Planned<'a>),
}

pub fn runs_on(number: u32, next: u32) -> bool {
    number.checked_add(1) == Some(next)
}

/// A section's puzzle on one date.
#[derive(Debug, Clone, Copy)]
pub struct Run<'a> {
    pub date: Date,
    /// 0 for one before number 1.
    pub number: u32,
    pub state: RunState<'a>,
}

impl<'a> Run<'a> {
    fn published((date, line): (Date, &'a Line)) -> Self {
        Self { date, number: line.number, state: RunState::Published(line) }
    }

    pub fn line(&self) -> Option<&'a Line> {
        match self.state {
            RunState::Published(line) => Some(line),
            RunState::Pending(_) => None,
        }
    }
}

pub struct Timeline<'a> {
    pub section: &'a Section,
    pub pattern: &'a Pattern,
    /// The name under which the archive keeps the section's puzzles together.
    pub thread: String,
    pub window: Window,
    /// From the section's start to the end of the window or the last published date, whichever is later.
    pub runs: Vec<Run<'a>>,
    pub gaps: Vec<Gap<'a>>,
    /// How far `first_number` has moved since the section was last published.
    pub shift: i64,
    /// The section's puzzles that were withdrawn from among published days.
    stubs: BTreeMap<Date, &'a Stub>,
}

/// The stretch between two published puzzles, or before the first or after the last.
pub struct Gap<'a> {
    pub before: Option<Run<'a>>,
    pub after: Option<Run<'a>>,
    /// Its pending puzzles, as indexes into the runs.
    pub pending: Range<usize>,
    /// Whether they are withdrawn ones under their old numbers, which were accepted when first published.
    pub is_restored: bool,
}

impl Gap<'_> {
    /// Whether the numbers of these runs lead up to the published one after them.
    fn is_closed_by(&self, runs: &[Run<'_>]) -> bool {
        runs.last().zip(self.after).is_some_and(|(last, after)| runs_on(last.number, after.number))
    }

    /// The entries whose dates lie in the gap.
    pub fn within<'m, T>(&self, by_date: &'m BTreeMap<Date, T>) -> impl Iterator<Item = (&'m Date, &'m T)> {
        let first = self.before.map_or(Bound::Unbounded, |run| Bound::Excluded(run.date));
        by_date.range((first, Bound::Unbounded)).take_while(|&(&date, _)| self.after.is_none_or(|run| date < run.date))
    }

    /// Whether a count that begins on this date begins in the gap or with the puzzle after it.
    pub fn holds(&self, start: Date) -> bool {
        self.before.is_none_or(|run| run.date < start) && self.after.is_none_or(|run| start <= run.date)
    }
}

impl<'a> Timeline<'a> {
    pub fn new(
        section: &'a Section,
        pattern: &'a Pattern,
        history: History<'a>,
        ledger: &'a Ledger,
        window: Window,
    ) -> Self {
        let History { thread, lines, .. } = history;
        let shift = shift(pattern, &lines);
        let own = |(&date, stubs): (_, &'a Vec<Stub>)| Some((date, stubs.iter().find(|stub| stub.thread == thread)?));
        let stubs = ledger.withdrawn.iter().filter_map(own).collect();
        let mut timeline = Self { section, pattern, thread, window, runs: Vec::new(), gaps: Vec::new(), shift, stubs };
        let mut before = None;
        for after in lines.into_iter().map(Run::published).map(Some).chain([None]) {
            let first = timeline.runs.len();
            let mut gap = Gap { before, after, pending: first..first, is_restored: false };
            let mut pending = timeline.pending(&gap, ledger);
            if let Some(restored) = timeline.restored(&gap).filter(|_| !gap.is_closed_by(&pending)) {
                (pending, gap.is_restored) = (restored, true);
            }
            gap.pending.end += pending.len();
            timeline.runs.extend(pending.into_iter().chain(after));
            timeline.gaps.push(gap);
            before = after;
        }
        timeline
    }

    fn pending(&self, gap: &Gap<'a>, ledger: &Ledger) -> Vec<Run<'a>> {
        let mut planned = self.planned(gap);
        planned.retain(|&(date, _)| ledger.coverage(date) != Coverage::Covered);
        // Format 1 does not say which dates were left out. If the gap in the numbers fits these dates, they were.
        let runs = self.numbered(gap, &planned);
        if gap.is_closed_by(&runs) {
            return runs;
        }
        planned.retain(|&(date, _)| ledger.coverage(date) == Coverage::Open);
        self.numbered(gap, &planned)
    }

    /// The gap's withdrawn days as they were numbered, if the recipe still plans them and they leave nothing out.
    fn restored(&self, gap: &Gap<'a>) -> Option<Vec<Run<'a>>> {
        let stubs: Vec<_> = gap.within(&self.stubs).collect();
        let [before, after] = [gap.before, gap.after].map(|run| run?.line().map(|line| (line.number, line.counted)));
        let between = stubs.iter().map(|(_, stub)| (stub.puzzle.number, stub.counted));
        let chain: Vec<_> = [before?].into_iter().chain(between).chain([after?]).collect();
        // Numbers can only have jumped rightly where `start` or `first_number` changed.
        let is_whole = chain.windows(2).all(|pair| runs_on(pair[0].0, pair[1].0) || pair[0].1 != pair[1].1);
        let run = |(&date, stub): (&Date, &&Stub)| {
            Some(Run { date, number: stub.puzzle.number, state: RunState::Pending(self.pattern.on(date)?) })
        };
        (is_whole && !stubs.is_empty()).then(|| stubs.into_iter().map(run).collect())?
    }

    /// What the recipe plans for the dates of a gap, as far as the published numbers leave room for anything.
    fn planned(&self, gap: &Gap<'a>) -> Vec<(Date, Planned<'a>)> {
        let (&Pattern { start, has_own_start, first_number, .. }, &Gap { before, after, .. }) = (self.pattern, gap);
        if before.zip(after).is_some_and(|(before, after)| runs_on(before.number, after.number)) {
            return Vec::new();
        }
        let opening = if has_own_start { start } else { start.min(self.window.start) };
        let first = match before {
            Some(before) if !gap.holds(start) || opening <= before.date => before.date,
            _ => opening,
        };
        let opens_count = |run: Run<'_>| {
            let counted = run.line().and_then(|line| line.counted).filter(|counted| counted.start == start);
            gap.holds(start) && run.number == counted.map_or(first_number, |counted| counted.first_number)
        };
        let is_within = |date: &Date| match after {
            Some(after) => *date < if opens_count(after) { start } else { after.date },
            None => *date <= self.window.last() || *date < start,
        };
        let dates = first.series(1.day()).take_while(is_within);
        let dates = dates.filter(|&date| before.is_none_or(|before| before.date < date));
        dates.filter_map(|date| Some((date, self.pattern.on(date)?))).collect()
    }

    fn numbered(&self, gap: &Gap<'a>, planned: &[(Date, Planned<'a>)]) -> Vec<Run<'a>> {
        let start = self.pattern.start;
        let first = match (gap.before, gap.after) {
            (Some(before), _) if !gap.holds(start) => i64::from(before.number) + 1 + self.shift,
            (None, Some(after)) if !gap.holds(start) => i64::from(after.number) - planned.len() as i64,
            _ => i64::from(self.pattern.first_number) - planned.partition_point(|&(date, _)| date < start) as i64,
        };
        let run = |(&(date, planned), number): (_, i64)| Run {
            date,
            number: number.try_into().unwrap_or(0),
            state: RunState::Pending(planned),
        };
        planned.iter().zip(first..).map(run).collect()
    }

    pub fn was_withdrawn(&self) -> bool {
        !self.stubs.is_empty()
    }

    /// The indexes of the runs on the build's dates.
    pub fn in_window(&self) -> Range<usize> {
        let first = self.runs.partition_point(|run| run.date < self.window.start);
        first..self.runs.partition_point(|run| run.date <= self.window.last())
    }

    /// The build's dates on which the recipe plans a puzzle but the archive has ruled one out.
    pub fn closed_dates(&self) -> impl Iterator<Item = (Date, Planned<'a>)> {
        let runs = &self.runs[self.in_window()];
        let is_empty = move |date: &Date| runs.binary_search_by_key(date, |run| run.date).is_err();
        let dates = self.window.dates().filter(|&date| self.pattern.has_begun(date)).filter(is_empty);
        dates.filter_map(|date| Some((date, self.pattern.on(date)?)))
    }

    /// A panel keeps the `solution_after` that it was published with, even through a swap.
    pub fn solution_after(&self, at: usize) -> Option<usize> {
        let run = self.runs[at];
        let panel = run.line().map(|line| line.panel).or(self.stubs.get(&run.date).map(|stub| stub.panel));
        panel.map_or(self.pattern.solution_after, Panel::delay)
    }

    /// The puzzle whose solution is printed with the run at this index.
    pub fn solved_with(&self, at: usize) -> Option<Run<'a>> {
        let run = Some(self.runs[at.checked_sub(self.solution_after(at)?)?]).filter(|run| run.number > 0)?;
        // A puzzle that is still unpublished may have changed since its solution was printed.
        let kept =
            self.runs[at].line().and_then(|line| line.previous.as_deref()).and_then(|line| Some((line.date?, line)));
        let kept = kept
            .filter(|&(date, line)| run.line().is_none() && date.max(run.date) < self.window.start && line.number > 0);
        Some(kept.map_or(run, Run::published))
    }
}

fn shift(pattern: &Pattern, lines: &[(Date, &Line)]) -> i64 {
    let since_start = &lines[lines.partition_point(|&(date, _)| date < pattern.start)..];
    match since_start.last().and_then(|(_, line)| line.counted) {
        Some(was) if was.start == pattern.start || was.first_number == pattern.first_number => {
            i64::from(pattern.first_number) - i64::from(was.first_number)
        }
        _ => inferred_shift(pattern, since_start).unwrap_or(0),
    }
}

/// Where the archive does not say what number this `start` had, `first_number` has moved only if counting
/// from there misses every published number by the same amount. Any other miss is a change of pattern.
fn inferred_shift(pattern: &Pattern, lines: &[(Date, &Line)]) -> Option<i64> {
    let first_number = i64::from(pattern.first_number);
    lines.first().filter(|(_, line)| line.number != pattern.first_number)?;
    // Format 1 knew no skips or single dates.
    let is_format_1 = lines.last()?.1.counted.is_none();
    let is_counted = |date| if is_format_1 { pattern.week.on(date).is_some() } else { pattern.on(date).is_some() };
    let mut counted = pattern.start.series(1.day()).filter(|&date| is_counted(date)).zip(first_number..);
    let mut misses = lines.iter().map(|&(date, line)| {
        is_counted(date).then_some(())?;
        counted.find(|&(day, _)| day == date).map(|(_, number)| number - i64::from(line.number))
    });
    let miss = misses.next()??;
    (miss < first_number && misses.all(|other| other == Some(miss))).then_some(miss)
}
