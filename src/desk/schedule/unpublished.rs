//! Refuses a build that comes after days which the archive knows nothing about.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::Date;

use super::timeline::Timeline;
use crate::common::{Error, Result, few_or_range, listed};
use crate::desk::archive::Archive;
use crate::desk::recipe::{MAX_DAYS, Plan, Window};

/// The days before `start` that have a puzzle and are not published.
pub fn days(timelines: &[Timeline<'_>], start: Date) -> BTreeSet<Date> {
    let earlier = timelines.iter().flat_map(Timeline::own).filter(|appearance| appearance.date < start);
    earlier.filter(|appearance| appearance.recorded().is_none()).map(|appearance| appearance.date).collect()
}

pub fn refuse(plan: &Plan, archive: &Archive, dates: &BTreeSet<Date>) -> Result<()> {
    let Some((&first, &last)) = dates.first().zip(dates.last()) else { return Ok(()) };
    let flags = Window { start: first, days: Window::between(first, last).days.min(MAX_DAYS) }.flags();
    let skip = if dates.len() > 14 { "them to `skip` in".into() } else { format!("`skip = [{}]` to", listed(dates)) };
    let sent = format!(
        "if they have been sent out, record that build with {}, and --out if it is in another folder",
        plan.command("publish", "--as-built")
    );
    let [build, publish] = ["build", "publish"].map(|command| plan.command(command, &flags));
    let unmade = format!("if they are still to be made, run {build}, then {publish}");
    let skipped = format!("if they have no paper, add {skip} [calendar]");
    let mislaid = plan.archive.as_ref().map(|folder| {
        format!("if they are published, mend `archive` or `name`, or update your copy: {}", holdings(folder, archive))
    });
    // A hurried reader does what the first hint says, so the likeliest comes first.
    let hints = match mislaid {
        None => {
            let first = "only an archive can say what readers saw, so first add `archive = \"archive\"` to the recipe";
            [first.into(), sent, unmade, skipped]
        }
        Some(mislaid) if dates.iter().any(|date| archive.ledger.withdrawn.contains_key(date)) => {
            let again = format!("withdrawn days are among them; to publish them again, run {build}, then {publish}");
            [again, sent, skipped, mislaid]
        }
        Some(mislaid) if archive.lines.is_empty() => [mislaid, sent, unmade, skipped],
        Some(mislaid) => [sent, unmade, skipped, mislaid],
    };
    let days = few_or_range(dates, "day");
    let error =
        Error::refused(format!("this build follows on from days that are neither published nor skipped: {days}"));
    Err(hints.into_iter().fold(error, Error::hint).hint("to look ahead without them, build with --draft"))
}

/// Describes what the archive holds, to help an editor who has named the wrong folder or paper.
fn holdings(folder: &Path, archive: &Archive) -> String {
    let folder = folder.display();
    let papers = archive.others.iter().filter(|other| other.ledger.recipes().any(|recipe| recipe.start.is_some()));
    let papers = Vec::from_iter(papers.map(|other| other.id.to_string()));
    match archive.last_date() {
        _ if archive.is_missing => format!("{folder} does not exist"),
        Some(last) => format!("{folder} has {} up to {last}", archive.id),
        None if papers.is_empty() => format!("{folder} has nothing of {}", archive.id),
        None => format!("{folder} has nothing of {}, but has {}", archive.id, papers.join("; ")),
    }
}
