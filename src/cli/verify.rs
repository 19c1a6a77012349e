//! `bookgen verify`

use super::build::Args;
use super::terminal::{Outcome, Terminal};
use crate::batch::Archive;
use crate::error::Error;
use crate::output;

pub const EXAMPLES: &str = "\
Examples:
  bookgen verify book.toml
  bookgen verify daily.toml --start 2027-01-11 --days 14";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = args.plan(terminal)?;
    let out = args.out(&plan);
    output::expect_folder(&out)?;
    let batch = args.batch(&plan, &Archive::open(&plan)?, terminal)?;
    if let Some(difference) = output::difference(&plan, &batch.book, &out)? {
        return Err(Error::refused(format!("{}: {difference}", out.display())).into());
    }
    terminal.note(format_args!("{} is what the recipe builds, byte for byte.", out.display()));
    Ok(())
}
