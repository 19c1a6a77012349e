//! Fills in what format 1 left unsaid, so that nothing else has to ask which format a file had.

use std::collections::{BTreeSet, HashMap};

use super::ledger::{Coverage, Ledger};
use super::line::{Line, dated};
use super::slot::PanelRecord;
use crate::desk::recipe::Window;

/// Completes a book's lines, which are in the order of their dates, and returns its ledger.
pub fn lift(lines: &mut [Line], stored: Option<Ledger>) -> Ledger {
    let mut ledger = stored.unwrap_or_else(|| infer_ledger(lines));
    infer_panels(lines, &mut ledger);
    ledger
}

/// Format 1 has no ledger. Every day from its first puzzle to its last counts as published, except for empty days
/// across which a section's numbers jump.
fn infer_ledger(lines: &[Line]) -> Ledger {
    let printed = BTreeSet::from_iter(lines.iter().filter_map(|line| line.date));
    let Some((&first, &last)) = printed.first().zip(printed.last()) else { return Ledger::default() };
    let (mut dates, mut latest) = (BTreeSet::from_iter(Window::between(first, last).dates()), HashMap::new());
    for (date, line) in dated(lines) {
        if let Some((before, number)) = latest.insert(line.thread(), (date, line.number))
            && line.number.saturating_sub(number) > 1
        {
            for day in Window::between(before, date).dates().filter(|day| !printed.contains(day)) {
                dates.remove(&day);
            }
        }
    }
    Ledger { publications: vec![Coverage::new(None, dates)], ..Ledger::default() }
}

/// A line of format 1 has no `panel`, even if it is now in a file of format 2. Such a puzzle was always printed with
/// the solution of its section's previous puzzle.
fn infer_panels(lines: &mut [Line], ledger: &mut Ledger) {
    let mut all = Vec::new();
    for line in lines {
        let (thread, printing) = (line.thread().to_owned(), line.printing());
        let unpublished = line.previous.as_deref().map(Line::printing);
        all.extend(line.date.map(|date| (date, thread, printing, unpublished, &mut line.panel)));
    }
    for (&date, stubs) in &mut ledger.withdrawn {
        all.extend(stubs.iter_mut().map(|stub| (date, stub.thread.clone(), stub.puzzle, None, &mut stub.panel)));
    }
    all.sort_by_key(|&(date, ..)| date);
    let mut latest = HashMap::new();
    for (_, thread, printing, unpublished, panel) in all {
        let before = latest.insert(thread, printing);
        if panel.is_none() {
            panel.insert(PanelRecord::new(Some(1), None)).set_solutions(unpublished.or(before));
        }
    }
}
