//! `bookgen cancel`

use std::collections::BTreeSet;
use std::path::PathBuf;

use jiff::civil::Date;

use super::book::{WhichBook, ask_to_resend, expect_master};
use super::terminal::{Outcome, Terminal};
use crate::common::{Error, Word, counted, listed};
use crate::desk::archive::{Archive, ArchiveChange};
use crate::desk::recipe::{Plan, Window};
use crate::desk::schedule;

pub const EXAMPLES: &str = "\
Examples:
  bookgen cancel daily.toml 2027-01-06
  bookgen cancel daily.toml 2027-01-09 2027-01-10";

#[derive(clap::Args)]
pub struct Args {
    /// The recipe, a TOML file
    recipe: PathBuf,
    /// The published days that never ran, as in 2027-01-06
    #[arg(required = true, value_name = "DATE", value_parser = Date::read)]
    dates: Vec<Date>,
    #[command(flatten)]
    book: WhichBook,
    /// Print the outcome as one JSON object on standard output
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = Plan::load(&args.recipe, &args.book.overrides())?;
    expect_master(&plan, "cancelled")?;
    if plan.calendar.is_none() {
        let hint = "to take a book out of the archive, use `bookgen publish --withdraw`";
        return Err(Error::invalid("only a recipe with a [calendar] has days to cancel").hint(hint).into());
    }
    let dates = BTreeSet::from_iter(args.dates.iter().copied());
    let ArchiveChange { puzzles, resend } = schedule::cancel(&plan, Archive::lock(&plan)?, &dates)?;
    terminal.fact("cancelled", puzzles);
    terminal.summary(match puzzles {
        0 => format!("Cancelled already: {}", listed(&dates)),
        count => format!("Cancelled {} of {}", counted(count, "puzzle"), listed(&dates)),
    });
    let days = resend.first().zip(resend.last()).map(|(&first, &last)| Window::between(first, last).flags());
    let build = plan.command("build", days.unwrap_or_default());
    ask_to_resend(&resend, &format!("These panels have changed. Run {build}, then send them again"), terminal);
    if plan.design.web.is_some() {
        terminal.summary(format!("Delete these folders from your site, then upload any new build: {}", listed(&dates)));
    }
    Ok(())
}
