//! Standard output and error: results, progress, warnings, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::{Error, ErrorKind};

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
    pub quiet: bool,
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

impl Terminal {
    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            tell(message);
        }
    }

    /// Shows the warnings, which under `strict` end the command.
    pub fn warn(&self, warnings: &[String], strict: bool) -> Outcome {
        warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
        if strict && !warnings.is_empty() {
            return Err(Error::refused("--strict makes a warning an error").into());
        }
        Ok(())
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

    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        let Err(Stop::Failed(error)) = outcome else { return ExitCode::SUCCESS };
        tell(format_args!("error: {error}"));
        ExitCode::from(if error.kind() == ErrorKind::Refused { 1 } else { 2 })
    }
}

/// As in `1 puzzle` and `2 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Standard output, buffered for fast results yet never long behind slow ones.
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
