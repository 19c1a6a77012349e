//! Where a paper's readers would meet a gap, a repeated number, or the solution of a puzzle that never ran.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::timeline::{Gap, Run, Timeline, runs_on};
use crate::batch::archive::{Counted, Ledger};
use crate::diagnostic::{Diagnostic, Problem, counted, listed};
use crate::recipe::{MAX_DAYS, Pattern, Planned};

impl<'a> Timeline<'a> {
    /// The indexes of the build's puzzles that are not published yet.
    fn new_runs(&self) -> impl Iterator<Item = usize> {
        self.in_window().filter(|&at| self.runs[at].line().is_none())
    }

    fn builds_in(&self, gap: &Gap<'_>) -> bool {
        let window = self.in_window();
        window.start.max(gap.pending.start) < window.end.min(gap.pending.end)
    }

    /// Whether a date up to the build's last was withdrawn from this gap, which no publication has passed since.
    fn is_reopened(&self, gap: &Gap<'_>, ledger: &Ledger) -> bool {
        gap.within(&ledger.withdrawn).next().is_some_and(|(&date, _)| date <= self.window.last())
    }

    /// Whether a later `start` has been given the very number that runs on from the published ones.
    pub fn restarts_in_step(&self) -> bool {
        let restart = self.gaps.iter().find(|gap| gap.holds(self.pattern.start)).and_then(|gap| gap.before);
        !self.pattern.has_own_start && restart.is_some_and(|last| runs_on(last.number, self.pattern.first_number))
    }
}

/// `runs_on_elsewhere` says that the calendar's `start` and `first_number` suit some section exactly.
pub fn faults(timeline: &Timeline<'_>, ledger: &Ledger, runs_on_elsewhere: bool) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    for gap in timeline.gaps.iter().filter(|gap| !gap.is_restored) {
        let builds = timeline.builds_in(gap);
        if builds {
            faults.extend(broken_start(timeline, gap, runs_on_elsewhere));
        }
        if builds || timeline.is_reopened(gap, ledger) {
            faults.extend(broken_end(timeline, gap));
        }
    }
    faults.extend(renumbered(timeline));
    faults.extend(published_though_skipped(timeline));
    faults.extend(unheeded(timeline));
    faults.extend(unsolved(timeline));
    faults.extend(early_opening(timeline, ledger));
    faults
}

/// New numbers that do not run on from the published ones before them.
fn broken_start(timeline: &Timeline<'_>, gap: &Gap<'_>, runs_on_elsewhere: bool) -> Option<Diagnostic> {
    let (last, Run { date, number, .. }) = (gap.before?.number, timeline.runs[gap.pending.start]);
    let miss = Some(i64::from(number) - i64::from(last) - 1).filter(|&miss| miss != 0)?;
    let is_restart = gap.holds(timeline.pattern.start);
    let remedy = i64::from(timeline.pattern.first_number) - if is_restart { miss } else { timeline.shift };
    let message = format!(
        "{date} would be number {number}, but this section has published up to {last}; \
         `first_number = {remedy}` in this section runs on"
    );
    // A later `start` with a higher number is meant, unless that number was chosen for another section.
    let is_meant = is_restart && miss > 0 && (timeline.pattern.has_own_start || !runs_on_elsewhere);
    Some(if is_meant { timeline.section.note(message) } else { timeline.section.warning(message) })
}

/// Numbers that do not lead up to the published ones after them.
fn broken_end(timeline: &Timeline<'_>, gap: &Gap<'_>) -> Option<Diagnostic> {
    let (last, next) = (gap.pending.end.checked_sub(1).map(|at| timeline.runs[at]), gap.after?);
    let Pattern { start, first_number, .. } = *timeline.pattern;
    let counted = next.line()?.counted.unwrap_or(Counted { start, first_number });
    let opens_count = next.number == counted.first_number && last.is_none_or(|last| last.date < counted.start);
    let lead = match last {
        _ if opens_count => return None,
        Some(last) if runs_on(last.number, next.number) => return None,
        Some(last) => format!("number {} of {} would be followed by", last.number, last.date),
        None => format!("it would begin, not with number {}, but with", counted.first_number),
    };
    let hint = format!(
        "withdraw the days from {} on and build them again, or publish without --strict to leave it so",
        next.date
    );
    let message = format!("{lead} number {} of {}, which is published", next.number, next.date);
    Some(timeline.section.warning(message).hint(hint))
}

fn renumbered(timeline: &Timeline<'_>) -> Option<Diagnostic> {
    let runs = timeline.runs[timeline.in_window()].iter();
    let was = runs.filter(|run| run.date >= timeline.pattern.start).find_map(Run::line)?.number;
    let now = i64::from(was) + timeline.shift;
    let message = format!("the recipe makes published puzzle {was} number {now}; it keeps its number");
    (timeline.shift != 0).then(|| timeline.section.warning(message))
}

/// Published puzzles that this build prints, solves or counts on from, though the recipe says that they never ran.
fn published_though_skipped(timeline: &Timeline<'_>) -> Option<Diagnostic> {
    let printed = timeline.in_window().map(|at| timeline.runs[at]);
    let relied_on =
        timeline.new_runs().flat_map(|at| [at.checked_sub(1).map(|at| timeline.runs[at]), timeline.solved_with(at)]);
    let published = printed.chain(relied_on.flatten()).filter(|run| run.line().is_some());
    let dates: BTreeSet<Date> = published.map(|run| run.date).filter(|&date| timeline.pattern.skips(date)).collect();
    (!dates.is_empty()).then(|| {
        let message = format!(
            "the recipe skips {}, but the archive has a published puzzle there, which still counts",
            days(&dates)
        );
        let hint = "if it never ran, build the days from there on, `bookgen publish --withdraw` them and build again";
        timeline.section.warning(message).hint(hint)
    })
}

/// What the recipe asks of dates that are published already.
fn unheeded(timeline: &Timeline<'_>) -> impl Iterator<Item = Diagnostic> {
    let is_overruled = |run: &&Run<'_>| match (timeline.pattern.on(run.date), run.line()) {
        (Some(Planned::Guest(file)), Some(line)) => file.guest().puzzle.fingerprint() != line.fingerprint,
        // A key starts with the kind, the size and the band. The section's options may have changed since.
        (Some(Planned::Special(order)), Some(line)) => order.key().split(' ').take(3).ne(line.slot.split(' ').take(3)),
        _ => false,
    };
    let overruled: BTreeSet<_> =
        timeline.runs[timeline.in_window()].iter().filter(is_overruled).map(|run| run.date).collect();
    let overruled = (!overruled.is_empty()).then(|| {
        let message = format!("what `dates` asks of {} is not what was published", days(&overruled));
        let hint = "to change a published day, build it, `bookgen publish --withdraw` it and build again";
        timeline.section.warning(message).hint(hint)
    });
    let closed: BTreeSet<Date> = timeline.closed_dates().map(|(date, _)| date).collect();
    let closed = closed.first().map(|&first| {
        // A build needs a puzzle, and one more renumbers all that follow it.
        let from = timeline.runs.iter().map(|run| run.date).take_while(|&date| date < first).last().unwrap_or(first);
        let message = format!("it has no puzzle on {}, since none was published there", days(&closed));
        let hint = format!(
            "to add one, build all published days from {from} on, `bookgen publish --withdraw` them and build again"
        );
        let is_asked_by_date = timeline.closed_dates().any(|(_, planned)| !matches!(planned, Planned::Weekly(_)));
        let section = timeline.section;
        let diagnostic = if is_asked_by_date { section.warning(message) } else { section.note(message) };
        diagnostic.hint(hint)
    });
    overruled.into_iter().chain(closed)
}

/// A new section that would open on a withdrawn day, and then pause over the published ones after it.
fn early_opening(timeline: &Timeline<'_>, ledger: &Ledger) -> Option<Diagnostic> {
    let Run { date, number, .. } = timeline.runs[timeline.new_runs().next().filter(|&at| at == 0)?];
    let is_new = timeline.gaps.len() == 1 && !timeline.was_withdrawn() && !timeline.pattern.has_own_start;
    (is_new && ledger.withdrawn.contains_key(&date)).then(|| {
        let message = format!(
            "it would open with number {number} on {date}, a withdrawn day that published ones follow without it"
        );
        let hint = "set its own `start` to the day that it is meant to open";
        timeline.section.note(message).hint(hint)
    })
}

/// Puzzles that a lower `solution_after` passes over.
fn unsolved(timeline: &Timeline<'_>) -> Option<Diagnostic> {
    let at = timeline.new_runs().next()?;
    let (was, now) = (timeline.solution_after(at.checked_sub(1)?)?, timeline.solution_after(at)?);
    let passed = &timeline.runs[at.saturating_sub(was)..at.saturating_sub(now).max(at.saturating_sub(was))];
    (!passed.is_empty()).then(|| {
        let numbers = listed(passed.iter().map(|run| run.number));
        timeline.section.note(format_args!("`solution_after` was {was}, so no panel prints the solution to {numbers}"))
    })
}

/// The days before the build that its numbers or solutions count on, or that were withdrawn, and are not published.
pub fn unpublished_days(timeline: &Timeline<'_>, ledger: &Ledger) -> Vec<Date> {
    let counted = timeline.gaps.iter().flat_map(|gap| {
        let builds = timeline.builds_in(gap);
        timeline.runs[gap.pending.clone()]
            .iter()
            .copied()
            .filter(move |run| builds || ledger.withdrawn.contains_key(&run.date))
    });
    let solved = timeline.new_runs().filter_map(|at| timeline.solved_with(at)).filter(|run| run.line().is_none());
    counted.chain(solved).map(|run| run.date).filter(|&date| date < timeline.window.start).collect()
}

pub fn explain_unpublished(dates: BTreeSet<Date>, timelines: &[Timeline<'_>]) -> Option<Problem> {
    let (&first, &last) = dates.first().zip(dates.last())?;
    let length = (last.duration_since(first).as_hours() / 24 + 1).min(MAX_DAYS as i64);
    let skip = if dates.len() > 2 { format!("{first}, …, {last}") } else { listed(&dates) };
    let is_late = |timeline: &Timeline<'_>| {
        timeline.gaps.len() == 1 && timeline.runs.first().is_some_and(|run| dates.contains(&run.date))
    };
    let late =
        if timelines.iter().any(is_late) { ". For a section that begins later, set its own `start`" } else { "" };
    let message = format!("unpublished days before this build count in its numbers and solutions: {}", days(&dates));
    Some(Problem::new(message).hint(format!(
        "if they are printed, build and publish them first, with --start {first} --days {length}. \
         If there is no paper, add `skip = [{skip}]` to [calendar]{late}"
    )))
}

/// Each date if they are few, and otherwise their count with the first and the last.
fn days(dates: &BTreeSet<Date>) -> String {
    const MOST_LISTED: usize = 14;
    match (dates.first(), dates.last()) {
        (Some(first), Some(last)) if dates.len() > MOST_LISTED => {
            format!("{} from {first} to {last}", counted(dates.len(), "day"))
        }
        _ => listed(dates),
    }
}
