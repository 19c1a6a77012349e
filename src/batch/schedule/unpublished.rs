//! Refuses to go past days about which the archive is silent.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::timeline::Timeline;
use crate::batch::archive::Archive;
use crate::diagnostic::{few_or_range, listed};
use crate::error::{Error, Result};
use crate::recipe::{MAX_DAYS, Plan, Window};

/// The days before `start` that have a puzzle and are not published.
pub fn days(timelines: &[Timeline<'_>], start: Date) -> BTreeSet<Date> {
    let runs = timelines.iter().flat_map(|timeline| timeline.own_runs().take_while(|(_, run)| run.date < start));
    runs.filter(|(_, run)| run.recorded().is_none()).map(|(_, run)| run.date).collect()
}

pub fn refuse(plan: &Plan, archive: &Archive, dates: &BTreeSet<Date>) -> Result<()> {
    let Some((&first, &last)) = dates.first().zip(dates.last()) else { return Ok(()) };
    let flags = Window { start: first, days: Window::between(first, last).days.min(MAX_DAYS) }.flags();
    let skip = if dates.len() > 7 { format!("{first}, …, {last}") } else { listed(dates) };
    let mut error = Error::refused(format!(
        "this build follows on from days that are neither published nor skipped: {}",
        few_or_range(dates, "day")
    ));
    if plan.archive.is_none() {
        error =
            error.hint("only an archive can say what readers saw, so first add `archive = \"archive\"` to the recipe");
    }
    Err(error
        .hint(format!(
            "if they have been sent out, record that build with {}, and --out if it is in another folder",
            plan.command("publish", "--as-built")
        ))
        .hint(format!(
            "if they are still to be made, run {}, then {}",
            plan.command("build", &flags),
            plan.command("publish", &flags)
        ))
        .hint(format!("if they have no paper, add `skip = [{skip}]` to [calendar]"))
        .hint(format!(
            "if they are published, mend `archive` or `name`, or update your copy: {}",
            holdings(plan, archive)
        ))
        .hint("to look ahead without them, build with --draft"))
}

/// What the archive has, where the editor may have meant another.
fn holdings(plan: &Plan, archive: &Archive) -> String {
    let Some(folder) = plan.archive.as_ref().map(|folder| folder.display()) else {
        return "the recipe has no archive".into();
    };
    let papers = archive.others().iter().filter(|other| other.ledger.recipes().any(|recipe| recipe.start.is_some()));
    let papers = Vec::from_iter(papers.map(|other| other.id.to_string()));
    match archive.last_date() {
        _ if archive.is_missing() => format!("{folder} does not exist"),
        Some(last) => format!("{folder} has {} up to {last}", archive.id()),
        None if papers.is_empty() => format!("{folder} has nothing of {}", archive.id()),
        None => format!("{folder} has nothing of {}, but has {}", archive.id(), papers.join("; ")),
    }
}
