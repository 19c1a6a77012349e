//! `bookgen verify`

use super::book;
use super::terminal::{Outcome, Terminal};
use crate::common::{Error, Result, counted};
use crate::desk::archive::Archive;
use crate::desk::build;
use crate::desk::output::{self, Comparison};
use crate::desk::recipe::Plan;

pub const EXAMPLES: &str = "\
Examples:
  bookgen verify book.toml
  bookgen verify book.toml --puzzles
  bookgen verify daily.toml --json";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub build: book::Args,
    /// Compare only the puzzles, their numbers and grades, which a later release gives too
    #[arg(long)]
    puzzles: bool,
}

pub fn run(Args { build: args, puzzles }: &Args, terminal: &Terminal) -> Outcome {
    terminal.fact("differences", Vec::<String>::new());
    let plan = plan_of_build(args)?;
    terminal.diagnose(&plan.diagnostics, args.strict)?;
    let out = args.out(&plan);
    output::expect_folder(&out)?;
    let book = args.batch(&plan, &Archive::open(&plan)?, terminal)?.book;
    match if *puzzles { build::compare_puzzles(&plan, &book, &out) } else { build::compare(&plan, &book, &out)? } {
        Comparison::Same => {}
        Comparison::SameOutputs(change) => terminal.note(format!("since the build, {change}, but no output has")),
        Comparison::Different { files, summary } => {
            let list: String = files.iter().map(|name| format!("\n  {}", name.escape_debug())).collect();
            let message = format!("{}: {summary}\n{}:{list}", out.display(), counted(files.len(), "difference"));
            terminal.fact("differences", files);
            return Err(Error::refused(message).into());
        }
    }
    let verdict = match puzzles {
        true => "has the recipe's puzzles, numbers and grades",
        false => "is what the recipe builds, byte for byte",
    };
    terminal.summary(format_args!("{} {verdict}.", out.display()));
    Ok(())
}

/// Without date flags, a calendar's dates are those of the build.
fn plan_of_build(args: &book::Args) -> Result<Plan> {
    let given = args.overrides();
    // Only the recipe can say which folder the build is in.
    let plan = args.load()?;
    if plan.calendar.is_none() || given.start.is_some() || given.days.is_some() {
        return Ok(plan);
    }
    match output::built_window(&args.out(&plan)) {
        Some(built) if Some(built) != plan.window() => build::plan(&args.recipe, &given.for_days(built)),
        _ => Ok(plan),
    }
}
