//! `bookgen publish`

use super::book::{self, ask_to_resend, expect_master};
use super::terminal::{Outcome, Terminal};
use crate::common::{Error, counted, listed};
use crate::desk::archive::{Archive, ArchiveChange, BookId, Provenance, Publication};
use crate::desk::recipe::{Overrides, Plan};
use crate::desk::{batch, build, output, schedule};

pub const EXAMPLES: &str = "\
Examples:
  bookgen publish daily.toml --start 2027-01-04 --days 14
  bookgen publish daily.toml --as-built
  bookgen publish daily.toml --withdraw --start 2027-01-15 --days 1";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub build: book::Args,
    /// Record the build in the folder as it is, although the recipe or the flags have changed since
    #[arg(long, conflicts_with = "withdraw")]
    as_built: bool,
    /// Take the build's puzzles, or the days that --start and --days name, out of what is published
    #[arg(long, conflicts_with = "catch_up")]
    withdraw: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    if args.build.draft {
        let refusal = Error::refused("a draft cannot be published");
        return Err(refusal.hint("publish the earlier days, and then build these without --draft").into());
    }
    let mut plan = match args.as_built || args.withdraw {
        // Neither lays out a page, so both work even if the recipe no longer fits its template.
        true => Plan::load(&args.build.recipe, &args.build.overrides())?,
        false => args.build.plan(terminal)?,
    };
    expect_master(&plan, "published")?;
    if args.withdraw {
        return withdraw(args, &plan, terminal);
    }
    let out = args.build.out(&plan);
    output::expect_folder(&out)?;
    output::expect_publishable(&out)?;
    let publication = args.as_built.then(|| output::as_built(&out)).transpose()?;
    if let Some(built) = &publication {
        plan = Plan::load(&args.build.recipe, &flags_of(built, &plan, args.build.overrides()))?;
    }
    let archive = Archive::lock(&plan)?;
    let (file, is_new) = (archive.path.display().to_string(), archive.known.is_empty());
    let ArchiveChange { puzzles, resend } = match publication {
        Some(publication) => {
            batch::expect_archive(&plan, &archive)?;
            schedule::refuse_unpublished(&plan, &archive)?;
            archive.record(publication, &Provenance::of(&plan))?
        }
        None => {
            let batch = args.build.batch(&plan, &archive, terminal)?;
            build::publish(&plan, archive, &batch.book, &out)?
        }
    };
    terminal.fact("published", puzzles);
    if is_new {
        let folder = Archive::folder(&plan)?.display();
        terminal.note(format!("started a new archive in {folder}; keep it under version control"));
    }
    let dates = plan.window().map(|window| format!(" of {window}")).unwrap_or_default();
    terminal.summary(match puzzles {
        0 => format!("These puzzles{dates} are published already, in {file}"),
        count => format!("Published {}{dates} in {file}", counted(count, "puzzle")),
    });
    let unbuilt = listed(resend.iter().filter(|&&date| !plan.window().is_some_and(|built| built.contains(date))));
    let step = if unbuilt.is_empty() { "Send".to_owned() } else { format!("Build {unbuilt}, then send") };
    ask_to_resend(
        &resend,
        &format!("These panels have changed since they were published. {step} them again"),
        terminal,
    );
    Ok(())
}

/// The flags that choose a build's book and days. The user's own --edition and --volume take precedence, so that the
/// archive refuses the build if it is of another book than they name.
fn flags_of(built: &Publication, plan: &Plan, asked: Overrides) -> Overrides {
    let BookId { edition, volume, .. } = &built.id;
    Overrides {
        edition: asked.edition.or((*edition != plan.edition).then(|| edition.clone())),
        volume: asked.volume.or((*volume != plan.volume).then_some(*volume)),
        start: built.window.map(|window| window.start),
        days: built.window.map(|window| window.days),
        ..Overrides::default()
    }
}

fn withdraw(args: &Args, plan: &Plan, terminal: &Terminal) -> Outcome {
    let (out, archive) = (args.build.out(plan), Archive::lock(plan)?);
    if plan.calendar.is_none() {
        output::expect_folder(&out)?;
    }
    let file = archive.path.display().to_string();
    let (ArchiveChange { puzzles, resend }, window) = output::withdraw(plan, archive, &out, &args.build.overrides())?;
    let dates = window.map(|window| format!(" of {window}")).unwrap_or_default();
    terminal.fact("withdrawn", puzzles);
    terminal.summary(match puzzles {
        0 => format!("This book has no published puzzle{dates} to withdraw."),
        count => format!("Withdrew {}{dates} from {file}", counted(count, "puzzle")),
    });
    let instruction = "These panels hold a withdrawn puzzle or its solution. Once it is replaced, send them again";
    ask_to_resend(&resend, instruction, terminal);
    Ok(())
}
