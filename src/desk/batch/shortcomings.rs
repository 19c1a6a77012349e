//! Reports the generated puzzles that are not quite what was asked for, in one message for each section and fault.

use std::collections::BTreeMap;

use super::book::Entry;
use super::slots::Filled;
use crate::common::Diagnostic;
use crate::desk::archive::Shortcoming;
use crate::desk::recipe::Plan;

pub fn shortcomings<'a>(plan: &Plan, filled: impl Iterator<Item = &'a Filled<'a>>) -> Vec<Diagnostic> {
    let mut found: BTreeMap<(usize, Shortcoming), (&str, &Entry, usize)> = BTreeMap::new();
    for Filled { entry, .. } in filled {
        for (&sort, message) in &entry.record.shortcomings {
            found.entry((entry.chapter, sort)).or_insert((message, entry, 0)).2 += 1;
        }
    }
    // A dropped section is no longer in the recipe, so there is nothing to mend.
    found.retain(|&(chapter, _), _| chapter < plan.sections.len());
    let diagnostic = |((chapter, sort), (message, first, count)): ((usize, _), (_, &Entry, _))| {
        let section = &plan.sections[chapter];
        let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        let copy = first.copy.map(|copy| format!(" of copy {copy}")).unwrap_or_default();
        let message = format!("{}, puzzle {}{copy}{others}: {message}", section.chapter.label, first.number);
        let diagnostic = if sort == Shortcoming::BandScore { Diagnostic::note } else { Diagnostic::warning };
        diagnostic(message).at(section.position.clone())
    };
    found.into_iter().map(diagnostic).collect()
}
