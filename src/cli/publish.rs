//! `bookgen publish`

use super::build;
use super::terminal::{Outcome, Terminal, counted};
use crate::batch::Archive;
use crate::output;

pub const EXAMPLES: &str = "\
Examples:
  bookgen publish daily.toml --start 2027-01-11 --days 14
  bookgen publish daily.toml --withdraw";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    build: build::Args,
    /// Take the build's puzzles out of the archive again
    #[arg(long)]
    withdraw: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = args.build.plan(terminal)?;
    let out = args.build.out(&plan);
    output::expect_folder(&out)?;
    let archive = Archive::lock(&plan)?;
    let file = archive.path().display().to_string();
    terminal.note(if args.withdraw {
        let (count, dates) = output::withdraw(archive, &out, &args.build.overrides())?;
        let dates = dates.map(|[first, last]| format!(" of {first} to {last}")).unwrap_or_default();
        match count {
            0 => format!("This book has published none of these puzzles{dates}; nothing changed."),
            count => format!("Withdrew {}{dates} from {file}", counted(count, "puzzle")),
        }
    } else {
        let batch = args.build.batch(&plan, &archive, terminal)?;
        match output::publish(&plan, archive, &batch, &out)? {
            0 => format!("These puzzles are published already, in {file}"),
            count => format!("Published {} in {file}", counted(count, "puzzle")),
        }
    });
    Ok(())
}
