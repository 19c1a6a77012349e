//! `bookgen publish`

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::terminal::{Outcome, Terminal};
use crate::batch::{Archive, Withdrawal};
use crate::diagnostic::{Diagnostic, counted, listed};
use crate::error::Error;
use crate::{build, output};

pub const EXAMPLES: &str = "\
Examples:
  bookgen publish daily.toml --start 2027-01-11 --days 14
  bookgen publish daily.toml --withdraw";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub build: super::book::Args,
    /// Take the build's puzzles out of the archive again
    #[arg(long)]
    withdraw: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = args.build.plan(terminal)?;
    if let Some(master) = &plan.master {
        let refusal = Error::invalid("a client's edition is not published itself");
        return Err(refusal.hint(format!("build and publish its master, {master}")).into());
    }
    let out = args.build.out(&plan);
    output::expect_folder(&out)?;
    let archive = Archive::lock(&plan)?;
    let (file, is_new) = (archive.path().display().to_string(), archive.known().is_empty());
    if args.withdraw {
        let (Withdrawal { puzzles, panels }, window) = output::withdraw(archive, &out, &args.build.overrides())?;
        let dates = window.map(|window| format!(" of {window}")).unwrap_or_default();
        terminal.fact("withdrawn", puzzles);
        terminal.summary(match puzzles {
            0 => format!("This book has published none of these puzzles{dates}; nothing changed."),
            count => format!("Withdrew {}{dates} from {file}", counted(count, "puzzle")),
        });
        resend(
            &panels,
            "These panels hold a withdrawn puzzle or its solution. Once it is replaced, send them again",
            terminal,
        );
        return Ok(());
    }
    let batch = args.build.batch(&plan, &archive, Diagnostic::warning, terminal)?;
    let added = build::publish(&plan, archive, &batch, &out)?;
    terminal.fact("published", added);
    if is_new {
        let folder = Archive::folder(&plan)?.display();
        terminal.note(format!("started a new archive in {folder}; keep it under version control"));
    }
    terminal.summary(match added {
        0 => format!("These puzzles are published already, in {file}"),
        count => format!("Published {} in {file}", counted(count, "puzzle")),
    });
    let unbuilt = listed(batch.resend.iter().filter(|&&date| !plan.window().is_some_and(|built| built.contains(date))));
    let step = if unbuilt.is_empty() { "Send".to_owned() } else { format!("Build {unbuilt}, then send") };
    let instruction = format!("These panels have changed since they were published. {step} them again");
    resend(&batch.resend, &instruction, terminal);
    Ok(())
}

fn resend(dates: &BTreeSet<Date>, instruction: &str, terminal: &Terminal) {
    terminal.fact("resend", Vec::from_iter(dates.iter().map(Date::to_string)));
    if !dates.is_empty() {
        terminal.instruct(format!("{instruction}: {}", listed(dates)));
    }
}
