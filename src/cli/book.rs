//! What `build`, `check`, `publish` and `verify` share: their flags, and the steps from a recipe to its puzzles.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::terminal::{Outcome, Terminal};
use crate::batch::{Archive, Batch};
use crate::build;
use crate::diagnostic::{Diagnostic, Problem};
use crate::recipe::{Days, Overrides, Plan};
use crate::word::Word;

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
    /// Print the outcome as one JSON object on standard output
    #[arg(long)]
    pub json: bool,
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
        let plan = build::plan(&self.recipe, &self.overrides())?;
        plan.accounts().for_each(|account| terminal.account(account));
        terminal.diagnose(&plan.diagnostics, self.strict)?;
        Ok(plan)
    }

    pub fn out(&self, plan: &Plan) -> PathBuf {
        self.out.clone().unwrap_or_else(|| Path::new("output").join(&plan.folder))
    }

    /// `unpublished` makes the diagnostic for earlier days that are not published.
    pub fn batch(
        &self,
        plan: &Plan,
        archive: &Archive,
        unpublished: fn(Problem) -> Diagnostic,
        terminal: &Terminal,
    ) -> Outcome<Batch> {
        let bar = terminal.progress(plan.count());
        let batch = build::batch(plan, archive, &|| bar.iter().for_each(|bar| bar.inc(1)));
        drop(bar);
        let batch = batch?;
        let diagnostics = batch.diagnostics.iter().cloned().chain(batch.unpublished.clone().map(unpublished));
        terminal.diagnose(&Vec::from_iter(diagnostics), self.strict)?;
        Ok(batch)
    }
}

/// Says that the archive's folder does not exist, since a mistyped path would otherwise pass for an empty archive.
pub fn missing_archive(folder: &Path) -> Option<String> {
    (!folder.exists()).then(|| format!("{} does not exist, so nothing counts as published", folder.display()))
}
