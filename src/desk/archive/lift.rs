//! Fills in what format 1 left unsaid, so that nothing else has to ask which format a file had.

use std::collections::{BTreeSet, HashMap};

use super::ledger::{Coverage, Ledger};
use super::line::Line;
use super::slot::Panel;
use crate::desk::recipe::Window;

/// Format 1 has no ledger. Every day from its first puzzle to its last was published, apart from the empty days over
/// which a section's numbers jump.
pub fn ledger(lines: &[Line]) -> Ledger {
    let printed = BTreeSet::from_iter(lines.iter().filter_map(|line| line.date));
    let Some((&first, &last)) = printed.first().zip(printed.last()) else { return Ledger::default() };
    let (mut dates, mut latest) = (BTreeSet::from_iter(Window::between(first, last).dates()), HashMap::new());
    for (date, line) in lines.iter().filter_map(|line| Some((line.date?, line))) {
        if let Some((before, number)) = latest.insert(line.thread(), (date, line.number))
            && line.number.saturating_sub(number) > 1
        {
            Window::between(before, date)
                .dates()
                .filter(|day| !printed.contains(day))
                .for_each(|day| _ = dates.remove(&day));
        }
    }
    Ledger { publications: vec![Coverage::new(None, dates)], ..Ledger::default() }
}

/// Format 1 has no `panel`, and a file of format 2 may hold such lines too. Their panels always printed the solution
/// of the section's puzzle before.
pub fn panels(lines: &mut [Line], ledger: &mut Ledger) {
    let mut all = Vec::new();
    for line in lines {
        let (thread, mark) = (line.thread().to_owned(), line.mark());
        let unpublished = line.previous.as_deref().map(Line::mark);
        all.extend(line.date.map(|date| (date, thread, mark, unpublished, &mut line.panel)));
    }
    for (&date, stubs) in &mut ledger.withdrawn {
        all.extend(stubs.iter_mut().map(|stub| (date, stub.thread.clone(), stub.puzzle, None, &mut stub.panel)));
    }
    all.sort_by_key(|&(date, ..)| date);
    let mut latest = HashMap::new();
    for (_, thread, mark, unpublished, panel) in all {
        let before = latest.insert(thread, mark);
        if panel.is_none() {
            let panel = panel.insert(Panel::new(Some(1), None));
            unpublished.or(before).into_iter().for_each(|mark| panel.add_solution(mark));
        }
    }
}
