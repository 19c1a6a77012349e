//! `bookgen verify`

use super::book::Args;
use super::terminal::{Outcome, Terminal};
use crate::batch::Archive;
use crate::build;
use crate::diagnostic::{Diagnostic, counted};
use crate::error::{Error, Result};
use crate::output::{self, Comparison};
use crate::recipe::{Overrides, Plan};

pub const EXAMPLES: &str = "\
Examples:
  bookgen verify book.toml
  bookgen verify daily.toml --json";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    terminal.fact("differences", Vec::<String>::new());
    let plan = plan_of_build(args)?;
    terminal.diagnose(&plan.diagnostics, args.strict)?;
    let out = args.out(&plan);
    output::expect_folder(&out)?;
    let batch = args.batch(&plan, &Archive::open(&plan)?, Diagnostic::note, terminal)?;
    match build::compare(&plan, &batch.book, &out)? {
        Comparison::Same => {}
        Comparison::SameOutputs(change) => terminal.note(format!("since the build, {change}, but not for these dates")),
        Comparison::Different { files, summary } => {
            let list: String = files.iter().map(|name| format!("\n  {}", name.escape_debug())).collect();
            let message = format!("{}: {summary}\n{}:{list}", out.display(), counted(files.len(), "difference"));
            terminal.fact("differences", files);
            return Err(Error::refused(message).into());
        }
    }
    terminal.summary(format_args!("{} is what the recipe builds, byte for byte.", out.display()));
    Ok(())
}

/// Without date flags, a calendar's dates are those of the build.
fn plan_of_build(args: &Args) -> Result<Plan> {
    let given = args.overrides();
    // Only the recipe can say which folder the build is in.
    let plan = build::plan(&args.recipe, &given)?;
    if plan.calendar.is_none() || given.start.is_some() || given.days.is_some() {
        return Ok(plan);
    }
    match output::built_window(&args.out(&plan)) {
        Some(built) if Some(built) != plan.window() => {
            build::plan(&args.recipe, &Overrides { start: Some(built.start), days: Some(built.days), ..given })
        }
        _ => Ok(plan),
    }
}
