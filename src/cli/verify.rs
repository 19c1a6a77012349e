//! `bookgen verify`

use super::build::Args;
use super::terminal::{Outcome, Terminal};
use crate::batch::Archive;
use crate::diagnostic::{Diagnostic, counted};
use crate::error::Error;
use crate::output::{self, Comparison};
use crate::recipe::{Overrides, Plan};

pub const EXAMPLES: &str = "\
Examples:
  bookgen verify book.toml
  bookgen verify daily.toml --json";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    terminal.fact("differences", Vec::<String>::new());
    let plan = args.plan_with(&overrides(args)?, terminal)?;
    let out = args.out(&plan);
    output::expect_folder(&out)?;
    let batch = args.batch(&plan, &Archive::open(&plan)?, Diagnostic::note, terminal)?;
    match output::compare(&plan, &batch.book, &out)? {
        Comparison::Same => {}
        Comparison::SameOutputs(change) => {
            terminal
                .diagnose(&[Diagnostic::note(format!("since the build, {change}, but not for these dates"))], false)?;
        }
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
fn overrides(args: &Args) -> Outcome<Overrides> {
    let given = args.overrides();
    if given.start.is_some() || given.days.is_some() {
        return Ok(given);
    }
    // Only the recipe can say which folder the build is in.
    let plan = Plan::load(&args.recipe, &given)?;
    let window = plan.window().and_then(|_| output::built_window(&args.out(&plan)));
    Ok(Overrides { start: window.map(|window| window.start), days: window.map(|window| window.days), ..given })
}
