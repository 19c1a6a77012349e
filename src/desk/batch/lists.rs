//! Compares the lists of a book without a calendar with what the archive has.

use super::slots;
use crate::common::{Diagnostic, Error, Result};
use crate::desk::archive::{Archive, BookId, Line};
use crate::desk::recipe::Plan;

/// Refuses a published book whose lists have changed. Its puzzles come from the archive, so the change would be lost.
pub fn check(plan: &Plan, archive: &Archive) -> Result<()> {
    if plan.calendar.is_some() || archive.lines.is_empty() || plan.sections.iter().all(|it| it.lists.is_none()) {
        return Ok(());
    }
    let Some(error) = changed(plan, archive).or_else(|| gone(plan, archive)) else { return Ok(()) };
    Err(error
        .hint("to print the book as it was published, undo the change")
        .hint(format!(
            "to correct it, undo the change and build, run {}, and then make the change again",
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
        let (section, title) = (plan.sections.iter().find(|it| it.id() == line.section)?, line.list_title()?);
        let name = &section.lists.as_ref()?.name;
        let is_gone = plan.sections.iter().flat_map(|any| &any.lists).all(|lists| lists.titled(&title).is_none());
        is_gone.then(|| {
            section.refusal(format!("\"{title}\" is published as puzzle {number}, and {name} no longer has that title"))
        })
    })
}

/// Warns of each section of a new volume that has a list which another volume has published.
pub fn repeats(plan: &Plan, archive: &Archive) -> Vec<Diagnostic> {
    let is_volume = |id: &BookId| (&id.name, &id.edition) == (&archive.id.name, &archive.id.edition);
    let volumes =
        Vec::from_iter(archive.others.iter().filter(|other| archive.lines.is_empty() && is_volume(&other.id)));
    let user = |title: &str| volumes.iter().find(|other| other.lists.contains(title)).map(|other| other.id.volume);
    let warnings = plan.sections.iter().filter_map(|section| {
        let mut titles =
            section.content.orders().into_iter().filter_map(|order| Some(&order.spec.list.as_ref()?.title));
        let (title, volume) = titles.find_map(|title| Some((title, user(title)?)))?;
        let unused = section.lists.as_ref()?.all.iter().find(|list| user(&list.title).is_none());
        let start = unused.map(|list| format!("set `first_list = {}`, or ", toml::Value::from(&*list.title)));
        let warning = section.warning(format_args!("volume {volume} has published the list \"{title}\" already"));
        Some(warning.hint(format!("for other words, {}name another file in `lists`", start.unwrap_or_default())))
    });
    warnings.collect()
}
