//! What the commands that take a recipe share: their flags, the steps to its puzzles, and some messages.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::terminal::{Outcome, Terminal};
use crate::common::{Error, Result, Word, listed};
use crate::desk::archive::Archive;
use crate::desk::batch::Batch;
use crate::desk::output::{Destination, unpublished_builds};
use crate::desk::recipe::{Days, MAX_DAYS, Overrides, Plan, Volume, Window};
use crate::desk::{build, schedule};

/// The flags that choose among the books of one recipe.
#[derive(clap::Args)]
pub struct WhichBook {
    /// In place of the recipe's edition; a new edition is a new set of puzzles
    #[arg(long, value_name = "E", value_parser = String::read)]
    edition: Option<String>,
    /// In place of the recipe's volume; a new volume is a new set of puzzles
    #[arg(long, value_name = "N", value_parser = Volume::read)]
    volume: Option<Volume>,
}

impl WhichBook {
    pub fn overrides(&self) -> Overrides {
        Overrides { edition: self.edition.clone(), volume: self.volume.map(|volume| volume.0), ..Overrides::default() }
    }
}

#[derive(clap::Args)]
#[group(id = "book")]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The recipe, a TOML file
    pub recipe: PathBuf,
    /// The build's folder [default: output/<name>, then any volume, edition and --template]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// In place of the recipe's seed
    #[arg(long, value_name = "S", value_parser = String::read)]
    seed: Option<String>,
    #[command(flatten)]
    book: WhichBook,
    /// With a calendar, the first day, as in 2027-01-04
    #[arg(long, value_name = "DATE", value_parser = Date::read)]
    start: Option<Date>,
    /// With a calendar, how many days
    #[arg(long, value_name = "N", value_parser = Days::read)]
    days: Option<Days>,
    /// With a calendar, begin earlier if days before these are not published
    #[arg(long, conflicts_with = "draft")]
    catch_up: bool,
    /// Look ahead past days that are not published; everything says DRAFT, and cannot be published
    #[arg(long)]
    pub draft: bool,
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
            is_draft: self.draft,
            start: self.start,
            days: self.days.map(|days| days.0),
            template: self.template.clone(),
            ..self.book.overrides()
        }
    }

    pub fn plan(&self, terminal: &Terminal) -> Outcome<Plan> {
        let plan = self.load()?;
        plan.accounts().for_each(|account| terminal.account(account));
        terminal.diagnose(&plan.diagnostics, self.strict)?;
        Ok(plan)
    }

    /// The plan, with the earlier days that `--catch-up` adds.
    pub fn load(&self) -> Result<Plan> {
        let plan = build::plan(&self.recipe, &self.overrides())?;
        let Some(window) = plan.window().filter(|_| self.catch_up) else { return Ok(plan) };
        let archive = Archive::open(&plan)?;
        let missed = schedule::unpublished_days(&plan, &archive)?;
        // Do not catch up if the missed days may have been sent out, or if they are too many. The build then refuses
        // and names them.
        let builds = unpublished_builds(&archive, self.destination(&self.out(&plan)));
        let is_doubtful =
            archive.published == 0 || builds.into_iter().flatten().any(|build| build.days.last() < window.start);
        let all = missed.first().map(|&first| Window::between(first, window.last()));
        match all.filter(|all| !is_doubtful && all.days <= MAX_DAYS) {
            Some(all) => build::plan(&self.recipe, &self.overrides().for_days(all)),
            None => Ok(plan),
        }
    }

    pub fn out(&self, plan: &Plan) -> PathBuf {
        self.out.clone().unwrap_or_else(|| Path::new("output").join(&plan.folder))
    }

    /// `out` is what `Args::out` gave.
    pub fn destination<'a>(&self, out: &'a Path) -> Destination<'a> {
        Destination { folder: out, is_default: self.out.is_none() }
    }

    pub fn batch(&self, plan: &Plan, archive: &Archive, terminal: &Terminal) -> Outcome<Batch> {
        let bar = terminal.progress(plan.count());
        let batch = build::batch(plan, archive, &|| bar.iter().for_each(|bar| bar.inc(1)));
        drop(bar);
        let batch = batch?;
        terminal.diagnose(&batch.diagnostics, self.strict)?;
        Ok(batch)
    }
}

/// Returns true, and tells the user, if a client prints on none of the days. A week of holidays must not fail a CI job.
pub fn reports_idle(plan: &Plan, archive: &Archive, terminal: &Terminal) -> Result<bool> {
    let idle = schedule::idle_days(plan, archive)?;
    if let Some(days) = idle {
        terminal.fact("puzzles", 0);
        terminal.summary(format_args!("This client has nothing to print in {days}."));
    }
    Ok(idle.is_some())
}

/// Says that the archive's folder does not exist, since a mistyped path would otherwise pass for an empty archive.
pub fn missing_archive(folder: &Path) -> Option<String> {
    (!folder.exists()).then(|| format!("{} does not exist, so nothing counts as published", folder.display()))
}

/// `done` completes "a client's edition is not …".
pub fn expect_master(plan: &Plan, done: &str) -> Result<()> {
    let Some(master) = &plan.master else { return Ok(()) };
    Err(Error::invalid(format!("a client's edition is not {done} itself")).hint(format!("use its master, {master}")))
}

/// Tells which panels must be sent again.
pub fn ask_to_resend(dates: &BTreeSet<Date>, instruction: &str, terminal: &Terminal) {
    terminal.fact("resend", Vec::from_iter(dates.iter().map(Date::to_string)));
    if !dates.is_empty() {
        terminal.instruct(format!("{instruction}: {}", listed(dates)));
    }
}
