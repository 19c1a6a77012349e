//! Warnings for a recipe that has moved away from what its book has published.

use std::collections::HashSet;

use super::archive::{Archive, Line};
use super::fill::Filled;
use super::slots::Place;
use crate::recipe::{Plan, Section};

/// Published puzzles that the recipe drops or renumbers.
pub fn departures(plan: &Plan, archive: &Archive, wanted: &[Place<'_>], filled: &[Filled<'_>]) -> Vec<String> {
    let printed: HashSet<_> = filled.iter().filter_map(Filled::published_line).map(|line| line.fingerprint).collect();
    let in_window = |line: &&Line| match (plan.calendar, line.date) {
        (Some(calendar), Some(date)) => (calendar.start..=calendar.last()).contains(&date),
        _ => true,
    };
    let dropped = archive.lines().iter().filter(in_window).filter(|line| !printed.contains(&line.fingerprint));
    let dropped: Vec<u32> = dropped.map(|line| line.number).collect();
    let renumbered: Vec<(u32, u32)> = if plan.calendar.is_some() {
        let lines = wanted.iter().zip(archive.find(plan, wanted));
        lines.filter_map(|(place, line)| Some((line?.number, place.number))).collect()
    } else {
        filled.iter().filter_map(|one| Some((one.published_line()?.number, one.entry.number))).collect()
    };
    let mut warnings = Vec::new();
    if let Some(first) = dropped.first() {
        let count = dropped.len();
        warnings.push(format!(
            "the recipe no longer has a place for {count} of this book's published puzzles, from number {first}"
        ));
    }
    if let Some((was, now)) = renumbered.iter().find(|(was, now)| was != now) {
        let outcome = if plan.calendar.is_some() { "it keeps its number" } else { "its number changes" };
        warnings.push(format!("the recipe makes published puzzle {was} number {now}; {outcome}"));
    }
    warnings
}

/// Calendar sections whose numbers do not run on from those published for earlier dates.
pub fn reused_numbers(plan: &Plan, archive: &Archive, filled: &[Filled<'_>]) -> Vec<String> {
    let Some(calendar) = plan.calendar else { return Vec::new() };
    let warning = |(chapter, section): (usize, &Section)| {
        let new = &filled.iter().find(|one| one.entry.chapter == chapter && one.published_line().is_none())?.entry;
        let earlier = archive.lines().iter().filter(|line| line.section == section.id && line.date < new.date);
        let last = earlier.map(|line| line.number).max().filter(|&last| last >= new.number)?;
        Some(format!(
            "{}: {} would be number {}, but this section has published up to {last}; `first_number = {}` runs on",
            section.label,
            new.date?,
            new.number,
            u64::from(calendar.first_number) + u64::from(last - new.number) + 1
        ))
    };
    plan.sections.iter().enumerate().filter_map(warning).collect()
}
