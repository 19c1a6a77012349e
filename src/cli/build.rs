//! `bookgen build`, and the flags and steps that `check`, `publish` and `verify` share with it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::civil::Date;

use super::terminal::{Outcome, Terminal, counted};
use crate::batch::{self, Archive, Batch, Book};
use crate::output;
use crate::recipe::{Days, Overrides, Plan, Word};

pub const EXAMPLES: &str = "\
Examples:
  bookgen build book.toml
  bookgen build book.toml --edition 2 --template a4 --out second
  bookgen build daily.toml --start 2027-01-11 --days 14";

#[derive(clap::Args)]
#[group(id = "book")]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The recipe, a TOML file
    pub recipe: PathBuf,
    /// The build's folder [default: output/<name>]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// In place of the recipe's seed
    #[arg(long, value_name = "S", value_parser = String::read)]
    seed: Option<String>,
    /// In place of the recipe's edition; a new edition is a new set of puzzles
    #[arg(long, value_name = "E", value_parser = String::read)]
    edition: Option<String>,
    /// With a calendar, the first day, as in 2027-01-04
    #[arg(long, value_name = "DATE", value_parser = Date::read)]
    start: Option<Date>,
    /// With a calendar, how many days
    #[arg(long, value_name = "N", value_parser = Days::read)]
    days: Option<Days>,
    /// In place of the recipe's template: a built-in name, or a file
    #[arg(long, value_name = "T")]
    template: Option<String>,
    /// Make a warning an error
    #[arg(long)]
    pub strict: bool,
}

impl Args {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            seed: self.seed.clone(),
            edition: self.edition.clone(),
            start: self.start,
            days: self.days.map(|days| days.0),
            template: self.template.clone(),
        }
    }

    pub fn plan(&self, terminal: &Terminal) -> Outcome<Plan> {
        let plan = output::plan(&self.recipe, &self.overrides())?;
        terminal.warn(&plan.warnings, self.strict)?;
        Ok(plan)
    }

    pub fn out(&self, plan: &Plan) -> PathBuf {
        self.out.clone().unwrap_or_else(|| Path::new("output").join(&plan.name))
    }

    pub fn batch(&self, plan: &Plan, archive: &Archive, terminal: &Terminal) -> Outcome<Batch> {
        let bar = terminal.progress(plan.count());
        let batch = batch::make(plan, archive, &|| bar.iter().for_each(|bar| bar.inc(1)));
        drop(bar);
        let batch = batch?;
        terminal.warn(&batch.warnings, self.strict)?;
        Ok(batch)
    }
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let began = Instant::now();
    let plan = args.plan(terminal)?;
    let (archive, out) = (Archive::open(&plan)?, args.out(&plan));
    let batch = args.batch(&plan, &archive, terminal)?;
    let spinner = terminal.busy("typesetting");
    let printed = output::write(&plan, &batch.book, &out)?;
    drop(spinner);
    let (puzzles, pages) = (counted(batch.book.entries.len(), "puzzle"), counted(printed.pages, "page"));
    let seconds = began.elapsed().as_secs_f32();
    terminal.note(format_args!("Built {puzzles} on {pages} in {seconds:.1} s: {}", out.join("book.pdf").display()));
    terminal.note(tally(&batch.book));
    if plan.archive.is_some() {
        let known = counted(archive.known().len(), "puzzle");
        terminal.note(format_args!("Archive: {known} published, {} of them here", batch.published));
    }
    terminal.note(format_args!("Preflight: {}", printed.preflight));
    Ok(())
}

/// A line a kind, with its count in each band.
fn tally(book: &Book) -> String {
    let mut kinds: BTreeMap<_, BTreeMap<_, usize>> = BTreeMap::new();
    for entry in &book.entries {
        *kinds.entry(entry.proved.puzzle.kind).or_default().entry(entry.proved.rating.band).or_default() += 1;
    }
    let lines = kinds.into_iter().map(|(kind, bands)| {
        let counts: Vec<String> = bands.into_iter().map(|(band, count)| format!("{count} {band}")).collect();
        format!("  {kind:10} {}", counts.join(", "))
    });
    lines.collect::<Vec<_>>().join("\n")
}
