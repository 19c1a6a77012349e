//! What `publish` reads from a build's folder.

use std::path::Path;

use super::built::{Built, PUZZLES, file_hash, records};
use super::manifest::{MANIFEST, Manifest, PUBLICATION, built_window};
use crate::common::{Error, Result};
use crate::desk::archive::{Archive, ArchiveChange, Publication};
use crate::desk::batch::expect_same_sort;
use crate::desk::recipe::{Overrides, Plan, Window, shell_quoted};

/// Refuses a folder whose build must never be recorded.
pub fn expect_publishable(out: &Path) -> Result<()> {
    match Manifest::of(out) {
        Some(built) if built.draft => Err(Error::refused(format!("the build in {} is a draft", out.display()))
            .hint("publish the earlier days, and then build these without --draft")),
        Some(built) if built.is_client() => {
            Err(Error::refused(format!("the build in {} is a client's edition", out.display()))
                .hint("publish the master's build"))
        }
        _ => Ok(()),
    }
}

/// What the build in `out` would add to the archive, as read from its own files.
pub fn as_built(out: &Path) -> Result<Publication> {
    let shown = out.display();
    let refuse = |message: String| Error::refused(message).hint("build again, and publish that");
    let built =
        Manifest::of(out).ok_or_else(|| refuse(format!("{shown} has no {MANIFEST}, so it is no whole build")))?;
    if !built.outputs.contains_key(PUBLICATION) {
        let hint = "publish it with that release; or run `bookgen verify --puzzles`, and if it passes, build again and \
                    publish that";
        return Err(Error::refused(format!("the build in {shown} is of an earlier release, and has no {PUBLICATION}"))
            .hint(hint));
    }
    match [PUBLICATION, PUZZLES]
        .into_iter()
        .find(|&name| built.outputs.get(name) != file_hash(&out.join(name)).as_ref())
    {
        Some(name) => Err(refuse(format!("{name} in {shown} was edited or removed after the build"))),
        None => Publication::read(&out.join(PUBLICATION)),
    }
}

/// The command that records the build in `out`, as a message gives it.
pub(super) fn as_built_command(plan: &Plan, out: &Path) -> String {
    plan.command("publish", format_args!("--as-built --out {}", shell_quoted(out)))
}

/// The refusal of a build that the recipe no longer gives. It offers `--as-built` where that would work.
pub fn stale(plan: &Plan, archive: &Archive, summary: &str, out: &Path) -> Error {
    let error = Error::refused(format!("the build in {} is stale: {summary}", out.display()));
    let again = "build again, proof the result, and publish that, giving both commands the same flags";
    match as_built(out).map(|publication| archive.admit(&publication)) {
        Ok(Ok(())) => {
            let command = as_built_command(plan, out);
            error
                .hint(format!("if it has been sent out, record it as it is with {command}"))
                .hint(format!("if not, {again}"))
        }
        Ok(Err(obstacle)) => {
            error.hint(format!("it cannot be recorded as it is, since {}", obstacle.into_problem().message)).hint(again)
        }
        Err(_) => error.hint(again),
    }
}

/// Withdraws the days that the flags name, and returns those days. Without a calendar, it withdraws the puzzles of the
/// build in `out`.
pub fn withdraw(
    plan: &Plan,
    archive: Archive,
    out: &Path,
    asked: &Overrides,
) -> Result<(ArchiveChange, Option<Window>)> {
    // A recipe that has lost its calendar would otherwise erase a paper's days, with their numbers.
    expect_same_sort(plan, &archive)?;
    if plan.calendar.is_none() {
        // Another book's build may share some puzzles with this one, and only those would be withdrawn.
        if let Some(built) = Manifest::of(out).map(|built| built.book()).filter(|built| *built != archive.id) {
            let (out, asked) = (out.display(), &archive.id);
            let message = format!("the build in {out} is of the book {built}, and the recipe and flags give {asked}");
            return Err(Error::refused(message).hint("give the recipe the `name`, `edition` and `volume` of the build"));
        }
        let puzzles = records::<Built>(out)?.iter().map(|built| built.fingerprint).collect();
        return Ok((archive.withdraw_puzzles(&puzzles)?, None));
    }
    let built = built_window(out);
    let window = match (asked.start, asked.days) {
        (Some(start), Some(days)) => Some(Window { start, days }),
        (start, None) => built.filter(|built| start == Some(built.start)),
        (None, Some(_)) => None,
    };
    let window = window.ok_or_else(|| {
        let start = asked.start.or(built.map(|built| built.start)).or(plan.window().map(|window| window.start));
        let example = Window { start: start.unwrap_or_default(), days: 1 }.flags();
        Error::refused("a calendar's withdrawal must name its days").hint(format!("give both flags, as in {example}"))
    })?;
    Ok((archive.withdraw_days(window)?, Some(window)))
}
