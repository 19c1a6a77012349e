//! Refuses a published book whose lists have changed. Its puzzles come from the archive, so the change would be lost.

use super::slots;
use crate::common::{Error, Result};
use crate::desk::archive::{Archive, Line};
use crate::desk::recipe::Plan;

pub fn check(plan: &Plan, archive: &Archive) -> Result<()> {
    if plan.calendar.is_some() || archive.lines.is_empty() || plan.sections.iter().all(|it| it.lists.is_none()) {
        return Ok(());
    }
    let Some(error) = changed(plan, archive).or_else(|| gone(plan, archive)) else { return Ok(()) };
    Err(error
        .hint("to print the book as it was published, undo the change")
        .hint(format!(
            "to correct it, run {} while its last build is in the output folder, then build and publish again",
            plan.command("publish", "--withdraw")
        ))
        .hint("for another book, give it a `volume` or an `edition` of its own"))
}

fn changed(plan: &Plan, archive: &Archive) -> Option<Error> {
    slots::counted(plan).iter().find_map(|slot| {
        let (list, line) = (slot.order.spec.list.as_ref()?, archive.in_slot(&slot.id)?);
        let (change, title, number) = (line.listed_puzzle()?.departure_from(list)?, &list.title, line.number);
        let message = format!("\"{title}\" is published as puzzle {number}, and has changed since: {change}");
        Some(list.refusal(list.line, message))
    })
}

fn gone(plan: &Plan, archive: &Archive) -> Option<Error> {
    archive.lines.iter().find_map(|line @ Line { number, .. }| {
        let (section, puzzle) = (plan.sections.iter().find(|it| it.id() == line.section)?, line.listed_puzzle()?);
        let (name, title) = (&section.lists.as_ref()?.name, puzzle.theme()?.title);
        let message = format!("\"{title}\" is published as puzzle {number}, and {name} no longer has that title");
        plan.sections.iter().all(|any| any.list_of(&puzzle).is_none()).then(|| section.refusal(message))
    })
}
