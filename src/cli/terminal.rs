//! Standard output and error: results, progress, warnings, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::JsonReport;
use crate::common::{Diagnostic, Error, ErrorKind, Problem, Severity};
use crate::puzzles::notation::Account;

/// Why a command ends early.
pub enum Stop {
    Failed(Error),
    /// The reader of standard output has all that it wants.
    PipeClosed,
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Terminal {
    quiet: bool,
    /// With `--json`, all that has been said so far.
    report: Option<Mutex<JsonReport>>,
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

impl Terminal {
    pub fn new(quiet: bool, json: bool) -> Self {
        Self { quiet, report: json.then(Mutex::default) }
    }

    fn record<T>(&self, change: impl FnOnce(&mut JsonReport) -> T) -> Option<T> {
        self.report.as_ref().map(|report| change(&mut report.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn summary(&self, message: impl Display) {
        if !self.quiet {
            tell(message);
        }
    }

    /// Adds a field to what `--json` prints.
    pub fn fact(&self, key: &str, value: impl Into<serde_json::Value>) {
        self.record(|report| report.facts.insert(key.to_owned(), value.into()));
    }

    /// Something that the user must now do. It is no fault, so `--strict` ignores it, but `--quiet` does not hide it.
    pub fn instruct(&self, request: impl Into<Problem>) {
        let note = Diagnostic::note(request);
        tell(&note);
        self.record(|report| report.diagnostics.push(note));
    }

    fn display(&self, diagnostic: &Diagnostic) {
        match diagnostic.severity {
            Severity::Note => self.summary(format_args!("note: {diagnostic}")),
            Severity::Warning => tell(format_args!("warning: {diagnostic}")),
            Severity::Error => tell(format_args!("error: {diagnostic}")),
        }
    }

    fn say(&self, diagnostic: &Diagnostic) {
        self.display(diagnostic);
        self.record(|report| report.diagnostics.push(diagnostic.clone()));
    }

    pub fn note(&self, message: String) {
        self.say(&Diagnostic::note(message));
    }

    /// Says what became of the lines of a file of puzzles.
    pub fn account(&self, account: &Account) {
        account.notes.iter().for_each(|note| self.say(note));
        self.summary(account);
    }

    /// Shows notes and warnings. Under `strict`, a warning ends the command.
    pub fn diagnose(&self, diagnostics: &[Diagnostic], strict: bool) -> Outcome {
        diagnostics.iter().for_each(|diagnostic| self.say(diagnostic));
        if strict && diagnostics.iter().any(|one| one.severity == Severity::Warning) {
            return Err(Error::refused("--strict makes a warning an error").into());
        }
        Ok(())
    }

    pub fn warn(&self, warning: Option<String>, strict: bool) -> Outcome {
        self.diagnose(warning.map(Diagnostic::warning).as_slice(), strict)
    }

    pub fn progress(&self, puzzles: usize) -> Option<ProgressBar> {
        self.show(|| ProgressBar::new(puzzles as u64), "{wide_bar} {pos}/{len} puzzles, {eta} to go")
    }

    /// For work that cannot be counted.
    pub fn busy(&self, task: &'static str) -> Option<ProgressBar> {
        let spinner = self.show(ProgressBar::new_spinner, "{spinner} {msg}")?.with_message(task);
        spinner.enable_steady_tick(Duration::from_millis(100));
        Some(spinner)
    }

    /// Progress is drawn only on a terminal, and leaves no trace when it is dropped.
    fn show(&self, bar: impl FnOnce() -> ProgressBar, template: &str) -> Option<ProgressBar> {
        (!self.quiet && io::stderr().is_terminal()).then(|| {
            let style = ProgressStyle::with_template(template).expect("the template is sound");
            bar().with_style(style).with_finish(ProgressFinish::AndClear)
        })
    }

    /// Prints the report, if `--json` asked for one.
    pub fn print_report(&self, error: Option<&Error>) -> Outcome {
        self.record(|report| report.line(error)).map_or(Ok(()), print)
    }

    /// Prints any report and error, and gives the exit status.
    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        let failure = |outcome| if let Err(Stop::Failed(error)) = outcome { Some(error) } else { None };
        let error = failure(outcome);
        let unprinted = failure(self.print_report(error.as_ref()));
        let Some(error) = error.or(unprinted) else { return ExitCode::SUCCESS };
        self.display(error.diagnostic());
        ExitCode::from(if error.kind() == ErrorKind::Refused { 1 } else { 2 })
    }
}

/// Standard output. It is buffered for speed, and flushed often enough that slow results are seen as they come.
pub struct Results {
    writer: BufWriter<Stdout>,
    flushed: Instant,
}

impl Results {
    pub fn new() -> Self {
        Self { writer: BufWriter::with_capacity(1 << 15, io::stdout()), flushed: Instant::now() }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        self.writer.write_all(bytes.as_ref()).map_err(stop)?;
        if self.flushed.elapsed() > Duration::from_millis(100) { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Outcome {
        self.flushed = Instant::now();
        self.writer.flush().map_err(stop)
    }
}

fn stop(cause: io::Error) -> Stop {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Stop::PipeClosed,
        _ => Error::invalid(format!("cannot write to standard output: {cause}")).into(),
    }
}

pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    let mut results = Results::new();
    results.write(bytes).and_then(|()| results.flush())
}
