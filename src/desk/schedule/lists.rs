//! Gives each day of a section the first of its lists that has not run.
//!
//! The archive says which have run, by their titles. So an editor may add lists anywhere, and remove those that have
//! run.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::timeline::{Appearance, Timeline};
use crate::common::{Error, Result};
use crate::desk::archive::Line;
use crate::desk::recipe::{Plan, Window};
use crate::puzzles::lists::{List, Theme};

pub fn deal(timeline: &mut Timeline<'_>) {
    let Some(lists) = timeline.section.and_then(|section| section.lists.as_ref()) else { return };
    let list_of = |line: Option<_>| lists.titled(&Line::list_title(line?)?);
    let fixed = timeline.appearances.iter().filter_map(|it| list_of(it.recorded().or(it.kept())));
    let mut used: HashSet<usize> = fixed.map(|list| list.position).collect();
    // A withdrawn day that needs a new puzzle keeps its list.
    for appearance in timeline.appearances.iter_mut().filter(|it| it.lacks_list()) {
        let own = list_of(timeline.history.withdrawn.get(&appearance.date).copied());
        appearance.list = own.filter(|list| used.insert(list.position));
    }
    let mut unused = lists.all.iter().filter(|list| !used.contains(&list.position));
    timeline.appearances.iter_mut().filter(|it| it.lacks_list()).for_each(|appearance| appearance.list = unused.next());
    timeline.spare_lists = unused.count();
}

pub fn refuse(plan: &Plan, timelines: &[Timeline<'_>], window: Window) -> Result<()> {
    let fault = |timeline| changed(plan, timeline, window).or_else(|| run_out(timeline, window));
    timelines.iter().find_map(fault).map_or(Ok(()), Err)
}

fn run_out(timeline: &Timeline<'_>, window: Window) -> Option<Error> {
    let mut lacking = timeline.own().iter().filter(|it| it.lacks_list() && it.date <= window.last());
    let (Appearance { date, .. }, section) = (lacking.next()?, timeline.section?);
    let Some(lists) = &section.lists else {
        return Some(
            section.refusal(format_args!("the puzzle of {date} needs words")).hint("give the section `lists`"),
        );
    };
    let error = section.refusal(format_args!("the lists of {} run out on {date}", lists.name));
    Some(error.hint(format!("add {} more, or build fewer days with --days", 1 + lacking.count())))
}

/// Refuses a published list that has been edited. With other words, the edit would never be printed, and with another
/// title, the list would run a second time.
fn changed(plan: &Plan, timeline: &Timeline<'_>, window: Window) -> Option<Error> {
    let section = timeline.section?;
    let (lists, puzzles) = (section.lists.as_ref()?, timeline.history.published.iter());
    let puzzles = Vec::from_iter(puzzles.filter_map(|(&date, line)| Some((date, line.listed_puzzle()?))));
    let titles = HashSet::<&str>::from_iter(puzzles.iter().filter_map(|(_, puzzle)| Some(puzzle.theme()?.title)));
    let unpublished = lists.all.iter().filter(|list| !titles.contains(&*list.title));
    let mut by_word = HashMap::<&str, Vec<&List>>::new();
    unpublished.for_each(|list| list.words.iter().for_each(|word| by_word.entry(&word.text).or_default().push(list)));
    // A list is taken for the same one if more than three in four words of each are in the other.
    let renamed = |theme: &Theme<'_>| {
        let mut shared = BTreeMap::<usize, usize>::new();
        for list in theme.words.iter().filter_map(|word| by_word.get(*word)).flatten() {
            *shared.entry(list.position).or_default() += 1;
        }
        let mut candidates = shared.into_iter().map(|(position, count)| (&*lists.all[position], count));
        candidates.find(|(list, count)| 4 * count > 3 * list.words.len().max(theme.words.len())).map(|(list, _)| list)
    };
    puzzles.iter().find_map(|&(start, ref puzzle)| {
        let theme = puzzle.theme()?;
        let (list, change) = match section.list_of(puzzle) {
            // A newly blocked word matters only where the puzzle is printed again.
            Some(list) if window.contains(start) => (list, puzzle.departure_from(list)?),
            Some(list) => (list, list.theme().change_since(&theme)?),
            None => renamed(&theme).map(|list| (list, format!("it now has another title, \"{}\"", list.title)))?,
        };
        let message = format!("\"{}\" was published on {start}, and has changed since: {change}", theme.title);
        let withdraw = plan.command("publish", format_args!("--withdraw {}", Window { start, days: 1 }.flags()));
        Some(
            list.refusal(list.line, message)
                .hint("if that day has been printed, undo the change, or take the list out")
                .hint(format!("if it has not, run {withdraw}, and build and publish it again"))
                .hint("a new list needs a title that has not run"),
        )
    })
}
